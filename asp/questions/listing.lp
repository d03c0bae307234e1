% Before any question: what the effects say of the permanents' status and controllers.
#include "../board/now.lp".

#show sets_status/2.
#show misplaced/3.
#show copy_step/3.
#show becomes_copy_of/3.
#show copy_doubt/2.
#show lacks_original/2.
#show source_of/2.
