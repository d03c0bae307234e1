% `attacks` as one program. Each answer set is a legal declaration, as attack(Creature, Defender).
#include "../combat/tables.lp".
#include "../combat/census.lp".
#include "../combat/legal.lp".
