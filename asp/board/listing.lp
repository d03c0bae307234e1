% Effects that bear on how a scenario lists its permanents, and entries under `effects` that do nothing.
% Gives: sets_status/2, misplaced/3, and caveats for every question.

#include "copy_effects.lp".

% 611.2c: `affected` gives the objects of a spell or ability, unless its targets do.
concerns(Source, Effect, Filter) :- candidate(now, Source, Effect), Effect = set_status(Filter, _).
concerns(Source, Effect, Filter) :- candidate(now, Source, Effect), Effect = unread((control(_); status; text), Filter).
asked(now, Source, Filter) :- concerns(Source, _, Filter).
spelled_out(Source, Filter) :- concerns(Source, _, Filter), Source = from(Entry, _), locks_in(Entry), not aimed(Source, Filter).
aimed(Source, Filter) :- concerns(Source, _, Filter), refers(now, Source, Filter, Object), permanent(Object).
concerned(Source, Effect, Object) :-
    concerns(Source, Effect, Filter), spelled_out(Source, Filter), Source = from(Entry, _), affected(Entry, Object).
concerned(Source, Effect, Object) :-
    concerns(Source, Effect, Filter), not spelled_out(Source, Filter), match(now, Source, Filter, Object).
concern_doubt(Source, Effect, Object, Why) :-
    concerns(Source, Effect, Filter), not spelled_out(Source, Filter), blur(now, Source, Filter, Object, Why).
concern_doubt(Source, Effect, Object, why(Source, missing(targets))) :-
    concerns(Source, Effect, target(all)), Source = from(Entry, _), not given_target(Entry, _, _), not locks_in(Entry),
    permanent(Object).
may_concern(Source, Effect, Object) :- possible(now, Source, Effect), concerned(Source, Effect, Object), permanent(Object).
may_concern(Source, Effect, Object) :-
    possible(now, Source, Effect), concern_doubt(Source, Effect, Object, _), permanent(Object).

% 702.26b, 708.2: the bridge gives the permanent that status and asks again. Until then nothing is known.
sets_status(Object, Status) :-
    effect(now, Source, Effect), Effect = set_status(_, Status), concerned(Source, Effect, Object), permanent(Object).
caveat(all, why(Source, unread(status))) :-
    may_concern(Source, Effect, Object), Effect = set_status(_, Status), not given_status(Object, Status),
    not concern_doubt(Source, Effect, Object, _).
caveat(all, Why) :- possible(now, Source, Effect), Effect = set_status(_, _), concern_doubt(Source, Effect, _, Why).
caveat(all, why(Source, unread(status))) :- may_concern(Source, unread(status, _), _).
% 612.1: a changed static or triggered ability may reach objects that it didn't before.
caveat(all, why(Source, unread(text))) :-
    may_concern(Source, unread(text, _), Object), may_have(now, from(Object, _), (static(_, _); triggered(_, _))).

% 613.1b, 613.7: the latest control effect says who controls a permanent, and so where it should be listed.
claim(Source, Effect, Who) :- candidate(now, Source, Effect), Effect = unread(control(Who), _).
asked(now, Source, Who) :- claim(Source, _, Who).
gives_to(Source, Object, Player) :-
    claim(Source, Effect, Who), may_concern(Source, Effect, Object), who(now, Source, Who, Player).
gives_to(Source, Object, Player) :-
    claim(Source, Effect, Who), may_concern(Source, Effect, Object), not who(now, Source, Who, _), Who != monarch,
    player(Player).
settles(Object, Stamp) :-
    claim(Source, Effect, Who), Who != anyone, effect(now, Source, Effect), concerned(Source, Effect, Object),
    who(now, Source, Who, Player), controller(Object, Player), Source = from(Holder, _), timestamp(Holder, Stamp).
outdated(Source, Object) :-
    gives_to(Source, Object, _), Source = from(Holder, _), timestamp(Holder, Stamp), settles(Object, Later), Stamp <= Later.
misplaced(Source, Object, Player) :-
    gives_to(Source, Object, Player), not controller(Object, Player), not outdated(Source, Object).

% What the user names is never ignored: an entry that leaves nothing which a question reads is said to.
unasked(unread(Channel, Reach)) :-
    lasting(_, _, unread(Channel, Reach)), not layer(Channel, _), not question_reads(_, Channel), Channel != all,
    not of_control(Channel).
of_control(control(Who)) :- lasting(_, _, unread(control(Who), _)).
weighty(Source, Guard) :- lasting(Source, Guard, Effect), Effect != other, not unasked(Effect).
asked(now, Source, Guard) :- weighty(Source, Guard).
bears(Entry) :- weighty(Source, Guard), Source = from(Entry, _), passes(now, Source, Guard).
bears(Entry) :- weighty(Source, Guard), Source = from(Entry, _), doubt(now, Source, Guard, _).
caveat(all, why(from(Entry, line(Face, 0)), assumed(no_bearing(Entry)))) :-
    listed(Entry), resolved_from(Entry, Face), not bears(Entry).
