name: A saved puzzle
cards:
- {name: Salamander, type_line: Creature — Salamander, colors: [G], power: 5, toughness: 1, oracle_text: Haste}
players:
  human:
    life: 7
    counters:
      energy: 3
    mana_pool: UG
    history:
      lands_played: 1
    hand:
    - Late Spurt
    graveyard:
    - Idle Thought
    battlefield:
    - Reed Bank
    - {card: Old Bog, tapped: true}
    - Old Bog
    - {card: Rash Cub, counters: {+1/+1: 2}, owner: ai}
    - {card: Fen Scribe, summoning_sick: true}
    - Triple Tide
  ai:
    life: 12
    battlefield:
    - Red Dusk
    - Dusk Héron
    - {card: Idle Thought, face_down: true}
    - Treasure
    - {card: Salamander, token: true}
active: human
