% Before any question: what the effects say of the permanents' status and controllers.
#include "../board/now.lp".

#show sets_status/2.
#show misplaced/3.
