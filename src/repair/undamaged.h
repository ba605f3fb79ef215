/* Telling quickly that a listing has nothing to repair, as most that were typed have not. */
#ifndef REPAIR_UNDAMAGED_H
#define REPAIR_UNDAMAGED_H

#include "repair/draft.h"

/* For a draft that has not been read yet. Whether the source is a typed listing and no more, whose
 * lines are in order and are BASIC, and in which no word or DATA item could hide a misreading. Any
 * damage is then such as the checks see: a name that is never set, for example. */
bool undamaged_in_each_line(Draft *draft, Codes source);

#endif
