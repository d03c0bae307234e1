# 100 official rulings drawn at random (seed 1226002), each written as a board before any was run. The values are
# model-derived. Where a check is incomplete, `expect` holds the true value.
name: Acolyte ignores counters on a creature arriving with it
source: model-derived from the ruling on Ascendant Acolyte, 2022-02-18
players:
  you:
    battlefield:
    - card: Hill Giant
      counters: {+1/+1: 2}
  opponent: {}
checks:
- enter:
  - {card: Ascendant Acolyte, id: a, cast: false}
  - card: Grizzly Bears
    id: b
    cast: false
    with_counters: {+1/+1: 3}
  expect:
    counters:
      a:
      - {+1/+1: 2}
      b:
      - {+1/+1: 3}
---
name: Only the face that is up gives a transformed Saga its types
source: model-derived from the ruling on Kumano Faces Kakkazan // Etching of Kumano, 2022-02-18
players:
  you:
    battlefield:
    - {card: Etching of Kumano, id: a}
  opponent: {}
checks:
- inspect: a
  expect:
    card_types: [Enchantment, Creature]
    subtypes: [Human, Shaman]
    power: 2
    toughness: 2
    has_haste: true
---
name: An ensouled Equipment keeps its old types
source: model-derived from the ruling on Ensoul Artifact, 2014-07-18
players:
  you:
    battlefield:
    - {card: Bonesplitter, id: a}
    - {card: Ensoul Artifact, attached_to: a}
  opponent: {}
checks:
- inspect: a
  expect:
    card_types: [Artifact, Creature]
    subtypes: [Equipment]
    power: 5
    toughness: 5
---
name: Rallier cannot count on a partner that it would untap
source: model-derived from the ruling on Militia Rallier, 2021-11-19
players:
  you:
    battlefield:
    - {card: Militia Rallier, id: a}
    - {card: Grizzly Bears, id: b, tapped: true}
  opponent: {}
checks:
- attacks: you
  expect: {count: 1}
- declare_attack: {a: opponent, b: opponent}
  expect: {legal: false}
---
name: A Clone of a dash creature has no haste
source: model-derived from the ruling on Lightning Berserker, 2015-02-25
players:
  you:
    battlefield:
    - {card: Lightning Berserker, id: a, entered_this_turn: true}
    - {card: Clone, id: b, copy_of: a, entered_this_turn: true}
  opponent: {}
checks:
- inspect: b
  expect: {has_haste: false, power: 1, toughness: 1}
---
name: A Liege turned blue still boosts green creatures
source: model-derived from the ruling on Prismwake Merrow, 2008-05-01
players:
  you:
    battlefield:
    - {card: Wilt-Leaf Liege, id: a}
    - {card: Grizzly Bears, id: b}
    - {card: Prismwake Merrow, id: m}
  opponent: {}
effects:
- card: Prismwake Merrow
  controller: you
  ability: 2
  from: m
  targets: [a]
  chosen:
    colors: [U]
checks:
- inspect: a
  expect:
    colors: [U]
- inspect: b
  expect: {power: 3, toughness: 3}
- inspect: m
  expect: {power: 2, toughness: 1}
---
name: Edgar gives counters to himself and to Vampires at home
source: model-derived from the ruling on Edgar Markov, 2017-08-25
players:
  you:
    battlefield:
    - {card: Edgar Markov, id: a, tapped: true}
    - {card: Child of Night, id: b}
    - {card: Grizzly Bears, id: c}
  opponent:
    battlefield:
    - {card: Vampire Nighthawk, id: d}
checks:
- resolve: Edgar Markov
  controller: you
  ability: 3
  from: a
  expect:
    counters:
      a:
      - {+1/+1: 1}
      b:
      - {+1/+1: 1}
      c:
      - {}
      d:
      - {}
---
name: A changeling set to one creature type has only that type
source: model-derived from the ruling on Bloodline Pretender, 2021-02-05
players:
  you:
    battlefield:
    - card: Bloodline Pretender
      id: a
      chosen: {creature_type: Elf}
    - Muscle Sliver
    - {card: Imagecrafter, id: i}
  opponent: {}
effects:
- card: Imagecrafter
  controller: you
  from: i
  targets: [a]
  chosen: {creature_type: Goblin}
checks:
- inspect: a
  expect:
    subtypes: [Goblin]
    power: 2
    toughness: 2
---
name: Karametra short of devotion is a legendary enchantment and no God
source: model-derived from the ruling on Karametra, God of Harvests, 2020-01-24
players:
  you:
    battlefield:
    - {card: 'Karametra, God of Harvests', id: a}
    - Grizzly Bears
  opponent: {}
checks:
- inspect: a
  expect:
    card_types: [Enchantment]
    subtypes: []
    supertypes: [Legendary]
---
name: An encore token facing a toll may do anything
source: model-derived from the ruling on Exquisite Huntmaster, 2020-11-10
players:
  you:
    battlefield:
    - {card: Exquisite Huntmaster, id: a, token: true, entered_this_turn: true}
  bob:
    battlefield: [Propaganda]
  cara:
    battlefield:
    - {card: Jace Beleren, id: jace}
effects:
- card: Exquisite Huntmaster
  controller: you
  ability: 2
  affected: [a]
  chosen: {player: bob}
checks:
- attacks: you
  expect:
    options:
      a: [bob, cara, jace, none]
    must_attack: []
---
name: Tanazir overrides an earlier base size and yields to a later one
source: model-derived from the ruling on Tanazir Quandrix, 2021-04-16
players:
  you:
    battlefield:
    - {card: Tanazir Quandrix, id: t}
    - {card: Grizzly Bears, id: a}
    - {card: Hill Giant, id: b}
  opponent: {}
effects:
- card: Turn to Frog
  controller: opponent
  targets: [a]
  timestamp: 10
- card: Tanazir Quandrix
  controller: you
  ability: 3
  from: t
  affected: [a, b]
  timestamp: 11
- card: Turn to Frog
  controller: opponent
  targets: [b]
  timestamp: 12
checks:
- inspect: a
  expect: {power: 4, toughness: 4}
- inspect: b
  expect: {power: 1, toughness: 1}
---
name: Snow is listed among supertypes
source: model-derived from the ruling on Glacial Floodplain, 2021-02-05
players:
  you:
    battlefield:
    - {card: Glacial Floodplain, id: a}
  opponent: {}
checks:
- inspect: a
  expect:
    card_types: [Land]
    supertypes: [Snow]
    subtypes: [Plains, Island]
---
name: Invocation does not copy a color change on its original
source: model-derived from the ruling on Estrid's Invocation, 2018-07-13
players:
  you:
    battlefield:
    - {card: Glorious Anthem, id: a}
    - {card: Prismwake Merrow, id: m}
    - {card: Estrid's Invocation, id: b, copy_of: a, timestamp: 20}
  opponent: {}
effects:
- card: Prismwake Merrow
  controller: you
  ability: 2
  from: m
  targets: [a]
  chosen:
    colors: [R]
  timestamp: 10
checks:
- inspect: b
  expect:
    colors: [W]
    card_types: [Enchantment]
- inspect: a
  expect:
    colors: [R]
- inspect: m
  expect: {power: 4, toughness: 3}
---
name: White bolster reaches a creature with protection from white
source: model-derived from the ruling on Elite Scaleguard, 2014-11-24
players:
  you:
    battlefield:
    - {card: Elite Scaleguard, id: a}
    - {card: Black Knight, id: b}
  opponent: {}
checks:
- resolve: Elite Scaleguard
  controller: you
  ability: 1
  from: a
  expect:
    counters:
      a:
      - {}
      b:
      - {+1/+1: 2}
---
name: Crewing a Vehicle that is already a creature leaves its size alone
source: model-derived from the ruling on Shadowed Caravel, 2017-09-29
players:
  you:
    battlefield:
    - {card: Shadowed Caravel, id: a}
    - {card: Ensoul Artifact, attached_to: a}
    - {card: Grizzly Bears, tapped: true}
  opponent: {}
effects:
- {card: Shadowed Caravel, controller: you, ability: 2, from: a, timestamp: 10}
checks:
- inspect: a
  expect:
    power: 5
    toughness: 5
    card_types: [Artifact, Creature]
---
name: A crewed Schooner has no creature type
source: model-derived from the ruling on Sleek Schooner, 2017-09-29
players:
  you:
    battlefield:
    - {card: Sleek Schooner, id: a}
    - {card: Grizzly Bears, tapped: true}
  opponent: {}
effects:
- {card: Sleek Schooner, controller: you, ability: 1, from: a}
checks:
- inspect: a
  expect:
    card_types: [Artifact, Creature]
    subtypes: [Vehicle]
    power: 4
    toughness: 3
---
name: Witch Engine targets and so has no mana ability
source: model-derived from the ruling on Witch Engine, 2008-04-01
players:
  you:
    battlefield:
    - {card: Witch Engine, id: a}
  opponent: {}
checks:
- mana_from: a
  expect:
    pools: []
- could_produce: a
  expect:
    types: [B]
---
name: Counting card types includes kindred and leaves out supertypes
source: model-derived from the ruling on Mindwrack Demon, 2016-04-08
players:
  you:
    battlefield:
    - {card: Tarmogoyf, id: a}
    graveyard: [Mindwrack Demon, Karakas, Snow-Covered Forest, Bitterblossom]
  opponent: {}
checks:
- inspect: a
  expect: {power: 4, toughness: 5}
---
name: Animated Mountains are summoning sick by when they arrived
source: model-derived from the ruling on Siege of Towers, 2008-08-01
players:
  you:
    battlefield:
    - {card: Mountain, id: a}
    - {card: Mountain, id: b, entered_this_turn: true}
  opponent: {}
effects:
- card: Siege of Towers
  controller: you
  ability: 2
  targets: [a]
- card: Siege of Towers
  controller: you
  ability: 2
  targets: [b]
checks:
- can_pay: a
  symbol: T
  expect: {legal: true}
- can_pay: b
  symbol: T
  expect: {legal: false}
- declare_attack: {a: opponent}
  expect: {legal: true}
- declare_attack: {b: opponent}
  expect: {legal: false}
---
name: Proliferate may pick an opposing permanent
source: model-derived from the ruling on Karn's Bastion, 2021-03-19
players:
  you:
    battlefield:
    - {card: Karn's Bastion, id: k, tapped: true}
  opponent:
    battlefield:
    - card: Grizzly Bears
      id: a
      counters: {+1/+1: 1}
    - {card: Hill Giant, id: b}
checks:
- resolve: Karn's Bastion
  controller: you
  ability: 2
  from: k
  expect:
    counters:
      a:
      - {+1/+1: 1}
      - {+1/+1: 2}
      b:
      - {}
---
name: Oketra attacks while her three companions stay home
source: model-derived from the ruling on Oketra the True, 2017-04-18
players:
  you:
    battlefield:
    - {card: Oketra the True, id: a}
    - 3 Grizzly Bears
  opponent: {}
checks:
- declare_attack: {a: opponent}
  expect: {legal: true}
---
name: Hydroform on a new land stops it tapping and attacking
source: model-derived from the ruling on Hydroform, 2013-01-24
players:
  you:
    battlefield:
    - {card: Forest, id: a, entered_this_turn: true}
  opponent: {}
effects:
- card: Hydroform
  controller: you
  targets: [a]
checks:
- can_pay: a
  symbol: T
  expect: {legal: false}
- declare_attack: {a: opponent}
  expect: {legal: false}
---
name: Blood Lust keeps its toughness penalty after a Swamp is lost
source: model-derived from the ruling on Blood Lust, 2005-11-01
players:
  you:
    battlefield:
    - {card: Nightmare, id: a}
    - 2 Swamp
    graveyard: [Swamp]
  opponent: {}
effects:
- card: Blood Lust
  controller: you
  targets: [a]
  x: 2
checks:
- inspect: a
  expect: {power: 6, toughness: 0}
---
name: Undergrowth counts artifact and land creature cards
source: model-derived from the ruling on Rhizome Lurcher, 2018-10-05
players:
  you:
    graveyard: [Ornithopter, Dryad Arbor, Grizzly Bears, Sol Ring]
  opponent: {}
checks:
- enter:
  - {card: Rhizome Lurcher, id: a}
  expect:
    counters:
      a:
      - {+1/+1: 3}
---
name: A lone Darksteel Juggernaut counts itself
source: model-derived from the ruling on Darksteel Juggernaut, 2011-01-01
players:
  you:
    battlefield:
    - {card: Darksteel Juggernaut, id: a}
  opponent:
    battlefield: [Sol Ring]
checks:
- inspect: a
  expect: {power: 1, toughness: 1}
---
name: Amass may choose either changeling
source: model-derived from the ruling on Enter the God-Eternals, 2019-05-03
players:
  you:
    battlefield:
    - {card: Changeling Outcast, id: a}
    - {card: Universal Automaton, id: b}
    - {card: Grizzly Bears, id: c}
  opponent:
    battlefield:
    - {card: Colossal Dreadmaw, id: d}
checks:
- resolve: Enter the God-Eternals
  controller: you
  targets: [d, opponent]
  expect:
    counters:
      a:
      - {+1/+1: 4}
      - {}
      b:
      - {+1/+1: 4}
      - {}
      c:
      - {}
---
name: Biomass Mutation goes under boosts, a counter and a switch
source: model-derived from the ruling on Biomass Mutation, 2013-01-24
players:
  you:
    battlefield:
    - card: Merfolk of the Pearl Trident
      id: a
      counters: {+1/+1: 1}
    - {card: Bonesplitter, attached_to: a}
    - {card: Lunarch Mantle, attached_to: a}
  opponent: {}
effects:
- card: Twisted Image
  controller: you
  ability: 1
  targets: [a]
  timestamp: 10
- card: Biomass Mutation
  controller: you
  x: 4
  affected: [a]
  timestamp: 11
checks:
- inspect: a
  expect: {power: 7, toughness: 9}
---
name: A Saga arrives with one lore counter
source: model-derived from the ruling on The Antiquities War, 2018-04-27
players:
  you:
    battlefield: [Island]
  opponent: {}
checks:
- enter:
  - {card: The Antiquities War, id: a}
  expect:
    counters:
      a:
      - {lore: 1}
---
name: One Slipper lets only its wearer attack early
source: model-derived from the ruling on Crystal Slipper, 2019-10-04
players:
  you:
    battlefield:
    - {card: Grizzly Bears, id: a, entered_this_turn: true}
    - {card: Hill Giant, id: b, entered_this_turn: true}
    - {card: Crystal Slipper, attached_to: b}
  opponent: {}
checks:
- declare_attack: {a: opponent, b: opponent}
  expect: {legal: false}
- declare_attack: {b: opponent}
  expect: {legal: true}
---
name: Dragonheart and Turn to Frog go by timestamp
source: model-derived from the ruling on Bogardan Dragonheart, 2019-06-14
players:
  you:
    battlefield:
    - {card: Bogardan Dragonheart, id: a}
    - {card: Bogardan Dragonheart, id: b}
  opponent: {}
effects:
- card: Turn to Frog
  controller: opponent
  targets: [a]
  timestamp: 10
- {card: Bogardan Dragonheart, controller: you, from: a, timestamp: 11}
- {card: Bogardan Dragonheart, controller: you, from: b, timestamp: 12}
- card: Turn to Frog
  controller: opponent
  targets: [b]
  timestamp: 13
checks:
- inspect: a
  expect:
    subtypes: [Dragon]
    power: 4
    toughness: 4
    colors: [U]
    has_haste: true
- inspect: b
  expect:
    subtypes: [Frog]
    power: 1
    toughness: 1
    has_haste: false
---
name: A devotion ability counts its own source
source: model-derived from the ruling on Klothys, God of Destiny, 2020-01-24
players:
  you:
    battlefield:
    - {card: Karametra's Acolyte, id: a}
    - Klothys, God of Destiny
    - Grizzly Bears
  opponent: {}
checks:
- mana_from: a
  expect:
    pools: [GGG]
---
name: A changeling is boosted by Elf, Sliver and Zombie lords
source: model-derived from the ruling on Masked Vandal, 2021-02-05
players:
  you:
    battlefield:
    - {card: Masked Vandal, id: a}
    - Elvish Archdruid
    - Muscle Sliver
    - Death Baron
  opponent: {}
checks:
- inspect: a
  expect: {power: 4, toughness: 6}
---
name: A leveler goes by the level counters it holds
source: model-derived from the ruling on Nirkana Cutthroat, 2010-06-15
players:
  you:
    battlefield:
    - card: Nirkana Cutthroat
      id: a
      counters: {level: 3}
    - card: Nirkana Cutthroat
      id: b
      counters: {level: 2}
    - {card: Nirkana Cutthroat, id: c}
  opponent: {}
checks:
- inspect: a
  expect: {power: 5, toughness: 4}
- inspect: b
  expect: {power: 4, toughness: 3}
- inspect: c
  expect: {power: 3, toughness: 2}
---
name: A Gauntlet with no color helps nothing colorless
source: model-derived from the ruling on Gauntlet of Power, 2021-03-19
players:
  you:
    battlefield:
    - Gauntlet of Power
    - {card: Wastes, id: a}
    - {card: Ornithopter, id: b}
    - {card: Forest, id: c}
  opponent: {}
checks:
- mana_from: a
  expect:
    pools: [C]
    triggers: []
- mana_from: c
  expect:
    pools: [G]
- inspect: b
  expect: {power: 0, toughness: 2}
---
name: Dragonshift beats an earlier base size and loses to a later one
source: model-derived from the ruling on Dragonshift, 2013-04-15
players:
  you:
    battlefield:
    - {card: Grizzly Bears, id: a}
    - {card: Hill Giant, id: b}
  opponent:
    battlefield:
    - {card: Reduce in Stature, attached_to: a, timestamp: 5}
    - {card: Reduce in Stature, attached_to: b, timestamp: 20}
effects:
- card: Dragonshift
  controller: you
  ability: 1
  targets: [a]
  timestamp: 10
- card: Dragonshift
  controller: you
  ability: 1
  targets: [b]
  timestamp: 11
checks:
- inspect: a
  expect: {power: 4, toughness: 4}
- inspect: b
  expect:
    power: 0
    toughness: 2
    subtypes: [Dragon]
---
name: An animation with its own size replaces the size printed on a Vehicle
source: model-derived from the ruling on Untethered Express, 2017-09-29
players:
  you:
    battlefield:
    - {card: Untethered Express, id: a}
  opponent: {}
effects:
- card: The Antiquities War
  controller: you
  ability: III
  affected: [a]
checks:
- inspect: a
  expect:
    power: 5
    toughness: 5
    card_types: [Artifact, Creature]
---
name: Food survives a change of creature type
source: model-derived from the ruling on Foreboding Fruit, 2019-10-04
players:
  you:
    battlefield:
    - {card: Gingerbrute, id: a}
  opponent: {}
effects:
- card: Turn to Frog
  controller: opponent
  targets: [a]
checks:
- inspect: a
  expect:
    subtypes: [Food, Frog]
    card_types: [Artifact, Creature]
---
name: Doubling Cube adds a match for each mana left in the pool
source: model-derived from the ruling on Doubling Cube, 2004-12-01
players:
  you:
    battlefield:
    - {card: Doubling Cube, id: a}
    mana_pool: WWUUUBC
  opponent: {}
checks:
- mana_from: a
  note: The pool is what remains after the cost.
  expect:
    pools: [WWUUUBC]
---
name: Sliver boosts add up
source: model-derived from the ruling on Fury Sliver, 2013-07-01
players:
  you:
    battlefield:
    - {card: Fury Sliver, id: a}
    - 2 Muscle Sliver
  opponent:
    battlefield: [Sinew Sliver]
checks:
- inspect: a
  expect: {power: 6, toughness: 6}
---
name: Even a harmful counter makes a creature modified
source: model-derived from the ruling on Silkguard, 2022-02-18
players:
  you:
    battlefield:
    - Invigorating Hot Spring
    - card: Hill Giant
      id: a
      counters: {-1/-1: 1}
    - {card: Grizzly Bears, id: b}
  opponent: {}
checks:
- inspect: a
  expect: {has_haste: true}
- inspect: b
  expect: {has_haste: false}
---
name: Storage counters stay on a Vault made into a Mountain
source: model-derived from the ruling on Bottomless Vault, 2004-10-04
players:
  you:
    battlefield:
    - card: Bottomless Vault
      id: a
      counters: {storage: 3}
  opponent:
    battlefield: [Blood Moon]
checks:
- mana_from: a
  expect:
    pools: [R]
- put_counters:
  - to: a
    counters: {storage: 1}
  expect:
    counters:
      a:
      - {storage: 4}
---
name: Invert also switches a boost that comes later
source: model-derived from the ruling on Invert, 2018-10-05
players:
  you:
    battlefield:
    - {card: Kraken Hatchling, id: a}
  opponent: {}
effects:
- card: Invert
  controller: you
  targets: [a]
  timestamp: 10
- card: Sure Strike
  controller: you
  targets: [a]
  timestamp: 11
checks:
- inspect: a
  expect: {power: 4, toughness: 3}
---
name: Energy is a counter that Constrictor adds to
source: model-derived from the ruling on Whirler Virtuoso, 2017-02-09
players:
  you:
    battlefield:
    - {card: Whirler Virtuoso, id: a}
    - Winding Constrictor
  opponent: {}
checks:
- resolve: Whirler Virtuoso
  controller: you
  ability: 1
  from: a
  expect:
    counters:
      you:
      - {energy: 4}
---
name: Volcanic Island taps for either of its land types
source: model-derived from the ruling on Volcanic Island, 2008-10-01
players:
  you:
    battlefield:
    - {card: Volcanic Island, id: a}
  opponent: {}
checks:
- mana_from: a
  expect:
    pools: [U, R]
- could_produce: a
  expect:
    types: [U, R]
---
name: The sacrifice ability of the Lake is tapping for mana
source: model-derived from the ruling on Lake of the Dead, 2004-10-04
players:
  you:
    battlefield:
    - {card: Lake of the Dead, id: a}
    - Swamp
    - Mana Flare
  opponent: {}
checks:
- mana_from: a
  ability: 3
  expect:
    pools: [5B]
    triggers: [Mana Flare]
---
name: Raid holds though the attacker has died
source: model-derived from the ruling on War-Name Aspirant, 2018-01-19
players:
  you:
    graveyard: [Grizzly Bears]
    history: {attacked: 1, creatures_died: 1}
  opponent: {}
checks:
- enter:
  - {card: War-Name Aspirant, id: a}
  expect:
    counters:
      a:
      - {+1/+1: 1}
---
name: Roiling Horror has no positive toughness when behind on life
source: model-derived from the ruling on Roiling Horror, 2007-02-01
players:
  you:
    life: 15
    battlefield:
    - {card: Roiling Horror, id: a}
  bob: {life: 20}
  cara: {life: 8}
checks:
- inspect: a
  expect: {power: -5, toughness: -5}
---
name: The Guildmage gives a counter to a creature that would have none
source: model-derived from the ruling on Combine Guildmage, 2019-01-25
players:
  you:
    battlefield:
    - {card: Combine Guildmage, id: g, tapped: true}
  opponent: {}
effects:
- {card: Combine Guildmage, controller: you, ability: 1, from: g}
checks:
- enter:
  - {card: Grizzly Bears, id: a}
  expect:
    counters:
      a:
      - {+1/+1: 1}
---
name: Hangarback gets X counters though X is paid twice
source: model-derived from the ruling on Hangarback Walker, 2015-06-22
players:
  you:
    battlefield: [4 Forest]
  opponent: {}
checks:
- enter:
  - {card: Hangarback Walker, id: a, x: 2}
  expect:
    counters:
      a:
      - {+1/+1: 2}
---
name: Two Bloodseeker triggers add their power
source: model-derived from the ruling on Altac Bloodseeker, 2014-07-18
players:
  you:
    battlefield:
    - {card: Altac Bloodseeker, id: a}
  opponent: {}
effects:
- {card: Altac Bloodseeker, controller: you, from: a}
- {card: Altac Bloodseeker, controller: you, from: a}
checks:
- inspect: a
  expect: {power: 6, toughness: 1, has_haste: true}
---
name: A creature borrowed by the Victor has haste
source: model-derived from the ruling on Enthralling Victor, 2018-03-16
players:
  you:
    battlefield:
    - {card: Enthralling Victor, id: v, entered_this_turn: true}
    - {card: Grizzly Bears, id: a, owner: opponent, summoning_sick: true}
  opponent: {}
effects:
- card: Enthralling Victor
  controller: you
  from: v
  targets: [a]
checks:
- inspect: a
  expect: {has_haste: true, controller: you}
- declare_attack: {a: opponent}
  expect: {legal: true}
---
name: The Wall resets the base size of a land that was already a creature
source: model-derived from the ruling on Wall of Resurgence, 2016-01-22
players:
  you:
    battlefield:
    - {card: Wall of Resurgence, id: w}
    - card: Forest
      id: a
      counters: {+1/+1: 4}
    - Glorious Anthem
  opponent: {}
effects:
- card: Hydroform
  controller: you
  targets: [a]
  timestamp: 10
- card: Wall of Resurgence
  controller: you
  ability: 2
  from: w
  targets: [a]
  timestamp: 11
checks:
- inspect: a
  expect: {power: 5, toughness: 5, has_haste: true}
---
name: Raid gives one counter however many attacked
source: model-derived from the ruling on Rigging Runner, 2018-01-19
players:
  you:
    battlefield:
    - {card: Grizzly Bears, count: 3, tapped: true}
    history: {attacked: 3}
  opponent: {}
checks:
- enter:
  - {card: Rigging Runner, id: a}
  expect:
    counters:
      a:
      - {+1/+1: 1}
---
name: Darkest Hour leaves creatures with no other color
source: model-derived from the ruling on Darkest Hour, 2013-04-15
players:
  you:
    battlefield:
    - {card: Wilt-Leaf Liege, id: a}
    - {card: Grizzly Bears, id: b}
  opponent:
    battlefield: [Darkest Hour]
checks:
- inspect: a
  expect:
    colors: [B]
- inspect: b
  expect:
    colors: [B]
    power: 2
    toughness: 2
---
name: Goaded with the third player closed off, it attacks the goader or a planeswalker
source: model-derived from the ruling on Geode Rager, 2020-09-25
players:
  you:
    battlefield:
    - {card: Grizzly Bears, id: a}
  bob:
    battlefield:
    - {card: Geode Rager, id: g}
  cara:
    battlefield:
    - Blazing Archon
    - {card: Jace Beleren, id: jace}
effects:
- card: Geode Rager
  controller: bob
  ability: 2
  from: g
  targets: [you]
  affected: [a]
checks:
- attacks: you
  expect:
    options:
      a: [bob, jace]
    must_attack: [a]
---
name: A God that is no creature still holds its counters
source: model-derived from the ruling on Nylea, Keen-Eyed, 2020-01-24
players:
  you:
    battlefield:
    - card: Nylea, Keen-Eyed
      id: a
      counters: {+1/+1: 2}
  opponent: {}
checks:
- inspect: a
  expect:
    card_types: [Enchantment]
- put_counters:
  - to: a
    counters: {+1/+1: 1}
  expect:
    counters:
      a:
      - {+1/+1: 3}
---
name: An awakened land stays colorless
source: model-derived from the ruling on Roil Spout, 2015-08-25
players:
  you:
    battlefield:
    - card: Island
      id: a
      counters: {+1/+1: 4}
  opponent: {}
effects:
- card: Roil Spout
  controller: you
  ability: 2
  targets: [a]
checks:
- inspect: a
  expect:
    colors: []
    card_types: [Land, Creature]
    power: 4
    toughness: 4
---
name: Zurgo has to attack on the turn he arrives
source: model-derived from the ruling on Zurgo Helmsmasher, 2014-09-20
players:
  you:
    battlefield:
    - {card: Zurgo Helmsmasher, id: a, entered_this_turn: true}
  opponent: {}
checks:
- attacks: you
  expect:
    must_attack: [a]
    count: 1
---
name: A bestow card that has come loose is a creature and can attack
source: model-derived from the ruling on Nyxborn Eidolon, 2013-09-15
players:
  you:
    battlefield:
    - {card: Nyxborn Eidolon, id: a, summoning_sick: false}
  opponent: {}
checks:
- inspect: a
  expect:
    card_types: [Enchantment, Creature]
    subtypes: [Spirit]
    power: 2
    toughness: 1
- declare_attack: {a: opponent}
  expect: {legal: true}
---
name: Cactus Preserve takes its size from a commander off the battlefield
source: model-derived from the ruling on Cactus Preserve, 2024-04-12
players:
  you:
    battlefield:
    - {card: Cactus Preserve, id: a}
    commanders: [Edgar Markov]
  opponent: {}
effects:
- {card: Cactus Preserve, controller: you, ability: 3, from: a, x: 6}
checks:
- inspect: a
  expect:
    power: 6
    toughness: 6
    colors: [G]
    subtypes: [Desert, Plant]
---
name: A Forest made an artifact is still a basic Forest
source: model-derived from the ruling on Myr Landshaper, 2004-12-01
players:
  you:
    battlefield:
    - {card: Myr Landshaper, id: m, tapped: true}
    - {card: Forest, id: a}
  opponent: {}
effects:
- card: Myr Landshaper
  controller: you
  from: m
  targets: [a]
checks:
- inspect: a
  expect:
    card_types: [Artifact, Land]
    subtypes: [Forest]
    supertypes: [Basic]
---
name: The Servant adds a color to those already there
source: model-derived from the ruling on Painter's Servant, 2008-05-01
players:
  you:
    battlefield:
    - card: Painter's Servant
      chosen: {color: U}
  opponent:
    battlefield:
    - {card: Grizzly Bears, id: a}
checks:
- inspect: a
  expect:
    colors: [U, G]
---
name: An earlier boost stays on a creature that becomes a copy
source: model-derived from the ruling on Deceiver of Form, 2016-01-22
players:
  you:
    battlefield:
    - Deceiver of Form
    - {card: Grizzly Bears, id: a, copy_of: Hill Giant}
  opponent: {}
effects:
- card: Giant Growth
  controller: you
  targets: [a]
checks:
- inspect: a
  expect:
    power: 6
    toughness: 6
    colors: [R]
    subtypes: [Giant]
---
name: Domain counts each basic land type once
source: model-derived from the ruling on Spore Burst, 2009-02-01
players:
  you:
    battlefield:
    - {card: Matca Rioters, id: a}
    - 3 Forest
    - Volcanic Island
    - Cinder Glade
    - Wastes
  opponent:
    battlefield: [Scrubland]
checks:
- inspect: a
  expect: {power: 3, toughness: 3}
---
name: Blessing of Frost reaches a creature with protection from green
source: model-derived from the ruling on Blessing of Frost, 2021-02-05
players:
  you:
    battlefield:
    - {card: Mirran Crusader, id: a}
    - {card: Grizzly Bears, id: b}
  opponent: {}
checks:
- resolve: Blessing of Frost
  controller: you
  x: 2
  expect:
    counters:
      a:
      - {+1/+1: 2}
      - {+1/+1: 1}
      - {}
---
name: A loyalty ability that adds mana is no mana ability
source: model-derived from the ruling on Domri, Chaos Bringer, 2019-01-25
players:
  you:
    battlefield:
    - {card: 'Domri, Chaos Bringer', id: a}
  opponent: {}
checks:
- mana_from: a
  expect:
    pools: []
- could_produce: a
  expect:
    types: [R, G]
---
name: Cinder Glade is a Forest but not a basic land
source: model-derived from the ruling on Cinder Glade, 2015-08-25
players:
  you:
    battlefield:
    - {card: Cinder Glade, id: a}
    - {card: Kird Ape, id: b}
    - Nissa, Who Shakes the World
    - card: Gauntlet of Power
      chosen: {color: G}
  opponent: {}
checks:
- mana_from: a
  expect:
    pools: [RG, GG]
- inspect: b
  expect: {power: 2, toughness: 3}
---
name: A devoid creature can be given a color
source: model-derived from the ruling on Crumble to Dust, 2015-08-25
players:
  you:
    battlefield:
    - {card: Vestige of Emrakul, id: a}
  opponent: {}
effects:
- card: Cerulean Wisps
  controller: you
  ability: 1
  targets: [a]
checks:
- inspect: a
  expect:
    colors: [U]
---
name: A newly arrived Gideon is summoning sick as a creature
source: model-derived from the ruling on Gideon Jura, 2010-06-15
players:
  you:
    battlefield:
    - {card: Gideon Jura, id: a, entered_this_turn: true}
  opponent: {}
effects:
- {card: Gideon Jura, controller: you, ability: 3, from: a}
checks:
- declare_attack: {a: opponent}
  expect: {legal: false}
- can_pay: a
  symbol: T
  expect: {legal: false}
- inspect: a
  expect:
    card_types: [Creature, Planeswalker]
    power: 6
    toughness: 6
---
name: The riot counter is there before any trigger
source: model-derived from the ruling on Gruul Beastmaster, 2019-01-25
players:
  you:
    battlefield: [Forest]
  opponent: {}
checks:
- enter:
  - {card: Gruul Beastmaster, id: a}
  expect:
    counters:
      a:
      - {+1/+1: 1}
      - {}
---
name: A hybrid symbol counts once for devotion to two colors
source: model-derived from the ruling on Keranos, God of Storms, 2014-04-26
players:
  you:
    battlefield:
    - {card: 'Keranos, God of Storms', id: a}
    - 2 Izzet Guildmage
  opponent: {}
checks:
- inspect: a
  expect:
    card_types: [Enchantment]
---
name: Reduce in Stature goes by timestamp against other base sizes
source: model-derived from the ruling on Reduce in Stature, 2015-02-25
players:
  you:
    battlefield:
    - {card: Grizzly Bears, id: a}
    - {card: Hill Giant, id: b}
  opponent:
    battlefield:
    - {card: Reduce in Stature, attached_to: a, timestamp: 20}
    - {card: Reduce in Stature, attached_to: b, timestamp: 5}
effects:
- card: Biomass Mutation
  controller: you
  x: 5
  affected: [a, b]
  timestamp: 10
checks:
- inspect: a
  expect: {power: 0, toughness: 2}
- inspect: b
  expect: {power: 5, toughness: 5}
---
name: Generic and colorless symbols add no devotion
source: model-derived from the ruling on Daybreak Chimera, 2020-01-24
players:
  you:
    battlefield:
    - {card: 'Heliod, God of the Sun', id: a}
    - Daybreak Chimera
    - Savannah Lions
    - Thought-Knot Seer
    - card: Walking Ballista
      counters: {+1/+1: 1}
  opponent: {}
checks:
- inspect: a
  expect:
    card_types: [Enchantment]
---
name: Encore tokens that are tapped or face a toll may stay home
source: model-derived from the ruling on Fathom Fleet Swordjack, 2020-11-10
players:
  you:
    battlefield:
    - {card: Fathom Fleet Swordjack, id: a, token: true, entered_this_turn: true, tapped: true}
    - {card: Fathom Fleet Swordjack, id: b, token: true, entered_this_turn: true}
  bob: {}
  cara:
    battlefield: [Ghostly Prison]
effects:
- card: Fathom Fleet Swordjack
  controller: you
  ability: 2
  affected: [a]
  chosen: {player: bob}
- card: Fathom Fleet Swordjack
  controller: you
  ability: 2
  affected: [b]
  chosen: {player: cara}
checks:
- declare_attack: {}
  expect: {legal: true}
- declare_attack: {a: bob}
  expect: {legal: false}
- declare_attack: {b: cara}
  expect: {legal: true}
---
name: Unleash is decided on the way in
source: model-derived from the ruling on Chaos Imps, 2013-04-15
players:
  you:
    battlefield: [Mountain]
  opponent: {}
checks:
- enter:
  - {card: Chaos Imps, id: a}
  expect:
    counters:
      a:
      - {+1/+1: 1}
      - {}
---
name: Intimidate from the Denizen does not let a new creature attack
source: model-derived from the ruling on Shadow Alley Denizen, 2013-01-24
players:
  you:
    battlefield:
    - {card: Shadow Alley Denizen, id: d}
    - {card: Walking Corpse, id: a, entered_this_turn: true}
  opponent: {}
effects:
- card: Shadow Alley Denizen
  controller: you
  from: d
  targets: [a]
checks:
- declare_attack: {a: opponent}
  expect: {legal: false}
---
name: A boost starts from negative power, not from zero
source: model-derived from the ruling on Endling, 2019-06-14
players:
  you:
    battlefield:
    - {card: Endling, id: a}
  opponent: {}
effects:
- card: Shrink
  controller: opponent
  targets: [a]
  timestamp: 10
- card: Giant Growth
  controller: you
  targets: [a]
  timestamp: 11
checks:
- inspect: a
  expect: {power: 1, toughness: 6}
---
name: Riddlekeeper is no toll even with an empty library
source: model-derived from the ruling on Riddlekeeper, 2011-09-22
players:
  you:
    library: 0
    battlefield:
    - {card: Darksteel Juggernaut, id: a}
  opponent:
    battlefield: [Riddlekeeper]
checks:
- attacks: you
  expect:
    options:
      a: [opponent]
    must_attack: [a]
---
name: Suncleanser stops the counters from infect damage
source: model-derived from the ruling on Suncleanser, 2018-07-13
players:
  you:
    battlefield:
    - {card: Suncleanser, id: s}
    - {card: Suncleanser, id: t}
    - Glistener Elf
  opponent:
    battlefield:
    - {card: Hill Giant, id: a}
effects:
- card: Suncleanser
  controller: you
  ability: 2
  from: s
  targets: [a]
- card: Suncleanser
  controller: you
  ability: 3
  from: t
  targets: [opponent]
checks:
- put_counters:
  - to: a
    counters: {-1/-1: 1}
    by: you
    cause: combat_damage
  expect:
    counters:
      a:
      - {}
- put_counters:
  - to: opponent
    counters: {poison: 1}
    by: you
    cause: combat_damage
  expect:
    counters:
      opponent:
      - {}
---
name: Anafenza rewards a creature tapped for mana
source: model-derived from the ruling on Anafenza, the Foremost, 2014-09-20
players:
  you:
    battlefield:
    - {card: 'Anafenza, the Foremost', id: n, tapped: true}
    - {card: Llanowar Elves, id: a, tapped: true}
  opponent: {}
checks:
- resolve: Anafenza, the Foremost
  controller: you
  ability: 1
  from: n
  targets: [a]
  expect:
    counters:
      a:
      - {+1/+1: 1}
      n:
      - {}
---
name: The Altar is a Lhurgoyf without being a creature
source: model-derived from the ruling on Altar of the Goyf, 2021-06-18
players:
  you:
    battlefield:
    - {card: Altar of the Goyf, id: a}
  opponent: {}
checks:
- inspect: a
  expect:
    card_types: [Kindred, Artifact]
    subtypes: [Lhurgoyf]
---
name: Converge stops at five and ignores colorless
source: model-derived from the ruling on Skyrider Elf, 2015-08-25
players:
  you:
    battlefield: [Forest]
  opponent: {}
checks:
- enter:
  - {card: Skyrider Elf, id: a, x: 5, mana_spent: WUBRGCC}
  expect:
    counters:
      a:
      - {+1/+1: 5}
- enter:
  - {card: Skyrider Elf, id: a, x: 1, mana_spent: UGC}
  expect:
    counters:
      a:
      - {+1/+1: 2}
---
name: The Mech keeps an earlier boost once it becomes a copy
source: model-derived from the ruling on Mindlink Mech, 2022-02-18
players:
  you:
    battlefield:
    - {card: Mindlink Mech, id: a}
    - {card: Grizzly Bears, id: b, tapped: true}
  opponent: {}
effects:
- {card: Mindlink Mech, controller: you, ability: 3, from: a, timestamp: 10}
- card: Giant Growth
  controller: you
  targets: [a]
  timestamp: 11
- card: Mindlink Mech
  controller: you
  ability: 2
  from: a
  targets: [b]
  timestamp: 12
checks:
- inspect: a
  expect:
    power: 7
    toughness: 6
    card_types: [Artifact, Creature]
    subtypes: [Bear, Vehicle]
    colors: [G]
---
name: Detain shuts off a mana ability
source: model-derived from the ruling on New Prahv Guildmage, 2013-04-15
players:
  you:
    battlefield:
    - {card: Llanowar Elves, id: a}
  opponent:
    battlefield:
    - {card: New Prahv Guildmage, id: g}
effects:
- card: New Prahv Guildmage
  controller: opponent
  ability: 2
  from: g
  targets: [a]
checks:
- mana_from: a
  expect:
    pools: []
---
name: Scrubland is a Swamp that the Gauntlet ignores
source: model-derived from the ruling on Scrubland, 2008-10-01
players:
  you:
    battlefield:
    - {card: Scrubland, id: a}
    - card: Gauntlet of Power
      chosen: {color: W}
    - {card: Nightmare, id: b}
  opponent: {}
checks:
- mana_from: a
  expect:
    pools: [W, B]
- inspect: a
  expect:
    supertypes: []
    subtypes: [Plains, Swamp]
- inspect: b
  expect: {power: 1, toughness: 1}
---
name: Under the Splendor only noncreatures still make mana
source: model-derived from the ruling on Overwhelming Splendor, 2017-07-14
players:
  you:
    battlefield:
    - {card: Llanowar Elves, id: a}
    - {card: Sol Ring, id: b}
  opponent:
    battlefield:
    - {card: Overwhelming Splendor, attached_to: you}
checks:
- mana_from: a
  expect:
    pools: []
- mana_from: b
  expect:
    pools: [CC]
---
name: The Diplomats force an attack but not its direction
source: model-derived from the ruling on Goblin Diplomats, 2013-07-01
players:
  you:
    battlefield:
    - {card: Grizzly Bears, id: a}
  bob:
    battlefield:
    - {card: Goblin Diplomats, id: g, tapped: true}
  cara:
    battlefield:
    - {card: Jace Beleren, id: jace}
effects:
- {card: Goblin Diplomats, controller: bob, from: g}
checks:
- attacks: you
  expect:
    options:
      a: [bob, cara, jace]
    must_attack: [a]
---
name: Your Aura on an opposing creature adds to your devotion
source: model-derived from the ruling on Gray Merchant of Asphodel, 2020-01-24
players:
  you:
    battlefield:
    - {card: 'Erebos, God of the Dead', id: a}
    - Gray Merchant of Asphodel
    - Walking Corpse
    - {card: Dead Weight, attached_to: b}
  opponent:
    battlefield:
    - {card: Hill Giant, id: b}
checks:
- inspect: a
  expect:
    card_types: [Enchantment, Creature]
    power: 5
    toughness: 7
---
name: An awakened Forest keeps its types and its mana
source: model-derived from the ruling on Earthen Arms, 2015-08-25
players:
  you:
    battlefield:
    - card: Forest
      id: a
      counters: {+1/+1: 4}
  opponent: {}
effects:
- card: Earthen Arms
  controller: you
  ability: 2
  targets: [a]
checks:
- inspect: a
  expect:
    card_types: [Land, Creature]
    subtypes: [Forest, Elemental]
    supertypes: [Basic]
- mana_from: a
  expect:
    pools: [G]
---
name: Symbols in rules text add no devotion
source: model-derived from the ruling on Mogis's Marauder, 2013-09-15
players:
  you:
    battlefield:
    - {card: 'Erebos, God of the Dead', id: a}
    - Mogis's Marauder
    - Endling
  opponent: {}
checks:
- inspect: a
  expect:
    card_types: [Enchantment]
---
name: The Salvager gets one counter for an artifact creature
source: model-derived from the ruling on Defiant Salvager, 2020-11-10
players:
  you:
    battlefield:
    - {card: Defiant Salvager, id: a}
    graveyard: [Ornithopter]
  opponent: {}
checks:
- resolve: Defiant Salvager
  controller: you
  from: a
  expect:
    counters:
      a:
      - {+1/+1: 1}
---
name: A Blade Sliver that is no Sliver boosts only the others
source: model-derived from the ruling on Blade Sliver, 2013-07-01
players:
  you:
    battlefield:
    - {card: Blade Sliver, id: a}
    - {card: Fury Sliver, id: b}
    - {card: Imagecrafter, id: i, tapped: true}
  opponent: {}
effects:
- card: Imagecrafter
  controller: you
  from: i
  targets: [a]
  chosen: {creature_type: Goblin}
checks:
- inspect: a
  expect: {power: 2, toughness: 2}
- inspect: b
  expect: {power: 4, toughness: 3}
---
name: Each encore token is bound to its own opponent
source: model-derived from the ruling on Soul of Eternity, 2020-11-10
players:
  you:
    battlefield:
    - {card: Soul of Eternity, id: a, token: true, entered_this_turn: true}
    - {card: Soul of Eternity, id: b, token: true, entered_this_turn: true}
  bob: {}
  cara: {}
effects:
- card: Soul of Eternity
  controller: you
  ability: 2
  affected: [a]
  chosen: {player: bob}
- card: Soul of Eternity
  controller: you
  ability: 2
  affected: [b]
  chosen: {player: cara}
checks:
- attacks: you
  expect:
    options:
      a: [bob]
      b: [cara]
    count: 1
---
name: Hybrid and Phyrexian symbols add to devotion
source: model-derived from the ruling on Erebos, Bleak-Hearted, 2020-01-24
players:
  you:
    battlefield:
    - {card: 'Erebos, Bleak-Hearted', id: a}
    - Vault Skirge
    - Reaper King
    - Golgari Guildmage
  opponent: {}
checks:
- inspect: a
  expect:
    card_types: [Enchantment, Creature]
    power: 5
    toughness: 6
---
name: Mowu adds to the counters that he enters with
source: model-derived from the ruling on Mowu, Loyal Companion, 2019-05-03
players:
  you:
    battlefield: [Forest]
  opponent: {}
checks:
- enter:
  - card: Mowu, Loyal Companion
    id: a
    cast: false
    with_counters: {+1/+1: 1}
  expect:
    counters:
      a:
      - {+1/+1: 2}
---
name: A tapped land stays tapped as Vitu-Ghazi
source: model-derived from the ruling on Awakening of Vitu-Ghazi, 2019-05-03
players:
  you:
    battlefield:
    - card: Forest
      id: a
      tapped: true
      counters: {+1/+1: 9}
  opponent: {}
effects:
- card: Awakening of Vitu-Ghazi
  controller: you
  targets: [a]
checks:
- declare_attack: {a: opponent}
  expect: {legal: false}
- inspect: a
  expect: {power: 9, toughness: 9, has_haste: true}
---
name: Extra land types leave supertypes alone
source: model-derived from the ruling on Dryad of the Ilysian Grove, 2020-01-24
players:
  you:
    battlefield:
    - Dryad of the Ilysian Grove
    - {card: Karakas, id: a}
    - {card: Forest, id: b}
  opponent: {}
checks:
- inspect: a
  expect:
    supertypes: [Legendary]
    subtypes: [Plains, Island, Swamp, Mountain, Forest]
- inspect: b
  expect:
    supertypes: [Basic]
---
name: Copy Artifact on an artifact creature has three card types
source: model-derived from the ruling on Copy Artifact, 2004-10-04
players:
  you:
    battlefield:
    - {card: Copy Artifact, id: a, copy_of: Ornithopter}
  opponent:
    battlefield: [Ornithopter]
checks:
- inspect: a
  expect:
    card_types: [Artifact, Creature, Enchantment]
    power: 0
    toughness: 2
---
name: A copy of Sarkhan as a Dragon enters with printed loyalty
source: model-derived from the ruling on Sarkhan, the Dragonspeaker, 2014-09-20
players:
  you:
    battlefield:
    - card: Sarkhan, the Dragonspeaker
      id: s
      counters: {loyalty: 5}
  opponent: {}
effects:
- {card: 'Sarkhan, the Dragonspeaker', controller: you, ability: 1, from: s}
checks:
- enter:
  - {card: Clever Impersonator, id: a, copy_of: s}
  expect:
    counters:
      a:
      - {loyalty: 4}
---
name: Boosts and counters go on top of a leveled size
source: model-derived from the ruling on Knight of Cliffhaven, 2010-06-15
players:
  you:
    battlefield:
    - Glorious Anthem
    - card: Knight of Cliffhaven
      id: a
      counters: {level: 2, +1/+1: 1}
  opponent: {}
effects:
- card: Giant Growth
  controller: you
  targets: [a]
- card: Twisted Image
  controller: you
  ability: 1
  targets: [a]
checks:
- inspect: a
  expect: {power: 8, toughness: 7}
