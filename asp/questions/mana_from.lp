% The question `mana_from`.  Reads: activates/1.
#include "../board/now.lp".
#include "../events/mana.lp".
#include "../events/could_produce.lp".
#include "../events/activation.lp".
#include "../events/mana_triggers.lp".
#defined activates/1.

mana_from(Object, Pool) :- activates(Object), total(_, _, Pool).
caveat(all, Why) :- activation_risk(Why).
caveat(Key, Why) :- trigger_risk(Key, Why).
% 106.6
restricted(Source) :- activation(use(_, Source, Ability), _), instructs(Ability, Do), within(Do, restricted).
restricted(Source) :- fires(_, _, use(_, Source, Ability)), instructs(Ability, Do), within(Do, restricted).

#show mana_from/2. #show activation/2. #show fires/3. #show adds_to/8. #show total/3. #show restricted/1.
