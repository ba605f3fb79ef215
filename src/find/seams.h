/* A seam is where prose parts a program's lines from more lines with higher numbers. These may be
 * the rest of it, or another program, an example or an entry of a table. */
#ifndef FIND_SEAMS_H
#define FIND_SEAMS_H

#include "find/runs.h"

bool seams_has_usual_step(const PageProgram *earlier, const Run *run);
bool seams_is_jumped_to(const PageProgram *earlier, const Run *run);

/* Whether the text ends in a sentence, as a page's head or a picture's caption does not. */
bool seams_is_introduction(Slice gap);

/* Why the run is no part of the earlier program, in words for a finding; or NULL. */
const char *seams_reason_to_part(const PageProgram *earlier, const Run *run);

/* For a run that is joined to the earlier program. */
Seam seams_judge(const PageProgram *earlier, const Run *run);

#endif
