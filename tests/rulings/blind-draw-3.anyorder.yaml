# 100 official rulings drawn at random (seed 1226003), each written as a board before any was run. The values are
# model-derived. Where a check is incomplete, `expect` holds the true value.
name: Bolster picks by toughness as it stands on resolution
source: model-derived from the ruling on Abzan Advantage, 2014-11-24
players:
  you:
    battlefield:
    - {card: Grizzly Bears, id: bear}
    - {card: Hill Giant, id: giant}
  opponent: {}
effects:
- card: Giant Growth
  controller: you
  targets: [bear]
checks:
- resolve: Abzan Advantage
  controller: you
  targets: [opponent]
  expect:
    counters:
      giant:
      - {+1/+1: 1}
      bear:
      - {}
---
name: Life lost does not shrink the Alchemist's mana
source: model-derived from the ruling on Accomplished Alchemist, 2021-04-16
players:
  you:
    battlefield: [Accomplished Alchemist]
    history: {life_gained: 3, life_lost: 3}
  opponent: {}
checks:
- mana_from: Accomplished Alchemist
  ability: 2
  expect:
    pools: [WWW, UUU, BBB, RRR, GGG]
---
name: Every sort of split symbol adds to Daxos's toughness
source: model-derived from the ruling on Daxos, Blessed by the Sun, 2020-01-24
players:
  you:
    battlefield:
    - {card: 'Daxos, Blessed by the Sun', id: d}
    - Kitchen Finks
    - Porcelain Legionnaire
    - Reaper King
  opponent: {}
checks:
- inspect: d
  expect: {power: 2, toughness: 6}
---
name: The Mystic's unmorph trigger is no mana ability to activate
source: model-derived from the ruling on Rattleclaw Mystic, 2014-09-20
players:
  you:
    battlefield: [Rattleclaw Mystic]
  opponent: {}
checks:
- mana_from: Rattleclaw Mystic
  expect:
    pools: [G, U, R]
---
name: A Double of a Double is the first one's model
source: model-derived from the ruling on Stunt Double, 2016-08-23
players:
  you:
    battlefield:
    - {card: Hill Giant, id: giant}
    - {card: Stunt Double, id: one, copy_of: giant}
    - {card: Stunt Double, id: two, copy_of: one}
  opponent: {}
checks:
- inspect: two
  expect:
    power: 3
    toughness: 3
    colors: [R]
    subtypes: [Giant]
---
name: Rabblemaster keeps its bonus after the other Goblins are gone
source: model-derived from the ruling on Goblin Rabblemaster, 2014-07-18
players:
  you:
    battlefield:
    - {card: Goblin Rabblemaster, id: r, tapped: true}
  opponent: {}
effects:
- {card: Goblin Rabblemaster, controller: you, ability: 3, from: r, x: 2}
checks:
- inspect: r
  expect: {power: 4, toughness: 2}
---
name: Path of Ancestry is dry without a commander
source: model-derived from the ruling on Path of Ancestry, 2020-11-10
players:
  you:
    battlefield: [Path of Ancestry]
    commanders: []
  opponent: {}
checks:
- could_produce: Path of Ancestry
  expect:
    types: []
- mana_from: Path of Ancestry
  expect:
    pools: ['']
---
name: Either changeling can be the amassed Army
source: model-derived from the ruling on Lazotep Plating, 2019-05-03
players:
  you:
    battlefield:
    - {card: Woodland Changeling, id: a}
    - {card: Universal Automaton, id: b}
    - {card: Grizzly Bears, id: bear}
  opponent: {}
checks:
- resolve: Lazotep Plating
  controller: you
  expect:
    counters:
      a:
      - {}
      - {+1/+1: 1}
      b:
      - {}
      - {+1/+1: 1}
---
name: Fabricate leaves both results open until it resolves
source: model-derived from the ruling on Accomplished Automaton, 2016-09-20
players:
  you:
    battlefield:
    - {card: Accomplished Automaton, id: a}
  opponent: {}
checks:
- resolve: Accomplished Automaton
  controller: you
  ability: 1
  from: a
  expect:
    counters:
      a:
      - {}
      - {+1/+1: 1}
---
name: Jade Statue's own animation overrides an earlier one
source: model-derived from the ruling on Jade Statue, 2013-09-20
players:
  you:
    battlefield:
    - {card: Jade Statue, id: s}
    - {card: Ensoul Artifact, attached_to: s}
  opponent: {}
effects:
- {card: Jade Statue, controller: you, from: s}
checks:
- inspect: s
  expect:
    power: 3
    toughness: 6
    subtypes: [Golem]
    card_types: [Artifact, Creature]
---
name: Athreos's own symbols do not count while it is entering
source: model-derived from the ruling on Athreos, Shroud-Veiled, 2020-01-24
players:
  you:
    battlefield: [White Knight, Black Knight, Savannah Lions, 'Grumgully, the Generous']
  opponent: {}
checks:
- enter:
  - {card: 'Athreos, Shroud-Veiled', id: god}
  expect:
    counters:
      god:
      - {}
---
name: A detained land that is animated again stays home
source: model-derived from the ruling on Martial Law, 2013-04-15
players:
  you:
    battlefield:
    - {card: Mutavault, id: v}
    - {card: Grizzly Bears, id: bear}
  opponent:
    battlefield: [Martial Law]
effects:
- card: Martial Law
  controller: opponent
  targets: [v]
- {card: Mutavault, controller: you, ability: 2, from: v}
checks:
- attacks: you
  expect:
    options:
      v: [none]
      bear: [opponent, none]
---
name: A Khenra below zero power gives nothing and takes nothing
source: model-derived from the ruling on Resilient Khenra, 2017-07-14
players:
  you:
    battlefield:
    - {card: Resilient Khenra, id: k}
    - {card: Hill Giant, id: giant}
  opponent: {}
effects:
- card: Shrink
  controller: opponent
  targets: [k]
- card: Resilient Khenra
  controller: you
  ability: 1
  from: k
  targets: [giant]
checks:
- inspect: giant
  expect: {power: 3, toughness: 3}
---
name: For Vorinclex the entering permanent's controller places the counters
source: model-derived from the ruling on Vorinclex, Monstrous Raider, 2021-02-05
players:
  you: {}
  opponent:
    battlefield: ['Vorinclex, Monstrous Raider']
checks:
- enter:
  - {card: Spike Feeder, id: mine, controller: you, cast: false}
  - {card: Spike Feeder, id: theirs, controller: opponent, cast: false}
  expect:
    counters:
      mine:
      - {+1/+1: 1}
      theirs:
      - {+1/+1: 4}
---
name: The Sifter has none of its cost's colors
source: model-derived from the ruling on Catacomb Sifter, 2015-08-25
players:
  you:
    battlefield: [Catacomb Sifter, Bad Moon]
  opponent: {}
checks:
- inspect: Catacomb Sifter
  expect:
    colors: []
    power: 2
    toughness: 3
---
name: The Licid's host adds artifact to what it was
source: model-derived from the ruling on Transmogrifying Licid, 2008-04-01
players:
  you:
    battlefield:
    - {card: Dryad Arbor, id: host}
    - {card: Transmogrifying Licid, id: licid, attached_to: host, tapped: true}
  opponent: {}
effects:
- card: Transmogrifying Licid
  controller: you
  ability: 1
  from: licid
  targets: [host]
checks:
- inspect: host
  expect:
    card_types: [Artifact, Land, Creature]
    power: 2
    toughness: 2
---
name: Evolve compares again as it resolves
source: model-derived from the ruling on Elusive Krasis, 2013-04-15
players:
  you:
    battlefield:
    - card: Elusive Krasis
      id: small
      counters: {+1/+1: 2}
    - card: Elusive Krasis
      id: big
      counters: {+1/+1: 3}
    - {card: Hill Giant, id: giant, entered_this_turn: true}
  opponent: {}
checks:
- resolve: Elusive Krasis
  controller: you
  ability: 2
  from: small
  targets: [giant]
  expect:
    counters:
      small:
      - {+1/+1: 3}
  expect_status: incomplete
- resolve: Elusive Krasis
  controller: you
  ability: 2
  from: big
  targets: [giant]
  expect:
    counters:
      big:
      - {+1/+1: 3}
  expect_status: incomplete
---
name: Obuun resets the size of a land that is already animated
source: model-derived from the ruling on Obuun, Mul Daya Ancestor, 2020-09-25
players:
  you:
    battlefield:
    - {card: 'Obuun, Mul Daya Ancestor', id: o}
    - {card: Mutavault, id: v}
  opponent: {}
effects:
- {card: Mutavault, controller: you, ability: 2, from: v}
- card: Obuun, Mul Daya Ancestor
  controller: you
  ability: 1
  from: o
  targets: [v]
  x: 3
checks:
- inspect: v
  expect: {power: 3, toughness: 3, has_haste: true}
---
name: A land awakened by a black spell has no color
source: model-derived from the ruling on Mire's Malice, 2015-08-25
players:
  you:
    battlefield:
    - card: Forest
      id: f
      counters: {+1/+1: 3}
  opponent: {}
effects:
- card: Mire's Malice
  controller: you
  targets: [opponent, f]
checks:
- inspect: f
  expect:
    colors: []
    card_types: [Land, Creature]
    power: 3
    toughness: 3
---
name: Flitter's new base goes under pumps and a switch
source: model-derived from the ruling on Marsh Flitter, 2009-10-01
players:
  you:
    battlefield:
    - {card: Marsh Flitter, id: f}
    - {card: Bonesplitter, attached_to: f}
  opponent: {}
effects:
- card: Diminish
  controller: you
  targets: [f]
- card: Giant Growth
  controller: you
  targets: [f]
- card: Twisted Image
  controller: you
  targets: [f]
- {card: Marsh Flitter, controller: you, ability: 3, from: f}
checks:
- inspect: f
  expect: {power: 6, toughness: 8}
---
name: Splendor leaves an artifact's mana ability usable
source: model-derived from the ruling on Overwhelming Splendor, 2017-07-14
players:
  you:
    battlefield: [Mind Stone, Llanowar Elves]
  opponent:
    battlefield:
    - {card: Overwhelming Splendor, attached_to: you}
checks:
- mana_from: Mind Stone
  expect:
    pools: [C]
- mana_from: Llanowar Elves
  expect:
    pools: []
---
name: A creature taken with the Chamber gets no haste
source: model-derived from the ruling on Chamber of Manipulation, 2004-10-04
players:
  you:
    battlefield:
    - {card: Forest, id: f, tapped: true}
    - {card: Chamber of Manipulation, attached_to: f}
    - {card: Llanowar Elves, id: elf, owner: opponent, summoning_sick: true}
  opponent: {}
effects:
- card: Chamber of Manipulation
  controller: you
  ability: 2
  from: f
  targets: [elf]
checks:
- can_pay: elf
  symbol: T
  expect: {legal: false}
- declare_attack: {elf: opponent}
  expect: {legal: false}
---
name: Protection from white does not stop the General's bolster
source: model-derived from the ruling on Dragonscale General, 2014-11-24
players:
  you:
    battlefield:
    - {card: Dragonscale General, id: g}
    - {card: Black Knight, id: k, tapped: true}
    - {card: Hill Giant, tapped: true}
  opponent: {}
checks:
- resolve: Dragonscale General
  controller: you
  from: g
  expect:
    counters:
      k:
      - {+1/+1: 2}
---
name: An encore Swordjack has to go for its own opponent
source: model-derived from the ruling on Fathom Fleet Swordjack, 2020-11-10
players:
  you:
    battlefield:
    - {card: Fathom Fleet Swordjack, id: t, token: true, entered_this_turn: true}
  bob: {}
  cara: {}
effects:
- card: Fathom Fleet Swordjack
  controller: you
  ability: 2
  affected: [t]
  chosen: {player: bob}
checks:
- attacks: you
  expect:
    options:
      t: [bob]
    must_attack: [t]
---
name: A new land animated by Ignition Team cannot tap or attack
source: model-derived from the ruling on Ignition Team, 2014-05-29
players:
  you:
    battlefield:
    - card: Ignition Team
      id: team
      counters: {+1/+1: 2}
    - {card: Forest, id: f, entered_this_turn: true}
  opponent: {}
effects:
- card: Ignition Team
  controller: you
  ability: 2
  from: team
  targets: [f]
checks:
- can_pay: f
  symbol: T
  expect: {legal: false}
- declare_attack: {f: opponent}
  expect: {legal: false}
---
name: A Mirror March token has only the printed size
source: model-derived from the ruling on Mirror March, 2019-01-25
players:
  you:
    battlefield:
    - Mirror March
    - card: Hill Giant
      id: giant
      counters: {+1/+1: 1}
      entered_this_turn: true
    - {card: Hill Giant, id: t, token: true, copy_of: giant, entered_this_turn: true}
  opponent: {}
effects:
- card: Giant Growth
  controller: you
  targets: [giant]
- card: Mirror March
  controller: you
  affected: [t]
checks:
- inspect: t
  expect: {power: 3, toughness: 3, has_haste: true}
---
name: Bolas's back face has three colors
source: model-derived from the ruling on Nicol Bolas, the Arisen, 2018-07-13
players:
  you:
    battlefield:
    - {card: 'Nicol Bolas, the Arisen', id: b}
  opponent: {}
checks:
- inspect: b
  expect:
    colors: [U, B, R]
---
name: Carnifex Demon spares only itself
source: model-derived from the ruling on Carnifex Demon, 2011-01-01
players:
  you:
    battlefield:
    - card: Carnifex Demon
      id: d
      counters: {-1/-1: 1}
    - card: Carnifex Demon
      id: twin
      counters: {-1/-1: 2}
    - {card: Grizzly Bears, id: bear}
  opponent:
    battlefield:
    - {card: Hill Giant, id: giant}
checks:
- resolve: Carnifex Demon
  controller: you
  ability: 3
  from: d
  expect:
    counters:
      twin:
      - {-1/-1: 3}
      bear:
      - {-1/-1: 1}
      giant:
      - {-1/-1: 1}
---
name: The latest power setter wins on Crater Elemental
source: model-derived from the ruling on Crater Elemental, 2015-02-25
players:
  you:
    battlefield:
    - {card: Crater Elemental, id: a}
    - {card: Crater Elemental, id: b}
    - 2 Craw Wurm
  opponent: {}
effects:
- card: Diminish
  controller: you
  targets: [a]
- {card: Crater Elemental, controller: you, ability: 2, from: a}
- {card: Crater Elemental, controller: you, ability: 2, from: b}
- card: Diminish
  controller: you
  targets: [b]
checks:
- inspect: a
  expect: {power: 8, toughness: 1}
- inspect: b
  expect: {power: 1, toughness: 1}
---
name: Collective Restraint does not cover a planeswalker
source: model-derived from the ruling on Collective Restraint, 2014-02-01
players:
  you:
    battlefield:
    - card: Grizzly Bears
      id: bear
      goaded_by: [opponent]
  opponent:
    battlefield:
    - Collective Restraint
    - Island
    - Forest
    - {card: Jace Beleren, id: jace}
checks:
- attacks: you
  expect:
    options:
      bear: [opponent, jace]
    must_attack: [bear]
    max_requirements: 1
---
name: Kenrith's haste misses a latecomer
source: model-derived from the ruling on Kenrith, the Returned King, 2019-10-04
players:
  you:
    battlefield:
    - {card: 'Kenrith, the Returned King', id: k}
    - {card: Grizzly Bears, id: early, entered_this_turn: true}
    - {card: Hill Giant, id: late, entered_this_turn: true}
  opponent: {}
effects:
- card: Kenrith, the Returned King
  controller: you
  ability: 1
  from: k
  affected: [k, early]
checks:
- attacks: you
  expect:
    options:
      early: [opponent, none]
      late: [none]
---
name: The Whale's energy is counters that a Constrictor adds to
source: model-derived from the ruling on Aethertide Whale, 2017-02-09
players:
  you:
    battlefield:
    - {card: Aethertide Whale, id: w}
    - Winding Constrictor
  opponent: {}
checks:
- resolve: Aethertide Whale
  controller: you
  ability: 2
  from: w
  expect:
    counters:
      you:
      - {energy: 7}
---
name: Port Razer is free to stay home
source: model-derived from the ruling on Port Razer, 2020-11-10
players:
  you:
    battlefield: [Port Razer]
    history: {attacked: 0}
  opponent: {}
checks:
- declare_attack: {}
  expect: {legal: true}
---
name: Dovin gains one loyalty for a hit of any size
source: model-derived from the ruling on Dovin, Grand Arbiter, 2019-01-25
players:
  you:
    battlefield:
    - card: Dovin, Grand Arbiter
      id: d
      counters: {loyalty: 4}
    - {card: Craw Wurm, tapped: true}
  opponent: {}
checks:
- resolve: Dovin, Grand Arbiter
  controller: you
  ability: 1
  from: d
  note: the delayed trigger resolves once
  expect:
    counters:
      d:
      - {loyalty: 5}
  expect_status: incomplete
---
name: Arrester's detain shuts off a mana ability
source: model-derived from the ruling on Azorius Arrester, 2013-04-15
players:
  you:
    battlefield:
    - {card: Llanowar Elves, id: elf}
  opponent:
    battlefield: [Azorius Arrester]
effects:
- card: Azorius Arrester
  controller: opponent
  targets: [elf]
checks:
- mana_from: elf
  expect:
    pools: []
---
name: Snow sits among Ice Tunnel's supertypes
source: model-derived from the ruling on Ice Tunnel, 2021-02-05
players:
  you:
    battlefield: [Ice Tunnel]
  opponent: {}
checks:
- inspect: Ice Tunnel
  expect:
    supertypes: [Snow]
    card_types: [Land]
    subtypes: [Island, Swamp]
---
name: A Naiad that has come loose is a creature and can attack
source: model-derived from the ruling on Nimbus Naiad, 2013-09-15
players:
  you:
    battlefield:
    - {card: Nimbus Naiad, id: loose}
    - {card: Grizzly Bears, id: bear}
    - {card: Nimbus Naiad, id: aura, attached_to: bear}
  opponent: {}
checks:
- inspect: loose
  expect:
    card_types: [Enchantment, Creature]
    subtypes: [Nymph]
- declare_attack: {loose: opponent}
  expect: {legal: true}
- declare_attack: {aura: opponent}
  expect: {legal: false}
---
name: A mired land stays snow
source: model-derived from the ruling on Cyclopean Tomb, 2006-10-15
players:
  you:
    battlefield:
    - {card: Cyclopean Tomb, id: tomb, tapped: true}
  opponent:
    battlefield:
    - card: Snow-Covered Forest
      id: f
      counters: {mire: 1}
effects:
- card: Cyclopean Tomb
  controller: you
  ability: 1
  from: tomb
  targets: [f]
checks:
- inspect: f
  expect:
    supertypes: [Basic, Snow]
    subtypes: [Swamp]
---
name: The Runner cannot spend energy that is not there
source: model-derived from the ruling on Lightning Runner, 2017-02-09
players:
  you:
    battlefield:
    - {card: Lightning Runner, id: r}
    counters: {energy: 5}
  opponent: {}
checks:
- resolve: Lightning Runner
  controller: you
  ability: 2
  from: r
  expect:
    counters:
      you:
      - {energy: 7}
---
name: Riot's counter comes as part of entering
source: model-derived from the ruling on Ghor-Clan Wrecker, 2019-01-25
players:
  you:
    battlefield: [Hardened Scales]
  opponent: {}
checks:
- enter:
  - {card: Ghor-Clan Wrecker, id: w}
  expect:
    counters:
      w:
      - {}
      - {+1/+1: 2}
---
name: Only Jace's upper face counts
source: model-derived from the ruling on Jace, Vryn's Prodigy // Jace, Telepath Unbound, 2015-06-22
players:
  you:
    battlefield:
    - {card: 'Jace, Telepath Unbound', id: back}
  opponent:
    battlefield:
    - {card: 'Jace, Vryn''s Prodigy', id: front}
checks:
- inspect: back
  expect:
    card_types: [Planeswalker]
    subtypes: [Jace]
- inspect: front
  expect:
    card_types: [Creature]
    subtypes: [Human, Wizard]
    power: 0
    toughness: 2
---
name: The Steed may be wound by less than X
source: model-derived from the ruling on Clockwork Steed, 2008-10-01
players:
  you:
    battlefield:
    - card: Clockwork Steed
      id: s
      counters: {+1/+0: 1}
  opponent: {}
checks:
- resolve: Clockwork Steed
  controller: you
  ability: 4
  from: s
  x: 2
  expect:
    counters:
      s:
      - {+1/+0: 1}
      - {+1/+0: 2}
      - {+1/+0: 3}
  expect_status: incomplete
---
name: Gigantoplasm's sizing does not animate a land copy
source: model-derived from the ruling on Gigantoplasm, 2015-11-04
players:
  you:
    battlefield:
    - {card: Mutavault, id: v}
    - {card: Gigantoplasm, id: g, copy_of: v}
  opponent: {}
effects:
- {card: Mutavault, controller: you, ability: 2, from: v}
- {card: Gigantoplasm, controller: you, ability: 1, from: g, x: 4}
checks:
- inspect: g
  expect:
    card_types: [Land]
- declare_attack: {g: opponent}
  expect: {legal: false}
---
name: A polymorphed Elf still makes mana
source: model-derived from the ruling on Mordenkainen's Polymorph, 2021-07-23
players:
  you:
    battlefield:
    - {card: Llanowar Elves, id: elf}
  opponent: {}
effects:
- card: Mordenkainen's Polymorph
  controller: you
  targets: [elf]
checks:
- mana_from: elf
  expect:
    pools: [G]
- inspect: elf
  expect:
    subtypes: [Dragon]
    power: 4
    toughness: 4
---
name: A Bandit that transforms on arrival has no haste
source: model-derived from the ruling on Geier Reach Bandit // Vildin-Pack Alpha, 2016-04-08
players:
  you:
    battlefield:
    - {card: Vildin-Pack Alpha, id: back, entered_this_turn: true}
    - {card: Geier Reach Bandit, id: front, entered_this_turn: true}
  opponent: {}
checks:
- attacks: you
  expect:
    options:
      back: [none]
      front: [opponent, none]
---
name: Greenwarden does not double a land's entering counters
source: model-derived from the ruling on Ancient Greenwarden, 2020-09-25
players:
  you:
    battlefield: [Ancient Greenwarden]
  opponent: {}
checks:
- enter:
  - {card: Vivid Grove, id: g}
  expect:
    counters:
      g:
      - {charge: 2}
---
name: Stormtide adds Island and takes nothing away
source: model-derived from the ruling on Stormtide Leviathan, 2014-07-18
players:
  you:
    battlefield: [Stormtide Leviathan]
  opponent:
    battlefield:
    - {card: Snow-Covered Forest, id: f}
    - Mutavault
checks:
- inspect: f
  expect:
    subtypes: [Forest, Island]
    supertypes: [Basic, Snow]
- mana_from: Mutavault
  expect:
    pools: [U, C]
---
name: Training pays out although the bigger attacker is gone
source: model-derived from the ruling on Torens, Fist of the Angels, 2021-11-19
players:
  you:
    battlefield:
    - {card: 'Torens, Fist of the Angels', id: t, tapped: true}
    graveyard: [Hill Giant]
  opponent: {}
checks:
- resolve: Torens, Fist of the Angels
  controller: you
  ability: 1
  from: t
  expect:
    counters:
      t:
      - {+1/+1: 1}
---
name: Varchild's ban follows whoever has her now
source: model-derived from the ruling on Varchild, Betrayer of Kjeldor, 2018-07-13
players:
  you:
    battlefield:
    - {card: 'Varchild, Betrayer of Kjeldor', owner: opponent}
    - {card: Woodland Changeling, id: mine}
  opponent:
    battlefield:
    - {card: Universal Automaton, id: theirs}
checks:
- declare_attack: {mine: opponent}
  expect: {legal: true}
- attacks: opponent
  expect:
    options:
      theirs: [none]
---
name: Rageform's manifest is a blank that an anthem still helps
source: model-derived from the ruling on Rageform, 2014-11-24
players:
  you:
    battlefield:
    - {card: Craw Wurm, id: m, face_down: true}
    - {card: Rageform, id: form, attached_to: m}
    - Glorious Anthem
  opponent: {}
effects:
- {card: Rageform, controller: you, ability: 1, from: form}
checks:
- inspect: m
  expect:
    power: 3
    toughness: 3
    colors: []
    subtypes: []
    mana_value: 0
---
name: Atraxa may pass over anything
source: model-derived from the ruling on Atraxa, Praetors' Voice, 2021-03-19
players:
  you:
    battlefield:
    - {card: 'Atraxa, Praetors'' Voice', id: a}
    - card: Grizzly Bears
      id: bear
      counters: {+1/+1: 1}
  opponent:
    counters: {poison: 2}
checks:
- resolve: Atraxa, Praetors' Voice
  controller: you
  ability: 2
  from: a
  expect:
    counters:
      bear:
      - {+1/+1: 1}
      - {+1/+1: 2}
      opponent:
      - {poison: 2}
      - {poison: 3}
---
name: An Aura applies again on top of Serene Master's traded power
source: model-derived from the ruling on Serene Master, 2013-10-17
players:
  you:
    battlefield:
    - {card: Craw Wurm, id: w, tapped: true}
  opponent:
    battlefield:
    - {card: Serene Master, id: m}
    - {card: Lightning Talons, attached_to: m}
effects:
- card: Serene Master
  controller: opponent
  from: m
  targets: [w]
checks:
- inspect: m
  expect: {power: 9, toughness: 2}
  expect_status: incomplete
- inspect: w
  expect: {power: 3, toughness: 4}
  expect_status: incomplete
---
name: A Vehicle woken by the Hangar has its printed size
source: model-derived from the ruling on Mech Hangar, 2022-02-18
players:
  you:
    battlefield:
    - {card: Mech Hangar, id: h, tapped: true}
    - {card: Heart of Kiran, id: v}
  opponent: {}
effects:
- card: Mech Hangar
  controller: you
  ability: 3
  from: h
  targets: [v]
checks:
- inspect: v
  expect:
    card_types: [Artifact, Creature]
    power: 4
    toughness: 4
---
name: Untapping a Gate is not making mana
source: model-derived from the ruling on Greenside Watcher, 2013-01-24
players:
  you:
    battlefield:
    - Greenside Watcher
    - {card: Rakdos Guildgate, tapped: true}
  opponent: {}
checks:
- mana_from: Greenside Watcher
  expect:
    pools: []
---
name: The Wrangler grows although the newcomer shrank
source: model-derived from the ruling on Kronch Wrangler, 2019-05-03
players:
  you:
    battlefield:
    - {card: Kronch Wrangler, id: k}
    - {card: Craw Wurm, id: w, entered_this_turn: true}
  opponent: {}
effects:
- card: Shrink
  controller: opponent
  targets: [w]
checks:
- resolve: Kronch Wrangler
  controller: you
  ability: 2
  from: k
  expect:
    counters:
      k:
      - {+1/+1: 1}
---
name: Torch Song's verse can be declined
source: model-derived from the ruling on Torch Song, 2004-10-04
players:
  you:
    battlefield:
    - card: Torch Song
      id: s
      counters: {verse: 2}
  opponent: {}
checks:
- resolve: Torch Song
  controller: you
  ability: 1
  from: s
  expect:
    counters:
      s:
      - {verse: 2}
      - {verse: 3}
---
name: The spell that hit the Blob already counts for its toughness
source: model-derived from the ruling on Consuming Blob, 2021-09-24
players:
  you:
    battlefield:
    - {card: Consuming Blob, id: b, damage: 3}
    graveyard: [Ornithopter, Lightning Bolt]
  opponent:
    graveyard: [Forest]
checks:
- inspect: b
  expect: {power: 3, toughness: 4}
---
name: An Evil Twin of nothing starts from zero
source: model-derived from the ruling on Evil Twin, 2017-03-14
players:
  you:
    battlefield: [Evil Twin, Glorious Anthem]
  opponent:
    battlefield: [Hill Giant]
checks:
- inspect: Evil Twin
  expect:
    power: 1
    toughness: 1
    subtypes: [Shapeshifter]
---
name: The Courier's boost outlasts the Zombie type
source: model-derived from the ruling on Frightshroud Courier, 2004-10-04
players:
  you:
    battlefield:
    - {card: Frightshroud Courier, id: c, tapped: true}
    - {card: Walking Corpse, id: z}
    - {card: Imagecrafter, id: i, tapped: true}
  opponent: {}
effects:
- card: Frightshroud Courier
  controller: you
  ability: 2
  from: c
  targets: [z]
- card: Imagecrafter
  controller: you
  from: i
  targets: [z]
  chosen: {creature_type: Bear}
checks:
- inspect: z
  expect:
    power: 4
    toughness: 4
    subtypes: [Bear]
---
name: A devoid Strangler can be painted blue
source: model-derived from the ruling on Wasteland Strangler, 2015-08-25
players:
  you:
    battlefield:
    - {card: Wasteland Strangler, id: s}
  opponent: {}
effects:
- card: Cerulean Wisps
  controller: you
  targets: [s]
checks:
- inspect: s
  expect:
    colors: [U]
---
name: Mirrormade does not pick up an animation
source: model-derived from the ruling on Mirrormade, 2019-10-04
players:
  you:
    battlefield:
    - {card: Mind Stone, id: s}
    - {card: Ensoul Artifact, attached_to: s}
    - {card: Mirrormade, id: m, copy_of: s}
  opponent: {}
checks:
- inspect: m
  expect:
    card_types: [Artifact]
    colors: []
    mana_value: 2
---
name: The Rider keeps its bonus once the big creature has died
source: model-derived from the ruling on Stampede Rider, 2020-01-24
players:
  you:
    battlefield:
    - {card: Stampede Rider, id: r}
    graveyard: [Craw Wurm]
  opponent: {}
effects:
- {card: Stampede Rider, controller: you, ability: 2, from: r}
checks:
- inspect: r
  expect: {power: 3, toughness: 4}
---
name: Nylea without devotion is not a God either
source: model-derived from the ruling on Nylea, God of the Hunt, 2013-09-15
players:
  you:
    battlefield:
    - {card: 'Nylea, God of the Hunt', id: n}
    - Craw Wurm
    - Grizzly Bears
  opponent: {}
checks:
- inspect: n
  expect:
    card_types: [Enchantment]
    subtypes: []
    supertypes: [Legendary]
---
name: Waking the Keyrune again resets its base and keeps the pump
source: model-derived from the ruling on Simic Keyrune, 2013-04-15
players:
  you:
    battlefield:
    - {card: Simic Keyrune, id: k}
  opponent: {}
effects:
- {card: Simic Keyrune, controller: you, ability: 2, from: k}
- card: Diminish
  controller: you
  targets: [k]
- card: Giant Growth
  controller: you
  targets: [k]
- {card: Simic Keyrune, controller: you, ability: 2, from: k}
checks:
- inspect: k
  expect: {power: 5, toughness: 6}
---
name: The Artisan keeps its own counters and takes none of the model's
source: model-derived from the ruling on Artisan of Forms, 2013-09-15
players:
  you:
    battlefield:
    - card: Artisan of Forms
      id: a
      counters: {+1/+1: 2}
  opponent:
    battlefield:
    - card: Hill Giant
      id: giant
      counters: {+1/+1: 1}
effects:
- card: Giant Growth
  controller: you
  targets: [giant]
- card: Artisan of Forms
  controller: you
  from: a
  targets: [giant]
checks:
- inspect: a
  expect:
    power: 5
    toughness: 5
    colors: [R]
    subtypes: [Giant]
---
name: Skysovereign attacks only if it was crewed beforehand
source: model-derived from the ruling on Skysovereign, Consul Flagship, 2017-09-29
players:
  you:
    battlefield:
    - {card: 'Skysovereign, Consul Flagship', id: idle}
    - Hill Giant
  opponent:
    battlefield:
    - {card: 'Skysovereign, Consul Flagship', id: crewed}
    - {card: Craw Wurm, tapped: true}
effects:
- {card: 'Skysovereign, Consul Flagship', controller: opponent, ability: 3, from: crewed}
checks:
- declare_attack: {idle: opponent}
  expect: {legal: false}
- attacks: opponent
  expect:
    options:
      crewed: [you, none]
---
name: An encore Huntmaster barred from its opponent is free
source: model-derived from the ruling on Exquisite Huntmaster, 2020-11-10
players:
  you:
    battlefield:
    - {card: Exquisite Huntmaster, id: t, token: true, entered_this_turn: true}
  bob:
    battlefield:
    - Blazing Archon
    - {card: Jace Beleren, id: jace}
  cara: {}
effects:
- card: Exquisite Huntmaster
  controller: you
  ability: 2
  affected: [t]
  chosen: {player: bob}
checks:
- attacks: you
  expect:
    options:
      t: [jace, cara, none]
    must_attack: []
---
name: A manifested Nissa shows neither face
source: model-derived from the ruling on Nissa, Vastwood Seer // Nissa, Sage Animist, 2015-06-22
players:
  you:
    battlefield:
    - {card: 'Nissa, Vastwood Seer', id: n, face_down: true}
  opponent: {}
checks:
- inspect: n
  expect:
    card_types: [Creature]
    subtypes: []
    supertypes: []
    colors: []
    power: 2
    toughness: 2
    mana_value: 0
---
name: A Muscle Sliver that is no Sliver helps only the rest
source: model-derived from the ruling on Muscle Sliver, 2013-07-01
players:
  you:
    battlefield:
    - {card: Muscle Sliver, id: m}
    - Metallic Sliver
    - {card: Imagecrafter, id: i, tapped: true}
  opponent: {}
effects:
- card: Imagecrafter
  controller: you
  from: i
  targets: [m]
  chosen: {creature_type: Bear}
checks:
- inspect: m
  expect: {power: 1, toughness: 1}
- inspect: Metallic Sliver
  expect: {power: 2, toughness: 2}
---
name: Steam Vents has two land types without being basic
source: model-derived from the ruling on Steam Vents, 2018-10-05
players:
  you:
    battlefield: [Steam Vents]
  opponent: {}
checks:
- inspect: Steam Vents
  expect:
    subtypes: [Island, Mountain]
    supertypes: []
- could_produce: Steam Vents
  expect:
    types: [U, R]
---
name: A lord phased out by the Robe neither helps nor attacks
source: model-derived from the ruling on Robe of Stars, 2021-07-23
players:
  you:
    battlefield:
    - {card: Muscle Sliver, id: m}
    - {card: Robe of Stars, id: robe, attached_to: m}
    - Metallic Sliver
  opponent: {}
effects:
- card: Robe of Stars
  controller: you
  ability: 2
  from: robe
  affected: [m]
checks:
- inspect: Metallic Sliver
  expect: {power: 1, toughness: 1}
- declare_attack: {m: opponent}
  expect: {legal: false}
---
name: Olivia's recruit has the counter and the added type
source: model-derived from the ruling on Olivia, Mobilized for War, 2016-04-08
players:
  you:
    battlefield:
    - {card: 'Olivia, Mobilized for War', id: o}
    - card: Grizzly Bears
      id: bear
      counters: {+1/+1: 1}
      entered_this_turn: true
  opponent: {}
effects:
- card: Olivia, Mobilized for War
  controller: you
  ability: 2
  from: o
  affected: [bear]
checks:
- inspect: bear
  expect:
    subtypes: [Bear, Vampire]
    power: 3
    toughness: 3
    has_haste: true
---
name: Thought Gorger's counters cannot be declined
source: model-derived from the ruling on Thought Gorger, 2010-06-15
players:
  you:
    battlefield:
    - {card: Thought Gorger, id: g}
    hand: [Forest, Island, Hill Giant]
  opponent: {}
checks:
- resolve: Thought Gorger
  controller: you
  ability: 2
  from: g
  expect:
    counters:
      g:
      - {+1/+1: 3}
---
name: Settle the Score picks its planeswalker on resolution
source: model-derived from the ruling on Settle the Score, 2018-04-27
players:
  you:
    battlefield:
    - {card: Jace Beleren, id: jace}
    - {card: Koth of the Hammer, id: koth}
  opponent:
    battlefield:
    - {card: Grizzly Bears, id: bear}
checks:
- resolve: Settle the Score
  controller: you
  targets: [bear]
  expect:
    counters:
      jace:
      - {loyalty: 3}
      - {loyalty: 5}
      koth:
      - {loyalty: 3}
      - {loyalty: 5}
---
name: The Celebration can proliferate an opponent's permanent
source: model-derived from the ruling on Planewide Celebration, 2021-03-19
players:
  you: {}
  opponent:
    battlefield:
    - card: Hill Giant
      id: giant
      counters: {-1/-1: 1}
checks:
- resolve: Planewide Celebration
  controller: you
  ability: 4
  note: that mode taken once
  expect:
    counters:
      giant:
      - {-1/-1: 1}
      - {-1/-1: 2}
---
name: Zegana ignores a creature that arrives with her
source: model-derived from the ruling on Prime Speaker Zegana, 2013-01-24
players:
  you:
    battlefield: [Grizzly Bears]
  opponent: {}
checks:
- enter:
  - {card: Prime Speaker Zegana, id: z, cast: false}
  - {card: Craw Wurm, cast: false}
  expect:
    counters:
      z:
      - {+1/+1: 2}
---
name: An earlier pump stays on a creature turned into the Mass
source: model-derived from the ruling on Permeating Mass, 2016-07-13
players:
  you:
    battlefield:
    - {card: Permeating Mass, id: m}
  opponent:
    battlefield:
    - {card: Hill Giant, id: giant}
effects:
- card: Giant Growth
  controller: opponent
  targets: [giant]
- card: Permeating Mass
  controller: you
  from: m
  affected: [giant]
checks:
- inspect: giant
  expect:
    power: 4
    toughness: 6
    subtypes: [Spirit]
    colors: [G]
---
name: The Adept's size goes by its level counters alone
source: model-derived from the ruling on Skywatcher Adept, 2010-06-15
players:
  you:
    battlefield:
    - card: Skywatcher Adept
      id: a
      counters: {level: 3}
    - card: Skywatcher Adept
      id: b
      counters: {level: 2}
    - {card: Skywatcher Adept, id: c}
  opponent: {}
checks:
- inspect: a
  expect: {power: 4, toughness: 2}
- inspect: b
  expect: {power: 2, toughness: 2}
- inspect: c
  expect: {power: 1, toughness: 1}
---
name: For the Statue it is time under control that counts
source: model-derived from the ruling on Xanthic Statue, 2008-08-01
players:
  you:
    battlefield:
    - {card: Xanthic Statue, id: old}
    - {card: Xanthic Statue, id: new, entered_this_turn: true}
  opponent: {}
effects:
- {card: Xanthic Statue, controller: you, from: old}
- {card: Xanthic Statue, controller: you, from: new}
checks:
- attacks: you
  expect:
    options:
      old: [opponent, none]
      new: [none]
- can_pay: new
  symbol: T
  expect: {legal: false}
---
name: The Myr adapts only from no counters
source: model-derived from the ruling on Knighted Myr, 2021-06-18
players:
  you:
    battlefield:
    - card: Knighted Myr
      id: a
      counters: {+1/+1: 1}
    - {card: Knighted Myr, id: b}
  opponent: {}
checks:
- resolve: Knighted Myr
  controller: you
  ability: 1
  from: a
  expect:
    counters:
      a:
      - {+1/+1: 1}
- resolve: Knighted Myr
  controller: you
  ability: 1
  from: b
  expect:
    counters:
      b:
      - {+1/+1: 1}
---
name: Two Dearly Departed give two counters
source: model-derived from the ruling on Dearly Departed, 2011-09-22
players:
  you:
    graveyard: [2 Dearly Departed]
  opponent: {}
checks:
- enter:
  - {card: Elite Vanguard, id: h}
  expect:
    counters:
      h:
      - {+1/+1: 2}
---
name: Pumps and counters stack on Sentinel's new toughness
source: model-derived from the ruling on Sentinel, 2009-10-01
players:
  you:
    battlefield:
    - {card: Hill Giant, id: giant, tapped: true}
  opponent:
    battlefield:
    - card: Sentinel
      id: s
      counters: {+1/+1: 1}
effects:
- card: Giant Growth
  controller: opponent
  targets: [s]
- card: Sentinel
  controller: opponent
  from: s
  targets: [giant]
checks:
- inspect: s
  expect: {power: 5, toughness: 8}
  expect_status: incomplete
---
name: Likeness of the Seeker has a color with no cost
source: model-derived from the ruling on Azusa's Many Journeys // Likeness of the Seeker, 2022-02-18
players:
  you:
    battlefield: [Likeness of the Seeker]
  opponent: {}
checks:
- inspect: Likeness of the Seeker
  expect:
    colors: [G]
---
name: An animation with a size replaces Heart of Kiran's own
source: model-derived from the ruling on Heart of Kiran, 2017-09-29
players:
  you:
    battlefield:
    - {card: Heart of Kiran, id: h}
    - {card: Ensoul Artifact, attached_to: h}
  opponent: {}
effects:
- {card: Heart of Kiran, controller: you, ability: 2, from: h}
checks:
- inspect: h
  expect: {power: 5, toughness: 5}
---
name: Transmutation switches last even when it came first
source: model-derived from the ruling on Transmutation, 2013-04-15
players:
  you:
    battlefield:
    - {card: Craw Wurm, id: w}
  opponent: {}
effects:
- card: Transmutation
  controller: you
  targets: [w]
- card: Shrink
  controller: you
  targets: [w]
checks:
- inspect: w
  expect: {power: 4, toughness: 1}
---
name: The Cinder counts hybrid red symbols
source: model-derived from the ruling on Heartlash Cinder, 2008-08-01
players:
  you:
    battlefield:
    - Boggart Ram-Gang
    - {card: Heartlash Cinder, id: c, entered_this_turn: true}
  opponent: {}
effects:
- {card: Heartlash Cinder, controller: you, ability: 2, from: c}
checks:
- inspect: c
  expect: {power: 5, toughness: 1}
---
name: The Cobra's landfall is no mana ability
source: model-derived from the ruling on Lotus Cobra, 2020-09-25
players:
  you:
    battlefield: [Lotus Cobra, Forest]
  opponent: {}
checks:
- mana_from: Lotus Cobra
  expect:
    pools: []
- mana_from: Forest
  expect:
    pools: [G]
    triggers: []
---
name: Lazav copying a dead Clone has no size of its own
source: model-derived from the ruling on Lazav, Dimir Mastermind, 2013-01-24
players:
  you:
    battlefield:
    - {card: 'Lazav, Dimir Mastermind', id: l, copy_of: Clone}
    - Glorious Anthem
  opponent:
    battlefield: [Hill Giant]
    graveyard: [Clone]
checks:
- inspect: l
  expect:
    power: 1
    toughness: 1
    colors: [U]
    supertypes: [Legendary]
---
name: Under One with the Stars abilities stay and power reads as zero
source: model-derived from the ruling on One with the Stars, 2020-01-24
players:
  you:
    battlefield:
    - {card: Master Biomancer, id: b}
    - {card: One with the Stars, attached_to: b}
    - {card: Llanowar Elves, id: elf}
    - {card: One with the Stars, attached_to: elf}
  opponent: {}
checks:
- enter:
  - {card: Grizzly Bears, id: bear}
  expect:
    counters:
      bear:
      - {}
- mana_from: elf
  expect:
    pools: [G]
- inspect: b
  expect:
    card_types: [Enchantment]
---
name: Spark Double gets the model's entering counters too
source: model-derived from the ruling on Spark Double, 2019-05-03
players:
  you:
    battlefield:
    - card: Spike Feeder
      id: f
      counters: {+1/+1: 1}
  opponent: {}
checks:
- enter:
  - {card: Spark Double, id: d, copy_of: f}
  expect:
    counters:
      d:
      - {+1/+1: 3}
---
name: Colorless mana gives the Crawler nothing
source: model-derived from the ruling on Crystalline Crawler, 2016-11-08
players:
  you: {}
  opponent: {}
checks:
- enter:
  - {card: Crystalline Crawler, id: c, mana_spent: WUCC}
  expect:
    counters:
      c:
      - {+1/+1: 2}
---
name: The Driller's Phyrexian symbol is worth one
source: model-derived from the ruling on Pith Driller, 2011-06-01
players:
  you:
    battlefield: [Pith Driller]
  opponent: {}
checks:
- inspect: Pith Driller
  expect: {mana_value: 5}
---
name: Transformed Jace has the front's mana value and is blue
source: model-derived from the ruling on Jace, Vryn's Prodigy // Jace, Telepath Unbound, 2016-04-08
players:
  you:
    battlefield:
    - {card: 'Jace, Telepath Unbound', id: j}
  opponent: {}
checks:
- inspect: j
  expect:
    mana_value: 2
    colors: [U]
---
name: Orgg fears even a creature that could not block
source: model-derived from the ruling on Orgg, 2004-10-04
players:
  you:
    battlefield: [Orgg]
  bob:
    battlefield:
    - {card: Hill Giant, id: giant}
    - {card: Pacifism, attached_to: giant}
  cara:
    battlefield: [Grizzly Bears]
checks:
- attacks: you
  expect:
    options:
      Orgg: [cara, none]
---
name: Koth's mana comes from no mana ability
source: model-derived from the ruling on Koth of the Hammer, 2011-01-01
players:
  you:
    battlefield: [Koth of the Hammer, 2 Mountain]
  opponent: {}
checks:
- mana_from: Koth of the Hammer
  expect:
    pools: []
- could_produce: Koth of the Hammer
  expect:
    types: [R]
---
name: Neyith doubles a negative power downward
source: model-derived from the ruling on Neyith of the Dire Hunt, 2020-06-23
players:
  you:
    battlefield:
    - {card: Neyith of the Dire Hunt, id: n}
    - {card: Grizzly Bears, id: bear}
  opponent: {}
effects:
- card: Shrink
  controller: opponent
  targets: [bear]
- card: Neyith of the Dire Hunt
  controller: you
  ability: 2
  from: n
  targets: [bear]
checks:
- inspect: bear
  expect: {power: -6, toughness: 2}
---
name: The Mimic copies print plus two types and no animation
source: model-derived from the ruling on Glasspool Mimic // Glasspool Shore, 2020-09-25
players:
  you:
    battlefield:
    - {card: Mutavault, id: v}
    - card: Grizzly Bears
      id: bear
      counters: {+1/+1: 1}
    - {card: Glasspool Mimic, id: a, copy_of: v}
    - {card: Glasspool Mimic, id: b, copy_of: bear}
  opponent: {}
effects:
- {card: Mutavault, controller: you, ability: 2, from: v}
checks:
- inspect: a
  expect:
    card_types: [Land]
- inspect: b
  expect:
    subtypes: [Bear, Shapeshifter, Rogue]
    power: 2
    toughness: 2
---
name: Nameless Inversion strips only the creature types
source: model-derived from the ruling on Nameless Inversion, 2013-07-01
players:
  you:
    battlefield:
    - card: Dryad Arbor
      id: d
      counters: {+1/+1: 3}
  opponent: {}
effects:
- card: Nameless Inversion
  controller: you
  targets: [d]
checks:
- inspect: d
  expect:
    subtypes: [Forest]
    power: 7
    toughness: 1
---
name: Besmirch's goad survives the loss of all abilities
source: model-derived from the ruling on Besmirch, 2016-08-23
players:
  you:
    battlefield:
    - {card: Grizzly Bears, id: bear}
  opponent: {}
effects:
- card: Besmirch
  controller: you
  targets: [bear]
- card: Turn to Frog
  controller: opponent
  targets: [bear]
checks:
- inspect: bear
  expect: {goaded: true, has_haste: false}
- attacks: you
  expect:
    must_attack: [bear]
---
name: Fellwar Stone sees lands through Contamination
source: model-derived from the ruling on Fellwar Stone, 2009-10-01
players:
  you:
    battlefield: [Fellwar Stone, Contamination]
  opponent:
    battlefield: [Forest, Island]
checks:
- could_produce: Fellwar Stone
  expect:
    types: [B]
- mana_from: Fellwar Stone
  expect:
    pools: [B]
