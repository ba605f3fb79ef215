/* A line on its way through repair: the glyphs that the page shows, and a reading of them. */
#ifndef REPAIR_LINE_H
#define REPAIR_LINE_H

#include "base/ascii.h"
#include "dialect/syntax.h"
#include "misreading/cost.h"
#include "program/notation.h"

/* ---- Glyphs ---- */

typedef enum {
    GLYPH_PLAIN,
    GLYPH_ILLEGIBLE,   /* a character that the machine lacks */
    GLYPH_LOOSE_BREAK, /* the end of a row, where a space stood */
    GLYPH_TIGHT_BREAK  /* the end of a row, where nothing did */
} GlyphKind;

/* One of the machine's characters, as the page shows it. */
typedef struct {
    Span source;
    const TypeinMark *mark; /* what a scanner knows about it; or NULL */
    uint32_t read;          /* the page's own character; 0 where a name in braces gave the code */
    uint8_t code;           /* ATASCII or PETSCII; a space for a break */
    uint8_t in_text;        /* the same, but not folded to a capital */
    uint8_t kind;           /* GlyphKind */
    bool is_as_typed;       /* it is in a statement that the author got wrong, and must stay */
} Glyph;

typedef LIST_OF(Glyph) GlyphList;

static inline bool glyph_is_break(Glyph glyph)
{
    return glyph.kind >= GLYPH_LOOSE_BREAK;
}

/* ---- Tokens ---- */

/* What happened to a token. Where several things did, the later in this list names it. */
typedef enum {
    DAMAGE_NONE,
    DAMAGE_DOUBLED_SPACES,
    DAMAGE_ADDED_SPACE,
    DAMAGE_LOST_SPACE,
    DAMAGE_MISREAD,
    DAMAGE_MISREAD_KEY,
    DAMAGE_ILLEGIBLE,
    DAMAGE_PROSE, /* the article goes on after the line */
    /* An author could as well have done these. */
    DAMAGE_NEEDS_LET,
    DAMAGE_LOST,
    DAMAGE_STRAY,
    DAMAGE_MISSPELT, /* a character for another that is not much like it */
    /* These are not mended: the glyphs stay as they are. */
    DAMAGE_UNDECIDED, /* an illegible mark that several characters fit */
    DAMAGE_LOST_VALUE,
    DAMAGE_CUT_OFF,
    DAMAGE_UNREADABLE /* a whole statement */
} Damage;

/* What speaks for an edit, beyond the grammar and the names. */
typedef enum {
    SUPPORT_NONE,
    SUPPORT_CHECKSUM,
    SUPPORT_SIMILAR_LINE,
    SUPPORT_OPEN_LOOP,
    SUPPORT_IDLE_COUNTER,
    SUPPORT_DIM,
    SUPPORT_DATA,
    SUPPORT_DIM_AND_DATA,
    SUPPORT_ASSEMBLY
} Support;

/* One misreading within a token, as page_damage.h counts it. */
typedef struct {
    uint32_t read;
    uint16_t row; /* 0 if the page has no row for it yet */
    char printed;
} Change;

enum {
    TOKEN_MAX_CHANGES = 3 /* more are made, but not counted */
};

/* A NUL-terminated stretch of the buffer that goes with a token. A string may hold a NUL too. */
typedef struct {
    uint32_t start, length;
} Spelling;

typedef struct {
    const Terminal *terminal; /* NULL for stray glyphs and for an unreadable statement */
    uint64_t key;             /* of its spelling */
    Spelling spelling;
    Spelling rival;    /* the likeliest other reading of its glyphs; may be empty */
    Cost damage_cost;  /* of the page showing its glyphs */
    Cost doubt;        /* of its being legal but seldom meant, as a name that is never set is */
    Cost surprise;     /* of an author writing it here, the characters of a text aside */
    float certainty;   /* the share of the search's readings that have it */
    float risk;        /* the probability that it is wrong, in a scanner's text */
    uint16_t from, to; /* its glyphs */
    uint16_t support_line;
    uint8_t damage;    /* Damage */
    uint8_t support;   /* Support */
    bool shares_glyph; /* it starts within the last glyph of the token before, as in X for )< */
    bool is_guess;     /* whether or not it is an edit */
    uint8_t change_count;
    Change changes[TOKEN_MAX_CHANGES];
} Token;

static inline bool token_is_a(const Token *token, TerminalClass class)
{
    return token->terminal && token->terminal->class == class;
}

/* Whether it is a sign that starts with one of these characters. */
static inline bool token_is_sign(const Token *token, const char *signs)
{
    return token_is_a(token, TERMINAL_WORD) && is_one_of(token->terminal->word[0], signs);
}

static inline bool token_is_edit(const Token *token)
{
    return token->damage != DAMAGE_NONE && token->damage < DAMAGE_UNDECIDED;
}

static inline Cost token_cost_of_edit(const Token *token)
{
    return token_is_edit(token) ? token->damage_cost : 0;
}

static inline bool token_is_unmended(const Token *token)
{
    return token->damage >= DAMAGE_UNDECIDED;
}

/* Whether it is a keyword with any of the traits. */
static inline bool token_has(const Token *token, WordTraits traits)
{
    return token->terminal && (token->terminal->traits & traits);
}

/* Whether it is this sign. */
bool token_is(const Token *token, const char *sign);
bool token_is_numeral(const Token *token);
bool token_opens_bracket(const Token *token);
bool token_ends_value(const Token *token);
bool token_ends_statement(const Token *token);

/* Whether it is an operator or punctuation that stands for a look-alike on the page. */
bool token_is_misread_sign(const Token *token);

/* A string, a remark or a DATA item. */
bool token_is_text(const Token *token);

/* Whether the search found no rival to speak of. */
bool token_is_certain(const Token *token);

/* Whether it is so certain that no more evidence is likely to shake it. */
bool token_is_settled(const Token *token);

/* Makes it a guess, whatever else speaks for it, and no more certain than `most_certainty`. */
void token_make_guess(Token *token, float most_certainty);

Spelling spelling_store(Buffer *spellings, const void *codes, size_t length);

/* Stores a spelling, and makes it the token's. */
void token_spell(Token *token, Buffer *spellings, const void *codes, size_t length);

/* ---- Readings ---- */

/* A line that was cut off ends anywhere in the grammar. So that looking ahead needs no test, its
 * end token, like any line's, is followed by this many copies, which are not counted. */
enum {
    READING_SPARE_ENDS = 5
};

typedef struct {
    LIST_OF(Token) tokens; /* none where the line has not been read */
    Buffer spellings;
} Reading;

static inline const char *reading_text(const Reading *reading, Spelling spelling)
{
    return buffer_text(&reading->spellings) + spelling.start;
}

/* The value of a token that is a whole number of at most nine digits, or -1. */
long reading_value(const Reading *reading, const Token *token);

/* Whether the token is a string that only the end of its line closes. */
bool reading_is_open_string(const Reading *reading, const Token *token);

/* The gravest damage of any token. */
Damage reading_damage(const Reading *reading);

/* Appends what an edit puts in the place of its token's glyphs. */
void reading_edit(const Reading *reading, const Token *token, Buffer *codes);

/* Appends the end token and its spare copies. */
void reading_end(Reading *reading, Token end);

void reading_swap(Reading *a, Reading *b);
void reading_clear(Reading *reading);
bool reading_failed(const Reading *reading);
void reading_free(Reading *reading);

/* ---- Lines ---- */

enum {
    LINE_MAX_GLYPHS = 2000 /* a longer line is not read */
};

/* A DATA item's value, as the article's assembly listing has it. */
typedef struct {
    uint16_t from, to; /* its glyphs */
    uint8_t value;
    bool is_sure; /* the listing is better evidence than the item as it reads */
} AssembledItem;

typedef struct {
    uint32_t number;
    Span source, number_source, checksum_source;
    GlyphList glyphs; /* of what follows the number */
    GlyphList number_glyphs, checksum_glyphs;
    LIST_OF(NotationDoubt) notation_doubts; /* placed in the source */
    bool has_doubled_spaces;                /* every space was scanned as two */
    bool has_unsure_breaks;  /* the layout does not show whether spaces stood at the breaks */
    bool has_prose_after;    /* so a word or two of that may be left in the line */
    bool starts_row;         /* with a number in plain digits */
    bool is_placed_by_guess; /* its rows, or some of them, may belong to another number */

    LIST_OF(AssembledItem) assembled;
    Reading reading;
    Reading number_reading; /* one token, once the numbers have been read */
    Buffer suggestion;      /* what the author probably meant by a statement that was left */
    bool parses_as_printed;
    bool is_beyond_grammar; /* BASIC takes it, but our grammar has no reading of it */
    bool is_fully_read;     /* nothing was held back for want of signs of a scanner */
    bool was_passed_over;   /* for lack of time */
    uint16_t stuck_at;      /* the glyph at which the text as it stands stops parsing */
} Line;

/* Whether it has been in print: it is wrapped, shares a row or has a checksum, for example. */
bool line_shows_typesetting(const Line *line);

/* Whether it is the listing of a line that BASIC refused and kept as ERROR-. */
bool line_was_refused(const Line *line, const BasicDialect *dialect);

/* What the assembly listing has for the glyphs of a DATA item, or -1. */
int line_assembled_value(const Line *line, const Token *token);

/* Appends the codes of glyphs `from` up to `to`, as they stand. */
void line_copy(const Line *line, size_t from, size_t to, Buffer *codes);

/* The glyph that gave a code in such a copy. */
size_t line_glyph_of_code(const Line *line, size_t from, size_t code);

/* Whether the row break at glyph `at`, within the token, stands for a space. */
bool line_break_is_space(const Line *line, const Reading *reading, const Token *token, size_t at);

/* Appends the codes of the line with the reading's edits made. */
void line_render(const Line *line, const Reading *reading, Buffer *codes);

/* Where glyphs `from` up to `to` are in the source. */
Span line_place(const Line *line, size_t from, size_t to);

bool line_failed(const Line *line);
void line_free(Line *line);

#endif
