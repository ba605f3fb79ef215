#include "repair/changed_digits.h"

#include "repair/telltales.h"

#include "base/ascii.h"

static const float CERTAINTY_OF_DIGIT = 0.8F, LEAST_LIKELIHOOD_OF_ALTERNATIVE = 0.5F;

typedef struct {
    const Glyph *glyph; /* NULL where no digit is changed */
    char digit;
} ChangedDigit;

/* The first digit of a number that becomes another, with no evidence from outside the program. */
static ChangedDigit find_changed_digit(const Line *line, const Reading *reading, const Token *token)
{
    if (!token_is_edit(token) || !token_is_numeral(token) || token->support == SUPPORT_CHECKSUM ||
        token->support == SUPPORT_ASSEMBLY ||
        token->spelling.length != (size_t)(token->to - token->from))
        return (ChangedDigit){0};
    const char *digits = reading_text(reading, token->spelling);
    for (size_t i = 0; i < token->spelling.length; i++) {
        const Glyph *glyph = &line->glyphs.items[token->from + i];
        if (ascii_is_digit(glyph->code) && ascii_is_digit(digits[i]) &&
            glyph->code != (uint8_t)digits[i])
            return (ChangedDigit){glyph, digits[i]};
    }
    return (ChangedDigit){0};
}

static bool could_well_be(const TypeinMark *mark, char character)
{
    for (size_t i = 0; i < mark->alternative_count; i++)
        if (mark->alternatives[i].text[0] == character &&
            mark->alternatives[i].likelihood >= LEAST_LIKELIHOOD_OF_ALTERNATIVE)
            return true;
    return false;
}

/* Whether a digit that a scanner saw in a picture becomes a sign that it did not think of. */
static bool makes_sign_of_digit(const Line *line, const Token *token)
{
    if (!token_is_edit(token) || !token_is_a(token, TERMINAL_WORD) ||
        token->to != token->from + 1 || token->support != SUPPORT_NONE)
        return false;
    const Glyph *glyph = &line->glyphs.items[token->from];
    return glyph->mark && ascii_is_digit(glyph->code) &&
           !could_well_be(glyph->mark, token->terminal->word[0]);
}

bool changed_digits_overrule_scanner(const Line *line, const Reading *reading)
{
    for (size_t i = 0; i < reading->tokens.count; i++) {
        const Token *token = &reading->tokens.items[i];
        ChangedDigit change = find_changed_digit(line, reading, token);
        if (makes_sign_of_digit(line, token) || (change.glyph && change.glyph->mark &&
                                                 !could_well_be(change.glyph->mark, change.digit)))
            return true;
    }
    return false;
}

/* A jump's target has the line numbers to bear it out. Any other number needs a page that shows its
 * zeros so elsewhere too. */
static bool is_slashed_zero(const PageDamage *damage, const Token *token, ChangedDigit change)
{
    return change.digit == '0' && !change.glyph->mark &&
           (token_is_a(token, TERMINAL_LINE) || page_damage_confuses_digits(damage));
}

/* Whether a number's last digit becomes a colon, on a page that has that nowhere else. */
static bool takes_last_digit_once(const PageDamage *damage, const Line *line, const Token *token)
{
    return telltale_takes_last_digit(&line->glyphs, token) &&
           damage->rows.items[token->changes[0].row].count <= 1;
}

void changed_digits_doubt(Draft *draft)
{
    for (Cursor at = {0}; draft_seek(draft, &at); at.token++) {
        const Line *line = &draft->lines.items[at.line];
        Token *token = draft_token(draft, at);
        ChangedDigit change = find_changed_digit(line, &line->reading, token);
        if ((change.glyph && !is_slashed_zero(&draft->damage, token, change)) ||
            telltale_drops_last_digit(&line->glyphs, token) ||
            takes_last_digit_once(&draft->damage, line, token))
            token_make_guess(token, CERTAINTY_OF_DIGIT);
    }
}
