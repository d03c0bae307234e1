# Static abilities that look at what other objects are or have. The values are model-derived.
name: Agatha's Soul Cauldron lends an exiled card's mana ability
source: model-derived from CR 613.1f
players:
  you:
    battlefield:
    - card: Agatha's Soul Cauldron
      exiled: [Llanowar Elves]
    - card: Grizzly Bears
      counters: {+1/+1: 1}
    - Hill Giant
checks:
- could_produce: Grizzly Bears
  expect:
    types: [G]
- could_produce: Hill Giant
  expect:
    types: []
---
name: Ultimus stays a Goblin
source: ruling on Mistform Ultimus, 2006-09-25
players:
  you:
    battlefield: [Mistform Ultimus, Coat of Arms, Goblin Piker]
  bob: {}
effects:
- card: Sudden Spoiling
  controller: bob
  targets: [you]
checks:
- inspect: Mistform Ultimus
  expect: {power: 1, toughness: 3}
---
name: A later Starfield of Nyx animates a God short of devotion and overrides Humility's size
source: magefree/mage#2813
players:
  you:
    battlefield:
    - {card: 'Pharika, God of Affliction', id: pharika}
    - Humility
    - Starfield of Nyx
    - Ghostly Prison
    - Oblivion Ring
  opponent:
    battlefield:
    - {card: 'Emrakul, the Aeons Torn', id: emrakul}
checks:
- inspect: pharika
  expect:
    card_types: [Enchantment, Creature]
    power: 3
    toughness: 3
- inspect: Humility
  expect: {power: 4, toughness: 4}
- inspect: emrakul
  expect: {power: 1, toughness: 1}
---
name: Ashling's Prerogative gives haste to the chosen parity only
source: magefree/mage#2875
players:
  you:
    battlefield:
    - card: Ashling's Prerogative
      chosen: {mode: odd}
    - {card: Llanowar Elves, summoning_sick: true}
    - {card: Bloom Tender, summoning_sick: true}
checks:
- can_pay: Llanowar Elves
  symbol: T
  expect: {legal: true}
- can_pay: Bloom Tender
  symbol: T
  expect: {legal: false}
---
name: Coat of Arms counts each other creature once
source: model-derived from CR 613.4c
players:
  you:
    battlefield: [Coat of Arms, Llanowar Elves, Elvish Mystic, Grizzly Bears]
  bob: {}
checks:
- {inspect: Llanowar Elves, expect: {power: 2}}
- {inspect: Grizzly Bears, expect: {power: 2}}
---
name: Necrotic Ooze has the mana ability of a dead Elf
source: model-derived from CR 613.1f
players:
  you:
    battlefield: [Necrotic Ooze]
    graveyard: [Llanowar Elves, Sol Ring]
  bob: {}
checks:
- {could_produce: Necrotic Ooze, expect: {types: [G]}}
---
name: Manascape Refractor has the abilities that lands have now
source: model-derived from CR 613.8a, 305.6
players:
  you:
    battlefield: [Manascape Refractor, Forest, Ancient Tomb, Blood Moon]
  bob: {}
checks:
- {could_produce: Manascape Refractor, expect: {types: [R, G]}}
---
name: Experiment Kraj waits for an ability that a later effect gives
source: model-derived from CR 613.8a
players:
  you:
    battlefield: [Experiment Kraj, {card: Grizzly Bears, counters: {+1/+1: 1}}, {card: Paradise Mantle, attached_to: Grizzly Bears}]
  bob: {}
checks:
- {could_produce: Experiment Kraj, expect: {types: [W, U, B, R, G]}}
---
name: Cairn Wanderer has haste from a graveyard
source: model-derived from CR 613.1f
players:
  you:
    battlefield: [Cairn Wanderer]
    graveyard: [Raging Goblin]
  bob: {}
checks:
- {inspect: Cairn Wanderer, expect: {has_haste: true}}
---
name: Living Lore is as large as the card exiled with it
source: model-derived from CR 604.3
players:
  you:
    battlefield: [{card: Living Lore, exiled: [Overrun]}]
  bob: {}
checks:
- {inspect: Living Lore, expect: {power: 5}}
---
name: Relic Axe gives a Warrior the larger boost instead
source: model-derived from CR 613.4c
players:
  you:
    battlefield: [Elvish Warrior, {card: Relic Axe, attached_to: Elvish Warrior}]
  bob: {}
checks:
- {inspect: Elvish Warrior, expect: {power: 4, toughness: 4}}
---
name: Malignus rounds half the highest life total up
source: model-derived from CR 604.3
players:
  you:
    battlefield: [Malignus]
  bob: {life: 13}
checks:
- {inspect: Malignus, expect: {power: 7}}
