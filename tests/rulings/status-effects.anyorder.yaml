# Effects that phase a permanent out or turn it face down.
name: Oubliette hides Nyxbloom
source: model-derived from CR 702.26b
players:
  you:
    battlefield: [Forest, Nyxbloom Ancient]
  bob:
    battlefield: [Oubliette]
effects:
- card: Oubliette
  controller: bob
  targets: [Nyxbloom Ancient]
checks:
- mana_from: Forest
  expect:
    pools: [G]
---
name: A phased-out creature can't attack
source: model-derived from CR 702.26b
players:
  you:
    battlefield: [Grizzly Bears]
  bob: {}
effects:
- card: Reality Ripple
  controller: bob
  targets: [Grizzly Bears]
checks:
- declare_attack: {Grizzly Bears: bob}
  expect: {legal: false}
---
name: Backslide blanks a morph
source: model-derived from CR 708.2a
players:
  you:
    battlefield: [Rattleclaw Mystic]
  bob: {}
effects:
- card: Backslide
  targets: [Rattleclaw Mystic]
checks:
- could_produce: Rattleclaw Mystic
  expect:
    types: []
---
name: All of a player's permanents phase out
source: model-derived from CR 702.26b
players:
  you: {battlefield: [Forest]}
  bob: {battlefield: [Exotic Orchard]}
effects: [{card: Teferi's Protection, controller: you}]
checks: [{could_produce: Exotic Orchard, expect: {types: []}}]
---
name: An Aura phases out with its creature
source: model-derived from CR 702.26g
players:
  you: {battlefield: [Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}, Serra's Sanctum, Opalescence]}
effects: [{card: Slip Out the Back, targets: [Grizzly Bears]}]
checks: [{mana_from: Serra's Sanctum, expect: {pools: [W]}}]
---
name: Phasing out with no target named is incomplete
source: model-derived from CR 702.26b
players: {you: {battlefield: [Forest, Nyxbloom Ancient]}}
effects: [Reality Ripple]
checks: [{mana_from: Forest, expect_status: incomplete}]
---
name: A double-faced permanent can't be turned face down
source: model-derived from CR 712.16
cards: [{name: Turnabout Trick, type_line: Instant, oracle_text: Turn target creature face down.}]
players: {you: {battlefield: [Delver of Secrets]}}
effects: [{card: Turnabout Trick, targets: [Delver of Secrets]}]
checks: [{inspect: Delver of Secrets, expect: {power: 1}}]
