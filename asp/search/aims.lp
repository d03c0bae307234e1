% 303.4a, 115.1: what an added Aura could enchant, or an added effect could target.  Reads: aiming/2.
#include "../board/now.lp".
#defined aiming/2.

asked(now, as(Player), Filter) :- aiming(Player, Filter).

#show within_aim(Player, Filter, Thing) : aiming(Player, Filter), may_match(now, as(Player), Filter, Thing).
