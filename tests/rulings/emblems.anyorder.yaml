# Emblems and boons with triggers. Where one is not read, `expect` holds the true value.
name: Tyvar's emblem lets a new Elf tap
source: model-derived from CR 114.4
players:
  you:
    battlefield:
    - {card: Llanowar Elves, entered_this_turn: true}
  bob: {}
effects:
- card: Tyvar Kell
  ability: 4
  affected: [Llanowar Elves]
checks:
- can_pay: Llanowar Elves
  symbol: T
  expect: {legal: true}
---
name: Tenacious Pup's boon adds three counters
source: model-derived from CR 614.1c
players:
  you:
    battlefield: [Tenacious Pup]
  bob: {}
effects: [Tenacious Pup]
checks:
- enter:
  - {card: Grizzly Bears, id: r}
  expect:
    counters:
      r:
      - {+1/+1: 1, trample: 1, vigilance: 1}
  expect_status: incomplete
