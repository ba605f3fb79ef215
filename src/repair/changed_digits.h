/* One number is as legal as another, so the program alone is weak evidence for changing a digit. */
#ifndef REPAIR_CHANGED_DIGITS_H
#define REPAIR_CHANGED_DIGITS_H

#include "repair/draft.h"

/* Whether the reading changes a digit that a scanner has read with little doubt. */
bool changed_digits_overrule_scanner(const Line *line, const Reading *reading);

/* Makes guesses of the edits that change a digit, or drop a last one. The zero that a page's text
 * has misread throughout is exempt, as is what a checksum or an assembly listing supports. */
void changed_digits_doubt(Draft *draft);

#endif
