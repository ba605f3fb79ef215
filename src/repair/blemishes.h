/* Signs of a scanner that the edits do not show: characters given twice, mixed quotes and, on a
 * page that surely has a misreading, uneven spaces and lone small letters. */
#ifndef REPAIR_BLEMISHES_H
#define REPAIR_BLEMISHES_H

#include "repair/draft.h"

/* What they weigh together, where a sure misreading weighs 1. */
float blemishes_weigh(const Draft *draft);

#endif
