% `could_produce` for many permanents at once, with the doubts of each kept apart.  Reads: asks_about/1.
#include "../questions/could_produce.lp".

#show in_doubt(Object, Why) : asks_about(Object), uncertain(Object, Why).
