% enter: permanents enter the battlefield at the same time.
#include "../events/entering.lp".

caveat((counters; order_matters), Why) :- uncertain(Why).

% 107.3m: an enters trigger that refers to X gets the spell's, but the permanent's own X is 0.
x_trigger_of(Object, Source) :- arriving(Object), ability(now, Source, x_trigger), Source = from(Object, _).
trigger_x(Object, Number) :- x_trigger_of(Object, _), spell_x(Object, Number).
caveat(trigger_x, why(Source, missing(x))) :- x_trigger_of(Object, Source), not spell_x(Object, _).
caveat(trigger_x, Why) :- arriving(Object), shaky(now, from(Object, _), x_trigger, Why).
permanent_x(Object, 0) :- arriving(Object).

% 202.3e
mana_value(Object, Value) :- arriving(Object), has(now, Object, mana_value(Value)).
caveat(mana_value, Why) :- arriving(Object), unsure(now, Object, any(mana_value), Why).

% The bridge compares these with what would apply once the counters are on it.
bearing_on(Object, Source) :- applies(Object, effect(Source, _), _), Source = from(Other, _), Other != Object.
bearing_on(Object, Source) :- prevented(Object, _, Source).

#show bearing_on/2.
#show trigger_x/2.
#show permanent_x/2.
#show mana_value/2.
