name: Keywords that change card types
source: model-derived from CR 702.103b, 702.151b, 702.161a, 702.176a
players:
  you:
    battlefield:
      - Grizzly Bears
      - {card: Boon Satyr, id: aura, attached_to: Grizzly Bears}
      - {card: Boon Satyr, id: satyr}
      - {card: Rabbit Battery, id: worn, attached_to: Grizzly Bears}
      - {card: Rabbit Battery, id: loose}
      - {card: Overlord of the Hauntwoods, counters: {time: 2}}
      - {card: "Arcee, Acrobatic Coupe", id: mine}
checks:
  - {inspect: aura, expect: {card_types: [Enchantment], subtypes: [Aura]}}
  - {inspect: satyr, expect: {card_types: [Creature, Enchantment], subtypes: [Satyr]}}
  - {inspect: worn, expect: {card_types: [Artifact], subtypes: [Equipment]}}
  - {inspect: loose, expect: {card_types: [Artifact, Creature]}}
  - {inspect: Grizzly Bears, expect: {power: 7, toughness: 5, has_haste: true}}
  - {inspect: Overlord of the Hauntwoods, expect: {card_types: [Enchantment]}}
  - {inspect: mine, expect: {card_types: [Artifact, Creature]}}
---
name: Whether a new creature was dashed can't be said
source: model-derived from CR 702.109a
players:
  you:
    battlefield:
      - {card: Mardu Scout, id: new, entered_this_turn: true}
      - {card: Mardu Scout, id: old}
checks:
  - {can_pay: new, symbol: T, expect_status: incomplete}
  - {inspect: old, expect: {has_haste: false}}
---
name: Crew, a theft and an animated land
source: model-derived from CR 205.1b, 302.6, 702.122a
players:
  you:
    battlefield:
      - {card: Cultivator's Caravan, entered_this_turn: true}
      - {card: Llanowar Elves, owner: opponent, summoning_sick: true}
      - Celestial Colonnade
  opponent: {}
effects:
  - {card: Cultivator's Caravan, from: Cultivator's Caravan}
  - {card: Act of Treason, targets: [Llanowar Elves]}
  - {card: Celestial Colonnade}
checks:
  - {can_pay: Cultivator's Caravan, symbol: T, expect: {legal: false}}
  - {inspect: Cultivator's Caravan, expect: {card_types: [Artifact, Creature], subtypes: [Vehicle], power: 5}}
  - {can_pay: Llanowar Elves, symbol: T, expect: {legal: true}}
  - inspect: Celestial Colonnade
    expect: {card_types: [Creature, Land], subtypes: [Elemental], colors: [W, U], power: 4}
---
name: Base size, then boosts and counters, then a switch
source: model-derived from CR 613.4
players:
  you:
    battlefield: [{card: Serra Angel, counters: {"+1/+1": 1}}, Glorious Anthem]
effects:
  - {card: Twisted Image, targets: [Serra Angel]}
  - {card: Titan's Strength, targets: [Serra Angel]}
  - {card: Turn to Frog, targets: [Serra Angel]}
checks:
  - {inspect: Serra Angel, expect: {subtypes: [Frog], colors: [U], power: 4, toughness: 6}}
---
name: Types that are set and types that are added
source: model-derived from CR 205.1a-b, 700.5
players:
  you:
    battlefield:
      - Dryad Arbor
      - {card: Darksteel Mutation, attached_to: Dryad Arbor}
      - Sol Ring
      - {card: Ensoul Artifact, attached_to: Sol Ring}
      - Thassa, God of the Sea
      - {card: Multiversal Passage, chosen: {land_type: Swamp}}
checks:
  - {inspect: Dryad Arbor, expect: {card_types: [Artifact, Creature], subtypes: [Insect], power: 0}}
  - {could_produce: Dryad Arbor, expect: {types: []}}
  - {inspect: Sol Ring, expect: {card_types: [Artifact, Creature], power: 5}}
  - {inspect: "Thassa, God of the Sea", expect: {card_types: [Enchantment], subtypes: []}}
  - {could_produce: Multiversal Passage, expect: {types: [B]}}
---
name: Haste from the graveyard
source: model-derived from CR 113.6b
players:
  you:
    battlefield: [Mountain, {card: Llanowar Elves, id: mine, summoning_sick: true}]
    graveyard: [Anger]
  opponent:
    battlefield: [Mountain, Anger, {card: Llanowar Elves, id: theirs, summoning_sick: true}]
checks:
  - {can_pay: mine, symbol: T, expect: {legal: true}}
  - {can_pay: theirs, symbol: T, expect: {legal: false}}
---
name: A copy's exceptions count only when it copies something
source: model-derived from CR 707.9b
players:
  you:
    battlefield:
      - {card: Phyrexian Metamorph, id: copy, copy_of: Llanowar Elves}
      - {card: Copy Artifact, id: ring, copy_of: Sol Ring}
      - {card: Copy Artifact, id: nothing}
      - {card: Quicksilver Gargantuan, id: large, copy_of: Tarmogoyf}
      - {card: Spark Double, id: double, copy_of: "Krenko, Mob Boss"}
checks:
  - {inspect: copy, expect: {card_types: [Artifact, Creature], subtypes: [Elf, Druid]}}
  - {inspect: ring, expect: {card_types: [Artifact, Enchantment]}}
  - {inspect: nothing, expect: {card_types: [Enchantment]}}
  - {inspect: large, expect: {power: 7, toughness: 7}}
  - {inspect: double, expect: {supertypes: []}}
---
name: An effect on objects that its text does not name needs them listed
source: model-derived from CR 611.2c
players:
  you:
    battlefield: [Fervent Charge, Grizzly Bears, Silvercoat Lion]
effects:
  - {card: Fervent Charge, affected: [Grizzly Bears]}
checks:
  - {inspect: Grizzly Bears, expect: {power: 4}}
  - {inspect: Silvercoat Lion, expect: {power: 2}}
---
name: An effect on objects that neither its text nor the scenario names
players:
  you:
    battlefield: [Fervent Charge, Grizzly Bears]
effects:
  - {card: Fervent Charge}
checks:
  - {inspect: Grizzly Bears, ask: [power], expect_status: incomplete}
  - {inspect: Grizzly Bears, expect: {card_types: [Creature]}}
---
name: Abilities that define a size, and one that is lost
source: model-derived from CR 604.3, 613.4a, 613.6
players:
  you:
    battlefield: [Tarmogoyf, Opalescence, Humility, Forest]
    graveyard: [Forest, Lightning Bolt]
checks:
  - {inspect: Tarmogoyf, expect: {power: 1, toughness: 1}}
  - {inspect: Humility, expect: {card_types: [Creature, Enchantment], power: 1}}
---
name: What riot gave and whether a card was prototyped can't be said
source: model-derived from CR 702.136a, 702.160a
players:
  you:
    battlefield:
      - {card: Zhur-Taa Goblin, id: plain, entered_this_turn: true}
      - {card: Zhur-Taa Goblin, id: grown, entered_this_turn: true, counters: {"+1/+1": 1}}
      - Combat Thresher
checks:
  - {can_pay: plain, symbol: T, expect_status: incomplete}
  - {can_pay: grown, symbol: T, expect: {legal: false}}
  - {inspect: Combat Thresher, ask: [power], expect_status: incomplete}
  - {inspect: Combat Thresher, ask: [colors], expect_status: incomplete}
  - {inspect: Combat Thresher, expect: {card_types: [Artifact, Creature]}}
