% What goes into the ordering of a mana question. The bridge leaves out the ordering itself.  Gives: probed/1.
#include "../questions/mana_from.lp".
#defined asks_about/1.

consulted(Object) :- asks_about(Object).
probed(start(Use, Pool)) :- start(Use, Pool), not silent(Use).
silent(use(trigger, Source, Trigger)) :- use(use(trigger, Source, Trigger)), not may_work(Source, Trigger).
probed(applies(Use, Source, Class)) :- applies(Use, Source, Class).
probed(doubt(Use, Why)) :- risk(Use, Why).
probed(doubt(any, Why)) :- activation_risk(Why).
probed(doubt(any, Why)) :- asks_about(Object), uncertain(Object, Why).

% Without these, the outcomes of the orderings are all the mana there is.
probed(indirect(none)) :- asked(now, _, could_produce(_)).
probed(indirect(Source)) :- unread_trigger(Source, _).
probed(indirect(Source)) :-
    listener(use(trigger, Source, Trigger), View, _, _, Filter, _, _), mana_ability(Trigger), may_work(Source, Trigger),
    activates(Object), may_match(now, View, Filter, Object).
may_work(Source, Trigger) :- in_place(Source, Trigger).
may_work(Source, Trigger) :- shaky(now, Source, Trigger, _).
