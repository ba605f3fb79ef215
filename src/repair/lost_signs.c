#include "repair/lost_signs.h"

#include "base/ascii.h"

static bool is_operator(const Token *token)
{
    return token_is_sign(token, "+-*/^");
}

static int change_of_depth(const Token *token)
{
    return token_opens_bracket(token) - token_is(token, ")");
}

/* The other bracket of the pair, or NULL. */
static const Token *partner_of(const Reading *reading, const Token *bracket)
{
    const Token *first = reading->tokens.items, *last = first + reading->tokens.count - 1;
    int direction = change_of_depth(bracket), depth = direction;
    while (depth != 0 && bracket != (direction > 0 ? last : first)) {
        bracket += direction;
        depth += change_of_depth(bracket);
    }
    return depth == 0 ? bracket : NULL;
}

/* The operators that stand between two values, directly within the pair. */
static size_t count_operators(const Token *open, const Token *close)
{
    size_t count = 0;
    int depth = 0;
    for (const Token *token = open + 1; token < close; token++) {
        depth += change_of_depth(token);
        count += depth == 0 && is_operator(token) && token_ends_value(token - 1);
    }
    return count;
}

/* Nobody puts one term in brackets of its own, or writes INT(RND(0))*6 or RND(0*6). */
static bool may_close_elsewhere(const Reading *reading, const Token *open, const Token *close)
{
    const Token *before = open > reading->tokens.items ? open - 1 : open;
    if (token_has(before, TRAIT_PLAIN_OPERAND))
        return false;
    bool is_grouping = token_is(open, "(") && (is_operator(before) || token_is(before, "=") ||
                                               token_opens_bracket(before));
    bool needs_two_terms = is_grouping || (token_has(before, TRAIT_ROUNDS_DOWN) &&
                                           token_has(open + 1, TRAIT_GIVES_FRACTION));
    return is_operator(close + 1) || count_operators(open, close) > (needs_two_terms ? 1 : 0);
}

/* The bracket of a function or an array has only one place. */
static bool may_open_elsewhere(const Reading *reading, const Token *open, const Token *close)
{
    if (open == reading->tokens.items)
        return false;
    return is_operator(open - 1) || (token_is(open - 1, "=") && count_operators(open, close) > 1);
}

static bool is_bracket_with_two_places(const Reading *reading, const Token *token)
{
    if (token->from != token->to || change_of_depth(token) == 0)
        return false;
    const Token *partner = partner_of(reading, token);
    return partner && (partner < token ? may_close_elsewhere(reading, partner, token)
                                       : may_open_elsewhere(reading, token, partner));
}

void lost_signs_doubt(const Draft *draft, Reading *reading)
{
    for (size_t i = 0; i < reading->tokens.count; i++) {
        Token *token = &reading->tokens.items[i];
        if (token->damage != DAMAGE_LOST || token->support != SUPPORT_NONE)
            continue;
        /* Nobody forgets a value together with its colon, as in FOR I=1 TO READ B. */
        bool follows_lost_value =
            i > 0 && token[-1].damage == DAMAGE_LOST && token_is_numeral(token - 1);
        token->is_guess |= (!draft->has_misreadings && !follows_lost_value) || is_operator(token) ||
                           is_bracket_with_two_places(reading, token);
    }
}
