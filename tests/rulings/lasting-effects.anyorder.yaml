# What a resolved effect changes, and on which permanents (611.2). The values are model-derived.
name: Flask sets land types
source: ruling on Elsewhere Flask, 2008-05-01
players:
  you:
    battlefield: [Brushland]
  bob: {}
effects:
- card: Elsewhere Flask
  chosen: {land_type: Island}
checks:
- could_produce: Brushland
  expect:
    types: [U]
---
name: Imagecrafter makes an Elf
source: model-derived from CR 205.1a
players:
  you:
    battlefield: [Imagecrafter, Priest of Titania, Grizzly Bears]
  bob: {}
effects:
- card: Imagecrafter
  targets: [Grizzly Bears]
  chosen: {creature_type: Elf}
checks:
- mana_from: Priest of Titania
  expect:
    pools: [GG]
---
name: Geode Rager goads only what it locked in
source: XMage GoadTest.goadAllCorrectAffect; ruling on Geode Rager, 2020-09-25
players:
  you:
    battlefield: [Geode Rager]
  bob:
    battlefield: [Grizzly Bears, Raging Goblin]
active: bob
effects:
- card: Geode Rager
  controller: you
  targets: [bob]
  affected: [Grizzly Bears]
checks:
- attacks: bob
  expect:
    must_attack: [Grizzly Bears]
---
name: Elder reads real size
source: ruling on Pendelhaven Elder, 2021-03-19
players:
  you:
    battlefield:
    - Pendelhaven Elder
    - card: Llanowar Elves
      counters: {+1/+1: 1}
    - card: Grizzly Bears
      counters: {-1/-1: 1}
  bob: {}
effects: [Pendelhaven Elder]
checks:
- inspect: Llanowar Elves
  expect: {power: 2, toughness: 2}
- inspect: Grizzly Bears
  expect: {power: 2, toughness: 3}
---
name: Goaded by the Ant in a duel, a creature must attack the goader or a planeswalker
source: ruling on Agitator Ant, 2020-04-17
players:
  you:
    battlefield:
    - card: Grizzly Bears
      counters: {+1/+1: 2}
  bob:
    battlefield: [Agitator Ant, Jace Beleren]
effects:
- card: Agitator Ant
  controller: bob
  affected: [Grizzly Bears]
checks:
- attacks: you
  expect:
    options:
      Grizzly Bears: [bob, Jace Beleren]
---
name: Escape leaves planeswalkers open
source: ruling on Chronomantic Escape, 2014-02-01
players:
  you:
    battlefield: [Grizzly Bears]
  bob:
    battlefield: [Jace Beleren]
effects:
- {card: Chronomantic Escape, controller: bob}
checks:
- declare_attack: {Grizzly Bears: Jace Beleren}
  expect: {legal: true}
- declare_attack: {Grizzly Bears: bob}
  expect: {legal: false}
---
name: An exerted Brawler has power 5
source: model-derived from CR 701.43
players:
  you:
    battlefield: [Hooded Brawler]
  bob: {}
effects: [Hooded Brawler]
checks:
- inspect: Hooded Brawler
  expect: {power: 5}
---
name: A later Giant Growth does not undo the Elder
source: model-derived from CR 611.2c
players:
  you:
    battlefield: [Pendelhaven Elder, Llanowar Elves]
  bob: {}
effects:
- Pendelhaven Elder
- {card: Giant Growth, targets: [Llanowar Elves]}
checks:
- {inspect: Llanowar Elves, expect: {power: 5, toughness: 6}}
---
name: Goreclaw needs affected where counters decide who is big enough
source: model-derived from CR 611.2c, 613.6
players:
  you:
    battlefield: ['Goreclaw, Terror of Qal Sisma', {card: Hill Giant, counters: {+1/+1: 1}}, Grizzly Bears]
  bob: {}
effects:
- 'Goreclaw, Terror of Qal Sisma'
checks:
- {inspect: Hill Giant, ask: [power], expect_status: incomplete}
- {inspect: Grizzly Bears, expect: {power: 2}}
- {inspect: 'Goreclaw, Terror of Qal Sisma', expect: {power: 5}}
---
name: One list of affected permanents is shared out between two sets
source: model-derived from CR 611.2c
players:
  you:
    battlefield: [Grizzly Bears, Llanowar Elves]
  bob:
    battlefield: [Hill Giant]
effects:
- {card: Zealous Persecution, affected: [Grizzly Bears, Hill Giant]}
checks:
- {inspect: Grizzly Bears, expect: {power: 3}}
- {inspect: Hill Giant, expect: {power: 2}}
- {inspect: Llanowar Elves, expect: {power: 1}}
---
name: Affected narrows the other creatures of a source
source: model-derived from CR 611.2c
players:
  you:
    battlefield: [End-Raze Forerunners, Grizzly Bears, Hill Giant]
  bob: {}
effects:
- {card: End-Raze Forerunners, affected: [Grizzly Bears]}
checks:
- {inspect: Grizzly Bears, expect: {power: 4}}
- {inspect: Hill Giant, expect: {power: 3}}
---
name: Exalted boosts the creature that is listed
source: model-derived from CR 702.83a
players:
  you:
    battlefield: [Noble Hierarch, Grizzly Bears]
  bob: {}
effects:
- {card: Noble Hierarch, affected: [Grizzly Bears]}
checks:
- {inspect: Grizzly Bears, expect: {power: 3}}
- {inspect: Noble Hierarch, expect: {power: 0}}
---
name: Exalted needs affected
source: model-derived from CR 702.83a
players:
  you:
    battlefield: [Noble Hierarch, Grizzly Bears]
  bob: {}
effects:
- Noble Hierarch
checks:
- {inspect: Grizzly Bears, ask: [power], expect_status: incomplete}
---
name: An awakened land is a creature
source: model-derived from CR 702.113a
players:
  you:
    battlefield: [{card: Island, counters: {+1/+1: 3}}]
  bob: {}
effects:
- {card: Clutch of Currents, affected: [Island]}
checks:
- {inspect: Island, expect: {power: 3, card_types: [land, creature], has_haste: true}}
---
name: A choice of keywords is given as a mode
source: model-derived from CR 608.2d
players:
  you:
    battlefield: [{card: Lunar Avenger, summoning_sick: true}]
  bob: {}
effects:
- {card: Lunar Avenger, chosen: {mode: haste}}
checks:
- {inspect: Lunar Avenger, expect: {has_haste: true}}
---
name: Another choice gives no haste
source: model-derived from CR 608.2d
players:
  you:
    battlefield: [Lunar Avenger]
  bob: {}
effects:
- {card: Lunar Avenger, chosen: {mode: first strike}}
checks:
- {inspect: Lunar Avenger, expect: {has_haste: false}}
---
name: A choice that is none of those offered is missing
source: model-derived from CR 608.2d
players:
  you:
    battlefield: [Lunar Avenger]
  bob: {}
effects:
- {card: Lunar Avenger, chosen: {mode: menace}}
checks:
- {inspect: Lunar Avenger, ask: [has_haste], expect_status: incomplete}
---
name: A choice of boosts is given as a mode
source: model-derived from CR 608.2d
players:
  you:
    battlefield: [Endling]
  bob: {}
effects:
- {card: Endling, ability: 4, chosen: {mode: -1/+1}}
checks:
- {inspect: Endling, expect: {power: 2, toughness: 4}}
---
name: A token copy's exceptions come before Humility
source: model-derived from CR 707.9b, 613.1a
players:
  you:
    battlefield: [Humility, {card: Hill Giant, id: t, token: true}]
  bob: {}
effects:
- {card: The Scarab God, ability: 2, affected: [t]}
checks:
- {inspect: t, expect: {power: 1, colors: [B], subtypes: [Zombie]}}
---
name: A token copy's exceptions drop what defined its size and types
source: model-derived from CR 707.9d
players:
  you:
    battlefield: [{card: Mistform Ultimus, id: u, token: true}, {card: Tarmogoyf, id: g, token: true}]
  bob: {}
effects:
- {card: Croaking Counterpart, affected: [u, g]}
checks:
- {inspect: u, expect: {subtypes: [Frog]}}
- {inspect: g, expect: {power: 1, toughness: 1}}
---
name: A skipped combat phase leaves no attack
source: model-derived from CR 500.11
players:
  you:
    battlefield: [Grizzly Bears]
  bob: {}
effects:
- {card: Stonehorn Dignitary, controller: bob, targets: [you]}
checks:
- {attacks: you, expect: {count: 1}}
---
name: The player whom Marisi hit is given as chosen
source: model-derived from CR 701.15a
players:
  you:
    battlefield: [Grizzly Bears]
  bob: {}
effects:
- {card: 'Marisi, Breaker of the Coil', controller: bob, chosen: {player: you}}
checks:
- {attacks: you, expect: {must_attack: [Grizzly Bears]}}
---
name: Radiance reaches the creatures that share a color with the target
source: model-derived from CR 611.2c
players:
  you:
    battlefield: [Grizzly Bears, Llanowar Elves, Hill Giant]
  bob: {}
effects:
- {card: Wojek Siren, targets: [Grizzly Bears]}
checks:
- {inspect: Llanowar Elves, expect: {power: 2}}
- {inspect: Hill Giant, expect: {power: 3}}
- {inspect: Grizzly Bears, expect: {power: 3}}
---
name: Backup lends haste to another creature
source: model-derived from CR 702.165a
cards:
- {name: Lender, type_line: Creature, power: 1, toughness: 1, oracle_text: "Backup 1\nHaste"}
players:
  you:
    battlefield: [Lender, {card: Grizzly Bears, summoning_sick: true}]
  bob: {}
effects:
- {card: Lender, targets: [Grizzly Bears]}
checks:
- {inspect: Grizzly Bears, expect: {has_haste: true}}
---
name: Tree of Redemption has the life total that was given up as its toughness
source: model-derived from CR 701.12g, 613.4b
players:
  you:
    battlefield: [{card: Tree of Redemption, counters: {+1/+1: 1}}]
effects:
- {card: Tree of Redemption, x: 7}
checks:
- {inspect: Tree of Redemption, expect: {power: 1, toughness: 8}}
---
name: A Licid that has become an Aura is no creature
source: model-derived from CR 205.1a
players:
  you:
    battlefield: [{card: Grizzly Bears, summoning_sick: true}, {card: Enraging Licid, attached_to: Grizzly Bears}]
effects: [Enraging Licid]
checks:
- {inspect: Enraging Licid, expect: {card_types: [enchantment], subtypes: [Aura]}}
- {inspect: Grizzly Bears, expect: {has_haste: true}}
---
name: A Glimmer that came back is only an enchantment
source: model-derived from CR 205.1a
players:
  you:
    battlefield: [Enduring Vitality, Grizzly Bears]
effects: [Enduring Vitality]
checks:
- {inspect: Enduring Vitality, expect: {card_types: [enchantment]}}
- {could_produce: Enduring Vitality, expect: {types: []}}
---
name: A Clone that may have copied a token with exceptions is in doubt
source: model-derived from CR 707.3
players:
  you:
    battlefield: [{card: Hill Giant, id: t, token: true}, {card: Clone, id: c, copy_of: t}]
effects:
- {card: Croaking Counterpart, affected: [t]}
checks:
- {inspect: c, ask: [power], expect_status: incomplete}
