/* What parses but is seldom written, where that shows only in a whole statement: RND(0*6), a THEN
 * with nothing after it, a loop that counts down with no STEP. */
#ifndef REPAIR_ODDITIES_H
#define REPAIR_ODDITIES_H

#include "repair/grammar.h"
#include "repair/line.h"

Cost oddities_cost(const Grammar *grammar, const Reading *reading);

/* The part of that which falls on a token and on its neighbours. */
Cost oddities_around(const Grammar *grammar, const Reading *reading, const Token *token);

/* Takes the certainty from the edits of a statement that makes no sense even with them, and from
 * those beside a statement that cannot be read, and from one that makes up a statement's keyword
 * or an arithmetic sign in a test that compares nothing. */
void oddities_doubt_nonsense(Reading *reading);

/* The same for what stands as printed, but is just what a misreading leaves: the 1 of 1536+1. */
void oddities_doubt_kept(Reading *reading);

/* Makes a guess of each minus that stands as printed in a test that compares nothing. */
void oddities_doubt_minus_signs(Reading *reading);

/* Makes a guess of the space in 30 GET A$:IF A$=" " THEN 30, which is mostly a misread "". */
void oddities_doubt_wait_for_key(Reading *reading, long line_number);

#endif
