name: Gadwick under Torpor Orb has no trigger
source: ruling on Torpor Orb, 2011-06-01
players:
  you:
    battlefield: [Torpor Orb]
  bob: {}
checks:
- enter:
  - {card: 'Gadwick, the Wizened', id: g, x: 3}
  expect:
    trigger_x: {g: none}
---
name: Spark Double's own counter comes first
source: model-derived from CR 616.1c, 707.9e
players:
  you:
    battlefield: [Jace Beleren, Doubling Season]
  bob: {}
checks:
- enter:
  - {card: Spark Double, id: s, copy_of: Jace Beleren}
  expect:
    counters:
      s:
      - {loyalty: 8}
      - {loyalty: 5}
---
name: Doppelganger stays blue
source: model-derived from CR 707.9c
players:
  you:
    battlefield:
    - {card: Vesuvan Doppelganger, id: m, copy_of: Hill Giant}
  bob: {}
checks:
- inspect: m
  expect:
    colors: [U]
---
name: Thief of Blood leaves the counters that enter with it
source: Card-Forge/forge#8532
players:
  you:
    battlefield:
    - card: Hill Giant
      counters: {+1/+1: 2}
  opponent:
    battlefield: [Jace Beleren]
checks:
- enter:
  - card: Thief of Blood
    id: thief
    cast: false
    with_counters: {finality: 1}
  - card: Grizzly Bears
    id: bears
    cast: false
    with_counters: {finality: 1}
  expect:
    counters:
      thief:
      - {+1/+1: 5, finality: 1}
      bears:
      - {finality: 1}
---
name: Elesh Norn silences only her opponents' permanents
source: model-derived from CR 603.2
players:
  you: {}
  bob: {battlefield: ["Elesh Norn, Mother of Machines"]}
checks:
- enter: [{card: "Gadwick, the Wizened", id: g, x: 3}]
  expect: {trigger_x: {g: none}}
---
name: A Hushbringer that enters too already counts, for creatures alone
source: model-derived from CR 603.6a
players:
  you: {}
checks:
- enter: [Hushbringer, {card: "Gadwick, the Wizened", id: g}, {card: The Meathook Massacre, id: m, x: 2}]
  expect: {trigger_x: {g: none, m: 2, Hushbringer: none}}
---
name: A Doppelganger copies no ability that defines color
source: model-derived from CR 707.9d
players:
  you:
    battlefield: [{card: Vesuvan Doppelganger, id: m, copy_of: Eldrazi Skyspawner}]
checks:
- {inspect: m, expect: {colors: [U], power: 2}}
---
name: Two Thieves can't both take the same counters
source: model-derived from CR 614.12
players:
  you: {battlefield: [Jace Beleren]}
checks:
- {enter: [2 Thief of Blood], expect_status: incomplete}
