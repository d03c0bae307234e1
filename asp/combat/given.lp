% Takes declares(Creature, Defender) as the declaration to judge.
% Reads: the tables of tables.lp.  Gives: chooses/3 for the side `declared`.
#defined declares/2.

side(declared).
chooses(declared, Creature, Defender) :- declares(Creature, Defender), able(Creature).
chooses(declared, Creature, none) :- able(Creature), not declares(Creature, _).
