/* Rows that stand in or around a listing and are no part of it. */
#ifndef FIND_FURNITURE_H
#define FIND_FURNITURE_H

#include "dialect/vocabulary.h"

/* A form feed, or a row such as "--- Page 80 ---". Rows here are trimmed. */
bool furniture_is_page_break(Slice row);

/* A page's head or foot, such as "126 RUN / MAY 1985", "CONTINUED ON PAGE 94" or an address
 * on the web. */
bool furniture_is_running_title(const Vocabulary *vocabulary, Slice row);

/* Whether the text starts with the name of a well-known magazine. */
bool furniture_opens_with_magazine(Slice text);

/* A row of a table or a box that is drawn with bars, or its edge. */
bool furniture_is_table_row(Slice row);

/* Dots that stand for lines which are not shown. */
bool furniture_is_ellipsis(Slice row);

/* A word such as RUN, which the reader is to type before or after a listing. */
bool furniture_is_command(const Vocabulary *vocabulary, Slice row);

/* Whether it starts with an arrow that points a note at a line, as in "<--- the score". */
bool furniture_is_at_arrow(Slice text);

/* Electronic books set listings between rows such as "start tok64 GAME.PRG" and "stop tok64", for
 * the programs that tokenize them. The length of those two words; or 0. */
size_t furniture_converter_mark_length(Slice row);

/* A row with nothing but digits. */
bool furniture_is_bare_number(Slice row);

/* A row of dashes. */
bool furniture_is_rule(Slice row);

/* What BASIC prints after a listing. */
bool furniture_is_prompt(const Vocabulary *vocabulary, Slice row);

/* Whether it starts as the comments do in a listing that is kept on another computer. */
bool furniture_has_comment_mark(Slice row);

/* Whether it goes on as no wrapped line would: with words, or with a line of BASIC. */
bool furniture_is_plainly_comment(const Vocabulary *vocabulary, Slice row);

#endif
