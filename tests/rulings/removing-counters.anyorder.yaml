name: The Ozolith's counters are put on the creature as they move
source: model-derived from CR 122.5
players:
  you:
    battlefield:
    - card: The Ozolith
      counters: {+1/+1: 3}
    - Hardened Scales
    - Grizzly Bears
checks:
- resolve: The Ozolith
  ability: 2
  from: The Ozolith
  targets: [Grizzly Bears]
  expect:
    counters:
      Grizzly Bears:
      - {+1/+1: 4}
      - {}
---
name: Fate Transfer moves four counters from Noxious Hatchling to Ruin Processor
source: MovingCounterTest.testFateTransfer
players:
  you:
    battlefield:
    - 4 Forest
    - card: Noxious Hatchling
      counters: {-1/-1: 4}
    - Ruin Processor
  opponent:
    battlefield: [2 Swamp]
checks:
- resolve: Fate Transfer
  controller: opponent
  targets: [Noxious Hatchling, Ruin Processor]
  expect:
    counters:
      Noxious Hatchling:
      - {}
      Ruin Processor:
      - {-1/-1: 4}
---
name: What can't be put isn't moved
source: model-derived from CR 122.5
players:
  you:
    battlefield:
    - "Melira, Sylvok Outcast"
    - {card: Hill Giant, counters: {-1/-1: 1, +1/+1: 2}}
    - {card: Grizzly Bears, counters: {+1/+1: 1}}
checks:
- resolve: Fate Transfer
  targets: [Hill Giant, Grizzly Bears]
  expect: {counters: {Hill Giant: [{-1/-1: 1}], Grizzly Bears: [{+1/+1: 3}]}}
---
name: Any number may move, and each is doubled on arrival
source: model-derived from CR 122.5, 614.16
players:
  you:
    battlefield: [Doubling Season, Grizzly Bears, {card: Hill Giant, counters: {+1/+1: 2}}]
checks:
- resolve: Bioshift
  targets: [Hill Giant, Grizzly Bears]
  expect:
    counters:
      Hill Giant: [{+1/+1: 2}, {+1/+1: 1}, {}]
      Grizzly Bears: [{}, {+1/+1: 2}, {+1/+1: 4}]
---
name: Removal takes what there is, of the kinds that its controller chooses
source: model-derived from CR 609.3, 608.2d
cards:
- {name: Scour, type_line: Instant, oracle_text: Remove two counters from target permanent.}
- {name: Reset, type_line: Instant, oracle_text: Remove all loyalty counters from target planeswalker. Put a loyalty counter on it.}
players:
  you:
    battlefield:
    - {card: Hill Giant, counters: {+1/+1: 3, stun: 1}}
    - {card: Sol Ring, counters: {charge: 1}}
    - Jace Beleren
    - Doubling Season
checks:
- {resolve: Scour, targets: [Hill Giant], expect: {counters: {Hill Giant: [{+1/+1: 1, stun: 1}, {+1/+1: 2}]}}}
- {resolve: Scour, targets: [Sol Ring], expect: {counters: {Sol Ring: [{}]}}}
- {resolve: Reset, targets: [Jace Beleren], expect: {counters: {Jace Beleren: [{loyalty: 2}]}}}
- {resolve: Vampire Hexmage, targets: [Jace Beleren], expect: {counters: {Jace Beleren: [{}]}}}
---
name: Counters that can't be removed stay
source: model-derived from CR 614.17
players:
  you:
    battlefield: [{card: Hill Giant, counters: {+1/+1: 3, stun: 1}}]
  bob:
    battlefield: [Fear of Sleep Paralysis]
checks:
- {resolve: Vampire Hexmage, targets: [Hill Giant], expect: {counters: {Hill Giant: [{stun: 1}]}}}
---
name: Energy is paid only by a player who has enough
source: model-derived from CR 118.3, 107.14
players:
  you: {battlefield: [{card: Thriving Rhino, id: mine}], counters: {energy: 3}}
  bob: {battlefield: [{card: Thriving Rhino, id: theirs}], counters: {energy: 1}}
checks:
- resolve: Thriving Rhino
  ability: 2
  expect: {counters: {mine: [{+1/+1: 1}, {}], you: [{energy: 3}, {energy: 1}]}}
- resolve: Thriving Rhino
  ability: 2
  controller: bob
  expect: {counters: {theirs: [{}], bob: [{energy: 1}]}}
---
name: A dying creature's counters are put, not moved
source: model-derived from CR 122.8
players:
  you:
    battlefield: [Hardened Scales, Grizzly Bears, {card: Star Pupil, counters: {+1/+1: 2, flying: 1}}]
checks:
- {resolve: Star Pupil, targets: [Grizzly Bears], expect: {counters: {Grizzly Bears: [{+1/+1: 3, flying: 1}]}}}
