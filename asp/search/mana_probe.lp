% What goes into the ordering of a mana question. The bridge leaves out the ordering itself.  Gives: probed/1.
#include "../questions/mana_from.lp".
#defined asks_about/1.

consulted(Object) :- asks_about(Object).
probed(start(Use, Pool)) :- start(Use, Pool).
probed(applies(Use, Source, Class)) :- applies(Use, Source, Class).
probed(doubt(Use, Why)) :- risk(Use, Why).
% Without these, the outcomes of the orderings are the answer.
probed(indirect) :- use(use((could; trigger), _, _)).
