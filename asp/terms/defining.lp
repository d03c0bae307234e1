% Keywords that are characteristic-defining abilities.  Gives: implies/2.

% 702.73a
implies(keyword(changeling), static(always, define(add(subtype(creature, all))))) :- mentioned(keyword(changeling)).
% 702.114a
implies(keyword(devoid), static(always, define(clear(color)))) :- mentioned(keyword(devoid)).
