# Attack rules beyond the acceptance cases. The expected values are model-derived from the rules cited.
name: Pramikon sends attacks to the left, at a player or their planeswalker
source: rules 101.4 and 508.1c
players:
  you: {battlefield: [{card: Grizzly Bears, id: bear}, {card: Invasion of Zendikar, id: siege, protector: bob}]}
  bob: {battlefield: [{card: Jace Beleren, id: jace}]}
  cara: {battlefield: [{card: "Pramikon, Sky Rampart", chosen: {direction: left}}]}
  dan: {battlefield: [{card: Hill Giant, id: giant}]}
checks:
  - {attacks: you, expect: {options: {bear: [none, bob, jace]}}}
  - {attacks: dan, expect: {options: {giant: [none, you]}}}
---
name: The nearest opponent to the right is past a teammate
source: Gatherer ruling, Mystic Barrier, 2013-10-17
players:
  you: {team: a, battlefield: [{card: Grizzly Bears, id: bear}]}
  bob: {team: b, battlefield: [{card: Mystic Barrier, chosen: {direction: right}}]}
  cara: {team: b}
  dan: {team: a}
checks:
  - {attacks: you, expect: {options: {bear: [none, cara]}}}
---
name: Two directions that disagree leave nothing to attack
source: Gatherer ruling, Pramikon, Sky Rampart, 2019-08-23
players:
  you: {battlefield: [Juggernaut]}
  bob: {battlefield: [{card: "Pramikon, Sky Rampart", chosen: {direction: left}}]}
  cara: {battlefield: [{card: "Pramikon, Sky Rampart", chosen: {direction: right}}]}
checks:
  - {attacks: you, expect: {declarations: [{}]}}
---
name: A direction that is not given matters with three players
source: the format's `incomplete` status
players: {you: {battlefield: [Grizzly Bears]}, bob: {battlefield: ["Pramikon, Sky Rampart"]}, cara: {}}
checks:
  - {attacks: you, expect_status: incomplete}
  - {declare_attack: {}, expect: {legal: true}}
---
name: A direction that is not given doesn't matter with two players
source: Gatherer ruling, Mystic Barrier, 2013-10-17
players: {you: {battlefield: [Grizzly Bears]}, bob: {battlefield: ["Pramikon, Sky Rampart"]}}
checks:
  - {attacks: you, expect: {count: 2}}
---
name: A teammate can't be attacked, even by a goaded creature
source: rules 506.2 and 802.2
players:
  you: {team: a, battlefield: [{card: Grizzly Bears, id: bear, goaded_by: [bob]}]}
  bob: {}
  cara: {team: a, battlefield: [{card: Jace Beleren, id: jace}]}
checks:
  - {attacks: you, expect: {declarations: [{bear: bob}], max_requirements: 1}}
  - {declare_attack: {bear: cara}, expect: {legal: false}}
---
name: The defending player is judged for each thing that could be attacked
source: rules 508.5 and 310.8d
players:
  you: {battlefield: [{card: Sea Serpent, id: serpent}, {card: Invasion of Zendikar, id: siege, protector: bob}]}
  bob: {battlefield: [Island, {card: Jace Beleren, id: jace}]}
  cara: {battlefield: [Forest, {card: Liliana Vess, id: liliana}]}
checks:
  - {attacks: you, expect: {options: {serpent: [none, bob, jace, siege]}}}
---
name: A Siege's only possible protector needn't be given
source: rule 310.11a
players: {you: {battlefield: [{card: Grizzly Bears, id: bear}, {card: Invasion of Zendikar, id: siege}]}, bob: {}}
checks:
  - {attacks: you, expect: {options: {bear: [none, bob, siege]}}}
---
name: One of several possible protectors is not guessed
source: rule 310.8b
players: {you: {battlefield: [Grizzly Bears]}, bob: {battlefield: [Invasion of Zendikar]}, cara: {}}
checks:
  - {attacks: you, expect_status: incomplete}
  - {declare_attack: {Grizzly Bears: cara}, expect: {legal: true}}
---
name: A creature that can't attack its owner
source: rules 508.1c and 508.1d
players:
  you: {battlefield: [{card: "Xantcha, Sleeper Agent", id: xantcha, owner: bob}]}
  bob: {battlefield: [{card: Jace Beleren, id: jace}]}
  cara: {}
checks:
  - {attacks: you, expect: {declarations: [{xantcha: cara}]}}
---
name: What is said of a group's owners is worked out for each creature
source: rule 508.1c
cards: [{name: Old Loyalties, type_line: Enchantment, oracle_text: Each creature can't attack its owner.}]
players:
  you: {battlefield: [{card: Grizzly Bears, id: bear, owner: bob}, {card: Hill Giant, id: giant, owner: cara}]}
  bob: {battlefield: [Old Loyalties]}
  cara: {}
checks:
  - {attacks: you, expect: {options: {bear: [none, cara], giant: [none, bob]}}}
---
name: Company of a kind, and in number
source: rule 508.1c; Gatherer ruling, Scarred Puma, 2004-10-04
players:
  you:
    battlefield:
      - {card: Okk, id: okk}
      - {card: Orcish Conscripts, id: conscripts}
      - {card: Colossal Dreadmaw, id: dino}
      - {card: Scarred Puma, id: puma}
checks:
  - {declare_attack: {okk: opponent, dino: opponent}, expect: {legal: true}}
  - {declare_attack: {okk: opponent, conscripts: opponent, puma: opponent}, expect: {legal: false}}
  - {declare_attack: {conscripts: opponent, dino: opponent}, expect: {legal: false}}
  - {attacks: you, expect: {count: 8}}
---
name: All but certain creatures
source: rule 508.1c
players: {you: {battlefield: [Akron Legionnaire, Ornithopter, Grizzly Bears]}}
checks:
  - {attacks: you, expect: {count: 4, options: {Grizzly Bears: [none]}}}
---
name: An "as though" effect lifts only its own hindrance
source: rule 609.4
players:
  you:
    battlefield:
      - Rolling Stones
      - {card: Wall of Stone, id: old}
      - {card: Wall of Stone, id: new, summoning_sick: true}
      - {card: Grizzly Bears, id: bear, summoning_sick: true}
      - {card: Instill Energy, attached_to: bear}
checks:
  - {attacks: you, expect: {options: {old: [none, opponent], new: [none], bear: [none, opponent]}}}
---
name: A cap on attacking one planeswalker
source: rule 802.3a
players: {you: {battlefield: [3 Grizzly Bears]}, bob: {battlefield: [The Eternal Wanderer]}}
checks:
  - {attacks: you, expect: {count: 20}}
---
name: War's Toll asks for all or none
source: rule 508.1d
players: {you: {battlefield: [3 Grizzly Bears, Wall of Stone]}, bob: {battlefield: [War's Toll]}}
checks:
  - {attacks: you, expect: {count: 2, max_requirements: 0}}
  - {attacks: bob, expect: {count: 1}}
---
name: Goad by a comparison of power
source: rule 701.15b
players:
  you: {battlefield: [{card: Llanowar Elves, id: elves}, {card: Grizzly Bears, id: bear}]}
  bob: {battlefield: ["Baeloth Barrityl, Entertainer"]}
  cara: {}
checks:
  - {attacks: you, expect: {options: {elves: [cara], bear: [none, bob, cara]}, max_requirements: 2}}
---
name: A second goad by the same player adds nothing
source: rule 701.15d
players:
  you: {battlefield: [{card: Grizzly Bears, id: bear, goaded_by: [bob]}]}
  bob: {battlefield: [{card: Shiny Impetus, attached_to: bear}]}
  cara: {}
effects: [{card: Disrupt Decorum, controller: bob}]
checks:
  - {attacks: you, expect: {declarations: [{bear: cara}], max_requirements: 2}}
---
name: Detain reaches only what was there
source: rule 701.35a
players:
  you: {battlefield: [{card: Grizzly Bears, id: bear}, {card: Raging Goblin, id: goblin, entered_this_turn: true}]}
  bob: {battlefield: [Lavinia of the Tenth]}
effects: [{card: Lavinia of the Tenth, controller: bob, affected: [bear]}]
checks:
  - {attacks: you, expect: {options: {bear: [none], goblin: [none, bob]}}}
---
name: A cost of nothing is still not forced
source: rules 118.5 and 508.1d
players: {you: {battlefield: [Juggernaut]}, bob: {battlefield: [Collective Restraint]}}
checks:
  - {attacks: you, expect: {count: 2, max_requirements: 0}}
---
name: What is no attacker, or no defender, makes a declaration illegal
source: rules 506.3, 508.1a and 508.1b
players: {you: {battlefield: [Grizzly Bears, Forest]}, bob: {battlefield: [Hill Giant]}}
checks:
  - {declare_attack: {Forest: bob}, expect: {legal: false}}
  - {declare_attack: {Hill Giant: bob}, expect: {legal: false}}
  - {declare_attack: {Grizzly Bears: Hill Giant}, expect: {legal: false}}
---
name: A hundred goaded creatures and a cap
source: exactly two attack cara, and the rest can only attack bob, so there are 100 choose 2
players:
  you: {battlefield: [{card: Grizzly Bears, count: 100, goaded_by: [bob]}]}
  bob: {}
  cara: {battlefield: [Crawlspace]}
checks:
  - {attacks: you, expect: {count: 4950, max_requirements: 102}}
  - {declare_attack: {}, expect: {legal: false}}
---
name: One's own Siege can be attacked whoever protects it
source: rules 310.8b and 310.11a
players: {you: {battlefield: [Grizzly Bears, Invasion of Zendikar]}, bob: {}, cara: {}}
checks:
  - {attacks: you, expect: {count: 4}}
---
name: A battle that is no Siege is protected by its controller, and can't attack even as a creature
source: rules 310.8a and 508.1a
cards: [{name: Walking Fort, type_line: Battle Creature — Wall, power: 1, toughness: 1, defense: 3}]
players:
  you: {battlefield: [{card: Walking Fort, id: mine}, {card: Grizzly Bears, id: bear}]}
  bob: {battlefield: [{card: Walking Fort, id: theirs}]}
checks:
  - {attacks: you, expect: {options: {mine: [none], bear: [none, bob, theirs]}}}
---
name: A condition on the attacker, on the player attacked, and on whom it is
source: rule 508.1c
cards:
  - {name: Dress Code, type_line: Enchantment, oracle_text: Each creature can't attack you unless it has flying.}
  - {name: Sea Law, type_line: Enchantment, oracle_text: Creatures can't attack a player unless that player controls an Island.}
players:
  you: {battlefield: [{card: Grizzly Bears, id: bear}, {card: Wind Drake, id: drake}]}
  bob: {battlefield: [Dress Code, Sea Law, Island]}
  cara: {battlefield: [{card: Jace Beleren, id: jace}]}
checks:
  - {attacks: you, expect: {options: {bear: [none, jace], drake: [none, bob, jace]}}}
---
name: Detain with nothing listed reaches all that fits now
source: rule 701.35a
players: {you: {battlefield: [Grizzly Bears, Colossal Dreadmaw]}}
effects: [{card: Lavinia of the Tenth, controller: opponent}]
checks:
  - {attacks: you, expect: {options: {Grizzly Bears: [none], Colossal Dreadmaw: [none, opponent]}}}
---
name: A creature that attacks only alone
source: rule 506.5
players: {you: {battlefield: [Master of Cruelties, 2 Grizzly Bears]}}
checks:
  - {attacks: you, expect: {count: 5}}
---
name: Company that can't be had, behind a cost
source: rules 508.1c and 508.1d
note: Clingo 5.8.3 finds no answer set here if the rival is counted with an aggregate.
cards:
  - {name: Follower, type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: This creature can't attack unless a creature with flying also attacks.}
  - {name: Timid, type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: "This creature attacks each turn if able.\nThis creature can't attack alone."}
  - {name: Herd, type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: "This creature attacks each turn if able.\nThis creature can't attack unless at least three other creatures attack."}
players:
  you: {battlefield: [{card: Follower, id: ox0}, {card: Timid, id: ox1, goaded_by: [you]}, {card: Herd, id: ox3}]}
  bob: {battlefield: [Norn's Annex, Trove of Temptation]}
checks:
  - {attacks: you, expect: {declarations: [{}]}}
