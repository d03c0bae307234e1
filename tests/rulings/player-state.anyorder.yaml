name: A hand given as a number has that size
source: model-derived from CR 402.3, 508.1c
players:
  you:
    battlefield: [Grizzly Bears, Hill Giant]
    hand: 4
  bob: {battlefield: [Ensnaring Bridge], hand: 2}
checks:
- {attacks: you, expect: {declarations: [{}, {Grizzly Bears: bob}]}}
---
name: What looks at the cards of such a hand is incomplete
source: model-derived from CR 702.38a
cards:
- {name: Hand Reader, type_line: Artifact, oracle_text: "{T}: Add {G} for each land card in your hand."}
players:
  you: {battlefield: [Hand Reader, Maro], hand: 3}
  bob: {battlefield: [{card: Hand Reader, id: his}], hand: [2 Forest, Shock]}
checks:
- {inspect: Maro, expect: {power: 3}}
- {mana_from: "Hand Reader#1", expect_status: incomplete}
- {mana_from: his, expect: {pools: [GG]}}
- {enter: [Kilnmouth Dragon], expect_status: incomplete}
