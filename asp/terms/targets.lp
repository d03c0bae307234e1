% Which of an entry's `targets` belong to each of its lines.  Gives: bound/4 for target(Position).

% 115.3: the targets of a spell are listed line after line, and each line counts its own from 1. An entry that names
% one line may list just that line's.
earlier_targets(from(Entry, line(Face, Line)), Before) :-
    listed(Entry), resolved_from(Entry, Face), text(Face, Line, takes_targets(Before, _)), Before > 0,
    not lists_own_targets(Entry, Before), not mode_line(Entry, Line, _, _).
lists_own_targets(Entry, Before) :-
    names_line(Entry, Line), resolved_from(Entry, Face), text(Face, Line, takes_targets(Before, _)),
    not given_target(Entry, Before + 1, _).
bound(now, View, target(Position), Thing) :-
    holder(now, View, Entry), given_target(Entry, Position, Thing), not earlier_targets(View, _).
bound(now, View, target(Position - Before), Thing) :-
    holder(now, View, Entry), earlier_targets(View, Before), given_target(Entry, Position, Thing), Position > Before.

% 700.2c: one list can't say which targets are those of which mode.
doubt(now, View, target(Position), why(View, unstated(which_mode_has_which_target))) :-
    asked(now, View, target(Position)), holder(now, View, Entry), listed(Entry), given_target(Entry, 2, _),
    choice(Entry, mode, Mode), choice(Entry, mode, Other), Mode < Other.

% 113.7: an ability speaks of its source, and of what that was attached to. Neither is taken as nothing in silence.
unknown(now, View, Reference, missing(from)) :-
    asked(now, View, Reference), Reference = (self; host), bound(now, View, entry, Entry), listed(Entry),
    not source_of(Entry, _), resolved_from(Entry, Face), copiable(Object, Face), permanent(Object).
unknown(now, View, host, missing(affected)) :-
    asked(now, View, host), bound(now, View, entry, Entry), listed(Entry), not refers(now, View, host, _),
    not locks_in(Entry).
% What got counters "this way" is not known once the ability has resolved.
atomic(gained(Kind)) :- term(gained(Kind)).
unknown(now, View, gained(Kind), missing(affected)) :-
    asked(now, View, gained(Kind)), bound(now, View, entry, Entry), listed(Entry).
