#include "repair/line.h"

#include <string.h>

#include "base/ascii.h"
#include "base/table.h"

enum {
    MAX_VALUE_DIGITS = 9
};

static const float LEAST_CERTAIN = 0.98F, LEAST_SETTLED = 0.995F;

/* ---- Tokens ---- */

bool token_is(const Token *token, const char *sign)
{
    return token_is_a(token, TERMINAL_WORD) && token->terminal->word[0] == sign[0] &&
           strcmp(token->terminal->word, sign) == 0;
}

bool token_is_numeral(const Token *token)
{
    return token_is_a(token, TERMINAL_NUMERAL) || token_is_a(token, TERMINAL_LINE) ||
           token_is_a(token, TERMINAL_ADDRESS) || token_is_a(token, TERMINAL_BYTE);
}

bool token_is_text(const Token *token)
{
    return token_is_a(token, TERMINAL_STRING) || token_is_a(token, TERMINAL_REMARK) ||
           token_is_a(token, TERMINAL_DATUM);
}

bool token_opens_bracket(const Token *token)
{
    if (token_is_a(token, TERMINAL_NAME))
        return token->terminal->kind >= NAME_ARRAY;
    return token_is_a(token, TERMINAL_WORD) && strchr(token->terminal->word, '(');
}

bool token_ends_value(const Token *token)
{
    return token_is_a(token, TERMINAL_STRING) || token_is(token, ")") || token_is_numeral(token) ||
           (token_is_a(token, TERMINAL_NAME) && !token_opens_bracket(token));
}

bool token_ends_statement(const Token *token)
{
    return token_is_a(token, TERMINAL_END) || token_is(token, ":");
}

bool token_is_misread_sign(const Token *token)
{
    return token->damage == DAMAGE_MISREAD && token_is_a(token, TERMINAL_WORD) &&
           !is_letter(token->terminal->word[0]);
}

bool token_is_certain(const Token *token)
{
    return token->certainty >= LEAST_CERTAIN;
}

bool token_is_settled(const Token *token)
{
    return token->certainty >= LEAST_SETTLED;
}

void token_make_guess(Token *token, float most_certainty)
{
    token->certainty = lesser(token->certainty, most_certainty);
    token->is_guess = true;
}

Spelling spelling_store(Buffer *spellings, const void *codes, size_t length)
{
    Spelling spelling = {spellings->size, length};
    uint8_t *stored = buffer_extend(spellings, length + 1);
    if (!stored)
        return (Spelling){0};
    if (length > 0)
        memcpy(stored, codes, length);
    return spelling;
}

void token_spell(Token *token, Buffer *spellings, const void *codes, size_t length)
{
    token->key = table_key(codes, length);
    token->spelling = spelling_store(spellings, codes, length);
}

/* ---- Readings ---- */

long reading_value(const Reading *reading, const Token *token)
{
    size_t length = token->spelling.length;
    if (length == 0 || length > MAX_VALUE_DIGITS || token_is_unmended(token))
        return -1;
    const char *digits = reading_text(reading, token->spelling);
    long value = 0;
    for (size_t i = 0; i < length; i++) {
        if (!ascii_is_digit(digits[i]))
            return -1;
        value = value * 10 + (digits[i] - '0');
    }
    return value;
}

bool reading_is_open_string(const Reading *reading, const Token *token)
{
    size_t length = token->spelling.length;
    return token_is_a(token, TERMINAL_STRING) &&
           (length < 2 || reading_text(reading, token->spelling)[length - 1] != '"');
}

Damage reading_damage(const Reading *reading)
{
    Damage gravest = DAMAGE_NONE;
    for (size_t i = 0; i < reading->tokens.count; i++)
        if (reading->tokens.items[i].damage > gravest)
            gravest = reading->tokens.items[i].damage;
    return gravest;
}

static bool ends_in_word(const Reading *reading, const Token *token)
{
    size_t length = token->spelling.length;
    return length > 0 && is_alphanumeric(reading_text(reading, token->spelling)[length - 1]);
}

/* Whether the edit would otherwise leave two words touching that the page had apart. */
static bool needs_space_after(const Reading *reading, const Token *token)
{
    if (token[1].from != token->to || !is_letter(*reading_text(reading, token[1].spelling)))
        return false;
    if (!token->terminal)
        return token > reading->tokens.items && token[-1].to == token->from &&
               ends_in_word(reading, token - 1);
    return ends_in_word(reading, token) &&
           (token->damage == DAMAGE_LOST_SPACE || token->from == token->to ||
            token_is_a(token, TERMINAL_NAME));
}

void reading_edit(const Reading *reading, const Token *token, Buffer *codes)
{
    buffer_append(codes, reading_text(reading, token->spelling), token->spelling.length);
    if (needs_space_after(reading, token))
        buffer_append_byte(codes, ' ');
}

void reading_end(Reading *reading, Token end)
{
    for (size_t i = 0; i <= READING_SPARE_ENDS; i++)
        LIST_ADD(&reading->tokens, end);
    if (reading_failed(reading))
        reading_clear(reading);
    else
        reading->tokens.count -= READING_SPARE_ENDS;
}

void reading_swap(Reading *a, Reading *b)
{
    Reading kept = *a;
    *a = *b;
    *b = kept;
}

void reading_clear(Reading *reading)
{
    reading->tokens.count = 0;
    buffer_truncate(&reading->spellings, 0);
}

bool reading_failed(const Reading *reading)
{
    return reading->tokens.failed || reading->spellings.failed;
}

void reading_free(Reading *reading)
{
    LIST_FREE(&reading->tokens);
    buffer_free(&reading->spellings);
}

/* ---- Lines ---- */

static bool is_wrapped(const Line *line)
{
    for (size_t i = 0; i < line->glyphs.count; i++)
        if (glyph_is_break(line->glyphs.items[i]))
            return true;
    return false;
}

bool line_shows_typesetting(const Line *line)
{
    return is_wrapped(line) || !line->starts_row || line->has_doubled_spaces ||
           line->checksum_glyphs.count > 0;
}

bool line_was_refused(const Line *line, const BasicDialect *dialect)
{
    const BasicKeyword *refusal = dialect_keyword_with(dialect, TRAIT_BEFORE_TEXT);
    if (!refusal)
        return false;
    const char *word = refusal->word;
    const Glyph *glyphs = line->glyphs.items;
    size_t at = 0;
    while (at < line->glyphs.count && glyphs[at].code == ' ')
        at++;
    while (*word && at < line->glyphs.count && glyphs[at++].code == (uint8_t)*word)
        word++;
    return *word == '\0';
}

int line_assembled_value(const Line *line, const Token *token)
{
    for (size_t i = 0; i < line->assembled.count; i++)
        if (line->assembled.items[i].from < token->to && token->from < line->assembled.items[i].to)
            return line->assembled.items[i].value;
    return -1;
}

void line_copy(const Line *line, size_t from, size_t to, Buffer *codes)
{
    for (size_t i = from; i < to; i++)
        if (line->glyphs.items[i].kind != GLYPH_TIGHT_BREAK)
            buffer_append_byte(codes, line->glyphs.items[i].code);
}

size_t line_glyph_of_code(const Line *line, size_t from, size_t code)
{
    for (; from < line->glyphs.count; from++)
        if (line->glyphs.items[from].kind != GLYPH_TIGHT_BREAK && code-- == 0)
            break;
    return from;
}

bool line_break_is_space(const Line *line, const Reading *reading, const Token *token, size_t at)
{
    bool keeps_spaces = token_is_text(token) || token->damage == DAMAGE_UNREADABLE;
    bool is_number = token_is_a(token, TERMINAL_DATUM) && reading_value(reading, token) >= 0;
    return keeps_spaces && !is_number && line->glyphs.items[at].kind == GLYPH_LOOSE_BREAK;
}

/* Where the tokens are not known, the quotes show which small letters are text. */
static void copy_unread(const Line *line, size_t from, size_t to, Buffer *codes)
{
    bool in_string = false;
    for (size_t i = from; i < to; i++) {
        Glyph glyph = line->glyphs.items[i];
        in_string ^= glyph.code == '"';
        if (glyph.kind != GLYPH_TIGHT_BREAK)
            buffer_append_byte(codes, in_string ? glyph.in_text : glyph.code);
    }
}

static void copy_token(const Line *line, const Reading *reading, const Token *token, Buffer *codes)
{
    for (size_t i = token->from; i < token->to; i++) {
        Glyph glyph = line->glyphs.items[i];
        if (!glyph_is_break(glyph) || line_break_is_space(line, reading, token, i))
            buffer_append_byte(codes, token_is_text(token) ? glyph.in_text : glyph.code);
    }
}

void line_render(const Line *line, const Reading *reading, Buffer *codes)
{
    size_t at = 0;
    for (size_t i = 0; i < reading->tokens.count; i++) {
        const Token *token = &reading->tokens.items[i];
        for (; at < token->from; at++)
            buffer_append_byte(codes, ' ');
        if (token_is_edit(token))
            reading_edit(reading, token, codes);
        else if (token->damage == DAMAGE_UNREADABLE)
            copy_unread(line, token->from, token->to, codes);
        else
            copy_token(line, reading, token, codes);
        at = token->to;
    }
    copy_unread(line, at, line->glyphs.count, codes);
}

static uint32_t end_of(Span span)
{
    return span.offset + span.length;
}

Span line_place(const Line *line, size_t from, size_t to)
{
    const Glyph *glyphs = line->glyphs.items;
    if (to > from) {
        uint32_t start = glyphs[from].source.offset;
        while (glyphs[to - 1].source.offset < start)
            to--; /* the end of the line is printed earlier in the page */
        return (Span){start, end_of(glyphs[to - 1].source) - start};
    }
    if (from < line->glyphs.count)
        return (Span){glyphs[from].source.offset, 0};
    return (Span){end_of(from > 0 ? glyphs[from - 1].source : line->number_source), 0};
}

bool line_failed(const Line *line)
{
    return line->glyphs.failed || line->number_glyphs.failed || line->checksum_glyphs.failed ||
           line->notation_doubts.failed || reading_failed(&line->reading) ||
           reading_failed(&line->number_reading) || line->suggestion.failed ||
           line->assembled.failed;
}

void line_free(Line *line)
{
    LIST_FREE(&line->glyphs);
    LIST_FREE(&line->number_glyphs);
    LIST_FREE(&line->checksum_glyphs);
    LIST_FREE(&line->notation_doubts);
    LIST_FREE(&line->assembled);
    reading_free(&line->reading);
    reading_free(&line->number_reading);
    buffer_free(&line->suggestion);
}
