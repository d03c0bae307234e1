# Amounts and conditions that an effect read as it resolved (608.2h). The values are model-derived.
name: Craterhoof pumps by the X that is given
source: model-derived from CR 608.2h
players:
  you:
    battlefield: [Craterhoof Behemoth, Grizzly Bears]
  bob: {}
effects:
- {card: Craterhoof Behemoth, x: 5}
checks:
- inspect: Grizzly Bears
  expect: {power: 7}
---
name: Wirewood Pride pumps by the X that is given
source: model-derived from CR 611.2d
players:
  you:
    battlefield: [Llanowar Elves, Grizzly Bears]
  bob: {}
effects:
- card: Wirewood Pride
  targets: [Grizzly Bears]
  x: 3
checks:
- inspect: Grizzly Bears
  expect: {power: 5}
---
name: Craterhoof needs its X once a later creature is there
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
  ask: [power]
  expect_status: incomplete
---
name: Wirewood Pride needs its X after the Elf becomes a Frog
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
  ask: [power]
  expect_status: incomplete
---
name: Flare of Faith is in doubt after the Human becomes a Frog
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
  ask: [power]
  expect_status: incomplete
---
name: Obuun resizes an animated land
source: ruling on Obuun, Mul Daya Ancestor, 2020-09-25
players:
  you:
    battlefield: ['Obuun, Mul Daya Ancestor', Hissing Quagmire]
  bob: {}
effects:
- {card: Hissing Quagmire}
- card: Obuun, Mul Daya Ancestor
  ability: 1
  targets: [Hissing Quagmire]
  x: 3
checks:
- inspect: Hissing Quagmire
  expect: {power: 3, toughness: 3}
---
name: Stampede pumps by the X that is given
source: model-derived from CR 608.2h
players:
  you:
    battlefield: [Hill Giant, Grizzly Bears]
  bob: {}
effects:
- {card: Overwhelming Stampede, x: 3}
checks:
- inspect: Grizzly Bears
  expect: {power: 5}
---
name: Without x, Craterhoof counts the present board
source: model-derived from CR 608.2h
players:
  you:
    battlefield: [Craterhoof Behemoth, Grizzly Bears]
  bob: {}
effects:
- Craterhoof Behemoth
checks:
- {inspect: Grizzly Bears, expect: {power: 4}}
---
name: An effect that leaves the count alone puts it in no doubt
source: model-derived from CR 608.2h
players:
  you:
    battlefield: [Llanowar Elves, Grizzly Bears]
  bob: {}
effects:
- {card: Wirewood Pride, targets: [Grizzly Bears]}
- {card: Giant Growth, targets: [Llanowar Elves]}
checks:
- {inspect: Grizzly Bears, expect: {power: 3}}
---
name: Stampede reads a power with its counters and an anthem
source: model-derived from CR 608.2h, 613.4c
players:
  you:
    battlefield: [{card: Hill Giant, counters: {+1/+1: 2}}, Grizzly Bears, Glorious Anthem]
  bob: {}
effects:
- Overwhelming Stampede
checks:
- {inspect: Grizzly Bears, expect: {power: 9}}
- {inspect: Hill Giant, expect: {power: 12}}
---
name: Stampede owes nothing to a later Giant Growth
source: model-derived from CR 608.2h
players:
  you:
    battlefield: [Hill Giant, Grizzly Bears]
  bob: {}
effects:
- Overwhelming Stampede
- {card: Giant Growth, targets: [Hill Giant]}
checks:
- {inspect: Grizzly Bears, expect: {power: 5}}
- {inspect: Hill Giant, expect: {power: 9}}
---
name: Stampede counts an earlier Giant Growth
source: model-derived from CR 608.2h
players:
  you:
    battlefield: [Hill Giant, Grizzly Bears]
  bob: {}
effects:
- {card: Giant Growth, targets: [Hill Giant]}
- Overwhelming Stampede
checks:
- {inspect: Grizzly Bears, expect: {power: 8}}
---
name: Stampede needs its X once a later effect has set the size that it read
source: model-derived from CR 608.2h
players:
  you:
    battlefield: [Hill Giant, Grizzly Bears]
  bob: {}
effects:
- Overwhelming Stampede
- {card: Turn to Frog, targets: [Hill Giant]}
checks:
- {inspect: Grizzly Bears, ask: [power], expect_status: incomplete}
---
name: Chameleon Colossus doubles twice
source: model-derived from CR 608.2h
players:
  you:
    battlefield: [Chameleon Colossus]
  bob: {}
effects:
- Chameleon Colossus
- Chameleon Colossus
checks:
- {inspect: Chameleon Colossus, expect: {power: 16, toughness: 16}}
---
name: A negative power gives an X of zero
source: model-derived from CR 107.1b
players:
  you:
    battlefield: [Chameleon Colossus]
  bob: {}
effects:
- {card: Shrink, targets: [Chameleon Colossus]}
- Chameleon Colossus
checks:
- {inspect: Chameleon Colossus, expect: {power: -1, toughness: 4}}
---
name: A negative power is doubled
source: model-derived from CR 701.10c
players:
  you:
    battlefield: [Grizzly Bears]
  bob: {}
effects:
- {card: Shrink, targets: [Grizzly Bears]}
- {card: Unleash Fury, targets: [Grizzly Bears]}
checks:
- {inspect: Grizzly Bears, expect: {power: -6}}
---
name: Each creature is doubled by its own size
source: model-derived from CR 701.10b
players:
  you:
    battlefield: [Unnatural Growth, Grizzly Bears, {card: Hill Giant, counters: {+1/+1: 1}}]
  bob: {}
effects:
- Unnatural Growth
checks:
- {inspect: Grizzly Bears, expect: {power: 4, toughness: 4}}
- {inspect: Hill Giant, expect: {power: 8, toughness: 8}}
---
name: Obuun needs its X where counters add to its power in a later layer
source: model-derived from CR 608.2h, 613.4
players:
  you:
    battlefield: [{card: 'Obuun, Mul Daya Ancestor', counters: {+1/+1: 1}}, Forest]
  bob: {}
effects:
- {card: 'Obuun, Mul Daya Ancestor', ability: 1, targets: [Forest]}
checks:
- {inspect: Forest, ask: [power], expect_status: incomplete}
---
name: The power of a source that is gone is not taken as zero
source: model-derived from CR 608.2h
players:
  you:
    battlefield: [Grizzly Bears]
  bob: {}
effects:
- {card: Wild Beastmaster}
checks:
- {inspect: Grizzly Bears, ask: [power], expect_status: incomplete}
---
name: An X that only the event gave comes from x
source: model-derived from CR 608.2h
players:
  you:
    battlefield: [Manaplasm]
  bob: {}
effects:
- {card: Manaplasm, x: 4}
checks:
- {inspect: Manaplasm, expect: {power: 5}}
---
name: An X that only the event gave is needed
source: model-derived from CR 608.2h
players:
  you:
    battlefield: [Manaplasm]
  bob: {}
effects:
- Manaplasm
checks:
- {inspect: Manaplasm, ask: [power], expect_status: incomplete}
---
name: For rampage, x is the number of blockers beyond the first
source: model-derived from CR 702.23a
players:
  you:
    battlefield: [Craw Giant]
  bob: {}
effects:
- {card: Craw Giant, x: 2}
checks:
- {inspect: Craw Giant, expect: {power: 10}}
---
name: Flare of Faith reads a Human that is still one
source: model-derived from CR 608.2h
players:
  you:
    battlefield: [Elite Vanguard]
  bob: {}
effects:
- {card: Flare of Faith, targets: [Elite Vanguard]}
checks:
- {inspect: Elite Vanguard, expect: {power: 5}}
