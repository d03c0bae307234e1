% The debatable readings that an answer may rest on; docs/readings.md gives the reasons.
% Reads: the tables.  Gives: debatable/1.

% 508.1d doesn't say whether paying for one attack commits a creature to the best that the payment allows.
debatable(cost_by_source) :-
    incurs(Creature, One, Object), incurs(Creature, Other, Object), requirement(Requirement),
    counts(Creature, One, Requirement), not counts(Creature, Other, Requirement).
debatable(cost_by_source) :- incurs(Creature, _, _), requirement(_), at_least(_, Tally, _), counts(Creature, _, Tally).

% 118.5
debatable(zero_cost) :-
    price(Creature, Defender, _, 0, _), counts(Creature, Defender, Requirement), requirement(Requirement).

% 508.1d doesn't say how declarations that meet different conditions are compared.
debatable(conditional_requirement) :- conditional(_, _).

% The wording names a player and planeswalkers, and is older than battles.
debatable(no_battle_on_side) :- speaks_of(_, cannot(off_side), Creature, Battle), battle(Battle), creature(Creature).

% 808.3a, not 805.10
debatable(separate_team_turns) :- active(Player), teammates(Player, Other), Other != Player.
