# A doubt makes an attack question incomplete if it could bear on the keys asked, and only then.
name: An unread line on a creature that can't attack anyway
cards:
  - {name: Moody Ox, type_line: Creature — Ox, power: 2, toughness: 2, oracle_text: This creature can't attack unless the moon smiles.}
players:
  you: {battlefield: [{card: Moody Ox, tapped: true}, Grizzly Bears]}
  bob: {battlefield: [Moody Ox]}
checks:
  - {attacks: you, expect: {count: 2}}
  - {attacks: bob, expect_status: incomplete}
---
name: An unread line might be a requirement, but can't undo a sure restriction
cards:
  - {name: Moody Ox, type_line: Creature — Ox, power: 2, toughness: 2, oracle_text: This creature attacks whoever smiles first if able.}
players: {you: {battlefield: [Moody Ox, {card: Grizzly Bears, tapped: true}]}}
checks:
  - {declare_attack: {}, expect_status: incomplete}
  - {declare_attack: {Grizzly Bears: opponent}, expect: {legal: false}}
---
name: An unread line might lift defender
players: {you: {battlefield: [Weathered Sentinels]}}
checks:
  - {attacks: you, expect_status: incomplete}
---
name: A condition that a scenario can't state bears on some keys only
players: {you: {battlefield: [Wayward Swordtooth, Juggernaut]}}
checks:
  - {attacks: you, ask: [count], expect_status: incomplete}
  - {attacks: you, expect: {must_attack: [Juggernaut], max_requirements: 1}}
  - {declare_attack: {Juggernaut: opponent}, expect: {legal: true}}
  - {declare_attack: {}, expect: {legal: false}}
  - {declare_attack: {Juggernaut: opponent, Wayward Swordtooth: opponent}, expect_status: incomplete}
---
name: A doubtful companion decides whether a requirement can be obeyed
players: {you: {battlefield: [Wayward Swordtooth, Mogg Flunkies, Goblin Assault]}}
checks:
  - {attacks: you, ask: [max_requirements], expect_status: incomplete}
  - {declare_attack: {}, expect_status: incomplete}
---
name: Doubt about haste matters only to a summoning sick creature
cards:
  - {name: Odd Drum, type_line: Artifact, oracle_text: Creatures have haste as long as the moon smiles.}
players:
  you: {battlefield: [Odd Drum, Grizzly Bears]}
  bob: {battlefield: [{card: Hill Giant, summoning_sick: true}]}
checks:
  - {attacks: you, expect: {count: 2}}
  - {attacks: bob, expect_status: incomplete}
---
name: Doubt about goad, defender or being a creature
cards:
  - {name: Odd Collar, type_line: Enchantment — Aura, oracle_text: Enchanted creature is goaded as long as the moon smiles.}
  - {name: Odd Post, type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: This creature has defender as long as the moon smiles.}
  - {name: Odd Idol, type_line: Artifact, oracle_text: "As long as the moon smiles, this artifact is a 2/2 artifact creature."}
players:
  you: {battlefield: [Grizzly Bears, {card: Odd Collar, attached_to: Grizzly Bears}]}
  bob: {battlefield: [Odd Post]}
  cara: {battlefield: [Odd Idol]}
  dan: {battlefield: [Hill Giant]}
checks:
  - {attacks: you, expect_status: incomplete}
  - {attacks: bob, expect_status: incomplete}
  - {attacks: cara, expect_status: incomplete}
  - {attacks: dan, expect: {count: 4}}
---
name: A doubtful cost matters only beside a requirement
cards:
  - {name: Odd Toll, type_line: Enchantment, oracle_text: "As long as the moon smiles, creatures can't attack you unless their controller pays {5} for each of those creatures."}
players: {you: {battlefield: [Grizzly Bears]}, bob: {battlefield: [Odd Toll]}, cara: {battlefield: [Juggernaut]}}
checks:
  - {attacks: you, expect: {count: 3}}
  - {attacks: cara, expect_status: incomplete}
---
name: Doubt about power matters only once something reads it
cards:
  - {name: Odd Banner, type_line: Artifact, oracle_text: Creatures get +1/+1 as long as the moon smiles.}
players:
  you: {battlefield: [Grizzly Bears, Odd Banner]}
  bob: {battlefield: [Hill Giant, Reverence]}
checks:
  - {attacks: you, expect_status: incomplete}
  - {attacks: bob, expect: {count: 2}}
---
name: A listed effect without its target is not guessed
players: {you: {battlefield: [Grizzly Bears]}}
effects: [{card: Alluring Siren, controller: opponent}]
checks:
  - {attacks: you, expect_status: incomplete}
