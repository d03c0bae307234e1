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
---
name: A missing protector matters once the defending player does
players: {you: {battlefield: [Sea Serpent, Invasion of Zendikar]}, bob: {battlefield: [Island]}, cara: {}}
checks:
  - {attacks: you, expect_status: incomplete}
  - {declare_attack: {Sea Serpent: bob}, expect: {legal: true}}
---
name: An unread line about something that could be attacked
cards:
  - {name: Shy Walker, type_line: Planeswalker, loyalty: 3, oracle_text: This planeswalker attacks whoever smiles first if able.}
players:
  you: {battlefield: [Grizzly Bears, Shy Walker]}
  bob: {battlefield: [Hill Giant]}
  cara: {}
checks:
  - {attacks: bob, expect_status: incomplete}
  - {attacks: you, expect: {count: 3}}
---
name: An unread line on an Aura that is attached to the attacking player
cards:
  - {name: Odd Curse, type_line: Enchantment — Aura, oracle_text: Enchanted permanent attacks whoever smiles first if able.}
players: {you: {battlefield: [Grizzly Bears, {card: Odd Curse, attached_to: you}]}}
checks:
  - {attacks: you, expect_status: incomplete}
---
name: Doubt about what is a planeswalker or a battle
cards:
  - {name: Odd Spark, type_line: Artifact, oracle_text: "As long as the moon smiles, this artifact is a planeswalker."}
  - {name: Odd Keep, type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: "As long as the moon smiles, this creature is a battle in addition to its other types."}
players:
  you: {team: a, battlefield: [Grizzly Bears]}
  bob: {team: b, battlefield: [Odd Spark, Odd Keep]}
checks:
  - {attacks: you, expect_status: incomplete}
  - {attacks: bob, expect_status: incomplete}
  - {declare_attack: {Grizzly Bears: bob}, expect: {legal: true}}
---
name: A sure permission settles a doubt about defender, and a doubtful one doesn't
cards:
  - {name: Odd Wall, type_line: Creature — Wall, power: 1, toughness: 1, oracle_text: This creature has defender as long as the moon smiles.}
players:
  you: {battlefield: [Odd Wall, High Alert]}
  bob: {battlefield: [Colossus of Akros]}
checks:
  - {attacks: you, expect: {count: 2}}
  - {attacks: bob, expect_status: incomplete}
---
name: A doubtful cap, company or lone attacker
cards:
  - {name: Odd Gate, type_line: Artifact, oracle_text: "As long as the moon smiles, no more than one creature can attack you each turn."}
  - {name: Odd Ox, type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: This creature is green as long as the moon smiles.}
  - {name: Odd Chief, type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: "As long as the moon smiles, this creature can only attack alone."}
players:
  you: {team: a, battlefield: [2 Grizzly Bears]}
  bob: {team: b, battlefield: [Odd Gate, Scarred Puma, Odd Ox]}
  cara: {team: b, battlefield: [Odd Chief, Hill Giant]}
checks:
  - {attacks: you, expect_status: incomplete}
  - {attacks: bob, expect_status: incomplete}
  - {attacks: cara, expect_status: incomplete}
---
name: A doubtful requirement that is obeyed anyway
cards:
  - {name: Odd Ox, type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: "As long as the moon smiles, this creature attacks each combat if able."}
players: {you: {battlefield: [Odd Ox]}}
checks:
  - {declare_attack: {Odd Ox: opponent}, expect: {legal: true}}
  - {declare_attack: {}, expect_status: incomplete}
---
name: A goad that is obeyed leaves no room for doubt about the other opponents
players:
  you: {battlefield: [{card: Grizzly Bears, id: bear, goaded_by: [bob]}]}
  bob: {}
  cara: {}
  dan: {battlefield: ["Dáin, Lord of the Iron Hills"]}
checks:
  - {declare_attack: {bear: cara}, expect: {legal: true}}
  - {declare_attack: {bear: bob}, expect_status: incomplete}
---
name: An unread line might goad
cards:
  - {name: Odd Collar, type_line: Enchantment — Aura, oracle_text: Enchanted creature is goaded by whoever smiles first.}
players: {you: {battlefield: [Grizzly Bears, {card: Odd Collar, attached_to: Grizzly Bears}]}}
checks:
  - {attacks: you, ask: [must_attack], expect_status: incomplete}
---
name: A doubtful creature might be the one that meets a requirement on the group
players: {you: {battlefield: [Wayward Swordtooth]}, bob: {battlefield: [Trove of Temptation]}}
checks:
  - {declare_attack: {}, expect_status: incomplete}
---
name: A doubtful creature might meet another's condition
players: {you: {battlefield: [Wayward Swordtooth, Ekundu Cyclops]}}
checks:
  - {declare_attack: {Ekundu Cyclops: opponent}, expect: {legal: true}}
  - {attacks: you, expect_status: incomplete}
---
name: A player who was not named, inside a condition
cards:
  - {name: Odd Truce, type_line: Enchantment, oracle_text: Creatures can't attack the chosen player unless you control a Gate.}
players: {you: {battlefield: [Grizzly Bears, Odd Truce]}}
checks:
  - {attacks: you, expect_status: incomplete}
---
name: Doubt about what was detained
cards:
  - {name: Round Up, type_line: Sorcery, oracle_text: Detain each green creature.}
  - {name: Odd Ox, type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: This creature is green as long as the moon smiles.}
players: {you: {battlefield: [Odd Ox]}}
effects: [{card: Round Up}]
checks:
  - {attacks: you, expect_status: incomplete}
