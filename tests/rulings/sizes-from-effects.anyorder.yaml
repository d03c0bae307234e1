name: A base size taken from the source goes by timestamp
source: "model-derived from rules 613.4b and 613.7"
players:
  you:
    battlefield: [{card: Tanazir Quandrix, id: t}, {card: Grizzly Bears, id: a}, {card: Hill Giant, id: b}]
effects:
- {card: Turn to Frog, targets: [a], timestamp: 10}
- {card: Tanazir Quandrix, ability: 3, from: t, affected: [a, b], timestamp: 11}
- {card: Turn to Frog, targets: [b], timestamp: 12}
checks:
- inspect: a
  expect: {power: 4, toughness: 4}
- inspect: b
  expect: {power: 1, toughness: 1}
---
name: A line that says instead takes the place of the one above it
source: "model-derived from rule 614.15"
players:
  you:
    battlefield: [3 Sol Ring, {card: Grizzly Bears, id: a}, {card: Grizzly Bears, id: c}]
  opponent:
    battlefield: [{card: Grizzly Bears, id: b}]
effects:
- {card: Mirran Mettle, controller: you, targets: [a]}
- {card: Mirran Mettle, controller: opponent, targets: [b]}
- {card: Groundswell, controller: you, ability: 2, targets: [c]}
checks:
- inspect: a
  expect: {power: 6}
- inspect: b
  expect: {power: 4}
- inspect: c
  expect: {power: 6}
---
name: A bonus for having no abilities counts granted and intrinsic ones
source: "model-derived from rules 113.1 and 305.6"
players:
  you:
    battlefield:
    - Muraganda Petroglyphs
    - {card: Grizzly Bears, id: plain}
    - {card: Grizzly Bears, id: flier, counters: {flying: 1}}
    - {card: Dryad Arbor, id: land}
    - {card: Serra Angel, id: frog}
    - {card: Elvish Visionary, id: elf}
    - {card: Clone, id: clone, copy_of: Hill Giant}
effects:
- {card: Turn to Frog, targets: [frog]}
checks:
- {inspect: plain, expect: {power: 4}}
- {inspect: flier, expect: {power: 2}}
- {inspect: land, expect: {power: 1}}
- {inspect: frog, expect: {power: 3}}
- {inspect: elf, expect: {power: 1}}
- {inspect: clone, expect: {power: 5}}
---
name: Cards in a single graveyard are not added up across players
source: "model-derived from rule 404.1"
players:
  you:
    graveyard: [6 Island]
    battlefield: [{card: Swimmer in Nightmares, id: s}]
  opponent:
    graveyard: [6 Forest]
checks:
- {inspect: s, expect: {power: 1}}
---
name: A tier gives the base size, and a delayed trigger changes what it lists
source: "model-derived from rules 702.183a and 603.7"
players:
  you:
    battlefield: [{card: Grizzly Bears, id: a}]
  opponent:
    battlefield: [{card: Hill Giant, id: b}, {card: Hill Giant, id: c}]
effects:
- {card: Vincent's Limit Break, targets: [a], chosen: {mode: 2}}
- {card: "Jace, Architect of Thought", ability: 1, affected: [b]}
checks:
- {inspect: a, expect: {power: 5, toughness: 2}}
- {inspect: b, expect: {power: 2}}
- {inspect: c, expect: {power: 3}}
