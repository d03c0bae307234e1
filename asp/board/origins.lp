% Ways of coming to the battlefield that a scenario can't state.  Reads: copiable/2, text/3, given_status/2.
% Gives: initially_unsure/3.  Left out: mutate, since a scenario can't merge cards.
#defined casting_given/3.

% 718.3b, 718.3d: cast prototyped, it has another mana cost, color and size, and so has a copy of it.
initially_unsure(Object, any(mana_value; color; pt), why(from(Object, line(Face, Line)), unstated(prototyped))) :-
    copiable(Object, Face), text(Face, Line, keyword(prototype)), lies(Object, battlefield), not surely_normal(Object).
surely_normal(Object) :- casting_given(Object, cast, 0), not casting_given(Object, spell_copy, 1), not copies(Object, _).

% 702.168a, 701.58a: a face-down permanent has ward if it was disguised or cloaked.
initially_unsure(Object, keyword(ward), why(from(Object, line(Face, 0)), unstated(how_it_came_to_be_face_down))) :-
    blank(Object), shows(Object, Face), mentioned(keyword(ward)).

% 702.128a, 702.129a, 702.175a: these make a token copy with exceptions. 702.141a: encore gives its tokens haste.
token_differs((embalm; eternalize), any(color; mana_value; subtype(creature))) :- given_status(_, token).
token_differs((eternalize; offspring), any(pt)) :- given_status(_, token).
token_differs(encore, keyword(haste)) :- given_status(_, token).
initially_unsure(Object, Trait, why(from(Object, line(Face, Line)), assumed(not_made_by(Keyword)))) :-
    given_status(Object, token), copiable(Object, Face), text(Face, Line, keyword(Keyword)),
    token_differs(Keyword, Trait).

% 702.62a, 702.84a: a creature that came by suspend or unearth has haste.
hasty_way(Face, Line, suspend) :- text(Face, Line, keyword(suspend, _)).
hasty_way(Face, Line, unearth) :- text(Face, Line, keyword(unearth)).
initially_unsure(Object, keyword(haste), why(from(Object, line(Face, Line)), assumed(not_made_by(Keyword)))) :-
    initial(Object, status(summoning_sick)), shows(Object, Face), hasty_way(Face, Line, Keyword),
    not initial(Object, keyword(haste)), not given_status(Object, token), not blank(Object).
