/* A program while it is being repaired. */
#ifndef REPAIR_DRAFT_H
#define REPAIR_DRAFT_H

#include "check/mistakes.h"
#include "program/checksum.h"
#include "repair/search.h"

/* A reading of a line, among those that have been weighed as wholes. */
typedef struct {
    uint32_t path;
    Cost in_lattice;
    Cost as_whole; /* what it costs besides */
} Candidate;

/* What was found when some glyphs were searched for a mistake. */
typedef struct {
    bool exists;
    Mistake mistake;
} SoughtMistake;

typedef struct {
    const BasicDialect *dialect;
    LIST_OF(Line) lines;
    bool has_marks;         /* from a scanner, with its own doubts */
    bool has_misreadings;   /* one that nobody would type, or several that somebody might */
    bool is_surely_misread; /* by what nobody types, or by many signs on a printed page */
    bool has_checksums;
    ChecksumScheme scheme;

    Grammar grammar;
    Evidence evidence;
    PageDamage damage;
    Search search;
    LineParser *parser; /* of authors' mistakes; made when it is first needed */
    LIST_OF(SoughtMistake) mistakes;
    Table mistake_index; /* by the line and the glyphs */

    /* Scratch. */
    Reading trial, best;
    LIST_OF(Candidate) candidates;
    LIST_OF(uint32_t) likely_arcs;
    Buffer codes, names, tokens;
    bool has_failed; /* memory ran out for something that is not kept here */
} Draft;

/* NULL if there is no memory. */
Draft *draft_new(const BasicDialect *dialect);
void draft_free(Draft *draft);
bool draft_failed(const Draft *draft);

/* Takes over the line's memory. */
void draft_add(Draft *draft, Line *line);

/* False once the searches have taken so long that only junk could be the cause. */
bool draft_may_search(const Draft *draft);
void draft_forbid_search(Draft *draft);

/* What BASIC does with the line when it is typed with the reading's edits. */
TokenizeOutcome draft_tokenize(Draft *draft, const Line *line, const Reading *reading);

/* Whether glyphs `from` up to `to` have a known mistake as they stand. Its place is in glyphs. */
bool draft_find_mistake(Draft *draft, const Line *line, size_t from, size_t to, Mistake *mistake);

/* A place among the program's tokens. */
typedef struct {
    size_t line, token;
} Cursor;

static inline Token *draft_token(const Draft *draft, Cursor at)
{
    return &draft->lines.items[at.line].reading.tokens.items[at.token];
}

/* Moves `*at` on to a token, if it is not at one. False at the end of the program. This visits all:
 *
 *     for (Cursor at = {0}; draft_seek(draft, &at); at.token++) */
bool draft_seek(const Draft *draft, Cursor *at);

const char *draft_spelling(const Draft *draft, Cursor at);

#endif
