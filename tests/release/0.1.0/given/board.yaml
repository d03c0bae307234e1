# What is put on the page to be shared.
name: A shared board ✓
active: Zoë
cards: [{name: Twin Spring, type_line: Land, oracle_text: "{T}: Add {U}{U} or {R}{W}{W}."}]
players:
  Zoë:
    life: 9
    hand: [Old Bog]
    counters: {energy: 2}
    battlefield: [Twin Spring, Triple Tide, {card: Old Bog, tapped: true}, Old Bog]
  North:
    battlefield: [{card: Rash Cub, counters: {+1/+1: 2}, goaded_by: [Zoë], owner: South}]
  South: {battlefield: [Dusk Héron, {card: Dawn Heron, copy_of: Rash Cub}]}
checks: [{mana_from: Twin Spring}]
