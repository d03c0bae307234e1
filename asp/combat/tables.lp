% Everything about one player's attack that doesn't depend on what they declare.  Reads: the board.
% Left out: shared team turns (805.10), banding (508.1e), optional costs (508.1g), limited range (801).
%
% can_attack(Creature, Defender)        no restriction on that creature alone forbids the attack
% stopped(Creature, Defender, Cause)    one does
% counts(Creature, Defender, Tally)     the attack counts toward a tally
% at_most(Cause, Tally, N), at_least(Cause, Tally, N)
%                                       a restriction on the group, once a creature that it binds/2 attacks
% requirement(Cause)                    is its own tally, and is obeyed if that is above zero
% conditional(Cause, Tally)             that requirement holds only if this tally is above zero
% incurs(Creature, Defender, Object)    the attack has a cost, from that source
%
% A Cause is cause(Rule, Source, Demand, Creature | all).
#include "../board/now.lp".
#include "combatants.lp".
#include "defenders.lp".
#include "demands.lp".
#include "restrictions.lp".
#include "requirements.lp".
#include "doubt.lp".
