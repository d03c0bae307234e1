% The exceptions of copy effects (707.9).  Reads: copies/2, copied_through/3, text/3.
% Gives: copy_exception/4, initially_unsure/3.

copy_exception(Object, Face, Line, Edit) :-
    copies(Object, _), not given_status(Object, face_down), shows(Object, Face), text(Face, Line, as_copy(Edit)).
% 707.3, 707.9b: a copy of a copy has that one's exceptions too. 707.9e: but not the counters that it entered with.
copy_exception(Object, Face, Line, Edit) :-
    copied_through(Object, _, Face), not given_status(Object, face_down), text(Face, Line, as_copy(Edit)),
    not adds_counters(Edit).
adds_counters(with(Pile)) :- copied_through(_, _, Face), text(Face, _, as_copy(with(Pile))).
% Exceptions are applied together, so two of different copies that undo each other leave it in doubt.
exception_piece(Object, line(Face, Line), Edit) :- copy_exception(Object, Face, Line, Edit), copied_through(Object, _, _).
exception_piece(Object, Origin, (First; Second)) :- exception_piece(Object, Origin, both(First, Second)).
excepts(Object, Origin, base_pt(Power, Toughness), pt) :- exception_piece(Object, Origin, base_pt(Power, Toughness)).
excepted(Object, Origin, Edit, Trait) :- exception_piece(Object, Origin, Edit), Edit = add(Trait).
excepted(Object, Origin, Edit, Trait) :- exception_piece(Object, Origin, Edit), Edit = set(Trait).
excepted(Object, Origin, Edit, Trait) :- exception_piece(Object, Origin, Edit), Edit = remove(Trait).
excepts(Object, Origin, Edit, name) :- excepted(Object, Origin, Edit, name(_)).
excepts(Object, Origin, Edit, type) :- excepted(Object, Origin, Edit, type(_)).
excepts(Object, Origin, Edit, supertype) :- excepted(Object, Origin, Edit, supertype(_)).
excepts(Object, Origin, Edit, color) :- excepted(Object, Origin, Edit, color(_)).
excepts(Object, Origin, Edit, subtype(Family)) :- excepted(Object, Origin, Edit, subtype(Family, _)).
only_adds(add(Trait)) :- exception_piece(_, _, add(Trait)).
initially_unsure(Object, any(Channel), why(from(Object, Origin), unstated(order_of_copy_exceptions))) :-
    excepts(Object, Origin, Edit, Channel), excepts(Object, Other, Rival, Channel), Origin != Other, Edit != Rival,
    not only_adds(Edit).
