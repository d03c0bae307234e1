name: Lathiel distributes up to the life that was gained
source: model-derived from CR 601.2d
players:
  you:
    battlefield: ["Lathiel, the Bounteous Dawn", Grizzly Bears, Hill Giant]
    history: {life_gained: 3}
checks:
- resolve: Lathiel, the Bounteous Dawn
  targets: [Grizzly Bears]
  expect: {counters: {Grizzly Bears: [{+1/+1: 1}, {+1/+1: 2}, {+1/+1: 3}]}}
- resolve: Lathiel, the Bounteous Dawn
  targets: [Grizzly Bears, Hill Giant]
  expect: {counters: {Grizzly Bears: [{+1/+1: 1}, {+1/+1: 2}], Hill Giant: [{+1/+1: 1}, {+1/+1: 2}]}}
- resolve: Lathiel, the Bounteous Dawn
  targets: ["Lathiel, the Bounteous Dawn"]
  expect_status: error
---
name: Lathiel has too many divisions to cover
source: model-derived from CR 601.2d
players:
  you:
    battlefield: ["Lathiel, the Bounteous Dawn", Grizzly Bears, Hill Giant]
    history: {life_gained: 900}
checks:
- resolve: Lathiel, the Bounteous Dawn
  targets: [Grizzly Bears, Hill Giant]
  expect_status: error
---
name: Blessing of Frost may pass over any creature
source: model-derived from CR 608.2d, 107.1c
players:
  you:
    battlefield: [Grizzly Bears, Hill Giant, Hardened Scales]
  bob:
    battlefield: [Llanowar Elves]
checks:
- resolve: Blessing of Frost
  x: 2
  expect:
    counters:
      Grizzly Bears: [{}, {+1/+1: 2}, {+1/+1: 3}]
      Hill Giant: [{}, {+1/+1: 2}, {+1/+1: 3}]
- resolve: Blessing of Frost
  x: 0
  expect: {counters: {Grizzly Bears: [{}]}}
- resolve: Blessing of Frost
  ask: [counters]
  expect_status: incomplete
---
name: Vastwood Hydra is not there to get its own counters
source: model-derived from CR 608.2d, 608.2h
players:
  you:
    battlefield: [Grizzly Bears, {card: Vastwood Hydra, counters: {+1/+1: 2}}]
checks:
- resolve: Vastwood Hydra
  ability: 2
  expect: {counters: {Grizzly Bears: [{}, {+1/+1: 2}]}}
---
name: Feast of the Victorious Dead counts every player's creatures that died
source: model-derived from CR 608.2d
players:
  you:
    battlefield: [Feast of the Victorious Dead, Grizzly Bears]
    history: {creatures_died: 1}
  bob:
    history: {creatures_died: 2}
checks:
- resolve: Feast of the Victorious Dead
  expect: {counters: {Grizzly Bears: [{}, {+1/+1: 3}]}}
---
name: A Skycaptain that has died is not the one to be bolstered
source: model-derived from CR 701.39a, 608.2h
players:
  you:
    battlefield: [Abzan Skycaptain, Hill Giant]
checks:
- resolve: Abzan Skycaptain
  from: Abzan Skycaptain
  ask: [counters]
  expect_status: incomplete
---
name: A Light of the Legion that has died gets no counter
source: model-derived from CR 608.2h
players:
  you:
    battlefield: [Light of the Legion, Savannah Lions]
checks:
- resolve: Light of the Legion
  ability: 3
  from: Light of the Legion
  expect: {counters: {Savannah Lions: [{+1/+1: 1}], Light of the Legion: [{}]}}
