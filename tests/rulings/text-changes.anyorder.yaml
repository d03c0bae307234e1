# Text-changing effects (612), which are not read.
name: Magical Hack on a Forest is incomplete
source: model-derived from CR 612.1, 613.1c
players:
  you:
    battlefield: [Forest]
  bob: {}
effects:
- card: Magical Hack
  targets: [Forest]
  chosen: {land_type: Island}
checks:
- {could_produce: Forest, expect_status: incomplete}
---
name: Artificial Evolution on an Elf is incomplete
source: model-derived from CR 612.1, 613.1c
players:
  you:
    battlefield: [Llanowar Elves]
  bob: {}
effects:
- card: Artificial Evolution
  targets: [Llanowar Elves]
  chosen: {creature_type: Goblin}
checks:
- inspect: Llanowar Elves
  ask: [subtypes]
  expect_status: incomplete
---
name: A text change on one land leaves another alone
source: model-derived from CR 612.1
players: {you: {battlefield: [Forest, Island]}}
effects: [{card: Magical Hack, targets: [Forest]}]
checks: [{could_produce: Island, expect: {types: [U]}}]
---
name: A text change on a lord may reach other creatures
source: model-derived from CR 612.1
players: {you: {battlefield: [Elvish Archdruid, Goblin Piker]}}
effects: [{card: Artificial Evolution, targets: [Elvish Archdruid]}]
checks: [{inspect: Goblin Piker, ask: [power], expect_status: incomplete}]
