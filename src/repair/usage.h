/* What BASIC programs at large look like: which token follows which, and which numbers they use.
 * The counts are from real programs; tests/ocr/count_usage.c writes them. */
#ifndef REPAIR_USAGE_H
#define REPAIR_USAGE_H

#include "repair/preceding.h"

typedef struct {
    const Grammar *grammar;                                    /* NULL until it is initialized */
    float follows[SYNTAX_MAX_TERMINALS][SYNTAX_MAX_TERMINALS]; /* the second after the first */
    Table numeral_rows;                                        /* each one's index plus 1 */
} Usage;

/* For a zeroed Usage. */
void usage_init(Usage *usage, const Grammar *grammar);
bool usage_failed(const Usage *usage);
void usage_free(Usage *usage);

/* The probability of a numeral from its digits alone. */
float usage_of_digits(const char *numeral);

/* The probability of a numeral in a setting. Its `value` is -1 unless it is a whole number. */
float usage_of_numeral(const Usage *usage, Preceding preceding, TerminalIndex numeral, long value,
                       float of_digits);

#endif
