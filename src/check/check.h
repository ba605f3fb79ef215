/* What is wrong with a program as it stands. These checks make no edit, and need no more than the
 * program, so they are the same for a repaired text and for a tokenized file. */
#ifndef CHECK_CHECK_H
#define CHECK_CHECK_H

#include "check/parsed_program.h"
#include "program/image.h"

/* A line that fits no rule is reported unless `findings` has a problem on it already, and a known
 * mistake unless it has the same message there. Running out of memory shows in findings_finish. */
void check_program(const Program *program, Findings *findings);

/* Whether check_program would find nothing in a program whose lines are all sound. */
bool check_passes(const ParsedProgram *parsed);

/* The same for a program that was read tokenized. Its tokens are what runs, so a line is not blamed
 * for a fault that only its listing has, as where it was made by an earlier BASIC. */
void check_image(const Image *image, Findings *findings);

/* The same for a program that was built from a source. `origins` has a span for each of its codes:
 * see Checker. Of a program that lacks some lines, each line is only checked by itself. Returns how
 * many lines are not BASIC. */
size_t check_built(const Program *program, const Span *origins, bool lacks_lines,
                   Findings *findings);

/* Whether the program leaves room for anything else in its machine's memory. */
void check_size(const Image *image, Findings *findings);

#endif
