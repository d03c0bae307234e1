name: A search tries a Class at each level
source: model-derived from CR 716.2a, 616.1
players:
  you:
    battlefield: [Grizzly Bears, Hardened Scales]
checks:
- find: {from: [Innkeeper's Talent], up_to: 1}
  where:
    put_counters: [{to: Grizzly Bears, counters: {+1/+1: 1}}]
    expect: {order_matters: true}
  expect: {sets: [[Innkeeper's Talent]]}
---
name: A search tries a leveler at each level
source: model-derived from CR 711.2a, 711.2b
players:
  you:
    battlefield: [Grizzly Bears]
checks:
- find: {from: [Kabira Vindicator], up_to: 1}
  where: {inspect: Grizzly Bears, expect: {power: 3}}
  expect: {sets: [[Kabira Vindicator]]}
- find: {from: [Kabira Vindicator], up_to: 1}
  where: {inspect: Grizzly Bears, expect: {power: 4}}
  expect: {sets: [[Kabira Vindicator]]}
- find: {from: [Kabira Vindicator], up_to: 1}
  where: {inspect: Grizzly Bears, expect: {power: 5}}
  expect: {sets: []}
