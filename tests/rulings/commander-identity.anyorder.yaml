name: A commander's chosen color is in its identity
source: model-derived from CR 903.4b
players:
  you:
    battlefield:
    - Command Tower
    - {card: Faceless One, commander: true, chosen: {color: R}}
checks:
- {could_produce: Command Tower, expect: {types: [R]}}
---
name: The color chosen before the game counts in the command zone, and has to be given
source: model-derived from CR 903.4b
players:
  you:
    commanders: [{card: The Prismatic Piper, chosen: {color: U}}, "Rograkh, Son of Rohgahh"]
    battlefield: [Command Tower]
  bob:
    commanders: [Clara Oswald]
    battlefield: [Arcane Signet]
checks:
- {could_produce: Command Tower, expect: {types: [U, R]}}
- {could_produce: Arcane Signet, expect_status: incomplete}
---
name: A color chosen as a commander enters is not in its identity, and phasing takes none away
source: model-derived from CR 903.4a
players:
  you:
    battlefield:
    - Command Tower
    - {card: "Iona, Shield of Emeria", commander: true, chosen: {color: R}, phased_out: true}
checks:
- {could_produce: Command Tower, expect: {types: [W]}}
