/* How likely an author is to write a token, after the tokens before it and in this program. */
#ifndef REPAIR_LIKELIHOOD_H
#define REPAIR_LIKELIHOOD_H

#include "repair/lexer.h"

/* What has just been read. */
typedef struct {
    Preceding preceding;
    Phrase phrase;
    PhraseCounts phrase_counts;
    float allowed; /* the usual share, after the last token, of all that the grammar allows here */
} Context;

typedef struct {
    Cost cost;
    Cost doubt; /* the part of it that is for not fitting the program */
} Likelihood;

Likelihood likelihood_of(const Evidence *evidence, const Context *context, TerminalIndex index,
                         const Offer *offer);

/* About the least that any token of the terminal costs here, besides its own `least_cost`. */
Cost likelihood_least(const Evidence *evidence, const Context *context, TerminalIndex terminal);

/* Of a keyword standing apart from, or touching, a letter or a digit. */
Cost likelihood_of_spacing(const Evidence *evidence, bool is_spaced);

/* Whether a token of a reading that has been counted is at odds with the rest of the program, and
 * whether any is. */
bool likelihood_doubts(const Evidence *evidence, const Reading *reading, const Token *token);
bool likelihood_has_doubts(const Evidence *evidence, const Reading *reading);

#endif
