name: Doubling Cube adds as much of each type as is unspent, and is tapped for mana
source: rule 701.10f
players:
  you: {battlefield: [{card: Doubling Cube, id: cube}, Mana Reflection], mana_pool: UGG}
  opponent: {battlefield: [{card: Doubling Cube, id: idle}]}
checks:
  - {mana_from: cube, expect: {pools: [UUGGGG]}}
  - {could_produce: idle, expect: {types: []}}
