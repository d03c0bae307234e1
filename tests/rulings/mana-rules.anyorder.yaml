name: Mana in any combination
source: model-derived from CR 106.1a
players:
  you: {battlefield: [Cascading Cataracts, Orcish Lumberjack, Forest, Firemind Vessel, Reflecting Pool]}
checks:
  - {mana_from: Orcish Lumberjack, expect: {pools: [RRR, RRG, RGG, GGG], ways: 4}}
  - {mana_from: Cascading Cataracts, expect: {ways: 127}}
  - {mana_from: Firemind Vessel, expect: {pools: [WU, WB, WR, WG, UB, UR, UG, BR, BG, RG]}}
  - {could_produce: Firemind Vessel, expect: {types: [W, U, B, R, G]}}
---
name: Too many combinations is a limit, but their types are still known
source: model-derived from CR 106.7
players:
  you: {battlefield: [{card: "Selvala, Heart of the Wilds", id: selvala, counters: {"+1/+1": 100}}]}
checks:
  - {mana_from: selvala, expect_status: error}
  - {could_produce: selvala, expect: {types: [W, U, B, R, G]}}
---
name: One mana of each color
source: model-derived from CR 106.1a
players:
  you: {battlefield: [Bloom Tender, Lightning Angel]}
checks:
  - {mana_from: Bloom Tender, expect: {pools: [WURG]}}
---
name: An X paid in mana must be given
source: model-derived from CR 107.3a
players:
  you: {battlefield: [Wizard's Rockets]}
checks:
  - {mana_from: Wizard's Rockets, expect_status: incomplete}
  - {mana_from: Wizard's Rockets, x: 1, expect: {pools: [W, U, B, R, G]}}
  - {could_produce: Wizard's Rockets, expect: {types: [W, U, B, R, G]}}
---
name: A storage land under Damping Sphere could still make one mana
source: model-derived from CR 106.7
players:
  you: {battlefield: [{card: Bottomless Vault, counters: {storage: 3}}, Damping Sphere]}
checks:
  - {could_produce: Bottomless Vault, expect: {types: [B, C]}}
  - {mana_from: Bottomless Vault, expect: {pools: ["", B, C], ways: 4}}
  - {mana_from: Bottomless Vault, x: 1, expect: {pools: [B]}}
---
name: A cost can be any number that an effect tests for
source: model-derived from CR 106.7
cards:
  - {name: High Dam, type_line: Artifact, oracle_text: "If a land is tapped for five or more mana, it produces {W} instead of any other type and amount."}
players:
  you: {battlefield: [Bottomless Vault, High Dam]}
checks:
  - {could_produce: Bottomless Vault, expect: {types: [W, B]}}
---
name: Too many payments is a limit
source: model-derived from CR 107.3a
players:
  you: {battlefield: [{card: Bottomless Vault, counters: {storage: 5000}}]}
checks:
  - {mana_from: Bottomless Vault, expect_status: error}
  - {mana_from: Bottomless Vault, x: 4000, expect: {pools: [4000B]}}
---
name: The mana depends on what is sacrificed
source: model-derived from CR 608.2h
players:
  you: {battlefield: [{card: Priest of Yawgmoth, id: rich}, Sol Ring, Thran Dynamo, Squandered Resources, Swamp]}
  opponent: {battlefield: [Gilded Lotus, {card: Priest of Yawgmoth, id: poor}, {card: Song of the Dryads, attached_to: Gilded Lotus}]}
checks:
  - {mana_from: rich, expect: {pools: [B, BBBB]}}
  - {mana_from: poor, expect: {pools: []}}
  - {could_produce: poor, expect: {types: [B]}}
  - {could_produce: Squandered Resources, expect: {types: [B]}}
---
name: What is sacrificed is no longer counted
source: model-derived from CR 602.2b
cards:
  - {name: Last Chorus, type_line: Creature — Elf, power: 1, toughness: 1, oracle_text: "Sacrifice this creature: Add {G} for each creature you control."}
  - {name: Grim Altar, type_line: Artifact, oracle_text: "Sacrifice a creature: Add {B} for each Bear you control."}
players:
  you: {battlefield: [Last Chorus, 2 Grizzly Bears, Grim Altar]}
checks:
  - {mana_from: Last Chorus, expect: {pools: [GG]}}
  - {mana_from: Grim Altar, expect: {pools: [B, BB]}}
---
name: The counters that a cost moves are counted after it
source: model-derived from CR 602.2b
cards:
  - {name: Slow Coil, type_line: Artifact, oracle_text: "{T}, Put a charge counter on this artifact: Add {C} for each charge counter on this artifact."}
  - {name: Fast Coil, type_line: Artifact, oracle_text: "{T}, Remove two charge counters from this artifact: Add {R} for each charge counter on this artifact."}
  - {name: Full Coil, type_line: Artifact, oracle_text: "{T}, Remove all charge counters from this artifact: Add {U} for each charge counter removed this way."}
players:
  you: {battlefield: [Slow Coil, {card: Fast Coil, counters: {charge: 5}}, {card: Full Coil, counters: {charge: 4}}]}
checks:
  - {mana_from: Slow Coil, expect: {pools: [C]}}
  - {mana_from: Fast Coil, expect: {pools: [RRR]}}
  - {mana_from: Full Coil, expect: {pools: [UUUU]}}
---
name: Revealing any number of cards
source: model-derived from CR 602.2b
players:
  you: {hand: [2 Sol Ring, Forest], battlefield: [Metalworker]}
checks:
  - {mana_from: Metalworker, expect: {pools: ["", CC, CCCC]}}
---
name: One line of a card, and abilities with or without the tap symbol
source: model-derived from CR 605.1a
players:
  you: {battlefield: [Adarkar Wastes, Forest, Joraga Treespeaker, {card: Joraga Treespeaker, id: grown, counters: {level: 1}}, Pili-Pala]}
checks:
  - {mana_from: Adarkar Wastes, ability: 1, expect: {pools: [C]}}
  - {mana_from: Adarkar Wastes, ability: 2, expect: {pools: [W, U]}}
  - {mana_from: Forest, ability: 1, expect: {pools: [G]}}
  - {mana_from: Forest, tap: false, expect: {pools: []}}
  - {mana_from: grown, ability: 4, expect: {pools: [GG]}}
---
name: Mana that another player adds is not the controller's
source: model-derived from CR 106.4
players:
  you: {battlefield: [Spectral Searchlight, Yurlok of Scorch Thrash]}
checks:
  - {mana_from: Spectral Searchlight, expect: {pools: ["", W, U, B, R, G]}}
  - {mana_from: Yurlok of Scorch Thrash, expect: {pools: [BRG]}}
---
name: An ability whose cost can't be paid from the battlefield still counts
source: model-derived from CR 106.7
players:
  you: {battlefield: [Simian Spirit Guide]}
checks:
  - {could_produce: Simian Spirit Guide, expect: {types: [R]}}
---
name: A choice among no colors adds nothing
source: model-derived from CR 106.5
players:
  you: {battlefield: [Corrupted Grafstone, Forest, Mana Flare]}
checks:
  - {mana_from: Corrupted Grafstone, expect: {pools: [""]}}
  - {could_produce: Mana Flare, expect: {types: []}}
---
name: An undefined color replaces colored mana with none
source: model-derived from CR 106.5
players:
  you: {battlefield: [Karoo, Forest]}
effects:
  - {card: Hall of Gemstone}
checks:
  - {mana_from: Karoo, expect: {pools: [C]}}
  - {mana_from: Forest, expect: {pools: [""]}}
---
name: A replacement that gives mana of two types
source: model-derived from CR 106.12b
cards:
  - {name: Twin Lens, type_line: Artifact, oracle_text: "If a land is tapped for mana, it produces {W}{U} instead of any other type and amount."}
players:
  you: {battlefield: [Forest, Twin Lens]}
checks:
  - {mana_from: Forest, expect: {pools: [WU]}}
---
name: Every type of mana can be the one that is left
source: model-derived from CR 616.1
players:
  you: {battlefield: [Forest, Ritual of Subdual, Naked Singularity, Infernal Darkness, Pulse of Llanowar]}
checks:
  - {mana_from: Forest, expect: {pools: [W, U, B, R, G, C]}}
---
name: False Dawn reaches a delayed trigger of its controller
source: model-derived from CR 603.7d
players:
  you: {battlefield: [Island]}
effects:
  - {card: High Tide}
  - {card: False Dawn}
checks:
  - {mana_from: Island, expect: {pools: [WW], triggers: [High Tide]}}
---
name: A trigger with a condition
source: model-derived from CR 603.4
players:
  you: {monarch: true, battlefield: [{card: Forest, id: mine}, Regal Behemoth]}
  opponent: {battlefield: [{card: Forest, id: theirs}, Regal Behemoth]}
checks:
  - {mana_from: mine, expect: {pools: [WG, UG, BG, RG, GG]}}
  - {mana_from: theirs, expect: {pools: [G], triggers: []}}
---
name: A trigger that adds several mana of the types produced
source: model-derived from CR 106.12a
players:
  you: {battlefield: [3 Boros Garrison, Sasaya's Essence]}
checks:
  - {mana_from: Boros Garrison, expect: {pools: [WWWR, WWRR, WRRR]}}
---
name: A trigger that borrows from what lands could produce
source: model-derived from CR 106.7, 605.1b
cards:
  - {name: Envious Vine, type_line: Enchantment, oracle_text: "Whenever you tap a Forest for mana, add one mana of any color that a land an opponent controls could produce."}
players:
  you: {battlefield: [Forest, Envious Vine]}
  opponent: {battlefield: [Island]}
checks:
  - {mana_from: Forest, expect: {pools: [UG]}}
---
name: Several mana borrowed from what lands could produce
source: model-derived from CR 106.7
cards:
  - {name: Wide Pool, type_line: Artifact, oracle_text: "{T}: Add {C} and one mana of any color that a land you control could produce."}
players:
  you: {battlefield: [{card: Wide Pool, id: wet}, Island]}
  opponent: {battlefield: [{card: Wide Pool, id: dry}]}
checks:
  - {mana_from: wet, expect: {pools: [UC]}}
  - {mana_from: dry, expect: {pools: [C]}}
---
name: A granted trigger goes by the permanent that has it
source: model-derived from CR 106.12a
cards:
  - {name: Sap Charm, type_line: Enchantment — Aura, oracle_text: "Enchant creature\nEnchanted creature has \"Whenever you tap a land for mana, add {G}.\""}
players:
  you: {battlefield: [Island, Grizzly Bears, {card: Sap Charm, attached_to: Grizzly Bears}]}
checks:
  - {mana_from: Island, expect: {pools: [UG], triggers: [Grizzly Bears]}}
---
name: An unread trigger bears on the mana added, not on what could be produced
source: model-derived from CR 106.12a
cards:
  - {name: Odd Bell, type_line: Artifact, oracle_text: "Whenever a land is tapped for mana under a full moon, add whatever seems fair."}
players:
  you: {battlefield: [Forest, Odd Bell, Gaea's Cradle]}
checks:
  - {mana_from: Forest, ask: [pools], expect_status: incomplete}
  - {mana_from: Forest, ask: [triggers], expect_status: incomplete}
  - {mana_from: Forest, expect: {ways: 1}}
  - {mana_from: Gaea's Cradle, expect: {pools: [""]}}
  - {could_produce: Forest, expect: {types: [G]}}
---
name: An unread mana ability bears only on those who look at it
source: model-derived from CR 106.7
cards:
  - {name: Odd Spring, type_line: Land, oracle_text: "{T}: Add as much as you deserve."}
players:
  you: {battlefield: [Odd Spring, Exotic Orchard, Reflecting Pool]}
  opponent: {battlefield: [Swamp]}
checks:
  - {mana_from: Odd Spring, tap: true, expect_status: incomplete}
  - {mana_from: Reflecting Pool, expect_status: incomplete}
  - {could_produce: Exotic Orchard, expect: {types: [B]}}
