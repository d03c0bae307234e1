% The doubts that reach each key of `attacks`.  Reads: doubt.lp.  Gives: caveat/2.

caveat((count; declarations; options), Why) :- concern(_, _, (restriction; requirement), Why).
% With no requirement in play, a cost changes nothing, and nothing is forced to attack.
caveat(all, Why) :- concern(Creature, _, _, Why), in_question(Creature).
