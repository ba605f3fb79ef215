/* Follows a program from its start, for as long as the text alone shows where it goes, to see what
 * it READs. It errs towards reading too little. */
#ifndef CHECK_DATA_FLOW_H
#define CHECK_DATA_FLOW_H

#include "check/parsed_program.h"

/* A loop that POKEs DATA items to consecutive addresses. */
typedef struct {
    long address;
    size_t first_item, count;
} DataLoad;

/* DATA items that follow one another. */
typedef struct {
    size_t first, end;
} DataRange;

typedef struct {
    LIST_OF(TokenPlace) items;
    LIST_OF(DataRange) read_as_numbers;
    LIST_OF(DataLoad) loads;
    long *constants; /* for each variable that is set once, to a known number: that number plus 1 */

    bool is_short;
    TokenPlace short_read; /* the READ that runs out */
    size_t wanted;         /* items, counted from the first */
} DataFlow;

/* For a zeroed DataFlow. False if memory runs out. */
bool data_flow_follow(const ParsedProgram *program, DataFlow *flow);
void data_flow_free(DataFlow *flow);

/* The value of the sum of numerals and constants at `token`, or -1. */
long data_flow_value(const DataFlow *flow, const CheckedToken *token);

#endif
