/* Telling quickly that a listing has nothing to repair, as most that were typed have not. The
 * search would find the same, but takes far longer. The draft has not been read yet. */
#ifndef REPAIR_UNDAMAGED_H
#define REPAIR_UNDAMAGED_H

#include "program/program.h"
#include "repair/draft.h"

/* Whether the source is a typed listing and no more, in plain characters, with its lines in order.
 */
bool undamaged_in_layout(const Draft *draft, Codes source);

/* For such a listing, and the program that it makes as it stands. Whether the checks find nothing,
 * and no word, string or DATA item could hide a misreading from them. */
bool undamaged_as_program(Draft *draft, const Program *program);

#endif
