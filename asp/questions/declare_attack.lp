% `declare_attack` as one program. It shows `legal`, or what is violated, or a rival that obeys more.
#include "../combat/tables.lp".
#include "../combat/verdict.lp".
#include "../combat/better.lp".

% 508.1
legal :- unbeaten, not violates(_, _).

#show legal/0.
#show violates/2.
