# Modes that take their sentence from the line above.
name: Wild Shape's third mode makes a 3/3 Elephant
source: model-derived from CR 611.2a
players:
  you:
    battlefield: [Llanowar Elves]
  bob: {}
effects:
- card: Wild Shape
  targets: [Llanowar Elves]
  chosen: {mode: 3}
checks:
- inspect: Llanowar Elves
  expect:
    power: 3
    subtypes: [Elephant]
