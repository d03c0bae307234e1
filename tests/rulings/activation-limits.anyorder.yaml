name: Temple as the only land adds nothing
source: model-derived from CR 602.5
players:
  you:
    battlefield: [Temple of the False God]
  bob: {}
checks:
- mana_from: Temple of the False God
  expect:
    pools: []
---
name: Mox Opal without metalcraft adds nothing
source: model-derived from CR 602.5
players:
  you:
    battlefield: [Mox Opal]
  bob: {}
checks:
- mana_from: Mox Opal
  expect:
    pools: []
---
name: Null Rod stops Sol Ring
source: model-derived from CR 602.5
players:
  you:
    battlefield: [Sol Ring]
  bob:
    battlefield: [Null Rod]
checks:
- mana_from: Sol Ring
  expect:
    pools: []
---
name: Arrest stops Birds
source: model-derived from CR 602.5
players:
  you:
    battlefield: [Birds of Paradise]
  bob:
    battlefield:
    - {card: Arrest, attached_to: Birds of Paradise}
checks:
- mana_from: Birds of Paradise
  expect:
    pools: []
---
name: Academic Probation stops Sol Ring
source: model-derived from CR 602.5
players:
  you:
    battlefield: [Sol Ring]
  bob: {}
effects:
- card: Academic Probation
  controller: bob
  ability: 3
  targets: [Sol Ring]
checks:
- mana_from: Sol Ring
  expect:
    pools: []
---
name: Without a basic land, only the new Training Compound adds colored mana
source: phase-rs/phase#6207
note: 602.5 stops the older land's colored ability. 106.7 asks only what it would do if it resolved.
players:
  you:
    battlefield:
    - {card: Training Compound, id: old}
    - {card: Training Compound, id: new, entered_this_turn: true}
checks:
- mana_from: old
  expect:
    pools: [C]
- mana_from: new
  expect:
    pools: [C, R, G]
- could_produce: old
  expect:
    types: [C, R, G]
---
name: Temple counts itself among five lands
source: model-derived from CR 602.5
players:
  you:
    battlefield: [Temple of the False God, 4 Forest]
  bob: {}
checks:
- mana_from: Temple of the False God
  expect:
    pools: [CC]
---
name: Unrestricted keeps a limited and a banned ability
source: model-derived from CR 602.5
players:
  you:
    battlefield: [Mox Opal, Null Rod]
  bob: {}
checks:
- mana_from: Mox Opal
  unrestricted: true
  expect:
    pools: &id001 [W, U, B, R, G]
- could_produce: Mox Opal
  expect:
    types: *id001
---
name: A limit is read on the board that the layers leave
source: model-derived from CR 602.5, 613.1d
players:
  you:
    battlefield: [Tainted Wood, 'Urborg, Tomb of Yawgmoth']
  bob: {}
checks:
- mana_from: Tainted Wood
  ability: 2
  expect:
    pools: [B, G]
---
name: A limit on size sees an anthem
source: model-derived from CR 602.5, 613.4c
players:
  you:
    battlefield:
    - {card: Fanatic of Rhonas, id: a}
    - Hill Giant
    - Glorious Anthem
  bob:
    battlefield:
    - {card: Fanatic of Rhonas, id: b}
    - Hill Giant
checks:
- mana_from: a
  expect:
    pools: [G, GGGG]
- mana_from: b
  expect:
    pools: [G]
---
name: A limit is checked before the cost is paid
source: model-derived from CR 602.5, 602.2b
cards:
- {name: Last Cask, type_line: Artifact, oracle_text: '{T}, Sacrifice this artifact: Add {R}. Activate only if you control
    two or more artifacts.'}
players:
  you:
    battlefield: [Last Cask, Sol Ring]
  bob: {}
checks:
- mana_from: Last Cask
  expect:
    pools: [R]
---
name: Once each turn
source: model-derived from CR 602.5b
players:
  you:
    battlefield:
    - {card: Wall of Roots, id: used, activated_this_turn: true}
    - {card: Wall of Roots, id: fresh}
  bob: {}
checks:
- mana_from: used
  expect:
    pools: []
- mana_from: fresh
  expect:
    pools: [G]
---
name: Three times each turn needs a count that a scenario lacks
source: model-derived from CR 602.5b
players:
  you:
    battlefield:
    - {card: Manaforge Cinder, id: used, activated_this_turn: true}
    - {card: Manaforge Cinder, id: fresh}
  bob: {}
checks:
- {mana_from: used, expect_status: incomplete}
- mana_from: fresh
  expect:
    pools: [B, R]
---
name: Limits on whose turn it is
source: model-derived from CR 602.5, 602.5d
players:
  you:
    battlefield:
    - {card: 'Lavinia, Foil to Conspiracy', id: mine}
    - {card: Grinning Ignus, id: ignus}
  bob:
    battlefield:
    - {card: 'Lavinia, Foil to Conspiracy', id: theirs}
    - {card: Grinning Ignus, id: late}
checks:
- mana_from: mine
  expect:
    pools: []
- mana_from: theirs
  expect:
    pools: [CC]
- mana_from: ignus
  expect:
    pools: [CCR]
- mana_from: late
  expect:
    pools: []
---
name: Lands with the same name
source: model-derived from CR 201.2a, 602.5
players:
  you:
    battlefield:
    - {card: Sceptre of Eternal Glory, id: a}
    - 3 Forest
  bob:
    battlefield:
    - {card: Sceptre of Eternal Glory, id: b}
    - 2 Forest
    - 2 Island
checks:
- mana_from: a
  ability: 2
  expect:
    pools: [WWW, UUU, BBB, RRR, GGG]
- mana_from: b
  ability: 2
  expect:
    pools: []
---
name: A limit that is not understood leaves doubt, unless a ban settles it
source: model-derived from CR 602.5
cards:
- {name: Shy Stone, type_line: Artifact, oracle_text: '{T}: Add {U}. Activate only if nobody is looking.'}
players:
  you:
    battlefield:
    - {card: Shy Stone, id: a}
    - Karn, the Great Creator
  bob:
    battlefield:
    - {card: Shy Stone, id: b}
checks:
- {mana_from: a, expect_status: incomplete}
- mana_from: b
  expect:
    pools: []
- mana_from: a
  unrestricted: true
  expect:
    pools: [U]
- could_produce: a
  expect:
    types: [U]
---
name: Linvala stops only opponents, and their creature lands too
source: model-derived from CR 602.5
players:
  you:
    battlefield: ['Linvala, Keeper of Silence', Llanowar Elves]
  bob:
    battlefield: [Dryad Arbor, Island]
checks:
- mana_from: Llanowar Elves
  expect:
    pools: [G]
- mana_from: Dryad Arbor
  expect:
    pools: []
- mana_from: Island
  expect:
    pools: [U]
---
name: Needle spares mana abilities, and Revoker does not
source: model-derived from CR 602.5, 605.1a
players:
  you:
    battlefield: [Sol Ring, Mind Stone]
  bob:
    battlefield:
    - card: Pithing Needle
      chosen: {card_name: Sol Ring}
    - card: Phyrexian Revoker
      chosen: {card_name: Mind Stone}
    - Pithing Needle
    - Damping Matrix
checks:
- mana_from: Sol Ring
  expect:
    pools: [CC]
- mana_from: Mind Stone
  expect:
    pools: []
---
name: A Revoker that names nothing leaves doubt
source: model-derived from CR 602.5
players:
  you:
    battlefield: [Sol Ring]
  bob:
    battlefield: [Phyrexian Revoker]
checks:
- {mana_from: Sol Ring, expect_status: incomplete}
---
name: A ban goes with the ability that makes it
source: model-derived from CR 613.1f
players:
  you:
    battlefield: [Sol Ring, Collector Ouphe, Humility]
  bob: {}
checks:
- mana_from: Sol Ring
  expect:
    pools: [CC]
---
name: Null Rod stops lands that Lattice makes artifacts
source: model-derived from CR 602.5, 613.1d
players:
  you:
    battlefield: [Forest, Mycosynth Lattice, Null Rod]
  bob: {}
checks:
- mana_from: Forest
  expect:
    pools: []
---
name: A ban on tapping spares other costs
source: model-derived from CR 602.5
players:
  you:
    battlefield:
    - Wall of Roots
    - Llanowar Elves
    - {card: Serra Bestiary, attached_to: Wall of Roots}
    - {card: Serra Bestiary, attached_to: Llanowar Elves}
  bob: {}
checks:
- mana_from: Wall of Roots
  expect:
    pools: [G]
- mana_from: Llanowar Elves
  expect:
    pools: []
---
name: Faith's Fetters spares mana abilities
source: model-derived from CR 602.5
players:
  you:
    battlefield:
    - Sol Ring
    - {card: Faith's Fetters, attached_to: Sol Ring}
  bob: {}
checks:
- mana_from: Sol Ring
  expect:
    pools: [CC]
---
name: A detained creature adds nothing
source: model-derived from CR 701.35a
players:
  you:
    battlefield: [Llanowar Elves, Birds of Paradise]
  bob: {}
effects:
- card: Azorius Arrester
  controller: bob
  targets: [Llanowar Elves]
checks:
- mana_from: Llanowar Elves
  expect:
    pools: []
- mana_from: Birds of Paradise
  expect:
    pools: [W, U, B, R, G]
---
name: Only what was there is detained
source: model-derived from CR 701.35a
players:
  you:
    battlefield: [Sol Ring, Mind Stone]
  bob: {}
effects:
- card: Lavinia of the Tenth
  controller: bob
  affected: [Sol Ring]
checks:
- mana_from: Sol Ring
  expect:
    pools: []
- mana_from: Mind Stone
  expect:
    pools: [C]
---
name: Grand Abolisher leaves lands alone
source: model-derived from CR 602.5
players:
  you:
    battlefield: [Grand Abolisher]
  bob:
    battlefield: [Sol Ring, Island]
checks:
- mana_from: Sol Ring
  expect:
    pools: []
- mana_from: Island
  expect:
    pools: [U]
---
name: City of Solitude stops those whose turn it is not
source: model-derived from CR 602.5
players:
  you:
    battlefield: [Forest]
  bob:
    battlefield: [Island, City of Solitude]
checks:
- mana_from: Forest
  expect:
    pools: [G]
- mana_from: Island
  expect:
    pools: []
---
name: Yasharn stops paying life and sacrificing nonlands
source: model-derived from CR 602.5, 118.3
players:
  you:
    battlefield: [Treasure, Mana Confluence, Crystal Vein, Ashnod's Altar, Grizzly Bears]
  bob:
    battlefield: ['Yasharn, Implacable Earth']
checks:
- mana_from: Treasure
  expect:
    pools: []
- mana_from: Mana Confluence
  expect:
    pools: []
- mana_from: Crystal Vein
  expect:
    pools: [C, CC]
- mana_from: Ashnod's Altar
  expect:
    pools: []
---
name: Under Yasharn a land creature can still be sacrificed
source: model-derived from CR 602.5
players:
  you:
    battlefield: [Phyrexian Tower, Dryad Arbor, Nyxbloom Ancient]
  bob:
    battlefield: ['Yasharn, Implacable Earth']
checks:
- mana_from: Phyrexian Tower
  ability: 2
  expect:
    pools: [6B]
---
name: A banned ability triggers nothing
source: model-derived from CR 602.5, 106.12a
players:
  you:
    battlefield: [Llanowar Elves, 'Kinnan, Bonder Prodigy', Cursed Totem]
  bob: {}
checks:
- mana_from: Llanowar Elves
  expect:
    pools: []
    triggers: []
---
name: Without affected, all that fits is detained
source: model-derived from CR 701.35a
players:
  you:
    battlefield: [Sol Ring, Gilded Lotus]
  bob: {}
effects:
- {card: Lavinia of the Tenth, controller: bob}
checks:
- mana_from: Sol Ring
  expect:
    pools: []
- mana_from: Gilded Lotus
  expect:
    pools: [WWW, UUU, BBB, RRR, GGG]
