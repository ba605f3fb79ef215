/* What a page shows of a program's output, under the RUN that follows its listing. */
#ifndef FIND_PROGRAM_OUTPUT_H
#define FIND_PROGRAM_OUTPUT_H

#include "find/row_reader.h"

/* Where the output under this row ends: at a blank row, a prompt or a command. There is none, and
 * the row's own end is returned, unless the row is RUN and nothing up to there is plainly a line.
 */
size_t program_output_end(const RowReader *reader, Slice row);

#endif
