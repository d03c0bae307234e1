# Every kind of question, about the cards in cards.jsonl. Expected values are model-derived.
version: 1
name: Mana
players:
  you: {battlefield: [Reed Bank, Mirror Fen, Triple Tide, {card: Fen Scribe, summoning_sick: true}, Dusk Héron]}
  opponent: {battlefield: [Red Dusk]}
checks:
  - {could_produce: Mirror Fen, expect: {types: [R]}}
  - {mana_from: Reed Bank, expect: {pools: [R, RRR], triggers: [], order_matters: true, ways: 2}}
  - {mana_from: Dusk Héron, expect: {pools: [WBB]}}
  - {can_pay: Fen Scribe, symbol: T, expect: {legal: false}}
  - inspect: Dusk Héron
    expect: {card_types: [creature], subtypes: [Bird], supertypes: [], colors: [B], power: 3, toughness: 4,
             mana_value: 1, controller: you, goaded: false, has_haste: false}
---
name: Counters
players:
  you: {battlefield: [Fen Scribe, Kind Soil, Rich Soil]}
checks:
  - put_counters: [{to: [Fen Scribe], counters: {+1/+1: 1}}]
    expect: {counters: {Fen Scribe: [{+1/+1: 6}, {+1/+1: 12}]}, order_matters: true, ways: 2}
  - resolve: Late Spurt
    targets: [Fen Scribe]
    expect: {counters: {Fen Scribe: [{+1/+1: 24}, {+1/+1: 30}]}, order_matters: true, ways: 2}
  - enter: [{card: Rash Cub, x: 2}]
    expect: {counters: {Rash Cub: [{+1/+1: 9}, {+1/+1: 15}]}, order_matters: true, trigger_x: {Rash Cub: 2},
             permanent_x: {Rash Cub: 0}, mana_value: {Rash Cub: 1}}
---
name: Attacks
players:
  you: {battlefield: [Rash Cub, Dawn Heron]}
checks:
  - attacks: you
    expect:
      count: 2
      declarations: [{Rash Cub: opponent}, {Rash Cub: opponent, Dawn Heron: opponent}]
      options: {Rash Cub: [opponent], Dawn Heron: [opponent, none]}
      must_attack: [Rash Cub]
      max_requirements: 1
  - {declare_attack: {Dawn Heron: opponent}, expect: {legal: false}}
---
name: A search
players:
  you: {battlefield: [Old Bog]}
checks:
  - find: {from: [Triple Tide, Red Dusk], up_to: 2}
    where: {mana_from: Old Bog, expect: {order_matters: true}}
    expect: {sets: [[Triple Tide, Red Dusk]]}
