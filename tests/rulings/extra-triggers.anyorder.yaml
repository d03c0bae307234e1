name: Throne doubles Crypt Ghast
source: model-derived from CR 603.2d, 605.1b
players:
  you:
    battlefield:
    - card: Roaming Throne
      chosen: {creature_type: Spirit}
    - Crypt Ghast
    - Swamp
  bob: {}
checks:
- mana_from: Swamp
  expect:
    pools: [BBB]
---
name: Echoes doubles Forsaken Monument
source: model-derived from CR 603.2d, 605.1b
players:
  you:
    battlefield: [Echoes of Eternity, Forsaken Monument, Wastes]
  bob: {}
checks:
- mana_from: Wastes
  expect:
    pools: [CCC]
---
name: A trigger's own condition counts even where its effect bears on nothing
source: model-derived from CR 603.4
cards:
- {name: Night Tax, type_line: Enchantment, oracle_text: 'Whenever a player taps a land for mana, if it isn''t their turn,
    that player loses 1 life.'}
players:
  you:
    battlefield: [Night Tax, Forest]
  bob:
    battlefield: [Island]
checks:
- mana_from: Forest
  expect:
    triggers: []
- mana_from: Island
  expect:
    triggers: [Night Tax]
---
name: Two such effects add up
source: model-derived from CR 603.2d
players:
  you:
    battlefield:
    - Swamp
    - Crypt Ghast
    - card: Roaming Throne
      chosen: {creature_type: Spirit}
    - Delney, Streetwise Lookout
  bob: {}
checks:
- mana_from: Swamp
  expect:
    pools: [BBBB]
    triggers: [Crypt Ghast]
---
name: Delney looks at the power that the source has now
source: model-derived from CR 603.2d
players:
  you:
    battlefield: [Swamp, Crypt Ghast, Glorious Anthem, 'Delney, Streetwise Lookout']
  bob: {}
checks:
- mana_from: Swamp
  expect:
    pools: [BB]
---
name: Each instance chooses its own mana
source: model-derived from CR 603.2d
cards:
- {name: Echo Hall, type_line: Enchantment, oracle_text: 'If a triggered ability of an Aura you control triggers, that ability
    triggers an additional time.'}
players:
  you:
    battlefield:
    - Forest
    - {card: Fertile Ground, attached_to: Forest}
    - Echo Hall
  bob: {}
checks:
- mana_from: Forest
  expect:
    pools: [GWW, GWU, GWB, GWR, GWG, GUU, GUB, GUR, GUG, GBB, GBR, GBG, GRR, GRG, GGG]
---
name: A delayed trigger isn't repeated
source: model-derived from CR 603.2d
cards:
- {name: Echo Hall, type_line: Enchantment, oracle_text: 'If a triggered ability of a permanent you control triggers, that
    ability triggers an additional time.'}
players:
  you:
    battlefield: [Island, Echo Hall]
  bob: {}
effects: [High Tide]
checks:
- mana_from: Island
  expect:
    pools: [UU]
---
name: Annie repeats only its controller's legends
source: model-derived from CR 603.2d
players:
  you:
    battlefield: [Llanowar Elves, 'Kinnan, Bonder Prodigy', Annie Joins Up]
  bob:
    battlefield: [Sol Ring, 'Kinnan, Bonder Prodigy']
checks:
- mana_from: Llanowar Elves
  expect:
    pools: [GGG]
- mana_from: Sol Ring
  expect:
    pools: [CCC]
---
name: An opponent's Throne repeats their trigger on your land
source: model-derived from CR 603.2d
players:
  you:
    battlefield: [Forest]
  bob:
    battlefield:
    - Zhur-Taa Ancient
    - card: Roaming Throne
      chosen: {creature_type: Beast}
checks:
- mana_from: Forest
  expect:
    pools: [GGG]
---
name: Effects on other events change nothing
source: model-derived from CR 603.2d
players:
  you:
    battlefield: [Swamp, Crypt Ghast, Panharmonicon, Teysa Karlov, 'Isshin, Two Heavens as One']
  bob: {}
checks:
- mana_from: Swamp
  expect:
    pools: [BB]
---
name: A Throne with no type chosen matters only where a trigger fires
source: model-derived from CR 603.2d
players:
  you:
    battlefield: [Swamp, Forest, Crypt Ghast, Roaming Throne]
  bob: {}
checks:
- {mana_from: Swamp, expect_status: incomplete}
- mana_from: Forest
  expect:
    pools: [G]
---
name: Price of Glory triggers only out of turn
source: model-derived from CR 603.4
players:
  you:
    battlefield: [Forest, Price of Glory]
  bob:
    battlefield: [Island]
checks:
- mana_from: Forest
  expect:
    pools: [G]
    triggers: []
- mana_from: Island
  expect:
    pools: [U]
    triggers: [Price of Glory]
---
name: An intervening if that is not understood puts only the triggers in doubt
source: model-derived from CR 603.4
cards:
- {name: Moon Toll, type_line: Enchantment, oracle_text: 'Whenever a player taps a land for mana, if the moon is full, that
    player loses 1 life.'}
players:
  you:
    battlefield: [Forest, Moon Toll]
  bob: {}
checks:
- mana_from: Forest
  expect:
    pools: [G]
- mana_from: Forest
  ask: [triggers]
  expect_status: incomplete
