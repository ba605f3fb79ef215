/* What stands before a token, as far as it says what that token will be. */
#ifndef REPAIR_PRECEDING_H
#define REPAIR_PRECEDING_H

#include "repair/grammar.h"

enum {
    PRECEDING_NO_VALUE = -1
};

typedef struct {
    TerminalIndex before, before_that;
    TerminalIndex keyword; /* the last in the statement, or else the colon */
    uint8_t commas;        /* since then: 3 at most, and none in DATA */
    int32_t last_value;    /* of the statement's last numeral, if that could be an address */
} Preceding;

Preceding preceding_at_start(const Grammar *grammar);

/* `value` is the token's, if that is a whole number, and otherwise negative. */
Preceding preceding_after(const Grammar *grammar, Preceding preceding, TerminalIndex token,
                          long value);

/* The terminal that says most about a numeral's value. That is its own, if it is more than a plain
 * numeral; a loop's counter, for its first value; that of an address, after PEEK and its like; and
 * otherwise the last before it that is not a bracket. */
TerminalIndex preceding_clue(const Grammar *grammar, Preceding preceding, TerminalIndex numeral);

#endif
