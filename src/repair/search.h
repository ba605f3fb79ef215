/* The readings of one line, as a lattice.
 *
 * A node is a point in the line and a state of the grammar, and an arc is one of the lexer's
 * offers. The search goes along the line once, and drops the nodes that have fallen far behind, so
 * its time is linear in the length of the line. */
#ifndef REPAIR_SEARCH_H
#define REPAIR_SEARCH_H

#include "repair/lattice.h"
#include "repair/likelihood.h"

/* What the search knows about a node of the lattice. */
typedef struct {
    GrammarState state;
    uint32_t next_at_point;
    uint8_t lost_tokens;      /* in a row, to reach it */
    uint8_t last_code;        /* of the token before it */
    bool is_after_unreadable; /* and the colon that ends it */
    bool is_expanded;
    Context context; /* of the cheapest way to it */
} SearchNode;

/* What an arc of the lattice reads. */
typedef struct {
    uint32_t offer;
    const Terminal *terminal;
    Cost doubt, surprise;
    bool lacks_space; /* before it */
} SearchStep;

typedef struct {
    Grammar *grammar;
    Usage *usage;
    Lexer lexer;
    Lattice lattice;
    LIST_OF(SearchNode) nodes;
    LIST_OF(SearchStep) steps;
    LIST_OF(uint32_t) first_nodes; /* at each point */
    LIST_OF(Cost) leading_costs;   /* at each glyph: the least of any node there or beyond */
    Table allowed_shares;          /* by state and terminal */
    Cost spacing_costs[2];         /* by whether there is a space */
    size_t furthest;               /* the last glyph at which a token could start */
} Search;

/* For a zeroed Search. It keeps its memory from line to line. */
void search_init(Search *search, Grammar *grammar, Evidence *evidence, const PageDamage *damage);
bool search_failed(const Search *search);
void search_free(Search *search);

/* Builds the lattice. False if the line has no reading, which can only be so as printed. */
bool search_line(Search *search, const Line *line, Scope scope);

/* The token that an arc reads. Its spelling is in the lexer's buffer. */
static inline const Token *search_token(const Search *search, uint32_t arc)
{
    return &search->lexer.offers.items[search->steps.items[arc].offer].token;
}

/* Copies out a path of the lattice. Its last token is the end of the line. */
void search_reading(const Search *search, uint32_t path, Reading *reading);

#endif
