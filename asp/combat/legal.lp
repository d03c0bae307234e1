% The legal declarations, one an answer set.  Reads: the tables of tables.lp.  Shows: attack/2.
#include "declaration.lp".
#include "rivals.lp".

% 508.1a, 508.1b: each creature attacks one thing or stays home.
{ chooses(declared, Creature, Choice) : may_choose(Creature, Choice) } = 1 :- able(Creature).

% 508.1c
:- broken(declared, _).

% 508.1d
:- not unbeaten.

#show.
#show attack(Creature, Defender) : chooses(declared, Creature, Defender), Defender != none.
