name: Extraplanar Lens adds mana only for lands named like the exiled card
source: rule 201.2a
players:
  you:
    battlefield:
      - {card: Extraplanar Lens, exiled: [Forest]}
      - Snow-Covered Forest
  opponent:
    battlefield: [Forest]
checks:
  - {mana_from: Forest, expect: {pools: [GG], triggers: [Extraplanar Lens]}}
  - {mana_from: Snow-Covered Forest, expect: {pools: [G], triggers: []}}
---
name: With nothing exiled, Extraplanar Lens never triggers
source: rule 201.2a
players: {you: {battlefield: [Extraplanar Lens, Forest]}}
checks: [{mana_from: Forest, expect: {pools: [G]}}]
---
name: A trigger can count the other lands that share a name with the one tapped
source: rule 201.2a
players: {you: {battlefield: [Sasaya's Essence, 3 Forest, Island]}}
checks:
  - {mana_from: Forest, expect: {pools: [GGG]}}
  - {mana_from: Island, expect: {pools: [U]}}
---
name: A name in doubt leaves a shared name in doubt
cards:
  - {name: Alias, type_line: Enchantment — Aura, oracle_text: Enchanted land's name is whatever you fancy.}
players:
  you:
    battlefield: [Sasaya's Essence, Forest, Island, {card: Alias, attached_to: Island}]
checks:
  - {mana_from: Forest, ask: [pools], expect_status: incomplete}
  - {mana_from: Island, ask: [pools], expect_status: incomplete}
