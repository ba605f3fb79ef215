/* What goes with a token being wrong on a scanned page.
 *
 * The search weighs only the readings that it has tried, and takes its model on trust, so it is
 * surer than it should be. These are the things that it overlooks or underrates. Each is 0 where it
 * is absent, and mostly below 5. repair/levels.h weighs them. */
#ifndef REPAIR_SYMPTOMS_H
#define REPAIR_SYMPTOMS_H

#include "repair/line.h"

typedef enum {
    SYMPTOM_ALWAYS, /* always 1, so its weight is the risk that every token has */

    /* Of the page. */
    SYMPTOM_PAGE_LONG,
    SYMPTOM_PAGE_EDITED,
    SYMPTOM_PAGE_GARBLED,
    SYMPTOM_PAGE_IRREGULAR,   /* in the steps between its line numbers */
    SYMPTOM_PAGE_LACKS_LINES, /* that it jumps to */
    SYMPTOM_PAGE_AT_ODDS,     /* with itself, as a part of a longer program is */

    /* Of the line. */
    SYMPTOM_LINE_EDITED,
    SYMPTOM_LINE_GARBLED,
    SYMPTOM_LINE_ODD,
    SYMPTOM_LINE_IN_DOUBT, /* by its least certain token */
    SYMPTOM_LINE_PARSED,   /* as it was printed */
    SYMPTOM_NUMBER_IN_DOUBT,
    SYMPTOM_NEARBY_NUMBERS_IN_DOUBT,
    SYMPTOM_NEARBY_NUMBERS_MOVED, /* by an early digit: the misread ones may have outvoted them */
    SYMPTOM_GAP_BEFORE,           /* in the numbers, as if a line were missing */
    SYMPTOM_GAP_AFTER,

    /* Of the tokens on either side. */
    SYMPTOM_NEIGHBOUR_EDITED,
    SYMPTOM_NEIGHBOUR_IN_DOUBT,
    SYMPTOM_NEIGHBOUR_SURPRISES,

    /* Of the token itself. */
    SYMPTOM_ANY_RIVAL,
    SYMPTOM_CLOSE_RIVAL,
    SYMPTOM_DAMAGE,
    SYMPTOM_DIGIT_FOR_DIGIT,
    SYMPTOM_EARLY_DIGIT_CHANGED, /* any but the last, into another digit */
    SYMPTOM_LETTER_FOR_LETTER,
    SYMPTOM_MARK_LOST,
    SYMPTOM_MARK_ADDED,
    SYMPTOM_HABIT,            /* the page has the same misreading elsewhere */
    SYMPTOM_RARE_MISREADING,  /* on pages at large */
    SYMPTOM_RARE_HABIT,       /* both: the search may have taught itself that from its own errors */
    SYMPTOM_ONLY_ZEROS,       /* were misread, and the line numbers show how */
    SYMPTOM_LEGAL_AS_PRINTED, /* its marks spell another token of its kind, or a part of one */
    SYMPTOM_SURPRISE,
    SYMPTOM_AT_ODDS, /* with the program; for a line's number, with the order */
    SYMPTOM_ODD,
    SYMPTOM_CONFUSABLE,      /* this page makes the same marks of other characters */
    SYMPTOM_UNRELIABLE,      /* what this page shows as one of its marks has proved to be another */
    SYMPTOM_DIGIT_IN_EXCESS, /* the page has more of one of its digits than programs do */
    SYMPTOM_DOUBLED,         /* two marks side by side could be one character */
    SYMPTOM_SMALL_LETTERS,
    SYMPTOM_SPACE_WITHIN,
    SYMPTOM_AT_ROW_END,
    SYMPTOM_AT_LINE_END,
    SYMPTOM_BEFORE_TEXT_LEFT_OUT, /* at the end of a line, where no number is missing after it */
    SYMPTOM_LONG,
    SYMPTOM_UNIQUE,
    SYMPTOM_OFTEN_AS_PRINTED,
    SYMPTOM_NEVER_AS_PRINTED, /* though the program has it often */
    SYMPTOM_RARE_PAIR, /* the program seldom has its kind of token after that of the one before */
    SYMPTOM_UNPARTED,  /* it is a value with no sign before it, or a string with no end */
    SYMPTOM_AFTER_PRINTED_ITEM, /* where ; and : and both and neither are all legal */
    SYMPTOM_ENDS_STATEMENT,
    SYMPTOM_NEVER_SET,
    SYMPTOM_LIKE_OTHER_NAME, /* or, for the target of a jump, like the number of another line */
    SYMPTOM_LIKE_COMMONER_NAME,
    SYMPTOM_LIKE_OTHER_KIND, /* 1 for a loop's I, PO for P0, AS( for A$(, or code in a string */
    SYMPTOM_OUT_OF_RANGE,    /* for a line's number: it is not round */
    SYMPTOM_COUNT
} Symptom;

/* Tokens whose symptoms weigh alike. */
typedef enum {
    GROUP_LINE_NUMBER,
    GROUP_KEYWORD,
    GROUP_SIGN,
    GROUP_OPERATOR,
    GROUP_NAME,
    GROUP_NUMERAL,
    GROUP_TARGET,
    GROUP_DATUM,
    GROUP_TEXT,
    GROUP_END,
    GROUP_COUNT
} TokenGroup;

typedef struct {
    TokenGroup group;
    bool is_edit;
    float of[SYMPTOM_COUNT];
} Symptoms;

#define SYMPTOM_COST_UNIT 4.0F
#define SYMPTOM_MOST_COST 20.0F
#define SYMPTOM_LEAST_RATE 0.005F
#define SYMPTOM_LEAST_SHARE 0.05F

/* A cost, brought to the size of the other symptoms. */
static inline float symptom_of_cost(Cost cost)
{
    return lesser(greater(cost, 0), SYMPTOM_MOST_COST) / SYMPTOM_COST_UNIT;
}

/* 0 for a share of 0, and 1 more each time that it grows by a factor of e beyond `least`. */
static inline float symptom_of_share(float share, float least)
{
    return share > 0 ? logf(1 + share / least) : 0;
}

typedef struct Survey Survey; /* in repair/survey.h */

/* These are for the line that the survey is at. It must have a `number_reading` for the first. */
Symptoms symptoms_of_number(const Survey *survey);
Symptoms symptoms_of_token(const Survey *survey, const Token *token);

#endif
