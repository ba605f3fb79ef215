#include "repair/oddities.h"

#include <string.h>

#include "base/ascii.h"
#include "misreading/misreadings.h"
#include "repair/loop_walk.h"

static const Cost SLIGHTLY_ODD = 1.5F, ODD = 3, VERY_ODD = 6, NONSENSE = 9;

static const float CERTAINTY_OF_NONSENSE = 0.5F;

static bool is_connective(const Token *token)
{
    return token_has(token, TRAIT_JOINS_CONDITIONS);
}

/* ---- Brackets ---- */

static bool is_comparison(const Token *token)
{
    return token_is_sign(token, "<=>") && !token_is_sign(token - 1, "<=>");
}

/* The most comparisons that follow one another directly within the bracket. */
static int count_comparisons(const Token *bracket)
{
    int depth = 1, run = 0, most = 0;
    for (const Token *token = bracket + 1; depth > 0 && !token_ends_statement(token); token++) {
        depth += token_opens_bracket(token) - token_is(token, ")");
        if (depth == 1)
            run = is_connective(token) ? 0 : run + is_comparison(token);
        most = run > most ? run : most;
    }
    return most;
}

static bool closes_with_outer(const Token *bracket)
{
    const Token *token = bracket;
    for (int depth = 1; depth > 0 && !token_ends_statement(token);) {
        token++;
        depth += token_opens_bracket(token) - token_is(token, ")");
    }
    return token_is(token, ")") && token_is(token + 1, ")");
}

/* What people seldom put in brackets: RND(0*6), T(I>1), (X). */
static Cost of_bracket(const Token *bracket)
{
    const Token *before = bracket - 1;
    bool is_grouping = token_is(bracket, "(") && token_is_a(before, TERMINAL_WORD) &&
                       (before->spelling.length == 1 ||
                        token_has(before, TRAIT_CONDITIONAL | TRAIT_JOINS_CONDITIONS |
                                              TRAIT_NEGATES | TRAIT_PRINTS));
    if (token_ends_statement(bracket + 1) || token_ends_statement(bracket + 2))
        return 0;
    if (token_is(bracket + 2, ")"))
        return is_grouping || token_is(before, "(") ? ODD : 0;
    if (token_is(bracket, "(") && token_is(before, "(") && closes_with_outer(bracket))
        return VERY_ODD;
    bool is_always_zero = token_has(before, TRAIT_ROUNDS_DOWN) &&
                          token_has(bracket + 1, TRAIT_GIVES_FRACTION) &&
                          token_is(bracket + 4, ")") && token_is(bracket + 5, ")");
    bool is_plain_seed = token_is(bracket + 1, "-") && token_is(bracket + 3, ")");
    if (is_always_zero || (token_has(before, TRAIT_PLAIN_OPERAND) && !is_plain_seed))
        return VERY_ODD;
    return count_comparisons(bracket) > is_grouping ? VERY_ODD : 0;
}

/* ---- Arithmetic ---- */

static bool is_put_in_operator(const Token *token)
{
    return token_is_sign(token, "+-*/^") && token->damage >= DAMAGE_MISREAD &&
           token->support == SUPPORT_NONE;
}

/* People seldom write a sign that does nothing. Nor do they leave two numerals to be worked out,
 * least of all where one is 0 or 1. */
static Cost of_operator(const Reading *reading, const Token *sign)
{
    long left = reading_value(reading, sign - 1), right = reading_value(reading, sign + 1);
    bool is_unary = token_is_a(sign - 1, TERMINAL_WORD) ? !token_is(sign - 1, ")")
                                                        : token_opens_bracket(sign - 1);
    bool is_put_in_target =
        token_is_edit(sign) && token_is_numeral(sign + 1) &&
        token_has(sign - (token_is_numeral(sign - 1) ? 2 : 1), TRAIT_NEEDS_LINE) &&
        token_ends_statement(sign + 2);
    bool is_put_before_zero = is_put_in_operator(sign) && token_is_sign(sign, "*/") && right == 0;
    if (is_put_in_target || is_put_before_zero)
        return NONSENSE;
    if (is_unary)
        return token_is(sign, "+") || token_is_sign(sign - 1, "+-,") || right == 0 ? VERY_ODD
               : token_is_sign(sign - 1, "*/") && right < 0                        ? ODD
                                                                                   : 0;
    if (!token_is_numeral(sign - 1) || !token_is_numeral(sign + 1))
        return right == (token_is_sign(sign, "*/") ? 1 : 0) ? ODD : 0;
    if (token_is_sign(sign, "*/"))
        return left == right || right == 1 || (left == 1 && token_is_sign(sign, "*"))
                   ? VERY_ODD
                   : SLIGHTLY_ODD;
    if (sign - 1 > reading->tokens.items &&
        (token_is_sign(sign - 2, "*/^") || token_is_sign(sign + 2, "*/^")))
        return 0;
    return left == 0 || left == 1 || right == 0 || right == 1 ? VERY_ODD : SLIGHTLY_ODD;
}

/* ---- Statements ---- */

/* What stands between IF, AND or OR and the next of them, outside brackets. */
typedef struct {
    int comparisons;
    bool has_minus, has_arithmetic, has_put_in_operator, is_variable;
} Test;

static Cost of_test(Test test)
{
    if (test.comparisons > 0)
        return !test.is_variable ? NONSENSE : test.comparisons > 1 ? VERY_ODD : 0;
    return test.has_minus || test.has_put_in_operator ? VERY_ODD : test.has_arithmetic ? ODD : 0;
}

static bool is_function(const Token *token)
{
    return token_is_a(token, TERMINAL_WORD) && is_letter(token->terminal->word[0]) &&
           token_is(token + 1, "(") && !is_connective(token);
}

static Cost of_if(const Token *token)
{
    Cost cost = 0;
    Test test = {0};
    bool is_variable = false;
    for (int depth = 0; !token_has(++token, TRAIT_NEEDS_LINE);) {
        if (token_ends_statement(token) || token_is_unmended(token))
            return cost;
        test.is_variable |= token_is_a(token, TERMINAL_NAME) || is_function(token);
        is_variable |= test.is_variable;
        depth += token_opens_bracket(token) - token_is(token, ")");
        if (depth > 0)
            continue;
        test.comparisons += is_comparison(token);
        test.has_minus |= token_is(token, "-");
        test.has_arithmetic |= token_is_sign(token, "+/^");
        test.has_put_in_operator |= is_put_in_operator(token);
        if (is_connective(token)) {
            cost += of_test(test);
            test = (Test){0};
        }
    }
    bool does_nothing = token_is_a(token + 1, TERMINAL_END) && !token_is_unmended(token + 1);
    return does_nothing || !is_variable ? NONSENSE : cost + of_test(test);
}

/* Whether the loop ends within the line, and stores things there without using its counter. */
static bool stores_without_counter(const Token *counter)
{
    bool stores = false;
    for (LoopWalk walk = loop_walk_in_line(counter); loop_walk_step(&walk);) {
        const Token *token = walk.token;
        if (token_is_unmended(token))
            return false;
        stores |= token_has(token, TRAIT_STORES_BYTE) ||
                  (token_is_a(token, TERMINAL_NAME) && token->terminal->kind == NAME_ARRAY);
    }
    return stores && loop_ignores_counter(loop_walk_in_line(counter));
}

/* Whether it is closed within the line by the NEXT of another counter. */
static bool meets_other_next(const Token *counter)
{
    LoopWalk walk = loop_walk_in_line(counter);
    while (loop_walk_step(&walk))
        continue;
    return walk.is_closed && token_is_a(walk.token, TERMINAL_NAME) &&
           walk.token->key != counter->key && !token_is_unmended(walk.token) &&
           !token_is_unmended(counter);
}

/* The statements in the rest of the line's loop that do not use its counter, but that have a 1
 * where a counter would stand, as POKE P+1,0 and T(1)=0 have. */
static int count_idle_ones(const Reading *reading, const Token *counter)
{
    int count = 0;
    bool has_one = false, has_counter = true;
    for (LoopWalk walk = loop_walk_in_line(counter); loop_walk_step(&walk);) {
        const Token *token = walk.token;
        if (token_ends_statement(token)) {
            count += has_one && !has_counter;
            has_one = has_counter = false;
        }
        has_counter |= token->key == counter->key;
        bool is_subscript = token_is_a(token - 1, TERMINAL_NAME) || token_opens_bracket(token - 1);
        bool is_offset =
            token_is(token - 1, "+") && (token_is(token + 1, ",") || token_is(token + 1, ")"));
        has_one |= token_is_numeral(token) && reading_value(reading, token) == 1 &&
                   (is_offset || token_is_a(token, TERMINAL_ADDRESS) ||
                    (is_subscript && token_is(token + 1, ")") && !is_function(token - 2)));
    }
    return count;
}

/* For FOR counter = start TO limit. */
static Cost of_for(const Reading *reading, const Token *token)
{
    const Token *counter = token + 1, *start = token + 3, *limit = token + 5;
    Cost cost = meets_other_next(counter) ? VERY_ODD : stores_without_counter(counter) ? ODD : 0;
    if (misreading_is_likely(*reading_text(reading, counter->spelling), '1') &&
        counter->spelling.length == 1)
        cost += ODD * (Cost)count_idle_ones(reading, counter);
    if (!token_has(start + 1, TRAIT_BEFORE_LIMIT) || token_is_unmended(counter))
        return cost;
    bool is_plain = token_is_numeral(start) && token_is_numeral(limit) &&
                    token_ends_statement(limit + 1) && reading_value(reading, limit) >= 0;
    bool runs_once = is_plain && reading_value(reading, start) >= reading_value(reading, limit);
    return cost + (runs_once || start->key == counter->key ? VERY_ODD : 0);
}

/* Such as a voice or a colour register that there is not. */
static Cost of_first_operand(const Grammar *grammar, const Reading *reading, const Token *token)
{
    uint8_t largest = grammar->largest_operands[grammar_index(grammar, token->terminal)];
    const Token *operand = token + 1 + token_is(token + 1, "(");
    return largest > 0 && reading_value(reading, operand) > largest ? VERY_ODD : 0;
}

/* Where a comparison's value is wanted, people put it in brackets. */
static Cost of_bare_comparisons(const Reading *reading)
{
    Cost cost = 0;
    int depth = 0;
    bool is_test = false;
    for (size_t i = 0; i < reading->tokens.count; i++) {
        const Token *token = &reading->tokens.items[i];
        depth += token_opens_bracket(token) - token_is(token, ")");
        if (token_has(token, TRAIT_CONDITIONAL | TRAIT_SELECTS | TRAIT_BEFORE_STATEMENT) ||
            token_ends_statement(token))
            is_test = token_has(token, TRAIT_CONDITIONAL | TRAIT_SELECTS);
        if (!is_test && depth == 0 && token_is_sign(token, "<>"))
            cost += ODD + SLIGHTLY_ODD;
    }
    return cost;
}

/* Whether the name has just been added to a sum that holds it already, as in I*8+I. */
static bool is_added_again(const Reading *reading, const Token *name)
{
    if (!token_is_sign(name - 1, "+-") || token_is_sign(name + 1, "*/^"))
        return false;
    for (const Token *token = name - 1; token > reading->tokens.items; token--) {
        if (token->key == name->key)
            return true;
        if (!token_is_sign(token, "+-*/") && !token_is_numeral(token) &&
            (!token_is_a(token, TERMINAL_NAME) || token_opens_bracket(token)))
            break;
    }
    return false;
}

/* Some BASICs print values that have nothing between them, but no one writes a numeral so. */
static Cost of_numeral(const Token *token)
{
    bool is_before_value =
        token_is_a(token + 1, TERMINAL_STRING) || token_is_a(token + 1, TERMINAL_NAME);
    return token_ends_value(token - 1) || is_before_value ? VERY_ODD : 0;
}

/* A colon at the end of a line is legal, so any speck there could be read as one: such an edit is
 * very odd. A printed colon after a string is odd too, as it may be a misread semicolon. */
static Cost of_last_colon(const Token *colon)
{
    return token_is_edit(colon) ? VERY_ODD : token_is_a(colon - 1, TERMINAL_STRING) ? ODD : 0;
}

static Cost of_token(const Grammar *grammar, const Reading *reading, const Token *token)
{
    if (token_has(token, TRAIT_CONDITIONAL))
        return of_if(token);
    if (token_has(token, TRAIT_STARTS_LOOP))
        return of_for(reading, token);
    if (token_is_a(token, TERMINAL_WORD) && is_letter(token->terminal->word[0]))
        return of_first_operand(grammar, reading, token);
    if (token == reading->tokens.items)
        return 0;
    if (token_is(token, ";") && token_is_sign(token - 1, ";,"))
        return VERY_ODD;
    if (token_is(token, ":") && token_is_a(token + 1, TERMINAL_END))
        return of_last_colon(token);
    if (token_is_numeral(token))
        return of_numeral(token);
    if (token_opens_bracket(token))
        return of_bracket(token);
    if (token_is_a(token, TERMINAL_NAME))
        return is_added_again(reading, token) ? ODD : 0;
    return token_is_sign(token, "+-*/") ? of_operator(reading, token) : 0;
}

Cost oddities_cost(const Grammar *grammar, const Reading *reading)
{
    Cost cost = of_bare_comparisons(reading);
    for (size_t i = 0; i < reading->tokens.count; i++)
        cost += of_token(grammar, reading, &reading->tokens.items[i]);
    return cost;
}

Cost oddities_around(const Grammar *grammar, const Reading *reading, const Token *token)
{
    Cost cost = of_token(grammar, reading, token);
    if (token > reading->tokens.items)
        cost += of_token(grammar, reading, token - 1);
    return token_is_a(token, TERMINAL_END) ? cost : cost + of_token(grammar, reading, token + 1);
}

static bool bounds_test(const Token *token)
{
    return token_has(token, TRAIT_CONDITIONAL | TRAIT_NEEDS_LINE) || is_connective(token) ||
           token_ends_statement(token);
}

/* Finds the end of the test that starts at `first`, and whether it compares anything. */
static Token *end_of_test(Token *first, bool *compares)
{
    *compares = false;
    for (; !bounds_test(first); first++)
        *compares |= is_comparison(first);
    return first;
}

/* In a test that compares nothing, an arithmetic sign may well be a misread comparison. */
static void doubt_put_in_operators(Token *conditional)
{
    Token *end = conditional;
    do {
        Token *first = end + 1;
        bool compares;
        end = end_of_test(first, &compares);
        for (Token *token = first; token < end && !compares; token++)
            if (is_put_in_operator(token))
                token_make_guess(token, CERTAINTY_OF_NONSENSE);
    } while (is_connective(end));
}

/* In PRINT "GO";T=TI the ; may as well have been a colon, or the = something else. */
static void doubt_signs_before_printed_equals(Token *print)
{
    Token *equals = print + 1;
    for (int depth = 0; depth > 0 || !token_is(equals, "="); equals++) {
        if (token_ends_statement(equals))
            return;
        depth += token_opens_bracket(equals) - token_is(equals, ")");
    }
    for (Token *token = print + 1; token <= equals; token++)
        if (token_is_edit(token) && token_is_sign(token, ";,="))
            token_make_guess(token, CERTAINTY_OF_NONSENSE);
}

/* Any text makes a remark, so the rest of the line is no evidence for it. */
static bool makes_remark_of_word(const Token *token)
{
    return token_is_a(token, TERMINAL_REM) && token->damage >= DAMAGE_MISREAD &&
           token[1].from == token->to && token[1].to > token[1].from &&
           (size_t)(token->to - token->from) != token->spelling.length;
}

void oddities_doubt_nonsense(Reading *reading)
{
    bool is_nonsense = false;
    for (size_t i = 0; i < reading->tokens.count; i++) {
        Token *token = &reading->tokens.items[i];
        if (token_has(token, TRAIT_CONDITIONAL)) {
            is_nonsense = of_if(token) >= NONSENSE;
            doubt_put_in_operators(token);
        }
        if (token_has(token, TRAIT_PRINTS))
            doubt_signs_before_printed_equals(token);
        bool borders_unreadable = token[1].damage == DAMAGE_UNREADABLE ||
                                  (i > 0 && token[-1].damage == DAMAGE_UNREADABLE);
        bool makes_statement =
            token->from == token->to && (token_has(token, TRAIT_PRINTS | TRAIT_STARTS_LOOP));
        bool completes_statement = token_is_a(token, TERMINAL_WORD) &&
                                   token->damage >= DAMAGE_LOST &&
                                   is_letter(token->terminal->word[0]) && token->to > token->from &&
                                   token->to - token->from <= 2 && token_ends_statement(token + 1);
        if ((is_nonsense || borders_unreadable || makes_statement || completes_statement ||
             makes_remark_of_word(token)) &&
            token_is_edit(token))
            token_make_guess(token, CERTAINTY_OF_NONSENSE);
        is_nonsense &= !token_ends_statement(token);
    }
}

void oddities_doubt_kept(Reading *reading)
{
    bool is_in_idle_loop = false;
    for (size_t i = 0; i < reading->tokens.count; i++) {
        Token *token = &reading->tokens.items[i];
        if (token_has(token, TRAIT_STARTS_LOOP | TRAIT_ENDS_LOOP))
            is_in_idle_loop =
                token_has(token, TRAIT_STARTS_LOOP) && stores_without_counter(token + 1);
        bool is_operand = i > 1 && token_is_sign(token - 1, "+-*") && token_is_numeral(token - 2) &&
                          of_operator(reading, token - 1) >= VERY_ODD;
        bool may_be_counter =
            reading_value(reading, token) == 1 && token_is_numeral(token) &&
            (is_operand || (is_in_idle_loop && token_has(token - 1, TRAIT_STORES_BYTE)));
        bool may_be_speck = token_is_a(token, TERMINAL_REM) && token->to - token->from == 1;
        if (token->damage == DAMAGE_NONE && token->support == SUPPORT_NONE &&
            (may_be_counter || may_be_speck))
            token->certainty = lesser(token->certainty, CERTAINTY_OF_NONSENSE);
    }
}

static void doubt_minus_in_test(Reading *reading, Token *first, const Token *end)
{
    int depth = 0;
    for (Token *token = first; token < end; token++) {
        depth += token_opens_bracket(token) - token_is(token, ")");
        if (depth == 0 && token_is(token, "-") && token_ends_value(token - 1) &&
            token->damage == DAMAGE_NONE && token->support == SUPPORT_NONE) {
            token->is_guess = true;
            token->rival = spelling_store(&reading->spellings, "=", 1);
        }
    }
}

void oddities_doubt_minus_signs(Reading *reading)
{
    for (size_t i = 0; i < reading->tokens.count; i++) {
        Token *end = &reading->tokens.items[i];
        for (bool has_test = token_has(end, TRAIT_CONDITIONAL); has_test;
             has_test = is_connective(end)) {
            Token *first = end + 1;
            bool compares;
            end = end_of_test(first, &compares);
            if (!compares)
                doubt_minus_in_test(reading, first, end);
        }
    }
}

void oddities_doubt_wait_for_key(Reading *reading, long line_number)
{
    const size_t from_get_to_string = 6;
    for (size_t i = from_get_to_string; i < reading->tokens.count; i++) {
        Token *string = &reading->tokens.items[i];
        if (!token_is(string - from_get_to_string, "GET") || !token_is(string - 1, "=") ||
            strcmp(reading_text(reading, string->spelling), "\" \"") != 0 ||
            string->support != SUPPORT_NONE || !token_has(string + 1, TRAIT_NEEDS_LINE) ||
            reading_value(reading, string + 2) != line_number)
            continue;
        string->is_guess = true;
        string->rival = spelling_store(&reading->spellings, "\"\"", strlen("\"\""));
    }
}
