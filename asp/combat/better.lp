% The best rival of a given declaration: it obeys the most, and then changes the least.
% Reads: the tables of tables.lp, declares/2.  Shows: unbeaten/0, or else better/2.
#include "declaration.lp".
#include "given.lp".
#include "rivals.lp".

#minimize {
    1@2, Requirement : unmet(rival, Requirement), counted(Requirement);
    1@1, Creature : chooses(rival, Creature, Choice), not chooses(declared, Creature, Choice)
}.

#show unbeaten/0.
#show better(Creature, Defender) : chooses(rival, Creature, Defender), Defender != none, not unbeaten.
