name: Each encore token has haste and must attack its own opponent
source: "model-derived from rule 702.141a"
players:
  you:
    battlefield:
    - {card: Soul of Eternity, id: a, token: true, entered_this_turn: true}
    - {card: Soul of Eternity, id: b, token: true, entered_this_turn: true}
  bob: {}
  cara: {}
effects:
- {card: Soul of Eternity, ability: 2, affected: [a], chosen: {player: bob}}
- {card: Soul of Eternity, affected: [b], chosen: {player: cara}}
checks:
- attacks: you
  expect:
    declarations: [{a: bob, b: cara}]
---
name: Embalm, eternalize and offspring make copies with exceptions
source: "model-derived from rules 702.128a, 702.129a and 702.175a"
players:
  you:
    battlefield:
    - {card: Aven Initiate, id: a, token: true}
    - {card: Proven Combatant, id: b, token: true}
    - {card: Finch Formation, id: c, token: true}
effects:
- {card: Aven Initiate, affected: [a]}
- {card: Proven Combatant, affected: [b]}
- {card: Finch Formation, ability: 1, affected: [c]}
checks:
- inspect: a
  expect: {colors: [W], mana_value: 0, subtypes: [Bird, Warrior, Zombie], power: 3}
- inspect: b
  expect: {colors: [B], mana_value: 0, power: 4, toughness: 4}
- inspect: c
  expect: {power: 1, toughness: 1, mana_value: 3}
---
name: Listing dash or suspend gives haste, and a copy of a dashed creature has none
source: "model-derived from rules 702.109a, 702.62a and 707.2"
players:
  you:
    battlefield:
    - {card: Mardu Scout, id: a, entered_this_turn: true}
    - {card: Clone, id: b, copy_of: a, entered_this_turn: true}
    - {card: Errant Ephemeron, id: c, entered_this_turn: true}
effects:
- {card: Mardu Scout, from: a}
- {card: Errant Ephemeron, ability: 2}
checks:
- inspect: a
  expect: {has_haste: true}
- inspect: b
  expect: {has_haste: false}
- inspect: c
  expect: {has_haste: true}
---
name: A keyword that leaves only what the board gives may be listed
source: "model-derived from rules 702.6a and 702.116a"
players:
  you:
    battlefield:
    - {card: Grizzly Bears, id: a}
    - {card: Bonesplitter, attached_to: a}
effects:
- {card: Bonesplitter, ability: 2, targets: [a]}
- {card: Warchief Giant, ability: 2}
checks:
- inspect: a
  expect: {power: 4}
---
name: Awaken animates the last land among the targets
source: "model-derived from rule 702.113a"
players:
  you:
    battlefield:
    - {card: Forest, id: a, counters: {+1/+1: 2}}
    - {card: Island, id: b, counters: {+1/+1: 4}}
    - {card: Plains, id: c, counters: {+1/+1: 4}}
effects:
- {card: Earthen Arms, targets: [a, b]}
- {card: Roil Spout, ability: 2, targets: [c]}
checks:
- inspect: a
  expect: {card_types: [Land]}
- inspect: b
  expect: {card_types: [Land, Creature], power: 4, colors: []}
- inspect: c
  expect: {power: 4, has_haste: true}
---
name: An emblem applies to every creature, whatever its entry lists
source: "model-derived from rules 114.4 and 611.3a"
players:
  you:
    battlefield:
    - {card: Grizzly Bears, id: a}
    - {card: Hill Giant, id: b, entered_this_turn: true}
effects:
- {card: "Gideon, Ally of Zendikar", ability: 3, affected: [a]}
checks:
- inspect: b
  expect: {power: 4}
