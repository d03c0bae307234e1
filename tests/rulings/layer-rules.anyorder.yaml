name: Opalescence after Humility sets the size, and goes on without its abilities
source: model-derived from CR 613.6, 613.7
players:
  you: {battlefield: [Humility, {card: Opalescence, id: first}, {card: Opalescence, id: second}, Grizzly Bears]}
checks:
  - {inspect: Humility, expect: {card_types: [Creature, Enchantment], power: 4, toughness: 4}}
  - {inspect: first, expect: {power: 4, toughness: 4}}
  - {inspect: Grizzly Bears, expect: {power: 1, toughness: 1}}
---
name: Humility after Opalescence sets the size
source: model-derived from CR 613.6, 613.7
players:
  you: {battlefield: [Opalescence, Humility]}
checks:
  - {inspect: Humility, expect: {power: 1, toughness: 1}}
---
name: An effect that makes artifacts goes before one that animates them
source: model-derived from CR 613.8a
players:
  you: {battlefield: [March of the Machines, Mycosynth Lattice, Forest, Fervor]}
checks:
  - {inspect: Forest, expect: {card_types: [Artifact, Creature, Land], power: 0, toughness: 0}}
  - {inspect: Fervor, expect: {power: 3, colors: [], has_haste: true}}
---
name: The sublayers of power and toughness keep their order whatever the timestamps
source: model-derived from CR 613.4
players:
  you: {battlefield: [{card: Giant Spider, id: spider, counters: {"+1/+0": 1, "-0/-1": 1}}, Glorious Anthem]}
effects:
  - {card: Twisted Image, targets: [spider]}
  - {card: Giant Growth, targets: [spider]}
  - {card: Turn to Frog, targets: [spider]}
checks:
  - {inspect: spider, expect: {power: 4, toughness: 6, colors: [U], subtypes: [Frog]}}
---
name: Two switches cancel
source: model-derived from CR 613.4d
players:
  you: {battlefield: [Giant Spider]}
effects:
  - {card: Twisted Image, targets: [Giant Spider]}
  - {card: Twisted Image, targets: [Giant Spider]}
checks:
  - {inspect: Giant Spider, expect: {power: 2, toughness: 4}}
---
name: Huge numbers of counters add up exactly
source: model-derived from CR 122.1a
players:
  you: {battlefield: [{card: Grizzly Bears, counters: {"+1/+1": 50000000000, "+1/+0": 7000000000, "-1/-1": 1}}, Glorious Anthem]}
checks:
  - {inspect: Grizzly Bears, expect: {power: 57000000002, toughness: 50000000002}}
---
name: A pump holds only what it locked in
source: model-derived from CR 611.2c
players:
  you: {battlefield: [Grizzly Bears, Hill Giant]}
  opponent: {battlefield: [Runeclaw Bear]}
effects:
  - {card: Overrun, affected: [Grizzly Bears, Runeclaw Bear]}
  - {card: Giant Growth, targets: [Hill Giant], affected: [Grizzly Bears]}
checks:
  - {inspect: Grizzly Bears, expect: {power: 5}}
  - {inspect: Runeclaw Bear, expect: {power: 5}}
  - {inspect: Hill Giant, expect: {power: 6}}
---
name: A pump with no target given leaves sizes open, and nothing else
source: model-derived from CR 115.1
players:
  you: {battlefield: [Grizzly Bears]}
effects:
  - {card: Giant Growth}
checks:
  - {inspect: Grizzly Bears, ask: [power], expect_status: incomplete}
  - {inspect: Grizzly Bears, expect: {colors: [G]}}
---
name: A theft with haste
source: model-derived from CR 302.6, 702.10c
players:
  you: {battlefield: [{card: Llanowar Elves, owner: opponent, summoning_sick: true}]}
effects:
  - {card: Act of Treason, targets: [Llanowar Elves]}
checks:
  - {can_pay: Llanowar Elves, symbol: T, expect: {legal: true}}
---
name: A crewed Vehicle has its printed size, and an uncrewed one has none
source: model-derived from CR 208.3, 301.7b
players:
  you: {battlefield: [{card: Smuggler's Copter, id: crewed, entered_this_turn: true}, {card: Smuggler's Copter, id: parked}]}
effects:
  - {card: Smuggler's Copter, from: crewed}
checks:
  - {inspect: crewed, expect: {card_types: [Artifact, Creature], power: 3}}
  - {inspect: parked, expect: {card_types: [Artifact], power: null}}
  - {can_pay: crewed, symbol: T, expect: {legal: false}}
---
name: A mode is chosen by its line, by number, or by being the only one that lasts
source: model-derived from CR 700.2
cards:
  - {name: Two Ways, type_line: Instant, oracle_text: "Choose one —\n• Target creature gets +4/+0 until end of turn.\n• Target creature gets +0/+4 until end of turn."}
  - {name: One Way, type_line: Instant, oracle_text: "Choose one —\n• Draw two cards.\n• Target creature gets +1/+1 until end of turn."}
players:
  you: {battlefield: [Grizzly Bears, Hill Giant, Runeclaw Bear, Giant Spider]}
effects:
  - {card: Two Ways, ability: 3, targets: [Grizzly Bears]}
  - {card: Two Ways, chosen: {mode: 1}, targets: [Hill Giant]}
  - {card: One Way, targets: [Runeclaw Bear]}
  - {card: Two Ways, targets: [Giant Spider]}
checks:
  - {inspect: Grizzly Bears, expect: {power: 2, toughness: 6}}
  - {inspect: Hill Giant, expect: {power: 7, toughness: 3}}
  - {inspect: Runeclaw Bear, expect: {power: 3}}
  - {inspect: Giant Spider, ask: [power], expect_status: incomplete}
---
name: A static ability can't be listed as an effect
source: model-derived from CR 604.1
players:
  you: {battlefield: [Forest]}
effects:
  - {card: Mana Reflection}
checks:
  - {could_produce: Forest, expect_status: error}
---
name: A card with two lasting abilities needs one named
source: model-derived from CR 611.2
cards:
  - {name: Shifty Beast, type_line: Creature — Beast, power: 1, toughness: 1, oracle_text: "{R}: This creature gets +2/+0 until end of turn.\n{W}: This creature gets +0/+2 until end of turn."}
players:
  you: {battlefield: [Shifty Beast]}
effects:
  - {card: Shifty Beast}
checks:
  - {inspect: Shifty Beast, expect_status: error}
---
name: A named line or chapter picks the ability
source: model-derived from CR 611.2, 714.2b
cards:
  - {name: Shifty Beast, type_line: Creature — Beast, power: 1, toughness: 1, oracle_text: "{R}: This creature gets +2/+0 until end of turn.\n{W}: This creature gets +0/+2 until end of turn."}
  - {name: Tale of Bulk, type_line: Enchantment — Saga, oracle_text: "I — Creatures you control get +10/+0 until end of turn.\nII — Creatures you control get +0/+10 until end of turn."}
players:
  you: {battlefield: [Shifty Beast]}
effects:
  - {card: Shifty Beast, ability: 2}
  - {card: Tale of Bulk, ability: I}
checks:
  - {inspect: Shifty Beast, expect: {power: 11, toughness: 3}}
---
name: A copy with exceptions
source: model-derived from CR 707.9
players:
  you: {graveyard: [Forest], battlefield: [{card: Phyrexian Metamorph, copy_of: Llanowar Elves}, {card: Quicksilver Gargantuan, copy_of: Tarmogoyf}, {card: Spark Double, copy_of: "Krenko, Mob Boss"}, {card: Machine God's Effigy, copy_of: Llanowar Elves}]}
checks:
  - {inspect: Phyrexian Metamorph, expect: {card_types: [Artifact, Creature], power: 1, mana_value: 1}}
  - {inspect: Quicksilver Gargantuan, expect: {power: 7, toughness: 7}}
  - {inspect: Spark Double, expect: {supertypes: []}}
  - {could_produce: Machine God's Effigy, expect: {types: [U, G]}}
---
name: A back face counts its front's mana value, but a copy of one does not
source: model-derived from CR 202.3b, 202.3c
players:
  you: {battlefield: [Insectile Aberration, {card: Clone, copy_of: Insectile Aberration}, "Brisela, Voice of Nightmares"]}
checks:
  - {inspect: Insectile Aberration, expect: {mana_value: 1}}
  - {inspect: Clone, expect: {mana_value: 0}}
  - {inspect: "Brisela, Voice of Nightmares", expect: {mana_value: 11}}
---
name: In a graveyard a split card has both halves, and a double-faced card its front
source: model-derived from CR 709.4, 712.8a
players:
  you: {graveyard: [Fire // Ice, Insectile Aberration, Bonecrusher Giant, Sea Gate Restoration], battlefield: [Tarmogoyf]}
  opponent: {graveyard: [Thought-Knot Seer]}
checks:
  - {inspect: Tarmogoyf, expect: {power: 3, toughness: 4}}
---
name: The colors of a split card, and of one with devoid, outside the battlefield
source: model-derived from CR 709.4, 702.114a
players:
  you: {battlefield: [{card: Chrome Mox, id: split, exiled: [Fire // Ice]}, {card: Chrome Mox, id: devoid, exiled: [Eldrazi Skyspawner]}]}
checks:
  - {mana_from: split, expect: {pools: [U, R]}}
  - {mana_from: devoid, expect: {pools: [""]}}
---
name: An ability that works from the graveyard
source: model-derived from CR 113.6b
players:
  you: {graveyard: [Anger], battlefield: [Mountain, {card: Llanowar Elves, id: mine, summoning_sick: true}]}
  opponent: {hand: [Anger], battlefield: [Mountain, {card: Llanowar Elves, id: theirs, summoning_sick: true}]}
checks:
  - {can_pay: mine, symbol: T, expect: {legal: true}}
  - {can_pay: theirs, symbol: T, expect: {legal: false}}
---
name: A god is a creature only with devotion
source: model-derived from CR 700.5, 205.1a
players:
  you: {battlefield: [{card: "Thassa, God of the Sea", id: mine}]}
  opponent: {battlefield: [{card: "Thassa, God of the Sea", id: theirs}, 2 Jace Beleren]}
checks:
  - {inspect: mine, expect: {card_types: [Enchantment], subtypes: [], power: null}}
  - {inspect: theirs, expect: {card_types: [Creature, Enchantment], subtypes: [God], power: 5}}
---
name: A keyword counter is later than every effect, but can't give what can't be had
source: model-derived from CR 122.1b, 113.11
cards:
  - {name: Slow Air, type_line: Enchantment, oracle_text: Creatures your opponents control lose haste and can't have or gain haste.}
players:
  you: {battlefield: [{card: Grizzly Bears, counters: {haste: 1}}, Humility, Slow Air]}
  opponent: {battlefield: [{card: Hill Giant, counters: {haste: 1}}, Fervor]}
checks:
  - {inspect: Grizzly Bears, expect: {has_haste: true}}
  - {inspect: Hill Giant, expect: {has_haste: false}}
---
name: Losing a keyword
source: model-derived from CR 613.1f
cards:
  - {name: Thick Air, type_line: Enchantment, oracle_text: All creatures lose haste.}
players:
  you: {battlefield: [Raging Goblin, Thick Air]}
checks:
  - {inspect: Raging Goblin, expect: {has_haste: false}}
---
name: A changeling keeps its types under Humility, and loses them to a later type
source: model-derived from CR 613.3, 702.73a
players:
  you: {battlefield: [Universal Automaton, {card: Universal Automaton, id: treed}, {card: Lignify, attached_to: treed}, Priest of Titania]}
checks:
  - {inspect: treed, expect: {subtypes: [Treefolk]}}
  - {mana_from: Priest of Titania, expect: {pools: [GG]}}
---
name: A granted static ability takes the timestamp of what granted it
source: model-derived from CR 613.7a
cards:
  - {name: Loud Crown, type_line: Artifact — Equipment, oracle_text: "Equipped creature has \"Creatures you control have haste.\""}
  - {name: Thick Air, type_line: Enchantment, oracle_text: All creatures lose haste.}
players:
  you: {battlefield: [Grizzly Bears, Thick Air, {card: Loud Crown, attached_to: Grizzly Bears}]}
checks:
  - {inspect: Grizzly Bears, expect: {has_haste: true}}
---
name: An effect granted early is overridden by a later one
source: model-derived from CR 613.7a
cards:
  - {name: Loud Crown, type_line: Artifact — Equipment, oracle_text: "Equipped creature has \"Creatures you control get +1/+0 and have haste.\""}
  - {name: Thick Air, type_line: Enchantment, oracle_text: All creatures lose haste.}
players:
  you: {battlefield: [Grizzly Bears, {card: Loud Crown, attached_to: Grizzly Bears}, Thick Air]}
checks:
  - {inspect: Grizzly Bears, expect: {has_haste: false, power: 3}}
---
name: A boost that reads power waits for those that change it
source: model-derived from CR 613.8a
cards:
  - {name: Bully Banner, type_line: Enchantment, oracle_text: Creatures with power 3 or greater get +5/+5.}
players:
  you: {battlefield: [Bully Banner, Grizzly Bears, Glorious Anthem]}
checks:
  - {inspect: Grizzly Bears, expect: {power: 8}}
---
name: A land type that was not chosen leaves that land's mana open
source: model-derived from CR 607.2d
players:
  you: {battlefield: [Multiversal Passage, Reflecting Pool, Llanowar Elves]}
  opponent: {battlefield: [{card: Multiversal Passage, id: chosen, chosen: {land_type: Swamp}}]}
checks:
  - {could_produce: Reflecting Pool, expect_status: incomplete}
  - {could_produce: Llanowar Elves, expect: {types: [G]}}
  - {could_produce: chosen, expect: {types: [B]}}
---
name: Doubt passes from one layer to the next
source: model-derived from CR 613.6
cards:
  - {name: Odd Dye, type_line: Enchantment — Aura, oracle_text: "Enchant creature\nAs long as you have the city's blessing, enchanted creature is red."}
  - {name: Red Zeal, type_line: Enchantment, oracle_text: Red creatures get +1/+1 and have haste.}
players:
  you: {battlefield: [{card: Grizzly Bears, summoning_sick: true}, {card: Odd Dye, attached_to: Grizzly Bears}, Red Zeal, Hill Giant]}
checks:
  - {inspect: Grizzly Bears, ask: [power], expect_status: incomplete}
  - {inspect: Grizzly Bears, ask: [has_haste], expect_status: incomplete}
  - {can_pay: Grizzly Bears, symbol: T, expect_status: incomplete}
  - {can_pay: Grizzly Bears, symbol: Q, expect: {legal: false}}
  - {inspect: Hill Giant, expect: {power: 4, has_haste: true}}
---
name: A condition that a scenario can't state is not taken as false
source: model-derived from CR 702.131b
cards:
  - {name: Blessed Field, type_line: Enchantment, oracle_text: "As long as you have the city's blessing, lands you control are Islands."}
players:
  you: {battlefield: [Blessed Field, Ancient Tomb, Sol Ring]}
checks:
  - {could_produce: Ancient Tomb, expect_status: incomplete}
  - {inspect: Ancient Tomb, ask: [subtypes], expect_status: incomplete}
  - {could_produce: Sol Ring, expect: {types: [C]}}
---
name: An unread ability is harmless once it is gone
source: model-derived from CR 305.7
players:
  you: {battlefield: [Grizzly Bears, Coat of Arms, {card: Song of the Dryads, attached_to: Coat of Arms}]}
checks:
  - {inspect: Grizzly Bears, expect: {power: 2}}
---
name: One door of a Room says nothing of the other
source: model-derived from CR 709.5
players:
  you: {battlefield: [Forest, Greenhouse]}
  opponent: {battlefield: [Swamp, Rickety Gazebo]}
checks:
  - {could_produce: Forest, expect: {types: [W, U, B, R, G]}}
  - {could_produce: Swamp, expect_status: incomplete}
