name: A Clone of a Metamorph is an artifact too
source: model-derived from CR 707.3
players:
  you:
    battlefield:
    - {card: Phyrexian Metamorph, id: m, copy_of: Llanowar Elves}
    - {card: Clone, id: c, copy_of: m}
checks:
- {inspect: c, expect: {card_types: [artifact, creature]}}
- {mana_from: c, expect: {pools: [G]}}
---
name: Exceptions add up along a line of copies, in any order in the file
source: model-derived from CR 707.3, 707.9b
players:
  you:
    battlefield:
    - {card: Phantasmal Image, copy_of: "Phyrexian Metamorph#1"}
    - {card: Phyrexian Metamorph, copy_of: "Quicksilver Gargantuan#1"}
    - {card: Quicksilver Gargantuan, copy_of: Tarmogoyf}
checks:
- inspect: Phantasmal Image
  expect: {card_types: [artifact, creature], subtypes: [Lhurgoyf, Illusion], power: 7, mana_value: 2}
---
name: Two exceptions that set the size leave only the size in doubt
source: model-derived from CR 707.3, 707.9b
players:
  you:
    battlefield:
    - {card: Quicksilver Gargantuan, id: big, copy_of: Grizzly Bears}
    - {card: Shrinking Double, id: small, copy_of: big}
cards:
- name: Shrinking Double
  type_line: Creature — Shapeshifter
  power: 0
  toughness: 0
  oracle_text: You may have this creature enter as a copy of any creature on the battlefield, except it's 1/1.
checks:
- {inspect: small, ask: [power], expect_status: incomplete}
- {inspect: small, expect: {subtypes: [Bear]}}
---
name: A copy of a face-down permanent is a face-up 2/2 with nothing else
source: model-derived from CR 707.2, 708.2a
players:
  you:
    battlefield:
    - {card: Llanowar Elves, id: hidden, face_down: true}
    - {card: Phyrexian Metamorph, copy_of: hidden}
    - {card: Clone, copy_of: Llanowar Elves}
checks:
- inspect: Phyrexian Metamorph
  expect: {card_types: [artifact, creature], colors: [], power: 2, mana_value: 0, subtypes: []}
- {could_produce: Phyrexian Metamorph, expect: {types: []}}
- {could_produce: Clone, expect: {types: [G]}}
---
name: A Clone of a Spark Double is not legendary, and gets no counter
source: model-derived from CR 707.9b, 707.9e
players:
  you:
    battlefield:
    - {card: Spark Double, id: double, copy_of: "Isamaru, Hound of Konda", counters: {+1/+1: 1}}
    - {card: Clone, id: old, copy_of: double}
checks:
- {inspect: old, expect: {supertypes: [], power: 2}}
- enter: [{card: Clone, id: new, copy_of: double}]
  expect: {counters: {new: [{}]}}
---
name: A card's name means the card, even beside an id that spells it
source: model-derived from CR 707.2, 708.2a
players:
  you:
    battlefield:
    - {card: Hill Giant, id: hill giant, face_down: true}
    - {card: Clone, id: first, copy_of: Hill Giant}
    - {card: Clone, id: second, copy_of: hill giant}
checks:
- {inspect: first, expect: {power: 3}}
- {inspect: second, expect: {power: 2}}
