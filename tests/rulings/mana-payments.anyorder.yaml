name: Tower eats the only Nyxbloom
source: model-derived from CR 602.2b, 605.3b
players:
  you:
    battlefield: [Phyrexian Tower, Nyxbloom Ancient]
  bob: {}
checks:
- mana_from: Phyrexian Tower
  ability: 2
  expect:
    pools: [BB]
---
name: Tower may eat Nyxbloom or a Bear
source: model-derived from CR 602.2b, 605.3b
players:
  you:
    battlefield: [Phyrexian Tower, Nyxbloom Ancient, Grizzly Bears]
  bob: {}
checks:
- mana_from: Phyrexian Tower
  ability: 2
  expect:
    pools: [BB, 6B]
---
name: Tower eats the only Zhur-Taa Ancient
source: model-derived from CR 602.2b, 106.12a
players:
  you:
    battlefield: [Phyrexian Tower, Zhur-Taa Ancient]
  bob: {}
checks:
- mana_from: Phyrexian Tower
  ability: 2
  expect:
    pools: [BB]
---
name: Joiner is tapped when Sword of the Paruns is read
source: model-derived from CR 602.2b, 608.2h
players:
  you:
    battlefield:
    - Viridian Joiner
    - {card: Sword of the Paruns, attached_to: Viridian Joiner}
  bob: {}
checks:
- mana_from: Viridian Joiner
  expect:
    pools: [GGG]
---
name: A Treasure is known as it last was
source: model-derived from CR 608.2h, 106.12a
players:
  you:
    battlefield: [Treasure, 'Kinnan, Bonder Prodigy', Mana Reflection]
  bob: {}
checks:
- mana_from: Treasure
  expect:
    pools: [WWW, UUU, BBB, RRR, GGG]
---
name: A source that sacrifices itself no longer doubles
source: model-derived from CR 113.6, 602.2b
cards:
- {name: Bright Husk, type_line: Artifact, oracle_text: 'If you tap a permanent for mana, it produces twice as much of that
    mana instead.

    {T}, Sacrifice this artifact: Add {G}.'}
players:
  you:
    battlefield: [Bright Husk]
  bob: {}
checks:
- mana_from: Bright Husk
  expect:
    pools: [G]
---
name: A given ability resolves after its source has left
source: model-derived from CR 113.7a
players:
  you:
    battlefield: [Treasure, Goldspan Dragon, Mana Reflection]
  bob: {}
checks:
- mana_from: Treasure
  expect:
    pools: [WW, WWWW, UU, UUUU, BB, BBBB, RR, RRRR, GG, GGGG]
---
name: What has left keeps the types that it was given
source: model-derived from CR 608.2h
cards:
- {name: Ash Idol, type_line: Creature — Golem, oracle_text: '{T}, Sacrifice this creature: Add {R}.', power: '1', toughness: '1'}
players:
  you:
    battlefield: [Blood Pet, Ash Idol, 'Ashaya, Soul of the Wild', Mana Flare]
  bob: {}
checks:
- mana_from: Ash Idol
  ability: 1
  expect:
    pools: [RR]
---
name: What was sacrificed isn't counted by a trigger
source: model-derived from CR 608.2h
cards:
- {name: Hoard Bell, type_line: Artifact, oracle_text: 'Whenever you tap a token for mana, add {C} for each artifact you control.'}
players:
  you:
    battlefield: [Treasure, Hoard Bell, Sol Ring]
  bob: {}
checks:
- mana_from: Treasure
  expect:
    pools: [WCC, UCC, BCC, RCC, GCC]
---
name: Sacrificing a lord shrinks the source
source: model-derived from CR 602.2b, 608.2h
cards:
- {name: Hungry Druid, type_line: Creature — Elf, oracle_text: '{T}, Sacrifice another creature: Add an amount of {G} equal
    to this creature''s power.', power: '2', toughness: '2'}
players:
  you:
    battlefield: [Hungry Druid, Elvish Archdruid, Grizzly Bears]
  bob: {}
checks:
- mana_from: Hungry Druid
  expect:
    pools: [GG, GGG]
---
name: Removing a counter shrinks the source
source: model-derived from CR 602.2b, 122.1a
cards:
- {name: Wax Druid, type_line: Creature — Elf, oracle_text: '{T}, Remove a +1/+1 counter from this creature: Add an amount
    of {G} equal to this creature''s power.', power: '1', toughness: '1'}
players:
  you:
    battlefield:
    - card: Wax Druid
      counters: {+1/+1: 2}
  bob: {}
checks:
- mana_from: Wax Druid
  expect:
    pools: [GG]
---
name: A creature that is tapped for the cost is tapped when the mana is made
source: model-derived from CR 602.2b, 603.4
cards:
- {name: Drum Field, type_line: Land, oracle_text: '{T}, Tap an untapped creature you control: Add {G}.'}
players:
  you:
    battlefield: [Drum Field, Barbflare Gremlin, Grizzly Bears]
  bob: {}
checks:
- mana_from: Drum Field
  expect:
    pools: [G, GG]
---
name: Two of three are sacrificed
source: model-derived from CR 602.2b
cards:
- {name: Twin Pyre, type_line: Land, oracle_text: '{T}, Sacrifice two creatures: Add {R}.'}
players:
  you:
    battlefield: [Twin Pyre, 2 Nyxbloom Ancient, Grizzly Bears]
  bob: {}
checks:
- mana_from: Twin Pyre
  expect:
    pools: [R, RRR]
---
name: Either of two like creatures leaves the other
source: model-derived from CR 602.2b
players:
  you:
    battlefield: [Phyrexian Tower, 2 Nyxbloom Ancient]
  bob: {}
checks:
- mana_from: Phyrexian Tower
  ability: 2
  expect:
    pools: [6B]
---
name: With nothing to sacrifice the cost is taken as paid
source: model-derived from CR 602.2b
players:
  you:
    battlefield: [Phyrexian Tower, Mana Reflection]
  bob: {}
checks:
- mana_from: Phyrexian Tower
  ability: 2
  expect:
    pools: [BBBB]
---
name: An Aura on a land that sacrifices itself still triggers
source: model-derived from CR 608.2h, 704.3
players:
  you:
    battlefield:
    - Crystal Vein
    - {card: Wild Growth, attached_to: Crystal Vein}
  bob: {}
checks:
- mana_from: Crystal Vein
  expect:
    pools: [CG, CCG]
---
name: Sacrificing the Throne undoes its extra trigger
source: model-derived from CR 603.2d, 602.2b
players:
  you:
    battlefield:
    - Phyrexian Tower
    - card: Roaming Throne
      chosen: {creature_type: Beast}
    - Zhur-Taa Ancient
    - Grizzly Bears
  bob: {}
checks:
- mana_from: Phyrexian Tower
  ability: 2
  expect:
    pools: [BB, BBB, BBBB]
