% Which attacks each combat effect speaks of.
% Reads: candidate/3, effect/3, possible/3, shaky/4, combatant/1, defending/2.
% Gives: speaks_of/4, may_speak_of/4, unsure_of/5, each (Source, Demand, Creature, Defender[, Why]).

stated(Source, combat(Filter, Demand), Filter, Demand) :- candidate(now, Source, combat(Filter, Demand)).
stated(Source, as_though(Filter, haste, attack), Filter, despite(summoning_sick, anything)) :-
    candidate(now, Source, as_though(Filter, haste, attack)).
demand(Source, Demand) :- stated(Source, _, _, Demand).

% 611.2c: these effects change the rules and no object, so they reach creatures that arrive later.
asked(now, Source, Filter) :- stated(Source, _, Filter, _).
subject(Source, Demand, Creature) :-
    stated(Source, Effect, Filter, Demand), effect(now, Source, Effect),
    match(now, Source, Filter, Creature), combatant(Creature).
unsure_subject(Source, Demand, Creature, Why) :-
    stated(Source, Effect, Filter, Demand), shaky(now, Source, Effect, Why),
    may_match(now, Source, Filter, Creature), combatant(Creature).
unsure_subject(Source, Demand, Creature, Why) :-
    stated(Source, Effect, Filter, Demand), possible(now, Source, Effect),
    blur(now, Source, Filter, Creature, Why), combatant(Creature).

% locked(Filter) is "those creatures": the ones that `affected` lists, or else all that fit now.
part(locked(Filter), Filter) :- term(locked(Filter)).
locked_in(from(Entry, Origin), Filter, Entry) :- asked(now, from(Entry, Origin), locked(Filter)), locks_in(Entry).
match(now, Source, locked(Filter), Object) :- locked_in(Source, Filter, Entry), affected(Entry, Object).
match(now, Source, locked(Filter), Object) :-
    asked(now, Source, locked(Filter)), match(now, Source, Filter, Object), not locked_in(Source, Filter, _).
unsure_subject(Source, Demand, Creature, Why) :-
    stated(Source, Effect, locked(Filter), Demand), possible(now, Source, Effect),
    blur(now, Source, Filter, Creature, Why), combatant(Creature), not locked_in(Source, Filter, _).

may_be_subject(Source, Demand, Creature) :- subject(Source, Demand, Creature).
may_be_subject(Source, Demand, Creature) :- unsure_subject(Source, Demand, Creature, _).

aim(Source, must(Defenders), Defenders) :- demand(Source, must(Defenders)).
aim(Source, one_must(Defenders), Defenders) :- demand(Source, one_must(Defenders)).
aim(Source, cannot(Defenders), Defenders) :- demand(Source, cannot(Defenders)).
aim(Source, at_most(Most, Defenders), Defenders) :- demand(Source, at_most(Most, Defenders)).
aim(Source, despite(What, Defenders), Defenders) :- demand(Source, despite(What, Defenders)).
aim(Source, toll(Defenders, Amount, Unit), Defenders) :- demand(Source, toll(Defenders, Amount, Unit)).
aim(Source, alone, anything) :- demand(Source, alone).
aim(Source, Demand, anything) :- company(Source, Demand, _).

% Defenders that speak of the attacker as `it` are worked out for each creature.
term(Defenders) :- aim(_, _, Defenders).
scoped(among(Filter), Filter) :- term(among(Filter)).
scoped(if(Condition, Defenders), (Condition; Defenders)) :- term(if(Condition, Defenders)).
aimed(Source, Defenders) :- aim(Source, _, Defenders).
aimed(given(Source, it, Creature), Defenders) :-
    aim(Source, _, Defenders), mentions(Defenders, it), attacking_side(Creature).
aimed(View, Defenders) :- aimed(View, if(_, Defenders)).
sights(Source, Demand, Creature, Source, Defenders) :-
    may_be_subject(Source, Demand, Creature), aim(Source, Demand, Defenders), not mentions(Defenders, it).
sights(Source, Demand, Creature, given(Source, it, Creature), Defenders) :-
    may_be_subject(Source, Demand, Creature), aim(Source, Demand, Defenders), mentions(Defenders, it).

covers(View, anything, Defender) :- aimed(View, anything), defending(Defender, _).

asked(now, View, Filter) :- aimed(View, among(Filter)).
covers(View, among(Filter), Defender) :-
    aimed(View, among(Filter)), match(now, View, Filter, Defender), defending(Defender, _).
unsure_cover(View, among(Filter), Defender, Why) :-
    aimed(View, among(Filter)), blur(now, View, Filter, Defender, Why), defending(Defender, _).

% 508.5: "defending player" is worked out for each thing that could be attacked.
facing(View, if(Condition, Defenders), Player, given(given(View, that_player, Player), defending, Player)) :-
    aimed(View, if(Condition, Defenders)), defending_player(Player).
asked(now, Inner, Condition) :- facing(_, if(Condition, _), _, Inner).
proviso(View, if(Condition, Defenders), Defender, Inner, Condition, Defenders) :-
    facing(View, if(Condition, Defenders), Player, Inner), defending(Defender, Player).
covers(View, Term, Defender) :-
    proviso(View, Term, Defender, Inner, Condition, Defenders), holds(now, Inner, Condition),
    covers(View, Defenders, Defender).
unsure_cover(View, Term, Defender, Why) :-
    proviso(View, Term, Defender, Inner, Condition, Defenders), doubt(now, Inner, Condition, Why),
    may_cover(View, Defenders, Defender).
unsure_cover(View, Term, Defender, Why) :-
    proviso(View, Term, Defender, Inner, Condition, Defenders), holds(now, Inner, Condition),
    unsure_cover(View, Defenders, Defender, Why).

% 101.4: the turn passes to the left. `off_side` is all but the nearest opponent on the chosen side and
% that player's planeswalkers.
seats_away("left", Player, (Seat - Own + Seats) \ Seats; "right", Player, (Own - Seat + Seats) \ Seats) :-
    aim(_, _, off_side), active(Active), defending_player(Player), seat(Active, Own), seat(Player, Seat),
    Seats = #count { Anyone : player(Anyone) }.
nearest(Side, Player) :-
    seats_away(Side, Player, Distance), Distance <= Other : seats_away(Side, _, Other).
on_side(Side, Player) :- nearest(Side, Player).
on_side(Side, Planeswalker) :-
    nearest(Side, Player), defending(Planeswalker, _), controller(Planeswalker, Player),
    has(now, Planeswalker, type(planeswalker)).
side_chosen(Source, Side) :- aim(Source, _, off_side), bound(now, Source, chosen(direction), Side).
covers(Source, off_side, Defender) :-
    side_chosen(Source, Side), defending(Defender, _), not on_side(Side, Defender).
covers(Source, off_side, Defender) :- aim(Source, _, off_side), defending(Defender, _), not on_side(_, Defender).
unsure_cover(Source, off_side, Defender, why(Source, missing(chosen(direction)))) :-
    aim(Source, _, off_side), not side_chosen(Source, _),
    on_side(_, Defender), nearest(Other, _), not on_side(Other, Defender).

may_cover(View, Defenders, Defender) :- covers(View, Defenders, Defender).
may_cover(View, Defenders, Defender) :- unsure_cover(View, Defenders, Defender, _).

speaks_of(Source, Demand, Creature, Defender) :-
    subject(Source, Demand, Creature), sights(Source, Demand, Creature, View, Defenders),
    covers(View, Defenders, Defender).
may_speak_of(Source, Demand, Creature, Defender) :-
    sights(Source, Demand, Creature, View, Defenders), may_cover(View, Defenders, Defender).
unsure_of(Source, Demand, Creature, Defender, Why) :-
    unsure_subject(Source, Demand, Creature, Why), may_speak_of(Source, Demand, Creature, Defender).
unsure_of(Source, Demand, Creature, Defender, Why) :-
    sights(Source, Demand, Creature, View, Defenders), unsure_cover(View, Defenders, Defender, Why).

% The other attackers that a demand looks for.
company(Source, needs(Least, Filter), Filter) :- demand(Source, needs(Least, Filter)).
company(Source, joins(Filter), Filter) :- demand(Source, joins(Filter)).
asked(now, Source, Filter) :- company(Source, _, Filter).
