/* What stands before a token, as far as it says what that token will be. */
#ifndef REPAIR_SETTING_H
#define REPAIR_SETTING_H

#include "repair/grammar.h"

enum {
    SETTING_NO_VALUE = -1
};

typedef struct {
    TerminalIndex before, before_that;
    TerminalIndex keyword; /* the last in the statement, or else the colon */
    uint8_t commas;        /* since then: 3 at most, and none in DATA */
    int32_t last_value;    /* of the statement's last numeral, if that could be an address */
} Setting;

Setting setting_at_start(const Grammar *grammar);

/* `value` is the token's, if that is a whole number, and otherwise negative. */
Setting setting_after(const Grammar *grammar, Setting setting, TerminalIndex token, long value);

/* The terminal that says most about a numeral's value: its own, if it is more than a plain numeral;
 * otherwise the last before it that is not a bracket. */
TerminalIndex setting_clue(const Grammar *grammar, Setting setting, TerminalIndex numeral);

#endif
