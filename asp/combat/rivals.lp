% Whether another declaration does better than the one declared (508.1d).
% Reads: declaration.lp.  Gives: unbeaten/0.
%
% "No rival does better" speaks of all rivals, so it is written by saturation. A rival is guessed. If it is
% no better, `unbeaten` makes every choice true at once, and that is an answer set only if every rival
% ends the same way. Otherwise each answer set lacks `unbeaten` and holds one rival that does better.

side(declared; rival).
chooses(rival, Creature, Choice) : may_choose(Creature, Choice) :- able(Creature).
chooses(rival, Creature, Choice) :- unbeaten, may_choose(Creature, Choice).

% 508.1d: a rival breaks no restriction.
unbeaten :- broken(rival, _).

% 508.1d: nobody has to pay a cost, so a rival incurs none that the declaration doesn't.
unbeaten :- pays(rival, Creature, Source), not pays(declared, Creature, Source).

% A rival meets every condition that the declaration meets.
unbeaten :- conditional(_, Condition), unmet(rival, Condition), not unmet(declared, Condition).

% 508.1d: a rival obeys more. It doesn't if what it misses and what the declaration obeys add up to all.
unbeaten :-
    Total = #count { Requirement : requirement(Requirement) },
    #count {
        missed, Requirement : unmet(rival, Requirement), counted(Requirement);
        settled, Requirement : obeyed(Requirement);
        settled, Requirement : requirement(Requirement), not counted(Requirement)
    } >= Total.
