% The tables for `declare_attack`, and the restrictions that declares/2 breaks.
#include "../combat/tables.lp".
#include "../combat/declaration.lp".
#include "../combat/given.lp".
#include "../combat/verdict.lp".
#include "../combat/display.lp".

#show violates/2.
