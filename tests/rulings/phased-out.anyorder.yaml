name: What is phased out does nothing and is counted by nothing
source: model-derived from CR 702.26b, 702.26g
players:
  you:
    battlefield:
    - {card: Llanowar Elves, phased_out: true}
    - {card: Rancor, attached_to: Llanowar Elves}
    - {card: Mana Reflection, phased_out: true}
    - Gaea's Cradle
    - Serra's Sanctum
    - Wild Growth
    - Grizzly Bears
  bob:
    battlefield: [{card: Jace Beleren, phased_out: true}, {card: Moat, phased_out: true}]
checks:
- {mana_from: Gaea's Cradle, expect: {pools: [G]}}
- {mana_from: Serra's Sanctum, expect: {pools: [W]}}
- {could_produce: Llanowar Elves, expect: {types: []}}
- {declare_attack: {Llanowar Elves: bob}, expect: {legal: false}}
- {declare_attack: {Grizzly Bears: Jace Beleren}, expect: {legal: false}}
- {attacks: you, expect: {declarations: [{}, {Grizzly Bears: bob}]}}
