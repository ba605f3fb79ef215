/* A row that a scanner has spoilt so badly that only its place and its shape show it to be a line:
 * a short word where a number is due, and then something like a statement. */
#ifndef FIND_GARBLED_ROW_H
#define FIND_GARBLED_ROW_H

#include "find/line_number.h"

/* The word that stands for the number, if the row has that shape. `neighbour` is the number of a
 * line next to it. The value is a first reading, which may be far off. */
LineNumber garbled_row_number(const Vocabulary *vocabulary, Slice row, LineNumber neighbour);

/* The marks at the start of the row, if they may stand for the next ten after `before` and have
 * more after them. */
LineNumber garbled_row_next_ten(Slice row, LineNumber before);

/* Whether some part of it is plainly code, however garbled the rest is. */
bool garbled_row_has_code(const Vocabulary *vocabulary, Slice body);

#endif
