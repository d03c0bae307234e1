% 707.9c: a copy that doesn't copy color keeps its own.  Reads and gives: copy_exception/4.

copy_exception(Object, Face, Line, set(color(Color))) :-
    copy_exception(Object, Face, Line, retain(color)), printed(Face, color(Color)).
copy_exception(Object, Face, Line, clear(color)) :-
    copy_exception(Object, Face, Line, retain(color)), not printed(Face, color(_)).

% 707.9d: where the copy effect settles its color, an ability that defines color isn't copied.
#defined edit/2.
colors_copy(Object) :- edit(continuous(from(Object, _), _, _, _, _, copying), (set(color(_)); clear(color))).
done(Effect, 49) :-
    colors_copy(Object), Effect = continuous(from(Object, _), _, _, _, _, defining),
    edit(Effect, (set(color(_)); clear(color))).
