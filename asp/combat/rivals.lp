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
belongs(rival, conceded, missed(Requirement)) :- unmet(rival, Requirement), counted(Requirement).
belongs(rival, conceded, settled(Requirement)) :- obeyed(Requirement).
belongs(rival, conceded, settled(Requirement)) :- requirement(Requirement), not counted(Requirement).
all_requirements(Total) :- Total = #count { Requirement : requirement(Requirement) }.
unbeaten :- all_requirements(Total), numbers(rival, conceded, Total).

% The rival's sets are counted one member at a time. With a #count inside the saturation, clingo 5.8.3
% loses answer sets on some boards; tests/rulings/attack-rules.anyorder.yaml has one.
goal(Set, Number) :- too_many(_, Set, Number).
goal(conceded, Total) :- all_requirements(Total).
may_belong((in(Tally); out(Tally)), Creature) :- could_count(Creature, Tally).
may_belong(conceded, (missed(Requirement); settled(Requirement))) :- requirement(Requirement).
place_in(Set, Member, Place) :-
    goal(Set, _), may_belong(Set, Member), Place = #count { Other : may_belong(Set, Other), Other <= Member }.
counted_up(Set, 0, 0) :- goal(Set, _).
counted_up(Set, Place, Count) :- counted_up(Set, Place - 1, Count), place_in(Set, _, Place).
counted_up(Set, Place, Count + 1) :-
    counted_up(Set, Place - 1, Count), place_in(Set, Member, Place), belongs(rival, Set, Member),
    goal(Set, Number), Count < Number.
numbers(rival, Set, Number) :- goal(Set, Number), counted_up(Set, _, Count), Count >= Number.
