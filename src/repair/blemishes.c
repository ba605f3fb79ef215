#include "repair/blemishes.h"

#include <string.h>

static const float WEIGHT_OF_BLEMISH = 0.7F, WEIGHT_OF_DOUBLED_MARK = 1;

/* More of one kind than this may be a typist's habit. */
static const float MOST_OF_A_KIND = 2;

enum {
    CAPITALS_PER_SMALL_LETTER = 20 /* at least, in a listing that is written in capitals */
};

/* A typist puts a space before each of these always or never. */
static const char close_signs[] = ",);:=+*";

typedef struct {
    float oddly_spelt_lines, doubled_marks, lone_small_letters;
    size_t capitals, small_letters;
    size_t spaced[sizeof close_signs], touching[sizeof close_signs];
} Tally;

/* ---- Odd spellings ---- */

/* A scanner that cannot decide on the case of a letter may give both, as in CxX for CX. */
static bool has_letter_in_both_cases(const Line *line, const Token *token)
{
    const Glyph *glyphs = line->glyphs.items;
    for (size_t at = token->from; at + 2 < token->to; at++)
        if (ascii_is_upper((int)glyphs[at].read) && ascii_is_lower((int)glyphs[at + 1].read) &&
            ascii_to_upper((int)glyphs[at + 1].read) == (int)glyphs[at + 2].read)
            return true;
    return false;
}

/* A scanner that cannot decide between a letter and a digit may give both, as in 1I. Other
 * look-alikes do not count, since a person may mean 2Z or 8B. */
static bool has_doubled_mark(const Line *line, const Token *token)
{
    const Glyph *glyphs = line->glyphs.items;
    for (size_t at = token->from; at + 1 < token->to; at++) {
        char pair[] = {(char)glyphs[at].code, (char)glyphs[at + 1].code, '\0'};
        if (strcmp(pair, "1I") == 0 || strcmp(pair, "O0") == 0 || strcmp(pair, "0O") == 0)
            return true;
    }
    return false;
}

static bool has_both_kinds_of_quote(const Line *line)
{
    bool has_straight = false, has_curved = false;
    for (size_t at = 0; at < line->glyphs.count; at++) {
        Glyph glyph = line->glyphs.items[at];
        has_straight |= glyph.read == '"';
        has_curved |= glyph.code == '"' && glyph.read >= ASCII_COUNT;
    }
    return has_straight && has_curved;
}

/* ---- Small letters and spaces ---- */

static void tally_letter(Tally *tally, const GlyphList *glyphs, size_t at)
{
    const Glyph *glyph = &glyphs->items[at];
    tally->capitals += ascii_is_upper((int)glyph->read);
    if (!ascii_is_lower((int)glyph->read))
        return;
    bool has_company = (at > 0 && ascii_is_lower((int)glyph[-1].read)) ||
                       (at + 1 < glyphs->count && ascii_is_lower((int)glyph[1].read));
    tally->small_letters++;
    tally->lone_small_letters += (float)!has_company;
}

static void tally_sign(Tally *tally, const GlyphList *glyphs, size_t at)
{
    const Glyph *glyph = &glyphs->items[at];
    if (at < 2 || !is_one_of(glyph->code, close_signs) || glyph_is_break(glyph[-1]))
        return;
    size_t sign = strchr(close_signs, glyph->code) - close_signs;
    /* The Atari's LIST writes PRINT :GOTO 10. */
    bool may_be_listed_so =
        glyph->code == ':' && (is_letter(glyph[-2].code) || glyph[-2].code == '?');
    if (glyph[-1].code != ' ')
        tally->touching[sign]++;
    else if (!may_be_listed_so)
        tally->spaced[sign]++;
}

static float count_untidiness(const Tally *tally)
{
    float uneven_signs = 0;
    for (size_t i = 0; close_signs[i]; i++)
        uneven_signs += (float)(tally->spaced[i] > 0 && tally->spaced[i] <= tally->touching[i]);
    bool is_in_capitals = tally->small_letters * CAPITALS_PER_SMALL_LETTER < tally->capitals;
    return lesser(uneven_signs, MOST_OF_A_KIND) +
           (is_in_capitals ? lesser(tally->lone_small_letters, MOST_OF_A_KIND) : 0);
}

/* ---- The page ---- */

static void tally_line(Tally *tally, const Line *line)
{
    bool is_oddly_spelt = has_both_kinds_of_quote(line);
    for (size_t i = 0; i < line->reading.tokens.count; i++) {
        const Token *token = &line->reading.tokens.items[i];
        is_oddly_spelt |= token_is_a(token, TERMINAL_NAME) && has_letter_in_both_cases(line, token);
        tally->doubled_marks += (float)(token_is_edit(token) && has_doubled_mark(line, token));
        for (size_t at = token->from; at < token->to && !token_is_text(token); at++) {
            tally_letter(tally, &line->glyphs, at);
            tally_sign(tally, &line->glyphs, at);
        }
    }
    tally->oddly_spelt_lines += (float)is_oddly_spelt;
}

float blemishes_weigh(const Draft *draft)
{
    Tally tally = {0};
    for (size_t i = 0; i < draft->lines.count; i++)
        tally_line(&tally, &draft->lines.items[i]);
    float count = tally.oddly_spelt_lines;
    if (draft->is_surely_misread) /* otherwise it is only its typist's */
        count += count_untidiness(&tally);
    return WEIGHT_OF_BLEMISH * count +
           WEIGHT_OF_DOUBLED_MARK * lesser(tally.doubled_marks, MOST_OF_A_KIND);
}
