% 508.1d: the requirements that each attack would obey, and the costs that it would incur.
% Reads: can_attack/2, demands.lp.  Gives: requirement/1, conditional/2, counts/3, incurs/3, price/5.
% A requirement that no attack could obey is left out, since it changes nothing.

obeys(Creature, Defender, cause("508.1d", Source, must(Defenders), Creature)) :-
    speaks_of(Source, must(Defenders), Creature, Defender).

% "With at least one creature" is one requirement in all.
obeys(Creature, Defender, cause("508.1d", Source, one_must(Defenders), all)) :-
    speaks_of(Source, one_must(Defenders), Creature, Defender).

% 701.15b-d: each player who has goaded it adds two: to attack, and to attack some other player.
obeys(Creature, Defender, cause("701.15b", goad(Player), must(anything), Creature)) :-
    has(now, Creature, goaded_by(Player)), can_attack(Creature, Defender).
obeys(Creature, Other, cause("701.15b", goad(Player), must(another_player), Creature)) :-
    has(now, Creature, goaded_by(Player)), can_attack(Creature, Other), player(Other), Other != Player.

% 508.1d: it attacks if some condition is met, here that a creature of some kind attacks.
conditional(cause("508.1d", Source, joins(Filter), Creature), company(Source, Filter)) :-
    subject(Source, joins(Filter), Creature), can_attack(Creature, _), in_company(_, company(Source, Filter)).
obeys(Creature, Defender, cause(Rule, Source, Demand, Creature)) :-
    conditional(cause(Rule, Source, Demand, Creature), _), can_attack(Creature, Defender).

counts(Creature, Defender, Requirement) :- obeys(Creature, Defender, Requirement), can_attack(Creature, Defender).
requirement(Requirement) :- obeys(Creature, Defender, Requirement), can_attack(Creature, Defender).

% 508.1h, 118.5: a cost is a cost whatever its size, even {0}. Its size is worked out only to be shown.
tolled(Creature, Defender, from(Object, Origin), Amount, Unit) :-
    speaks_of(from(Object, Origin), toll(_, Amount, Unit), Creature, Defender), can_attack(Creature, Defender).
incurs(Creature, Defender, Object) :- tolled(Creature, Defender, from(Object, _), _, _).

asked(now, Source, Amount) :- demand(Source, toll(_, Amount, _)).
asked(now, given(Source, it, Creature), Amount) :-
    demand(Source, toll(_, Amount, _)), mentions(Amount, it), attacking_side(Creature).
priced_in(Source, Creature, Amount, Source) :- tolled(Creature, _, Source, Amount, _), not mentions(Amount, it).
priced_in(Source, Creature, Amount, given(Source, it, Creature)) :-
    tolled(Creature, _, Source, Amount, _), mentions(Amount, it).
unpriced(View, Amount) :- priced_in(_, _, Amount, View), doubt(now, View, Amount, Why), not a_default(Why).
priced(View, Amount, unknown) :- unpriced(View, Amount).
priced(View, Amount, Number) :-
    priced_in(_, _, Amount, View), value(now, View, Amount, Number), not unpriced(View, Amount).
price(Creature, Defender, Source, Number, Unit) :-
    tolled(Creature, Defender, Source, Amount, Unit), priced_in(Source, Creature, Amount, View),
    priced(View, Amount, Number).
