/* The state in which rows.c goes down a page, and what it knows of a row's neighbours. */
#ifndef FIND_ROW_READER_H
#define FIND_ROW_READER_H

#include "find/number_column.h"
#include "find/piece.h"

enum {
    /* Between a line and the rest of it: a page's foot and the next one's head. */
    MAX_PROSE_ROWS = 3,
    MAX_CONTINUATIONS = 2000
};

typedef struct {
    const Page *page;
    const Vocabulary *vocabulary;
    PieceList *pieces;
    bool is_double_spaced;
    bool numbers_every_row; /* as a program's own file does, with no prose and no wrapped line */

    /* Since the last piece. */
    Gap gap;
    size_t blank_rows;
    bool has_page_break;

    size_t prose_rows;      /* since the last piece of code */
    size_t continuations;   /* since the last line; MAX_CONTINUATIONS where none is open */
    bool in_string;         /* at the end of the last piece */
    bool follows_bare_line; /* one with no checksum before it, and no prose since */
    bool follows_assembly, follows_page_break;
    bool in_code_block;
    size_t output_end; /* of the last output under a RUN */
    size_t comments;   /* rows so far that plainly are one */
    LineNumber last_number;
    bool has_misread_number; /* so far */
    uint16_t widest, rows_as_wide;

    NumberColumn column; /* the last rows of numbers that were examined */
    bool follows_column; /* no line has started since then */
} RowReader;

/* NULL before the first. */
Piece *reader_last_piece(const RowReader *reader);

/* The last piece, if it is in the row above; otherwise NULL. */
const Piece *reader_piece_above(const RowReader *reader);

/* Whether the row above was cut off at the same column as others. */
bool reader_follows_full_row(const RowReader *reader);

/* The next row, after at most `blank_rows` blank ones. */
Slice reader_row_below(const RowReader *reader, Slice row, size_t blank_rows);

/* Whether the number is a little above the last line's. */
bool reader_expects_number(const RowReader *reader, LineNumber number);

#endif
