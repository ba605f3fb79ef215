/* The small marks of a scanner that need no edit, or that no edit is sure enough to count. Each
 * could be a typist's slip, so they only add to the other signs. */
#ifndef REPAIR_BLEMISHES_H
#define REPAIR_BLEMISHES_H

#include "repair/draft.h"

/* What they weigh together, where a sure misreading weighs 1. */
float blemishes_weigh(const Draft *draft);

#endif
