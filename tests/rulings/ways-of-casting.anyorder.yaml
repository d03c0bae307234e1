name: Thresher may be prototyped
source: model-derived from CR 718.3b
players:
  you:
    battlefield: [Combat Thresher, Karametra's Acolyte]
checks:
- {inspect: Combat Thresher, ask: [mana_value], expect_status: incomplete}
- {inspect: Combat Thresher, ask: [colors], expect_status: incomplete}
- {inspect: Combat Thresher, ask: [power], expect_status: incomplete}
- {inspect: Combat Thresher, expect: {card_types: [artifact, creature]}}
- {attacks: you, expect: {count: 4}}
---
name: A prototyped permanent would add to devotion, and keeps its color without its abilities
source: model-derived from CR 718.2a, 718.3b, 700.5
players:
  you:
    battlefield: [Rust Goliath, Karametra's Acolyte]
  bob:
    battlefield: [Combat Thresher, {card: Kenrith's Transformation, attached_to: Combat Thresher}]
checks:
- {mana_from: Karametra's Acolyte, expect_status: incomplete}
- {inspect: Combat Thresher, ask: [mana_value], expect_status: incomplete}
