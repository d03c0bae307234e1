# Effects that read a board which has since changed (608.2h). `expect` holds the true value.
name: Craterhoof doesn't count a later creature
source: model-derived from CR 611.2d
players:
  you:
    battlefield:
    - Craterhoof Behemoth
    - Grizzly Bears
    - {card: Hill Giant, timestamp: 50}
  bob: {}
effects:
- card: Craterhoof Behemoth
  affected: [Craterhoof Behemoth, Grizzly Bears]
  timestamp: 10
checks:
- inspect: Grizzly Bears
  expect: {power: 4}
  expect_status: incomplete
---
name: Wirewood Pride keeps its X after the Elf becomes a Frog
source: model-derived from CR 611.2d
players:
  you:
    battlefield: [Llanowar Elves, Grizzly Bears]
  bob: {}
effects:
- card: Wirewood Pride
  targets: [Grizzly Bears]
- card: Turn to Frog
  targets: [Llanowar Elves]
checks:
- inspect: Grizzly Bears
  expect: {power: 3}
  expect_status: incomplete
---
name: Flare of Faith keeps its larger boost after the Human becomes a Frog
source: model-derived from CR 608.2h
players:
  you:
    battlefield: [Elite Vanguard]
  bob: {}
effects:
- card: Flare of Faith
  targets: [Elite Vanguard]
- card: Turn to Frog
  targets: [Elite Vanguard]
checks:
- inspect: Elite Vanguard
  expect: {power: 4}
  expect_status: incomplete
