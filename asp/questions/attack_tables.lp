% The tables for `attacks`, from which either clingo or the counting path finds the declarations.
#include "../combat/tables.lp".
#include "../combat/census.lp".
#include "../combat/display.lp".
