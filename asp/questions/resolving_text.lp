% resolve, before its first instruction: which of a card's lines resolve, and what they instruct.
% Reads: the entry `resolving`.  Gives: resolves(Source, Do), by_keyword/1, unclear/1.
#include "../board/now.lp".
#include "resolving_keywords.lp".

on_offer(Source, Ability, Do) :- named(Source, Ability, Do), Source = from(resolving, _).
on_offer(from(resolving, line(Face, Line)), Keyword, Do) :-
    resolved_from(resolving, Face), offered(Face, Line, Keyword), keyword_does(Keyword, Do),
    not passed_over(resolving, Line).
on_offer(from(resolving, line(Face, Line)), spell(other), unread(puts_counters, everything)) :-
    resolved_from(resolving, Face), offered(Face, Line, static(_, unread(all, _))), not passed_over(resolving, Line),
    not ordinary_ability.
ordinary_ability :- named(from(resolving, _), _, Do), within(Do, put(_, _)).
within(Do, Do) :- keyword_does(_, Do).
within(Do, Do) :- offered(_, _, static(_, unread(all, _))), Do = unread(puts_counters, everything).
puts_counters(Do) :- on_offer(_, _, Do), within(Do, put(_, _)).
puts_counters(Do) :- on_offer(_, _, Do), within(Do, unread(Channel, _)), Channel = (puts_counters; all).

% 608.2c: all the lines of a spell resolve. Of other abilities, only one does: the one that puts counters.
is_spell :- on_offer(_, spell(_), _).
part_of_spell(Ability) :- on_offer(_, Ability, _), Ability = spell(_).
part_of_spell(Ability) :- on_offer(_, Ability, _), Ability = keyword(awaken, _).
meant(Source, Ability, Do) :- on_offer(Source, Ability, Do), part_of_spell(Ability).
meant(Source, Ability, Do) :- on_offer(Source, Ability, Do), puts_counters(Do), not is_spell.

% 700.2: naming a mode's line chooses that mode.
modal(Source, Do, Mode, Inner) :- meant(Source, _, Do), Do = if(mode(Mode), Inner, nothing).
resolves(Source, Do) :- meant(Source, _, Do), not modal(Source, Do, _, _).
resolves(Source, Inner) :- modal(Source, _, _, Inner), names_line(resolving, _).
resolves(Source, Inner) :- modal(Source, _, Mode, Inner), choice(resolving, mode, Mode).
caveat(all, why(Source, missing(chosen(mode)))) :-
    modal(Source, Do, _, _), puts_counters(Do), not names_line(resolving, _), not choice(resolving, mode, _).
% Each line counts its targets from 1, and says nothing of what the other modes have done.
caveat(all, why(Source, unstated(what_the_earlier_modes_did))) :-
    modal(Source, Do, Mode, _), puts_counters(Do), choice(resolving, mode, Mode), choice(resolving, mode, Earlier),
    Earlier < Mode.
caveat(all, why(Source, unread(puts_counters))) :-
    resolves(Source, Do), within(Do, unread(Channel, _)), Channel = (puts_counters; all).
within(Do, Do) :- instructs(_, if(mode(_), Do, nothing)).

% 115.3: the targets of a spell are listed line after line. A mode's are its own.
resolving_line(Face, Line) :- resolves(from(_, line(Face, Line)), _).
resolving_line(Face, Line) :-
    is_spell, resolved_from(resolving, Face), offered(Face, Line, takes_targets(_, _)),
    not text(Face, Line, spell(if(mode(_), _, nothing))).
targets_of(Line, Before, Most) :- resolving_line(Face, Line), offered(Face, Line, takes_targets(Before, Most)).
several_modes :- choice(resolving, mode, Mode), choice(resolving, mode, Other), Mode < Other.
% 601.2c: each target must be something that its words allow.
aimed(from(resolving, line(Face, Line)), Filter, Thing) :-
    resolving_line(Face, Line), targets_of(Line, Before, _), text(Face, Line, aims(target(Place), Filter)),
    given_target(resolving, Position, Thing), Position > Before, Place = (Position - Before; all), not several_modes.
asked(now, Source, Filter) :- aimed(Source, Filter, _).
misfit(Thing) :- aimed(Source, Filter, Thing), not may_match(now, Source, Filter, Thing).
% Every number sorts before `any`.
room_for(Position) :- given_target(resolving, Position, _), targets_of(_, Before, Most), Position - Before <= Most.
unclear(surplus_target) :-
    given_target(resolving, Position, _), targets_of(_, _, _), not room_for(Position), not several_modes,
    not passed_over_line, not by_keyword(awaken).
passed_over_line :- is_spell, passed_over(resolving, _).
earlier(from(resolving, line(Face, Line)), What, Reach) :-
    resolving_line(Face, Line), text(Face, Line, besides(What, Reach)).

% 602.2b, 606.4: a cost is paid before the ability resolves.
resolving_ability(Source, Ability) :- meant(Source, Ability, _).
resolving_ability(Source, Ability) :- on_offer(Source, Ability, _), names_line(resolving, _).
remark(cost, Source) :- resolving_ability(Source, Ability), costs(Ability, (loyalty; remove(_, _); put(_, _))).
remark(cost, Source) :-
    resolving_ability(Source, _), Source = from(_, line(Face, Line)), offered(Face, Line, counter_cost).
remark(cost, from(resolving, line(Face, Line))) :-
    is_spell, resolved_from(resolving, Face), offered(Face, Line, counter_cost).
% 113.8
remark(other_controller, Source) :-
    resolves(Source, _), given_source(resolving, Object), controller(resolving, Player), not controller(Object, Player).

% 120.3, 122.1c: damage is not followed, and it can put or remove counters.
#defined about/2.
damaging(Source) :- resolves(Source, _), Source = from(_, line(_, Line)), about(Line, damage).
damaging(Source) :- resolving_ability(Source, _), names_line(resolving, Line), about(Line, damage).
exposed(Thing) :- damaging(_), given_target(resolving, _, Thing).
exposed(Thing) :- damaging(_), permanent(Thing), not given_target(resolving, _, _).
marks_damage :- exposed(Thing), has(now, Thing, type((planeswalker; battle))).
marks_damage :- exposed(Thing), counters(Thing, "shield", _).
marks_damage :- exposed(Thing), given_target(resolving, 2, _), has(now, Thing, keyword((wither; infect))).
marks_damage :- source_of(resolving, Thing), has(now, Thing, keyword((wither; infect))).
marks_damage :- resolved_from(resolving, Face), text(Face, _, keyword((wither; infect))).
caveat(all, why(Source, unstated(counters_from_its_damage))) :-
    damaging(Source), marks_damage, not follows_damage(Source).
follows_damage(Source) :- resolves(Source, Do), within(Do, put(_, _)).

by_keyword(Name) :- meant(_, keyword(Name, _), _).

whole_ability(Line) :-
    meant(Source, Ability, Do), Source = from(_, line(_, Line)), not part_of_spell(Ability),
    not modal(Source, Do, _, _).
whole_ability(modal) :- modal(_, _, _, _), not is_spell.
unclear(several) :- #count { Line : whole_ability(Line) } > 1.
unclear(none) :- not on_offer(_, _, _).
unclear(none) :- not is_spell, not meant(_, _, _), not names_line(resolving, _), not names_chapter(resolving, _).

#show held(Thing, Kind, Number) : given_target(resolving, _, Thing), counters(Thing, Kind, Number).
#show held(Thing, Kind, Number) : given_source(resolving, Thing), counters(Thing, Kind, Number).
#show resolves/2.
#show targets_of/3.
#show misfit/1.
#show earlier/3.
#show remark/2.
#show is_spell/0.
#show by_keyword/1.
#show unclear/1.
