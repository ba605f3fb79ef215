#include "repair/minus_signs.h"

static const float LEAST_COUNT_OF_HABIT = 0.5F;

static bool is_minus_taken_for_equals(const Line *line, const Token *token)
{
    return token_is_misread_sign(token) && token_is(token, "=") && token->support == SUPPORT_NONE &&
           line->glyphs.items[token->from].code == '-';
}

bool minus_signs_keep(const PageDamage *damage, Line *line, const Reading *reading)
{
    bool is_condition = false, has_marked = false;
    for (size_t i = 0; i < reading->tokens.count; i++) {
        const Token *token = &reading->tokens.items[i];
        if (token_has(token, TRAIT_CONDITIONAL | TRAIT_NEEDS_LINE))
            is_condition = token_has(token, TRAIT_CONDITIONAL);
        if (!is_condition || !is_minus_taken_for_equals(line, token) ||
            token_is_a(token + 1, TERMINAL_STRING) ||
            damage->rows.items[token->changes[0].row].count > LEAST_COUNT_OF_HABIT)
            continue;
        Glyph *minus = &line->glyphs.items[token->from];
        has_marked |= !minus->is_as_typed;
        minus->is_as_typed = true;
    }
    return has_marked;
}
