/* A whole program as the checks see it: its lines in order, their tokens, and its variables. */
#ifndef CHECK_PARSED_PROGRAM_H
#define CHECK_PARSED_PROGRAM_H

#include "check/parser.h"
#include "program/program.h"

typedef struct {
    ProgramLine text;
    size_t order; /* in the program as it was typed */

    /* The tokens of its statements before the first fault. An end token always follows them. */
    size_t first_token;
    size_t sound_end; /* where the text that has no tokens starts */
    bool is_sound;
} CheckedLine;

/* The index of a line, and of one of the program's tokens. */
typedef struct {
    size_t line, token;
} TokenPlace;

typedef struct {
    uint64_t stem; /* a hash of the characters that count */
    NameKind kind;
    bool is_integer;
    uint32_t uses[ROLE_COUNT];
    bool is_hidden; /* a statement that could not be read may use it */
} CheckedVariable;

typedef struct {
    const BasicDialect *dialect;
    LineParser *parser; /* which holds the tokens' terminals */
    LIST_OF(CheckedLine) lines;
    LIST_OF(CheckedToken) tokens;
    LIST_OF(CheckedVariable) variables; /* a name's token has the index of its own */
} ParsedProgram;

/* Told of each line, while its parse is at hand. False ends the reading. */
typedef bool (*LineVisitor)(void *context, const CheckedLine *line, const ParsedLine *parsed);

/* Fills a zeroed ParsedProgram, which points into the program. `visit` may be NULL. False if memory
 * runs out, or if `visit` ends it. */
bool parsed_program_read(ParsedProgram *parsed, const Program *program, LineVisitor visit,
                         void *context);
void parsed_program_free(ParsedProgram *parsed);

/* Settles `place->line` for its token. False past the last token. */
bool parsed_program_seek(const ParsedProgram *parsed, TokenPlace *place);

/* The index of the first line that has this number or a higher one. */
size_t parsed_program_find_line(const ParsedProgram *parsed, long number);
bool parsed_program_has_line(const ParsedProgram *parsed, long number);

/* Whether it brings in lines that are not here to be seen. */
bool parsed_program_chains(const ParsedProgram *parsed);

static inline const CheckedToken *token_at(const ParsedProgram *parsed, TokenPlace place)
{
    return &parsed->tokens.items[place.token];
}

static inline Codes token_codes(const ParsedProgram *parsed, TokenPlace place)
{
    const CheckedToken *token = token_at(parsed, place);
    return (Codes){parsed->lines.items[place.line].text.codes + token->from,
                   (size_t)(token->to - token->from)};
}

#endif
