% 508.1a-c: what each creature can attack, and the limits on the group.
% Reads: combatant/1, creature/1, defender/1, demands.lp.
% Gives: stopped/3, can_attack/2, at_most/3, at_least/3, binds/2, counts/3.

% 508.1a: an attacker is untapped and is not a battle.
stopped(Creature, Defender, cause("508.1a", rules, tapped, Creature)) :-
    combatant(Creature), has(now, Creature, status(tapped)), defending(Defender, _).
stopped(Creature, Defender, cause("508.1a", rules, battle, Creature)) :-
    combatant(Creature), has(now, Creature, type(battle)), defending(Defender, _).

% 302.6, 702.10b: a creature that has just come under its controller's control needs haste.
hindered(Creature, summoning_sick, "302.6") :-
    combatant(Creature), has(now, Creature, status(summoning_sick)), not has(now, Creature, keyword(haste)).

% 702.3b: a creature with defender can't attack.
hindered(Creature, defender, "702.3b") :- combatant(Creature), has(now, Creature, keyword(defender)).

% 609.4: an "as though" effect lifts that one hindrance.
lifted(Creature, Defender, What) :- speaks_of(_, despite(What, _), Creature, Defender).
stopped(Creature, Defender, cause(Rule, rules, What, Creature)) :-
    hindered(Creature, What, Rule), defending(Defender, _), not lifted(Creature, Defender, What).

% 508.1c: "can't attack".
stopped(Creature, Defender, cause("508.1c", Source, cannot(Defenders), Creature)) :-
    speaks_of(Source, cannot(Defenders), Creature, Defender).

can_attack(Creature, Defender) :- creature(Creature), defender(Defender), not stopped(Creature, Defender, _).

% 508.1c, 802.3a: a cap counts only the attacks that it names.
capped(cause("508.1c", Source, at_most(Most, Defenders), all), Most, Creature, Defender) :-
    speaks_of(Source, at_most(Most, Defenders), Creature, Defender), can_attack(Creature, Defender).
at_most(Cap, Cap, Most) :- capped(Cap, Most, _, _).
binds(Cap, Creature) :- capped(Cap, _, Creature, _).
counts(Creature, Defender, Cap) :- capped(Cap, _, Creature, Defender).

% 506.5: a creature attacks alone if it is the only one declared.
loner(cause("508.1c", Source, alone, Creature), Creature) :- subject(Source, alone, Creature), can_attack(Creature, _).
at_most(Restriction, everyone, 1) :- loner(Restriction, _).
binds(Restriction, Creature) :- loner(Restriction, Creature).
counts(Creature, Defender, everyone) :- loner(_, _), can_attack(Creature, Defender).

% 508.1c: it can't attack without so many others of a kind. If it is of that kind itself, that is one more.
follower(cause("508.1c", Source, needs(Least, Filter), Creature), Creature, company(Source, Filter), Least) :-
    subject(Source, needs(Least, Filter), Creature), can_attack(Creature, _).
at_least(Restriction, Company, Least + 1) :-
    follower(Restriction, Creature, Company, Least), in_company(Creature, Company).
at_least(Restriction, Company, Least) :-
    follower(Restriction, Creature, Company, Least), not in_company(Creature, Company).
binds(Restriction, Creature) :- follower(Restriction, Creature, _, _).

in_company(Creature, company(Source, Filter)) :-
    company(Source, _, Filter), match(now, Source, Filter, Creature), can_attack(Creature, _).
counts(Creature, Defender, Company) :- in_company(Creature, Company), can_attack(Creature, Defender).
