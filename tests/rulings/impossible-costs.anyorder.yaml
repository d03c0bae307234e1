name: Tower can only eat Nyxbloom when the Bears wear Assault Suit
source: model-derived from CR 614.17b, 118.3
players:
  you:
    battlefield:
    - Phyrexian Tower
    - Nyxbloom Ancient
    - Grizzly Bears
    - {card: Assault Suit, attached_to: Grizzly Bears}
  bob:
    battlefield: []
checks:
- mana_from: Phyrexian Tower
  ability: 2
  expect:
    pools: [BB]
---
name: Platinum Emperion stops Mana Confluence
source: model-derived from CR 119.8, 614.17b
players:
  you:
    battlefield: [Mana Confluence, Platinum Emperion]
  bob:
    battlefield: []
checks:
- mana_from: Mana Confluence
  expect:
    pools: []
---
name: Flare of Fortitude stops Mana Confluence
source: model-derived from CR 119.8, 614.17b
players:
  you:
    battlefield: [Mana Confluence]
  bob:
    battlefield: []
effects:
- {card: Flare of Fortitude}
checks:
- mana_from: Mana Confluence
  expect:
    pools: []
---
name: Solemnity stops Wall of Roots
source: model-derived from CR 119.8, 614.17b
players:
  you:
    battlefield: [Wall of Roots, Solemnity]
  bob:
    battlefield: []
checks:
- mana_from: Wall of Roots
  expect:
    pools: []
---
name: Tower has nothing that it may eat
source: model-derived from CR 119.8, 614.17b
players:
  you:
    battlefield:
    - Phyrexian Tower
    - Grizzly Bears
    - {card: Assault Suit, attached_to: Grizzly Bears}
  bob:
    battlefield: []
checks:
- mana_from: Phyrexian Tower
  ability: 2
  expect:
    pools: []
---
name: Two Assault Suits leave the Tower nothing
source: model-derived from CR 614.17b
players:
  you:
    battlefield:
    - Phyrexian Tower
    - Grizzly Bears
    - Hill Giant
    - {card: Assault Suit, attached_to: Grizzly Bears}
    - {card: Assault Suit, attached_to: Hill Giant}
  bob:
    battlefield: []
checks:
- mana_from: Phyrexian Tower
  ability: 2
  expect:
    pools: []
---
name: The Tower eats the creature without the Suit
source: model-derived from CR 614.17b
players:
  you:
    battlefield:
    - Phyrexian Tower
    - Grizzly Bears
    - Hill Giant
    - {card: Assault Suit, attached_to: Grizzly Bears}
  bob:
    battlefield: []
checks:
- mana_from: Phyrexian Tower
  ability: 2
  expect:
    pools: [BB]
---
name: A Blood Pet in an Assault Suit can't sacrifice itself
source: model-derived from CR 614.17b
players:
  you:
    battlefield:
    - Blood Pet
    - {card: Assault Suit, attached_to: Blood Pet}
  bob:
    battlefield: []
checks:
- mana_from: Blood Pet
  expect:
    pools: []
---
name: The Ironworks can eat itself, though not Hithlain Rope
source: model-derived from CR 614.17b
players:
  you:
    battlefield: [Krark-Clan Ironworks, Hithlain Rope]
  bob:
    battlefield: []
checks:
- mana_from: Krark-Clan Ironworks
  expect:
    pools: [CC]
---
name: Garland's borrowed creature can't be sacrificed
source: model-derived from CR 614.17b
players:
  you:
    battlefield:
    - Thermopod
    - {card: Blood Pet, owner: bob}
    - Garland, Royal Kidnapper
  bob:
    battlefield: []
checks:
- mana_from: Blood Pet
  expect:
    pools: []
---
name: Call for Aid may have brought the Tower's only creature
source: model-derived from CR 614.17b
players:
  you:
    battlefield:
    - Phyrexian Tower
    - {card: Grizzly Bears, owner: bob}
  bob:
    battlefield: []
effects:
- card: Call for Aid
  targets: [bob]
checks:
- mana_from: Phyrexian Tower
  ability: 2
  ask: [pools]
  expect_status: incomplete
---
name: An opponent's Platinum Emperion stops nothing
source: model-derived from CR 119.8
players:
  you:
    battlefield: [Myr Convert]
  bob:
    battlefield: [Platinum Emperion]
checks:
- mana_from: Myr Convert
  expect:
    pools: [W, U, B, R, G]
---
name: Melira stops only -1/-1 counters, so Wall of Roots works
source: model-derived from CR 614.17b
players:
  you:
    battlefield: [Wall of Roots, 'Melira, Sylvok Outcast']
  bob:
    battlefield: []
checks:
- mana_from: Wall of Roots
  expect:
    pools: [G]
