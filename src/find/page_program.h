/* One of the programs in a page. */
#ifndef FIND_PAGE_PROGRAM_H
#define FIND_PAGE_PROGRAM_H

#include "base/list.h"
#include "find/votes.h"

enum {
    PAGE_PROGRAM_FEW_LINES = 4 /* a shorter one is more likely an example */
};

/* Its spans are in the page's text. */
typedef struct {
    Span caption;                    /* such as "Program 2"; may be empty */
    Span name;                       /* its caption, heading or title remark; may be empty */
    uint32_t first_piece, end_piece; /* other programs' pieces may lie between these */
    Votes votes;
    uint32_t line_count;
    uint32_t lines_by_assembly; /* an equate or a label can look like BASIC */
    bool is_sound;        /* it has a line that no table, heading or sentence would look like */
    uint32_t weight;      /* its lines, but more for those that are plainly code */
    bool is_listed_again; /* by the next program, in a log of someone typing */

    /* For errata. */
    bool is_patch;
    bool has_target;
    bool has_rival_target; /* the text names another listing just as well */
    bool is_quotation;     /* it only repeats lines of a listing */
    uint32_t target;       /* the index of the program that it changes */
    Span instructions;     /* the text that introduces it, and its lines */

    /* For telling whether more lines belong to it. */
    uint32_t first_number, last_number, last_step, furthest_jump;
    uint32_t parts;
    bool is_closed; /* its last line does not lead to the next */
    bool is_inline; /* one line in a sentence, or a numbered heading */

    /* If its numbers carry on from another program, of which it is no part. */
    const char *why_apart;
    uint32_t apart_from;
} PageProgram;

typedef LIST_OF(PageProgram) PageProgramList;

/* Whether it stands for itself, and is not about another. */
static inline bool page_program_is_listing(const PageProgram *program)
{
    return program->is_sound && !program->is_patch && !program->is_quotation && !program->is_inline;
}

#endif
