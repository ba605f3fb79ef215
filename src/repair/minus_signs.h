/* A minus in a condition. IF X-5 THEN is legal, and means the opposite of IF X=5 THEN, which is
 * what a scanner may have made it of. */
#ifndef REPAIR_MINUS_SIGNS_H
#define REPAIR_MINUS_SIGNS_H

#include "repair/page_damage.h"

/* Marks as typed each such minus that the reading takes for =, unless the page has that misreading
 * elsewhere too. Returns whether it marked any, and so the line must be read again. */
bool minus_signs_keep(const PageDamage *damage, Line *line, const Reading *reading);

#endif
