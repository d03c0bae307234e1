% What a given declaration breaks, and the doubts that reach its legality.
% Reads: the tables, declares/2, declaration.lp.  Gives: violates/2 (cause, defender or `group`), caveat/2.

% 508.1a, 506.3: only the active player's creatures attack.
violates(cause("508.1a", rules, not_controlled, Creature), Defender) :-
    declares(Creature, Defender), not attacking_side(Creature).
violates(cause("506.3", rules, not_a_creature, Creature), Defender) :-
    declares(Creature, Defender), attacking_side(Creature), not creature(Creature).

% 506.2, 508.1b: they attack a defending player, or a planeswalker or battle of one.
violates(cause("508.1b", rules, not_a_defender, Creature), Defender) :-
    declares(Creature, Defender), not defender(Defender).

% 508.1a, 508.1c
violates(Cause, Defender) :- declares(Creature, Defender), creature(Creature), stopped(Creature, Defender, Cause).
violates(Cause, group) :- broken(declared, Cause).

% One attack that is surely forbidden settles it. Otherwise a doubt matters if it could forbid a declared
% attack, or let a rival obey more.
hopeless :- declares(Creature, Defender), not conceivable(Creature, Defender).
plainly_hopeless :- declares(Creature, Defender), plainly_barred(Creature, Defender).
caveat(legal, Why) :- declares(Creature, Defender), concern(Creature, Defender, restriction, Why), not hopeless.
caveat(legal, Why) :- in_question(Creature), concern(Creature, _, _, Why), not hopeless.
caveat(legal, Why) :-
    declares(Creature, Defender), concern(Creature, Defender, restriction, Why), a_default(Why), not plainly_hopeless.
