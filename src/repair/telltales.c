#include "repair/telltales.h"

#include "base/ascii.h"
#include "repair/oddities.h"

enum {
    HEXADECIMAL = 16
};

/* ---- Signs that are typed for one another ---- */

static const char *const by_slip_of_finger[] = {":;", ",.", "-=", NULL};
static const char *const from_other_languages[] = {"'\"", "([", ")]", ";,", NULL};

static bool is_among(const DamageRow *row, const char *const *pairs)
{
    for (; *pairs && row->read[0] < ASCII_COUNT && !row->read[1]; pairs++)
        if (is_one_of(row->read[0], *pairs) && is_one_of(row->printed[0], *pairs))
            return true;
    return false;
}

static size_t count_among(const Draft *draft, const Token *token, const char *const *pairs)
{
    size_t count = 0;
    for (size_t i = 0; i < token->change_count; i++)
        count += is_among(&draft->damage.rows.items[token->changes[i].row], pairs);
    return count;
}

bool telltale_is_foreign_sign(const Draft *draft, const Token *token)
{
    return token->change_count > 0 &&
           count_among(draft, token, from_other_languages) == token->change_count;
}

bool telltale_is_mistyped_sign(const Draft *draft, const Token *token)
{
    size_t swaps = count_among(draft, token, by_slip_of_finger) +
                   count_among(draft, token, from_other_languages);
    return swaps > 0 && swaps == token->change_count;
}

/* ---- What nobody types ---- */

static bool has_junk(const GlyphList *glyphs, const Token *token)
{
    for (size_t at = token->from; at < token->to; at++)
        if (glyphs->items[at].kind == GLYPH_ILLEGIBLE)
            return true;
    return false;
}

static bool has_capitals(const GlyphList *glyphs)
{
    bool in_string = false;
    for (size_t at = 0; at < glyphs->count; at++) {
        in_string ^= glyphs->items[at].code == '"';
        if (!in_string && ascii_is_upper((int)glyphs->items[at].read))
            return true;
    }
    return false;
}

/* A name such as B1 may be meant, but one such as SC0RE or 1 is not. */
static bool has_misplaced_digit(const GlyphList *glyphs, const Token *name)
{
    for (size_t at = name->from; at < name->to; at++)
        if (ascii_is_digit(glyphs->items[at].code) &&
            (at == name->from || (at + 1 < name->to && is_letter(glyphs->items[at + 1].code))))
            return true;
    return false;
}

static bool is_typable_change(const Draft *draft, const GlyphList *glyphs, const Token *token,
                              Change change)
{
    int read = (int)change.read;
    int printed = page_damage_printed(&draft->damage, change);
    if (read >= ASCII_COUNT || (ascii_is_lower(read) && has_capitals(glyphs)))
        return false;
    if (is_one_of(change.read, "{}"))
        return false;
    if (token_is_a(token, TERMINAL_NAME))
        return !has_misplaced_digit(glyphs, token);
    if (token_is_numeral(token))
        return ascii_digit_value(read, HEXADECIMAL) >= 0 || is_one_of(change.read, "(),.$#L%!");
    if (token_is_a(token, TERMINAL_WORD) && !is_letter(token->terminal->word[0]))
        return !ascii_is_digit(read) || token->to == token->from + 1; /* but not 7? for ? */
    if (read == '@' && printed == '#')
        return true; /* another BASIC's PRINT@ */
    return !token_is_text(token) && is_letter(read) && is_letter(printed); /* in a keyword */
}

bool telltale_could_be_typed(const Draft *draft, const GlyphList *glyphs, const Token *token)
{
    if (token->damage != DAMAGE_MISREAD || token->support != SUPPORT_NONE ||
        has_junk(glyphs, token))
        return false;
    if (token->shares_glyph || token[1].shares_glyph)
        return false; /* two signs have fused, as )< does into X */
    for (size_t i = 0; i < token->change_count; i++)
        if (!is_typable_change(draft, glyphs, token, token->changes[i]))
            return false;
    return true;
}

bool telltale_takes_last_digit(const GlyphList *glyphs, const Token *token)
{
    return token_is_edit(token) && token_is(token, ":") && token->support == SUPPORT_NONE &&
           token->from > 0 && token->to == token->from + 1 &&
           ascii_is_digit(glyphs->items[token->from].code) &&
           ascii_is_digit(glyphs->items[token->from - 1].code);
}

bool telltale_drops_last_digit(const GlyphList *glyphs, const Token *token)
{
    const Glyph *first = glyphs->items + token->from;
    return token_is_edit(token) && token_is_a(token, TERMINAL_WORD) &&
           token->support == SUPPORT_NONE && token->from > 0 && token->to > token->from + 1 &&
           ascii_is_digit(first->code) && ascii_is_digit(first[-1].code) &&
           first[1].code == (uint8_t)token->terminal->word[0];
}

/* ---- What a scanner is likelier to have done ---- */

bool telltale_is_common_misreading(const Draft *draft, const Token *token)
{
    const float least_rate = 1.0F / 350;
    for (size_t i = 0; i < token->change_count; i++)
        if (draft->damage.rows.items[token->changes[i].row].usual_rate < least_rate)
            return false;
    return token->change_count > 0;
}

float telltale_times_as_habit(const Draft *draft, const GlyphList *glyphs, const Token *token)
{
    if (token->change_count == 0 || telltale_is_common_misreading(draft, token) ||
        !telltale_could_be_typed(draft, glyphs, token))
        return 1;
    return greater(draft->damage.rows.items[token->changes[0].row].count, 1);
}

/* While a line is being read anew, the evidence lacks its names. */
static bool is_used_elsewhere(const Draft *draft, const Line *line, const Reading *reading,
                              const Token *token)
{
    const Name *name = names_find(&draft->evidence.names, token->terminal->kind, token->key);
    int uses = name ? name_total(name->uses) : 0;
    for (size_t i = 0; i < reading->tokens.count && reading != &line->reading; i++)
        uses += reading->tokens.items[i].key == token->key;
    return uses > 1;
}

/* Names come in sets, such as COLOR0 and COLOR1. One letter for another may be a slip of the
 * finger, unless the program has been in print and the name is too long to be meant as another. */
static bool is_typists_name(const Draft *draft, const Token *name)
{
    const size_t short_name = 3;
    int read = (int)name->changes[0].read;
    char printed = draft->damage.rows.items[name->changes[0].row].printed[0];
    if (draft->has_misreadings || name->change_count != 1)
        return false;
    if (ascii_is_upper(read) && ascii_is_upper(printed))
        return draft->damage.origin == PAGE_TYPED || name->spelling.length <= short_name;
    return ascii_is_digit(read) && ascii_is_digit(printed);
}

/* As in FOR 1=0 TO 9. */
static bool is_digit_for_counter(const Line *line, const Token *name)
{
    return name->terminal->role >= ROLE_FOR && name->to == name->from + 1 &&
           ascii_is_digit(line->glyphs.items[name->from].code);
}

bool telltale_is_variable(const Draft *draft, const Reading *reading, Glyph glyph)
{
    if (!ascii_is_upper((int)glyph.read))
        return false;
    uint64_t key = table_key(&glyph.code, 1);
    for (size_t i = 0; i < reading->tokens.count; i++)
        if (reading->tokens.items[i].key == key)
            return true;
    const Name *name = names_find(&draft->evidence.names, NAME_NUMBER, key);
    return name && name_is_defined(name->uses);
}

bool telltale_is_name_for_number(const Line *line, const Token *token)
{
    return line->parses_as_printed && token_is_numeral(token) && token->to > token->from &&
           token->support == SUPPORT_NONE &&
           ascii_is_upper((int)line->glyphs.items[token->from].read);
}

/* A short name may stand for zero, and a longer one may belong to a set, as S30 does beside S20. */
static bool may_be_meant_as_name(const Draft *draft, const Line *line, const Token *number)
{
    size_t length = number->to - number->from;
    if (length != number->spelling.length || (length <= 2 && !token_is_a(number, TERMINAL_LINE)))
        return true;
    const NameTable *names = &draft->evidence.names;
    for (size_t i = 0; i < names->all.count; i++) {
        const Name *name = &names->all.items[i];
        if (name_is_defined(name->uses) && ascii_is_digit(name->spelling[1]) &&
            (uint8_t)name->spelling[0] == line->glyphs.items[number->from].code)
            return true;
    }
    return false;
}

/* A person may write 2B for a product or 1A in hexadecimal, 5! or 50% as other BASICs do, @5 for a
 * place, 10 DO, or a name such as I5 that is set elsewhere. */
static bool is_typists_numeral(const Draft *draft, const Line *line, const Reading *reading,
                               const Token *token)
{
    const Glyph *first = line->glyphs.items + token->from;
    const Glyph *last = line->glyphs.items + token->to - 1;
    for (const Glyph *glyph = first; glyph < last; glyph++)
        if (glyph->code == ' ' && glyph->kind == GLYPH_PLAIN && is_letter(glyph[1].code))
            return true;
    if (telltale_is_name_for_number(line, token) && !draft->has_misreadings &&
        may_be_meant_as_name(draft, line, token))
        return true;
    if (last > first && ascii_is_upper((int)last->read))
        return is_one_of(last->code, "ABCDEF") || telltale_is_variable(draft, reading, *last);
    return last > first && (is_one_of(last->code, "!%#") || is_one_of(first->code, "@$&"));
}

/* Whether it only does away with a mark beside the sign, as in := for =. */
static bool drops_sign(const Line *line, const Token *token)
{
    const Glyph *glyphs = line->glyphs.items + token->from;
    uint8_t sign = token->terminal->word[0];
    return token->spelling.length == 1 && token->to - token->from == 2 &&
           (glyphs[0].code == sign || glyphs[1].code == sign);
}

bool telltale_betrays_scanner(const Draft *draft, const Line *line, const Reading *reading,
                              const Token *token)
{
    if (token->support != SUPPORT_NONE || has_junk(&line->glyphs, token))
        return true;
    if (token->damage >= DAMAGE_NEEDS_LET || telltale_is_mistyped_sign(draft, token) ||
        telltale_takes_last_digit(&line->glyphs, token))
        return false;
    if (token->damage != DAMAGE_MISREAD && token->damage != DAMAGE_ADDED_SPACE)
        return true;
    if (token_is_a(token, TERMINAL_NAME) && is_digit_for_counter(line, token))
        return true;
    if (token_is_a(token, TERMINAL_NAME))
        return !is_typists_name(draft, token) && is_used_elsewhere(draft, line, reading, token);
    if (token_is_numeral(token))
        return !is_typists_numeral(draft, line, reading, token);
    bool is_sign = token_is_a(token, TERMINAL_WORD) && !is_letter(token->terminal->word[0]);
    if (!is_sign || token->damage == DAMAGE_ADDED_SPACE)
        return true;
    if (line->glyphs.items[token->from].code == '@')
        return false; /* as in another BASIC's PRINT @5 */
    return !line->parses_as_printed && !drops_sign(line, token) && token > reading->tokens.items &&
           oddities_around(&draft->grammar, reading, token) == 0;
}

bool telltale_has_foreign_marks(const Line *line, size_t from, size_t to)
{
    bool in_string = false, has_small = false, has_capital = false;
    for (const Glyph *glyph = line->glyphs.items + from; glyph < line->glyphs.items + to; glyph++) {
        in_string ^= glyph->code == '"';
        if (in_string)
            continue;
        if (glyph->kind == GLYPH_ILLEGIBLE)
            return true;
        has_small |= ascii_is_lower((int)glyph->read);
        has_capital |= ascii_is_upper((int)glyph->read);
    }
    return has_small && has_capital;
}
