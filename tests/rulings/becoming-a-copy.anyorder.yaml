name: A creature that becomes a copy of a mana rock
source: "model-derived from rules 707.2 and 613.2a"
players:
  you:
    battlefield: [{card: Grizzly Bears, id: bear}, {card: Sol Ring, id: ring}]
effects:
- {card: True Polymorph, targets: [bear, ring]}
checks:
- inspect: bear
  expect: {card_types: [Artifact], mana_value: 1, colors: []}
- mana_from: bear
  expect: {pools: [CC]}
- enter:
  - {card: Phyrexian Metamorph, id: m, copy_of: bear}
  expect: {mana_value: {m: 1}}
---
name: Copy effects are taken in timestamp order, and each copies what its original was then
source: "model-derived from rules 707.2b and 707.3"
players:
  you:
    battlefield:
    - {card: Grizzly Bears, id: a}
    - {card: Hill Giant, id: b}
    - {card: Serra Angel, id: c}
    - {card: Llanowar Elves, id: d}
effects:
- {card: True Polymorph, targets: [d, b], timestamp: 30}
- {card: True Polymorph, targets: [b, c], timestamp: 20}
- {card: True Polymorph, targets: [a, b], timestamp: 10}
checks:
- inspect: a
  expect: {subtypes: [Giant]}
- inspect: d
  expect: {subtypes: [Angel]}
---
name: A later copy effect drops the exceptions of the earlier one, and leaves counters and boosts
source: "model-derived from rules 613.2a and 707.2"
players:
  you:
    battlefield:
    - {card: Quicksilver Gargantuan, id: a, copy_of: Serra Angel, counters: {+1/+1: 1}}
    - {card: Grizzly Bears, id: b}
effects:
- {card: Giant Growth, targets: [a]}
- {card: True Polymorph, targets: [a, b]}
checks:
- inspect: a
  expect: {power: 6, toughness: 6, subtypes: [Bear]}
---
name: Every other creature takes the original's exceptions too
source: "model-derived from rules 707.3 and 707.9b"
players:
  you:
    battlefield:
    - {card: Quicksilver Gargantuan, id: a, copy_of: Serra Angel}
    - {card: Forest, id: land}
  opponent:
    battlefield: [{card: Grizzly Bears, id: b}]
effects:
- {card: Mirrorweave, targets: [a]}
checks:
- inspect: b
  expect: {power: 7, subtypes: [Angel]}
- inspect: land
  expect: {card_types: [Land]}
---
name: The exceptions of an effect go on to a copy of the copy
source: "model-derived from rule 707.9b"
players:
  you:
    battlefield:
    - {card: Mindlink Mech, id: a}
    - {card: Grizzly Bears, id: b}
    - {card: Hill Giant, id: c}
effects:
- {card: Mindlink Mech, ability: 2, targets: [b]}
- {card: True Polymorph, targets: [c, a]}
checks:
- inspect: c
  expect: {power: 4, toughness: 3, card_types: [Artifact, Creature], colors: [G]}
- inspect: a
  expect: {power: 4, toughness: 3}
---
name: A land that copies another land taps for its mana
source: "model-derived from rule 707.2"
players:
  you:
    battlefield: [{card: Thespian's Stage, id: a}, {card: Island, id: b}]
effects:
- {card: Thespian's Stage, ability: 2, targets: [b]}
checks:
- mana_from: a
  expect: {pools: [U]}
---
name: An original that is a card elsewhere is given by copy_of
source: "model-derived from rule 707.9b"
players:
  you:
    battlefield: [{card: "Lazav, Dimir Mastermind", id: a, copy_of: Hill Giant}]
  opponent:
    battlefield: [{card: Grizzly Bears, id: b, copy_of: Serra Angel}]
effects:
- {card: "Lazav, Dimir Mastermind", controller: you, from: a}
- {card: Cytoshape, targets: [b]}
checks:
- inspect: a
  expect: {power: 3, supertypes: [Legendary], subtypes: [Giant]}
- inspect: b
  expect: {power: 4}
---
name: A size chosen as it enters outlasts the loss of its abilities
source: "model-derived from rule 707.2"
players:
  you:
    battlefield:
    - Dress Down
    - {card: Primal Clay, id: a, chosen: {mode: 1/6}}
checks:
- inspect: a
  expect: {power: 1, toughness: 6, subtypes: [Shapeshifter, Wall]}
- declare_attack: {a: opponent}
  expect: {legal: true}
---
name: A copy that keeps its own name and other abilities
source: "model-derived from rule 707.9"
players:
  you:
    battlefield:
    - {card: Sakashima the Impostor, id: a, copy_of: Grizzly Bears}
    - {card: Sakashima of a Thousand Faces, id: b, copy_of: Serra Angel}
checks:
- inspect: a
  expect: {supertypes: [Legendary], power: 2}
- inspect: b
  expect: {supertypes: [], power: 4, has_haste: false}
---
name: An exception that holds only for a copy of a creature
source: "model-derived from rule 707.9f"
players:
  you:
    battlefield:
    - {card: Moritte of the Frost, id: a, copy_of: Grizzly Bears}
    - {card: Goblin King}
    - {card: Vizier of Many Faces, id: b, copy_of: Hill Giant}
checks:
- inspect: a
  expect: {power: 3, supertypes: [Legendary, Snow]}
- inspect: b
  expect: {colors: [R], mana_value: 4}
- enter:
  - {card: Moritte of the Frost, id: c, copy_of: Hill Giant}
  expect: {counters: {c: [{+1/+1: 2}]}}
---
name: An Aura that makes a copy needs only the creature's copy_of
source: "model-derived from rule 707.2"
players:
  you:
    battlefield:
    - {card: Grizzly Bears, id: a, copy_of: Serra Angel}
    - {card: Metamorphic Alteration, attached_to: a}
checks:
- inspect: a
  expect: {power: 4}
