# 100 official rulings drawn at random (seed 1226001), each written as a board before any was run. The values are
# model-derived. Where a check is incomplete, `expect` holds the true value.
name: A devotion ability counts its own source
source: model-derived from the ruling on Klothys's Design, 2020-01-24
players:
  you:
    battlefield:
    - {card: Karametra's Acolyte, id: a}
    - Elvish Warrior
  opponent:
    battlefield: [Llanowar Elves]
checks:
- mana_from: a
  expect:
    pools: [GGG]
---
name: Symbols in rules text add no devotion
source: model-derived from the ruling on Daybreak Chimera, 2020-01-24
players:
  you:
    battlefield:
    - {card: 'Daxos, Blessed by the Sun', id: daxos}
    - Daybreak Chimera
    - Paragon of the Amesha
  opponent: {}
checks:
- inspect: daxos
  expect: {power: 2, toughness: 5}
---
name: A lord that stops being a Sliver still boosts the other Slivers
source: model-derived from the ruling on Mistform Sliver, 2013-07-01
players:
  you:
    battlefield:
    - {card: Muscle Sliver, id: lord}
    - {card: Mistform Sliver, id: mist}
    - {card: Imagecrafter, id: img}
  opponent: {}
effects:
- card: Imagecrafter
  controller: you
  from: img
  targets: [lord]
  chosen: {creature_type: Goblin}
checks:
- inspect: lord
  expect:
    power: 1
    toughness: 1
    subtypes: [Goblin]
- inspect: mist
  expect: {power: 2, toughness: 2}
---
name: Energy is a counter that a player gets, so an adder reaches it
source: model-derived from the ruling on Aethertide Whale, 2017-02-09
players:
  you:
    battlefield:
    - {card: Aethertide Whale, id: whale}
    - Winding Constrictor
  opponent: {}
checks:
- resolve: Aethertide Whale
  controller: you
  ability: 2
  from: whale
  expect:
    counters:
      you:
      - {energy: 7}
---
name: An earlier pump and a counter stay on top of the Fish's base size
source: model-derived from the ruling on Ichthyomorphosis, 2020-01-24
players:
  you:
    battlefield:
    - card: Grizzly Bears
      id: bear
      counters: {+1/+1: 1}
      timestamp: 1
  opponent:
    battlefield:
    - {card: Ichthyomorphosis, attached_to: bear, timestamp: 5}
effects:
- card: Giant Growth
  controller: you
  targets: [bear]
  timestamp: 2
checks:
- inspect: bear
  expect:
    power: 4
    toughness: 5
    colors: [U]
    subtypes: [Fish]
---
name: Two switches cancel, one does not
source: model-derived from the ruling on Turtleshell Changeling, 2013-04-15
players:
  you:
    battlefield:
    - {card: Turtleshell Changeling, id: twice}
    - {card: Turtleshell Changeling, id: once}
  opponent: {}
effects:
- {card: Turtleshell Changeling, controller: you, ability: 2, from: twice}
- {card: Turtleshell Changeling, controller: you, ability: 2, from: twice}
- {card: Turtleshell Changeling, controller: you, ability: 2, from: once}
checks:
- inspect: twice
  expect: {power: 1, toughness: 4}
- inspect: once
  expect: {power: 4, toughness: 1}
---
name: A modal double-faced permanent has the mana value of the face that is up
source: model-derived from the ruling on Barkchannel Pathway // Tidechannel Pathway, 2021-02-05
players:
  you:
    battlefield:
    - {card: Tidechannel Pathway, id: path}
    - {card: Song-Mad Ruins, id: ruins}
    - {card: 'Valkmira, Protector''s Shield', id: shield}
  opponent: {}
checks:
- inspect: path
  expect: {mana_value: 0}
- inspect: ruins
  expect: {mana_value: 0}
- inspect: shield
  expect: {mana_value: 4}
---
name: Loyalty added as a cost escapes a doubler of effects (Doubling Season stands in for the plane)
source: model-derived from the ruling on Selesnya Loft Gardens, 2012-06-01
players:
  you:
    battlefield:
    - {card: Jace Beleren, id: jace}
    - Doubling Season
  opponent: {}
checks:
- put_counters:
  - to: [jace]
    counters: {loyalty: 2}
    by: you
    cause: cost
  expect:
    counters:
      jace:
      - {loyalty: 5}
- put_counters:
  - to: [jace]
    counters: {loyalty: 2}
    by: you
    cause: effect
  expect:
    counters:
      jace:
      - {loyalty: 7}
---
name: Tribute counters are there as the creature enters
source: model-derived from the ruling on Flame-Wreathed Phoenix, 2014-02-01
players:
  you: {}
  opponent: {}
checks:
- enter:
  - {card: Flame-Wreathed Phoenix, id: ph, controller: you}
  expect:
    counters:
      ph:
      - {+1/+1: 2}
      - {}
---
name: An animated Totem is summoning sick only if it is new
source: model-derived from the ruling on Weatherseed Totem, 2008-08-01
players:
  you:
    battlefield:
    - {card: Weatherseed Totem, id: new, entered_this_turn: true}
    - {card: Weatherseed Totem, id: old}
  opponent: {}
effects:
- {card: Weatherseed Totem, controller: you, ability: 2, from: new}
- {card: Weatherseed Totem, controller: you, ability: 2, from: old}
checks:
- can_pay: new
  symbol: T
  expect: {legal: false}
- can_pay: old
  symbol: T
  expect: {legal: true}
- declare_attack: {new: opponent}
  expect: {legal: false}
- declare_attack: {old: opponent}
  expect: {legal: true}
---
name: Only a Vehicle that is already crewed can be declared
source: model-derived from the ruling on Aethersphere Harvester, 2017-09-29
players:
  you:
    battlefield:
    - {card: Aethersphere Harvester, id: crewed}
    - {card: Aethersphere Harvester, id: parked}
    - {card: Grizzly Bears, tapped: true}
  opponent: {}
effects:
- {card: Aethersphere Harvester, controller: you, ability: 4, from: crewed}
checks:
- declare_attack: {crewed: opponent}
  expect: {legal: true}
- declare_attack: {parked: opponent}
  expect: {legal: false}
---
name: The Annex taxes attacks on both player and planeswalker, so none is forced
source: model-derived from the ruling on Norn's Annex, 2011-06-01
players:
  you:
    battlefield:
    - {card: Juggernaut, id: jug}
  opponent:
    battlefield:
    - Norn's Annex
    - {card: Jace Beleren, id: jace}
checks:
- attacks: you
  expect:
    options:
      jug: [none, opponent, jace]
    max_requirements: 0
---
name: Power set to zero can still be raised afterwards
source: model-derived from the ruling on Singing Tree, 2005-11-01
players:
  you:
    battlefield:
    - {card: Hill Giant, id: giant}
  opponent:
    battlefield:
    - {card: Singing Tree, id: tree, tapped: true}
effects:
- card: Singing Tree
  controller: opponent
  from: tree
  targets: [giant]
- card: Giant Growth
  controller: you
  targets: [giant]
checks:
- inspect: giant
  expect: {power: 3, toughness: 6}
---
name: Kamahl's bonus misses a land animated later and a late arrival
source: model-derived from the ruling on Kamahl, Heart of Krosa, 2020-11-10
players:
  you:
    battlefield:
    - {card: 'Kamahl, Heart of Krosa', id: kam}
    - {card: Grizzly Bears, id: bear}
    - {card: Forest, id: land}
    - {card: Hill Giant, id: giant, entered_this_turn: true}
  opponent: {}
effects:
- card: Kamahl, Heart of Krosa
  controller: you
  ability: 1
  from: kam
  affected: [kam, bear]
- card: Kamahl, Heart of Krosa
  controller: you
  ability: 2
  from: kam
  targets: [land]
checks:
- inspect: bear
  expect: {power: 5, toughness: 5}
- inspect: land
  expect: {power: 1, toughness: 1}
- inspect: giant
  expect: {power: 3, toughness: 3}
- inspect: kam
  expect: {power: 8, toughness: 8}
---
name: A Gideon animated on the turn he arrives is summoning sick
source: model-derived from the ruling on Gideon, Champion of Justice, 2013-01-24
players:
  you:
    battlefield:
    - {card: 'Gideon, Champion of Justice', id: gid, entered_this_turn: true}
  opponent: {}
effects:
- {card: 'Gideon, Champion of Justice', controller: you, ability: 2, from: gid}
checks:
- declare_attack: {gid: opponent}
  expect: {legal: false}
- can_pay: gid
  symbol: T
  expect: {legal: false}
---
name: Any kind of counter makes a creature modified
source: model-derived from the ruling on Kodama of the West Tree, 2022-02-18
players:
  you:
    battlefield:
    - Kodama of the West Tree
    - Invigorating Hot Spring
    - card: Hill Giant
      id: giant
      counters: {bounty: 1}
    - {card: Grizzly Bears, id: bear}
  opponent: {}
checks:
- inspect: giant
  expect: {has_haste: true}
- inspect: bear
  expect: {has_haste: false}
---
name: The Ozolith's counters count once it is a creature
source: model-derived from the ruling on The Ozolith, 2020-04-17
players:
  you:
    battlefield:
    - card: The Ozolith
      id: live
      counters: {+1/+1: 2}
    - {card: Ensoul Artifact, attached_to: live}
  opponent:
    battlefield:
    - card: The Ozolith
      id: inert
      counters: {+1/+1: 2}
checks:
- inspect: live
  expect: {power: 7, toughness: 7}
- inspect: inert
  expect:
    card_types: [Artifact]
---
name: A copy of a copy is whatever the first one copies
source: model-derived from the ruling on Cytoshape, 2006-05-01
players:
  you:
    battlefield:
    - {card: Clone, id: clone, copy_of: Hill Giant}
    - {card: Grizzly Bears, id: bear, copy_of: clone}
  opponent: {}
checks:
- inspect: bear
  expect:
    power: 3
    toughness: 3
    subtypes: [Giant]
    colors: [R]
    mana_value: 4
---
name: Belbe makes mana on the turn of an opponent who lost life
source: model-derived from the ruling on Belbe, Corrupted Observer, 2020-11-10
players:
  you:
    battlefield:
    - {card: 'Belbe, Corrupted Observer', id: belbe}
  opponent:
    life: 17
    history: {life_lost: 3}
active: opponent
checks:
- could_produce: belbe
  expect:
    types: [C]
---
name: One poison counter is enough to be poisoned
source: model-derived from the ruling on Viridian Betrayers, 2011-06-01
players:
  you:
    battlefield:
    - {card: Chained Throatseeker, id: seeker}
  opponent:
    counters: {poison: 1}
  cara: {}
checks:
- attacks: you
  expect:
    options:
      seeker: [none, opponent]
---
name: Riptide's base size beats earlier setters and loses to later ones
source: model-derived from the ruling on Risen Riptide, 2020-09-25
players:
  you:
    battlefield:
    - {card: Risen Riptide, id: a}
    - {card: Risen Riptide, id: b}
  opponent: {}
effects:
- card: Diminish
  controller: opponent
  targets: [a]
  timestamp: 10
- {card: Risen Riptide, controller: you, from: a, timestamp: 11}
- {card: Risen Riptide, controller: you, from: b, timestamp: 12}
- card: Diminish
  controller: opponent
  targets: [b]
  timestamp: 13
checks:
- inspect: a
  expect: {power: 5, toughness: 5}
- inspect: b
  expect: {power: 1, toughness: 1}
---
name: Each Dearly Departed in the graveyard adds a counter
source: model-derived from the ruling on Dearly Departed, 2011-09-22
players:
  you:
    graveyard: [2 Dearly Departed]
  opponent: {}
checks:
- enter:
  - {card: Fugitive Wizard, id: w, controller: you}
  expect:
    counters:
      w:
      - {+1/+1: 2}
- enter:
  - {card: Grizzly Bears, id: bear, controller: you}
  expect:
    counters:
      bear:
      - {}
---
name: Sliver boosts add up
source: model-derived from the ruling on Muscle Sliver, 2013-07-01
players:
  you:
    battlefield:
    - 2 Muscle Sliver
    - {card: Metallic Sliver, id: m}
  opponent:
    battlefield: [Muscle Sliver]
checks:
- inspect: m
  expect: {power: 4, toughness: 4}
---
name: Infinite power can be set to a number
source: model-derived from the ruling on Infinity Elemental, 2020-02-29
players:
  you:
    battlefield:
    - {card: Infinity Elemental, id: inf}
  opponent: {}
effects:
- card: Diminish
  controller: opponent
  targets: [inf]
checks:
- inspect: inf
  expect: {power: 1, toughness: 1}
  expect_status: incomplete
---
name: Hydroform leaves a land its types and its mana
source: model-derived from the ruling on Hydroform, 2013-01-24
players:
  you:
    battlefield:
    - {card: Snow-Covered Plains, id: land}
  opponent: {}
effects:
- card: Hydroform
  controller: you
  targets: [land]
checks:
- inspect: land
  expect:
    power: 3
    toughness: 3
    card_types: [Land, Creature]
    subtypes: [Plains, Elemental]
    supertypes: [Basic, Snow]
- mana_from: land
  expect:
    pools: [W]
---
name: Darksteel Mutation keeps the colors
source: model-derived from the ruling on Darksteel Mutation, 2013-10-17
players:
  you:
    battlefield:
    - {card: Winding Constrictor, id: s}
  opponent:
    battlefield:
    - {card: Darksteel Mutation, attached_to: s}
checks:
- inspect: s
  expect:
    power: 0
    toughness: 1
    colors: [B, G]
    card_types: [Artifact, Creature]
    subtypes: [Insect]
---
name: Goaded by some it attacks the rest; goaded by all it picks
source: model-derived from the ruling on Martial Impetus, 2020-04-17
players:
  you:
    battlefield:
    - card: Grizzly Bears
      id: bear
      goaded_by: [cara]
    - card: Hill Giant
      id: giant
      goaded_by: [cara, dan]
  opponent:
    battlefield:
    - {card: Martial Impetus, attached_to: bear}
    - {card: Martial Impetus, attached_to: giant}
  cara: {}
  dan: {}
checks:
- attacks: you
  expect:
    options:
      bear: [dan]
      giant: [opponent, cara, dan]
    count: 3
---
name: Devoid leaves no color from the cost
source: model-derived from the ruling on Ulamog's Reclaimer, 2015-08-25
players:
  you:
    battlefield:
    - {card: Ulamog's Reclaimer, id: r}
  opponent: {}
checks:
- inspect: r
  expect:
    colors: []
---
name: A spell copy stays kicked, a copy of the permanent does not
source: model-derived from the ruling on Inscription of Insight, 2020-09-25
players:
  you:
    battlefield:
    - card: Kavu Primarch
      id: orig
      counters: {+1/+1: 4}
  opponent: {}
checks:
- enter:
  - {card: Kavu Primarch, id: c, controller: you, spell_copy: true, kicked: true}
  expect:
    counters:
      c:
      - {+1/+1: 4}
- enter:
  - {card: Clone, id: c, controller: you, copy_of: orig}
  expect:
    counters:
      c:
      - {}
---
name: With Alibou gone a new artifact creature has no haste
source: model-derived from the ruling on Alibou, Ancient Witness, 2021-04-16
players:
  you:
    graveyard: ['Alibou, Ancient Witness']
    battlefield:
    - {card: Memnite, id: mine, entered_this_turn: true}
  opponent:
    battlefield:
    - Alibou, Ancient Witness
    - {card: Memnite, id: theirs}
checks:
- inspect: mine
  expect: {has_haste: false}
- declare_attack: {mine: opponent}
  expect: {legal: false}
- inspect: theirs
  expect: {has_haste: true}
---
name: Colorless mana is no color for converge
source: model-derived from the ruling on Prismatic Ending, 2021-06-18
players:
  you: {}
  opponent: {}
checks:
- enter:
  - {card: Woodland Wanderer, id: w, controller: you, mana_spent: UGCC}
  expect:
    counters:
      w:
      - {+1/+1: 2}
- enter:
  - {card: Woodland Wanderer, id: w, controller: you, mana_spent: WUBG}
  expect:
    counters:
      w:
      - {+1/+1: 4}
---
name: A new creature can't pay the tap symbol of outlast
source: model-derived from the ruling on Salt Road Patrol, 2014-09-20
players:
  you:
    battlefield:
    - {card: Salt Road Patrol, id: new, summoning_sick: true}
    - {card: Salt Road Patrol, id: old}
  opponent: {}
checks:
- can_pay: new
  symbol: T
  expect: {legal: false}
- can_pay: old
  symbol: T
  expect: {legal: true}
---
name: Unstable Frontier replaces land types and abilities but no supertype
source: model-derived from the ruling on Unstable Frontier, 2009-02-01
players:
  you:
    battlefield:
    - {card: Unstable Frontier, id: f, tapped: true}
    - {card: Urborg, id: u}
    - {card: Unstable Frontier, id: f2, tapped: true}
    - {card: Forest, id: land}
  opponent: {}
effects:
- card: Unstable Frontier
  controller: you
  ability: 2
  from: f
  targets: [u]
  chosen: {land_type: Island}
- card: Unstable Frontier
  controller: you
  ability: 2
  from: f2
  targets: [land]
  chosen: {land_type: Mountain}
checks:
- could_produce: u
  expect:
    types: [U]
- inspect: u
  expect:
    subtypes: [Island]
    supertypes: [Legendary]
- mana_from: land
  expect:
    pools: [R]
- inspect: land
  expect:
    subtypes: [Mountain]
    supertypes: [Basic]
---
name: Tyrite Sanctum gives a counter to what is a God already
source: model-derived from the ruling on Tyrite Sanctum, 2021-02-05
players:
  you:
    battlefield:
    - {card: Tyrite Sanctum, id: s, tapped: true}
    - {card: 'Reidane, God of the Worthy', id: god}
  opponent: {}
checks:
- resolve: Tyrite Sanctum
  controller: you
  ability: 2
  from: s
  targets: [god]
  expect:
    counters:
      god:
      - {+1/+1: 1}
---
name: Fabricate puts nothing on the creature as it enters
source: model-derived from the ruling on Marionette Master, 2016-09-20
players:
  you:
    battlefield: [Hardened Scales]
  opponent: {}
checks:
- enter:
  - {card: Marionette Master, id: m, controller: you}
  expect:
    counters:
      m:
      - {}
---
name: Delirium counts card types, not supertypes or subtypes
source: model-derived from the ruling on Paranoid Parish-Blade, 2016-04-08
players:
  you:
    graveyard: ['Isamaru, Hound of Konda', Snow-Covered Plains, Pacifism]
    battlefield:
    - {card: Paranoid Parish-Blade, id: a}
  opponent:
    graveyard: [Boggart Shenanigans, Memnite]
    battlefield:
    - {card: Paranoid Parish-Blade, id: b}
checks:
- inspect: a
  expect: {power: 3, toughness: 2}
- inspect: b
  expect: {power: 4, toughness: 2}
---
name: The opponent is the one who puts tribute counters
source: model-derived from the ruling on Snake of the Golden Grove, 2017-04-18
players:
  you:
    battlefield: ['Vorinclex, Monstrous Raider']
  opponent: {}
checks:
- enter:
  - {card: Snake of the Golden Grove, id: s, controller: you}
  expect:
    counters:
      s:
      - {+1/+1: 1}
      - {}
---
name: A Saga's controller puts its lore counters, on entering and each turn
source: model-derived from the ruling on The Binding of the Titans, 2020-01-24
players:
  you:
    battlefield:
    - Vorinclex, Monstrous Raider
    - card: The Binding of the Titans
      id: old
      counters: {lore: 1}
  opponent: {}
checks:
- enter:
  - {card: The Binding of the Titans, id: s, controller: you}
  expect:
    counters:
      s:
      - {lore: 2}
- put_counters:
  - to: [old]
    counters: {lore: 1}
    by: you
    cause: turn_based
  expect:
    counters:
      old:
      - {lore: 3}
---
name: Gideon draws only the creatures that are able to attack
source: model-derived from the ruling on Gideon Jura, 2010-06-15
players:
  you:
    battlefield:
    - {card: Grizzly Bears, id: bear}
    - {card: Hill Giant, id: giant, tapped: true}
    - {card: Memnite, id: sick, summoning_sick: true}
    - {card: Savannah Lions, id: lion}
  opponent:
    battlefield:
    - card: Gideon Jura
      id: gid
      counters: {loyalty: 8}
    - {card: Pacifism, attached_to: lion}
effects:
- card: Gideon Jura
  controller: opponent
  ability: 1
  from: gid
  targets: [you]
checks:
- attacks: you
  expect:
    declarations:
    - {bear: gid}
    must_attack: [bear]
---
name: Heritage Druid makes mana with new Elves, using no tap symbol
source: model-derived from the ruling on Heritage Druid, 2016-06-08
players:
  you:
    battlefield:
    - {card: Heritage Druid, id: d, entered_this_turn: true}
    - {card: Elvish Warrior, count: 2, entered_this_turn: true}
  opponent: {}
checks:
- mana_from: d
  tap: false
  expect:
    pools: [GGG]
- mana_from: d
  tap: true
  expect:
    pools: []
---
name: Errantry's creature attacks by itself or not at all
source: model-derived from the ruling on Errantry, 2008-10-01
players:
  you:
    battlefield:
    - {card: Grizzly Bears, id: bear}
    - {card: Hill Giant, id: giant}
    - {card: Errantry, attached_to: bear}
  opponent: {}
checks:
- attacks: you
  expect:
    declarations:
    - {}
    - {bear: opponent}
    - {giant: opponent}
---
name: The Mimic enters with the counters of what it copies
source: model-derived from the ruling on Mirrorhall Mimic // Ghastly Mimicry, 2021-11-19
players:
  you:
    battlefield:
    - card: Spike Feeder
      id: sp
      counters: {+1/+1: 1}
  opponent: {}
checks:
- enter:
  - {card: Mirrorhall Mimic, id: m, controller: you, copy_of: Spike Feeder}
  expect:
    counters:
      m:
      - {+1/+1: 2}
---
name: Generic and X symbols don't wake Nylea
source: model-derived from the ruling on Nylea, Keen-Eyed, 2020-01-24
players:
  you:
    battlefield:
    - {card: 'Nylea, Keen-Eyed', id: n}
    - Elvish Warrior
    - Grizzly Bears
    - Sol Ring
    - card: Endless One
      counters: {+1/+1: 3}
  opponent: {}
checks:
- inspect: n
  expect:
    card_types: [Enchantment]
---
name: Hybrid, two-brid and Phyrexian symbols all add devotion
source: model-derived from the ruling on Aspect of Hydra, 2013-09-15
players:
  you:
    battlefield:
    - {card: Karametra's Acolyte, id: a}
    - Kitchen Finks
    - Reaper King
    - Birthing Pod
  opponent: {}
checks:
- mana_from: a
  expect:
    pools: [GGGGG]
---
name: Copy Enchantment that copies nothing is a plain enchantment
source: model-derived from the ruling on Copy Enchantment, 2005-10-01
players:
  you:
    battlefield:
    - {card: Copy Enchantment, id: c}
    - Glorious Anthem
    - {card: Grizzly Bears, id: bear}
  opponent: {}
checks:
- inspect: c
  expect:
    card_types: [Enchantment]
    colors: [U]
    mana_value: 3
- inspect: bear
  expect: {power: 3, toughness: 3}
---
name: A God short of devotion is a legendary enchantment with no creature type
source: model-derived from the ruling on Kruphix, God of Horizons, 2014-04-26
players:
  you:
    battlefield:
    - {card: 'Kruphix, God of Horizons', id: k}
  opponent: {}
checks:
- inspect: k
  expect:
    card_types: [Enchantment]
    subtypes: []
    supertypes: [Legendary]
---
name: A transformed Saga has its front's mana value
source: model-derived from the ruling on The Dragon-Kami Reborn // Dragon-Kami's Egg, 2022-02-18
players:
  you:
    battlefield:
    - {card: Dragon-Kami's Egg, id: egg}
  opponent: {}
checks:
- inspect: egg
  expect: {mana_value: 3}
---
name: Proliferate can reach an opponent's permanent
source: model-derived from the ruling on Karn's Bastion, 2021-03-19
players:
  you:
    battlefield:
    - {card: Karn's Bastion, id: kb, tapped: true}
    - card: Grizzly Bears
      id: bear
      counters: {+1/+1: 1}
  opponent:
    battlefield:
    - card: Hill Giant
      id: giant
      counters: {-1/-1: 1}
checks:
- resolve: Karn's Bastion
  controller: you
  ability: 2
  from: kb
  expect:
    counters:
      bear:
      - {+1/+1: 1}
      - {+1/+1: 2}
      giant:
      - {-1/-1: 1}
      - {-1/-1: 2}
---
name: The Kronch needs another attacker
source: model-derived from the ruling on Raging Kronch, 2019-05-03
players:
  you:
    battlefield:
    - {card: Raging Kronch, id: k}
    - {card: Grizzly Bears, id: bear}
  opponent: {}
checks:
- attacks: you
  expect:
    declarations:
    - {}
    - {bear: opponent}
    - {bear: opponent, k: opponent}
---
name: A copy of a converge spell had no colors spent
source: model-derived from the ruling on Brilliant Spectrum, 2015-08-25
players:
  you: {}
  opponent: {}
checks:
- enter:
  - {card: Woodland Wanderer, id: w, controller: you, spell_copy: true}
  expect:
    counters:
      w:
      - {}
---
name: An entering God's own symbols don't make it a creature for replacements
source: model-derived from the ruling on Athreos, Shroud-Veiled, 2020-01-24
players:
  you:
    battlefield: ['Grumgully, the Generous', 2 Daybreak Chimera, 2 Savannah Lions]
  opponent:
    battlefield: ['Grumgully, the Generous', 3 Daybreak Chimera, Savannah Lions]
checks:
- enter:
  - {card: 'Athreos, Shroud-Veiled', id: a, controller: you}
  expect:
    counters:
      a:
      - {}
- enter:
  - {card: 'Athreos, Shroud-Veiled', id: a, controller: opponent, cast: false}
  expect:
    counters:
      a:
      - {+1/+1: 1}
---
name: True Polymorph's copy persists with the spell in the graveyard
source: model-derived from the ruling on True Polymorph, 2021-07-23
players:
  you:
    graveyard: [True Polymorph]
    battlefield:
    - {card: Grizzly Bears, id: bear}
    - {card: Sol Ring, id: ring}
  opponent: {}
effects:
- card: True Polymorph
  controller: you
  targets: [bear, ring]
checks:
- inspect: bear
  expect:
    card_types: [Artifact]
    mana_value: 1
    colors: []
- mana_from: bear
  expect:
    pools: [CC]
---
name: The Metamorph copies printed values only and adds artifact
source: model-derived from the ruling on Phyrexian Metamorph, 2011-06-01
players:
  you:
    battlefield:
    - {card: Phyrexian Metamorph, id: m, copy_of: bear}
  opponent:
    battlefield:
    - card: Grizzly Bears
      id: bear
      tapped: true
      counters: {+1/+1: 2}
effects:
- card: Giant Growth
  controller: opponent
  targets: [bear]
checks:
- inspect: m
  expect:
    power: 2
    toughness: 2
    card_types: [Artifact, Creature]
    subtypes: [Bear]
    colors: [G]
---
name: Boosts, counters and a switch all apply over a leveler's size
source: model-derived from the ruling on Null Champion, 2010-06-15
players:
  you:
    battlefield:
    - Glorious Anthem
    - card: Null Champion
      id: n
      counters: {level: 4, +1/+1: 1}
  opponent: {}
effects:
- card: Twisted Image
  controller: you
  targets: [n]
- card: Giant Growth
  controller: you
  targets: [n]
checks:
- inspect: n
  expect: {power: 8, toughness: 12}
---
name: Goad forces neither a tapped creature nor a payment
source: model-derived from the ruling on Shiny Impetus, 2020-04-17
players:
  you:
    battlefield:
    - {card: Grizzly Bears, id: bear}
    - {card: Hill Giant, id: giant, tapped: true}
  opponent:
    battlefield:
    - Propaganda
    - {card: Shiny Impetus, attached_to: bear}
    - {card: Shiny Impetus, attached_to: giant}
checks:
- attacks: you
  expect:
    declarations:
    - {}
    - {bear: opponent}
    must_attack: []
---
name: Two full graveyards give the Swimmer one bonus
source: model-derived from the ruling on Swimmer in Nightmares, 2020-01-24
players:
  you:
    graveyard: [10 Island]
    battlefield:
    - {card: Swimmer in Nightmares, id: s}
  opponent:
    graveyard: [12 Forest]
checks:
- inspect: s
  expect: {power: 4, toughness: 4}
---
name: A copy of a leveler goes by its own level counters
source: model-derived from the ruling on Caravan Escort, 2010-06-15
players:
  you:
    battlefield:
    - card: Caravan Escort
      id: e
      counters: {level: 5}
    - {card: Clone, id: a, copy_of: e}
    - card: Clone
      id: b
      copy_of: e
      counters: {level: 2}
  opponent: {}
checks:
- inspect: a
  expect: {power: 1, toughness: 1}
- inspect: b
  expect: {power: 2, toughness: 2}
- inspect: e
  expect: {power: 5, toughness: 5}
---
name: The infect creature's controller puts the damage counters
source: model-derived from the ruling on Obelisk Spider, 2017-04-18
players:
  you:
    battlefield: ['Vorinclex, Monstrous Raider', Glistener Elf]
  opponent:
    battlefield:
    - {card: Hill Giant, id: giant}
checks:
- put_counters:
  - to: [giant]
    counters: {-1/-1: 1}
    by: you
    cause: combat_damage
  expect:
    counters:
      giant:
      - {-1/-1: 2}
---
name: A Phyrexian symbol is worth one mana value
source: model-derived from the ruling on Ruthless Invasion, 2011-06-01
players:
  you:
    battlefield:
    - {card: Norn's Annex, id: a}
    - {card: Porcelain Legionnaire, id: p}
  opponent: {}
checks:
- inspect: a
  expect: {mana_value: 5}
- inspect: p
  expect: {mana_value: 3}
---
name: Crewing an animated Vehicle doesn't reset its size
source: model-derived from the ruling on Ovalchase Dragster, 2017-09-29
players:
  you:
    battlefield:
    - {card: Ovalchase Dragster, id: d}
    - {card: Ensoul Artifact, attached_to: d}
    - {card: Grizzly Bears, tapped: true}
  opponent: {}
effects:
- {card: Ovalchase Dragster, controller: you, ability: 2, from: d}
checks:
- inspect: d
  expect:
    power: 5
    toughness: 5
    card_types: [Artifact, Creature]
---
name: Memnarch's changes outlast Memnarch
source: model-derived from the ruling on Memnarch, 2004-12-01
players:
  you:
    graveyard: [Memnarch]
    battlefield:
    - {card: Forest, id: land, owner: opponent}
  opponent: {}
effects:
- card: Memnarch
  controller: you
  ability: 1
  targets: [land]
- card: Memnarch
  controller: you
  ability: 2
  targets: [land]
checks:
- inspect: land
  expect:
    card_types: [Artifact, Land]
    controller: you
---
name: A new Werewolf turned to its face without haste can't attack
source: model-derived from the ruling on Geier Reach Bandit // Vildin-Pack Alpha, 2016-04-08
players:
  you:
    battlefield:
    - {card: Vildin-Pack Alpha, id: back, entered_this_turn: true}
    - {card: Geier Reach Bandit, id: front, entered_this_turn: true}
  opponent: {}
checks:
- declare_attack: {back: opponent}
  expect: {legal: false}
- declare_attack: {front: opponent}
  expect: {legal: true}
---
name: The Warshrieker adds mana without having a mana ability
source: model-derived from the ruling on Mardu Warshrieker, 2014-09-20
players:
  you:
    history: {attacked: 1}
    battlefield:
    - {card: Mardu Warshrieker, id: w}
  opponent: {}
checks:
- mana_from: w
  expect:
    pools: []
- could_produce: w
  expect:
    types: [W, B, R]
---
name: A Vehicle takes its printed size when it becomes a creature
source: model-derived from the ruling on Fleetwheel Cruiser, 2017-09-29
players:
  you:
    battlefield:
    - {card: Fleetwheel Cruiser, id: live, entered_this_turn: true}
    - {card: Fleetwheel Cruiser, id: parked}
  opponent: {}
effects:
- {card: Fleetwheel Cruiser, controller: you, ability: 2, from: live}
checks:
- inspect: live
  expect:
    power: 5
    toughness: 3
    card_types: [Artifact, Creature]
- inspect: parked
  expect:
    card_types: [Artifact]
---
name: Vile Aggregate counts itself
source: model-derived from the ruling on Vile Aggregate, 2015-08-25
players:
  you:
    battlefield:
    - {card: Vile Aggregate, id: v}
    - Memnite
    - Grizzly Bears
    - Sol Ring
  opponent: {}
checks:
- inspect: v
  expect: {power: 2, toughness: 5}
---
name: A Siege has only the ability of its chosen anchor word
source: model-derived from the ruling on Outpost Siege, 2014-11-24
players:
  you:
    battlefield:
    - card: Frontier Siege
      id: k
      chosen: {mode: Khans}
    - card: Frontier Siege
      id: d
      chosen: {mode: Dragons}
  opponent: {}
checks:
- could_produce: k
  expect:
    types: [G]
- could_produce: d
  expect:
    types: []
---
name: A manifested double-faced card is a blank face-down creature
source: model-derived from the ruling on Jeskai Infiltrator, 2014-11-24
players:
  you:
    battlefield:
    - {card: Geier Reach Bandit, id: m, face_down: true}
  opponent: {}
checks:
- inspect: m
  expect:
    power: 2
    toughness: 2
    colors: []
    subtypes: []
    mana_value: 0
    has_haste: false
---
name: The Paragon turns into an Angel and nothing else
source: model-derived from the ruling on Paragon of the Amesha, 2009-02-01
players:
  you:
    battlefield:
    - {card: Paragon of the Amesha, id: p}
  opponent: {}
effects:
- {card: Paragon of the Amesha, controller: you, ability: 2, from: p}
checks:
- inspect: p
  expect:
    power: 5
    toughness: 5
    subtypes: [Angel]
---
name: Two-brid symbols count two each whatever was paid
source: model-derived from the ruling on Beseech the Queen, 2008-05-01
players:
  you: {}
  opponent: {}
checks:
- enter:
  - {card: Reaper King, id: k, controller: you, mana_spent: WUBRG}
  expect:
    mana_value: {k: 10}
---
name: The Fiendbonder stays home when tapped or taxed
source: model-derived from the ruling on Daring Fiendbonder, 2020-04-17
players:
  you:
    battlefield:
    - {card: Daring Fiendbonder, id: a}
    - {card: Daring Fiendbonder, id: b, tapped: true}
  opponent:
    battlefield: [Propaganda]
checks:
- attacks: you
  expect:
    declarations:
    - {}
    - {a: opponent}
    max_requirements: 0
---
name: Converge cast for no mana counts no colors
source: model-derived from the ruling on Bring to Light, 2015-08-25
players:
  you:
    battlefield: [Hardened Scales]
  opponent: {}
checks:
- enter:
  - {card: Crystalline Crawler, id: c, controller: you, cast: true, mana_spent: ''}
  expect:
    counters:
      c:
      - {}
---
name: A party is as large as it can be, and four at most
source: model-derived from the ruling on Skyclave Plunder, 2020-09-25
players:
  you:
    battlefield:
    - {card: Archpriest of Iona, id: a}
    - 4 Woodland Changeling
    - Fugitive Wizard
  opponent:
    battlefield:
    - {card: Archpriest of Iona, id: b}
    - 2 Fugitive Wizard
checks:
- inspect: a
  expect: {power: 4, toughness: 2}
- inspect: b
  expect: {power: 2, toughness: 2}
---
name: The Ouphe stops an artifact's activated ability but not its triggered one
source: model-derived from the ruling on Collector Ouphe, 2019-06-14
players:
  you:
    battlefield:
    - {card: Sol Ring, id: ring}
    - Gauntlet of Might
    - {card: Mountain, id: land}
  opponent:
    battlefield: [Collector Ouphe]
checks:
- mana_from: ring
  expect:
    pools: []
- mana_from: land
  expect:
    pools: [RR]
---
name: Only the face that is up gives characteristics
source: model-derived from the ruling on Era of Enlightenment // Hand of Enlightenment, 2022-02-18
players:
  you:
    battlefield:
    - {card: Hand of Enlightenment, id: back}
    - card: Era of Enlightenment
      id: front
      counters: {lore: 1}
  opponent: {}
checks:
- inspect: back
  expect:
    power: 2
    toughness: 2
    card_types: [Enchantment, Creature]
    subtypes: [Human, Monk]
- inspect: front
  expect:
    card_types: [Enchantment]
    subtypes: [Saga]
---
name: Blanket of Night and other land changers go by timestamp
source: model-derived from the ruling on Blanket of Night, 2004-10-04
players:
  you:
    battlefield:
    - {card: Forest, id: early, timestamp: 1}
    - {card: Forest, id: late, timestamp: 2}
    - {card: Spreading Seas, attached_to: early, timestamp: 3}
    - {card: Blanket of Night, timestamp: 4}
    - {card: Spreading Seas, attached_to: late, timestamp: 5}
  opponent: {}
checks:
- could_produce: early
  expect:
    types: [U, B]
- could_produce: late
  expect:
    types: [U]
- inspect: late
  expect:
    subtypes: [Island]
---
name: Mirror Entity for zero shrinks the whole team to nothing
source: model-derived from the ruling on Mirror Entity, 2021-03-19
players:
  you:
    battlefield:
    - {card: Mirror Entity, id: m}
    - {card: Grizzly Bears, id: bear}
  opponent:
    battlefield:
    - {card: Hill Giant, id: giant}
effects:
- card: Mirror Entity
  controller: you
  ability: 2
  from: m
  x: 0
  affected: [m, bear]
checks:
- inspect: bear
  expect: {power: 0, toughness: 0}
- inspect: m
  expect: {power: 0, toughness: 0}
- inspect: giant
  expect: {power: 3, toughness: 3}
---
name: Heartbeat adds one mana of one of the types made
source: model-derived from the ruling on Heartbeat of Spring, 2020-08-07
players:
  you:
    battlefield:
    - Heartbeat of Spring
    - {card: Simic Growth Chamber, id: land}
  opponent: {}
checks:
- mana_from: land
  expect:
    pools: [UUG, UGG]
---
name: The Tracker must attack whoever was or wasn't noted
source: model-derived from the ruling on Cogwork Tracker, 2014-05-29
players:
  you:
    battlefield:
    - {card: Cogwork Tracker, id: t}
  opponent: {}
checks:
- attacks: you
  expect:
    must_attack: [t]
  expect_status: incomplete
- declare_attack: {}
  expect: {legal: false}
  expect_status: incomplete
---
name: A Class has its last ability only at level three
source: model-derived from the ruling on Cleric Class, 2021-07-23
players:
  you:
    battlefield:
    - {card: Barbarian Class, level: 2}
    - {card: Grizzly Bears, id: bear}
  opponent:
    battlefield:
    - {card: Barbarian Class, level: 3}
    - {card: Hill Giant, id: giant}
checks:
- inspect: bear
  expect: {has_haste: false}
- inspect: giant
  expect: {has_haste: true}
---
name: A token copy of an X creature has X of zero
source: model-derived from the ruling on Cackling Counterpart, 2017-03-14
players:
  you:
    battlefield:
    - card: Endless One
      id: orig
      counters: {+1/+1: 4}
  opponent: {}
checks:
- enter:
  - {card: Endless One, id: t, controller: you, token: true}
  expect:
    counters:
      t:
      - {}
    mana_value: {t: 0}
---
name: A God's abilities work while it is no creature
source: model-derived from the ruling on Ephara, God of the Polis, 2013-09-15
players:
  you:
    battlefield:
    - {card: 'Purphoros, Bronze-Blooded', id: god}
    - {card: Grizzly Bears, id: bear, entered_this_turn: true}
  opponent: {}
checks:
- inspect: god
  expect:
    card_types: [Enchantment]
- inspect: bear
  expect: {has_haste: true}
- declare_attack: {bear: opponent}
  expect: {legal: true}
---
name: A crewed Vehicle is summoning sick like any creature
source: model-derived from the ruling on Conqueror's Galleon, 2017-09-29
players:
  you:
    battlefield:
    - {card: Conqueror's Galleon, id: new, entered_this_turn: true}
    - {card: Conqueror's Galleon, id: old}
    - {card: Grizzly Bears, count: 4, tapped: true}
  opponent: {}
effects:
- {card: Conqueror's Galleon, controller: you, ability: 2, from: new}
- {card: Conqueror's Galleon, controller: you, ability: 2, from: old}
checks:
- attacks: you
  expect:
    declarations:
    - {}
    - {old: opponent}
---
name: A Warrior gets one counter more than it would have had
source: model-derived from the ruling on Bramblewood Paragon, 2008-04-01
players:
  you:
    battlefield: [Bramblewood Paragon]
  opponent: {}
checks:
- enter:
  - {card: Elvish Warrior, id: w, controller: you}
  expect:
    counters:
      w:
      - {+1/+1: 1}
- enter:
  - card: Elvish Warrior
    id: w
    controller: you
    cast: false
    with_counters: {+1/+1: 2}
  expect:
    counters:
      w:
      - {+1/+1: 3}
---
name: Quicksilver Elemental gathers abilities from several creatures
source: model-derived from the ruling on Quicksilver Elemental, 2004-10-04
players:
  you:
    battlefield:
    - {card: Quicksilver Elemental, id: e}
    - {card: Llanowar Elves, id: elf}
  opponent:
    battlefield:
    - {card: Boreal Druid, id: druid}
effects:
- card: Quicksilver Elemental
  controller: you
  ability: 1
  from: e
  targets: [elf]
- card: Quicksilver Elemental
  controller: you
  ability: 1
  from: e
  targets: [druid]
checks:
- could_produce: e
  expect:
    types: [G, C]
- mana_from: e
  expect:
    pools: [G, C]
---
name: Eight spells in the graveyard give the Channeler one bonus
source: model-derived from the ruling on Magmatic Channeler, 2020-09-25
players:
  you:
    graveyard: [4 Giant Growth, 4 Bring to Light]
    battlefield:
    - {card: Magmatic Channeler, id: c}
  opponent: {}
checks:
- inspect: c
  expect: {power: 4, toughness: 4}
---
name: Undergrowth counts creature cards that have other types too
source: model-derived from the ruling on Rhizome Lurcher, 2018-10-05
players:
  you:
    graveyard: [Memnite, Dryad Arbor, Nyxborn Rollicker, Grizzly Bears, Sol Ring]
  opponent: {}
checks:
- enter:
  - {card: Rhizome Lurcher, id: r, controller: you, cast_from: hand}
  expect:
    counters:
      r:
      - {+1/+1: 4}
---
name: An artifact that the Elders animate attacks only if it isn't new
source: model-derived from the ruling on Workshop Elders, 2019-10-04
players:
  you:
    battlefield:
    - {card: Workshop Elders, id: e1}
    - {card: Workshop Elders, id: e2}
    - card: Sol Ring
      id: new
      entered_this_turn: true
      counters: {+1/+1: 4}
    - card: Mind Stone
      id: old
      counters: {+1/+1: 4}
  opponent: {}
effects:
- card: Workshop Elders
  controller: you
  ability: 2
  from: e1
  targets: [new]
- card: Workshop Elders
  controller: you
  ability: 2
  from: e2
  targets: [old]
checks:
- declare_attack: {new: opponent}
  expect: {legal: false}
- declare_attack: {old: opponent}
  expect: {legal: true}
---
name: Domain counts the basic land types present, not the lands
source: model-derived from the ruling on Samite Pilgrim, 2009-02-01
players:
  you:
    battlefield:
    - {card: Matca Rioters, id: r}
    - Plateau
    - 3 Forest
    - Mountain
    - Simic Growth Chamber
  opponent:
    battlefield: [Swamp]
checks:
- inspect: r
  expect: {power: 3, toughness: 3}
---
name: Lathiel goes by life gained, not by the net change
source: model-derived from the ruling on Lathiel, the Bounteous Dawn, 2020-11-10
players:
  you:
    life: 16
    history: {life_gained: 3, life_lost: 7}
    battlefield:
    - {card: 'Lathiel, the Bounteous Dawn', id: l}
    - {card: Grizzly Bears, id: bear}
  opponent: {}
checks:
- resolve: Lathiel, the Bounteous Dawn
  controller: you
  ability: 2
  from: l
  targets: [bear]
  expect:
    counters:
      bear:
      - {+1/+1: 1}
      - {+1/+1: 2}
      - {+1/+1: 3}
---
name: A Clone of Verazol counts the mana spent on the Clone
source: model-derived from the ruling on Verazol, the Split Current, 2020-09-25
players:
  you: {}
  opponent:
    battlefield:
    - card: Verazol, the Split Current
      id: v
      counters: {+1/+1: 7}
checks:
- enter:
  - {card: Clone, id: c, controller: you, copy_of: v, mana_spent: UUGG}
  expect:
    counters:
      c:
      - {+1/+1: 4}
---
name: The Skinshifter takes copiable values but no counters or pumps
source: model-derived from the ruling on Tilonalli's Skinshifter, 2017-09-29
players:
  you:
    battlefield:
    - {card: Tilonalli's Skinshifter, id: s}
    - card: Clone
      id: c
      copy_of: Hill Giant
      counters: {+1/+1: 2}
  opponent: {}
effects:
- card: Giant Growth
  controller: you
  targets: [c]
- card: Tilonalli's Skinshifter
  controller: you
  ability: 2
  from: s
  targets: [c]
checks:
- inspect: s
  expect:
    power: 3
    toughness: 3
    subtypes: [Giant]
    mana_value: 4
---
name: With no enchantments the Spinner's land has only what else boosts it
source: model-derived from the ruling on Destiny Spinner, 2020-01-24
players:
  you:
    graveyard: [Destiny Spinner]
    battlefield:
    - {card: Forest, id: a}
    - card: Forest
      id: b
      counters: {+1/+1: 1}
  opponent: {}
effects:
- card: Destiny Spinner
  controller: you
  ability: 2
  targets: [a]
  x: 0
- card: Destiny Spinner
  controller: you
  ability: 2
  targets: [b]
  x: 0
checks:
- inspect: a
  expect:
    power: 0
    toughness: 0
    card_types: [Land, Creature]
- inspect: b
  expect: {power: 1, toughness: 1}
---
name: A bestow card is a creature able to attack once it is unattached
source: model-derived from the ruling on Mogis's Warhound, 2014-04-26
players:
  you:
    battlefield:
    - {card: Mogis's Warhound, id: free}
    - {card: Mogis's Warhound, id: aura, attached_to: bear}
    - {card: Grizzly Bears, id: bear}
  opponent: {}
checks:
- inspect: free
  expect:
    card_types: [Enchantment, Creature]
    subtypes: [Dog]
- inspect: aura
  expect:
    card_types: [Enchantment]
    subtypes: [Aura]
- attacks: you
  expect:
    declarations:
    - {free: opponent, bear: opponent}
---
name: Amass may pick either changeling as its Army
source: model-derived from the ruling on Eternal Skylord, 2019-05-03
players:
  you:
    battlefield:
    - {card: Eternal Skylord, id: s}
    - {card: Woodland Changeling, id: a}
    - {card: Changeling Outcast, id: b}
  opponent: {}
checks:
- resolve: Eternal Skylord
  controller: you
  ability: 1
  from: s
  expect:
    counters:
      a:
      - {+1/+1: 2}
      - {}
      b:
      - {+1/+1: 2}
      - {}
---
name: A detained lord still boosts the others
source: model-derived from the ruling on New Prahv Guildmage, 2013-04-15
players:
  you:
    battlefield:
    - {card: Muscle Sliver, id: lord}
    - {card: Metallic Sliver, id: m}
  opponent:
    battlefield:
    - {card: New Prahv Guildmage, id: g}
effects:
- card: New Prahv Guildmage
  controller: opponent
  ability: 2
  from: g
  targets: [lord]
checks:
- inspect: m
  expect: {power: 2, toughness: 2}
- declare_attack: {lord: opponent}
  expect: {legal: false}
- declare_attack: {m: opponent}
  expect: {legal: true}
---
name: Taranika shrinks a bigger creature
source: model-derived from the ruling on Taranika, Akroan Veteran, 2020-01-24
players:
  you:
    battlefield:
    - {card: 'Taranika, Akroan Veteran', id: t}
    - {card: Shivan Dragon, id: d}
  opponent: {}
effects:
- card: Taranika, Akroan Veteran
  controller: you
  ability: 2
  from: t
  targets: [d]
checks:
- inspect: d
  expect: {power: 4, toughness: 4}
---
name: Your Aura on an opposing creature adds to your devotion
source: model-derived from the ruling on Daxos, Blessed by the Sun, 2020-01-24
players:
  you:
    battlefield:
    - {card: 'Daxos, Blessed by the Sun', id: daxos}
    - {card: Pacifism, attached_to: lion}
  opponent:
    battlefield:
    - {card: Savannah Lions, id: lion}
checks:
- inspect: daxos
  expect: {power: 2, toughness: 3}
---
name: Wayfaring Temple alone counts itself
source: model-derived from the ruling on Wayfaring Temple, 2017-03-14
players:
  you:
    battlefield:
    - {card: Wayfaring Temple, id: t}
  opponent:
    battlefield:
    - {card: Grizzly Bears, id: bear}
checks:
- inspect: t
  expect: {power: 1, toughness: 1}
---
name: A must-attack creature needn't pay Forbidding Spirit's tax
source: model-derived from the ruling on Forbidding Spirit, 2019-01-25
players:
  you:
    battlefield:
    - {card: Juggernaut, id: jug}
  opponent:
    battlefield:
    - {card: Forbidding Spirit, id: s}
    - {card: Jace Beleren, id: jace}
effects:
- {card: Forbidding Spirit, controller: opponent, ability: 1, from: s}
checks:
- attacks: you
  expect:
    options:
      jug: [none, opponent, jace]
    must_attack: []
---
name: Face-down creatures share no creature type
source: model-derived from the ruling on Spellmorph Raise Dead, 2019-11-12
players:
  you:
    battlefield:
    - Coat of Arms
    - {card: Woolly Loxodon, id: a, face_down: true}
    - {card: Woolly Loxodon, id: b, face_down: true}
    - {card: Woodland Changeling, id: c}
  opponent: {}
checks:
- inspect: a
  expect: {power: 2, toughness: 2}
- inspect: c
  expect: {power: 2, toughness: 2}
