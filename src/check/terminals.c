#include "check/terminals.h"

#include <string.h>

#include "base/ascii.h"
#include "base/compiler.h"
#include "check/lacked_words.h"
#include "misreading/misreadings.h"

enum {
    LARGEST_VALUE = 99999999,
    HEXADECIMAL = 16,
    SHORTEST_COMMENT = 3 /* letters; fewer are more likely specks on the page */
};

/* ---- Characters ---- */

static uint8_t code_at(const LineScanner *scanner, size_t at)
{
    return at < scanner->text.size ? scanner->text.bytes[at] : 0;
}

static size_t skip_spaces(const LineScanner *scanner, size_t at)
{
    while (code_at(scanner, at) == ' ')
        at++;
    return at;
}

/* Within a name or a number. */
static size_t skip_ignored_spaces(const LineScanner *scanner, size_t at)
{
    return scanner->dialect->habits.ignores_spaces ? skip_spaces(scanner, at) : at;
}

static size_t skip_class(const LineScanner *scanner, size_t at, bool (*is_of_class)(int))
{
    while (is_of_class(code_at(scanner, at)))
        at++;
    return at;
}

/* The first of the `stops` that is outside quotes, or the end of the line. */
static size_t find_unquoted(const LineScanner *scanner, size_t at, const char *stops,
                            bool heeds_quotes)
{
    for (bool in_quotes = false; at < scanner->text.size; at++) {
        if (!in_quotes && is_one_of(code_at(scanner, at), stops))
            break;
        in_quotes ^= heeds_quotes && code_at(scanner, at) == '"';
    }
    return at;
}

static bool end_at(CheckedToken *token, size_t end)
{
    token->to = (uint16_t)end;
    return true;
}

/* ---- Words ---- */

static const BasicKeyword *keyword_at(LineScanner *scanner, size_t at)
{
    if (scanner->looked_up_at != at + 1) {
        Codes rest = {scanner->text.bytes + at, scanner->text.size - at};
        scanner->looked_up_at = at + 1;
        scanner->keyword =
            scanner->dialect->match_keyword(scanner->dialect, rest, &scanner->keyword_length);
    }
    return scanner->keyword;
}

/* The longest that is spelled in full, whether or not the machine would look for it there. */
static const BasicKeyword *spelled_keyword_at(const LineScanner *scanner, size_t at, size_t end)
{
    return dialect_keyword_at(scanner->dialect, (const char *)scanner->text.bytes + at, end - at);
}

static bool hides_keyword_at(LineScanner *scanner, size_t at)
{
    return scanner->dialect->habits.finds_keywords_in_names && keyword_at(scanner, at);
}

/* A space in the word stands for any number of them. */
static bool match_spelling(LineScanner *scanner, CheckedToken *token)
{
    size_t at = token->from;
    for (const char *letter = token->terminal->word; *letter; letter++) {
        if (*letter == ' ')
            at = skip_spaces(scanner, at);
        else if (code_at(scanner, at++) != (uint8_t)*letter)
            return false;
    }
    return end_at(token, at);
}

static bool match_keyword(LineScanner *scanner, CheckedToken *token)
{
    const char *word = token->terminal->word;
    uint8_t first = code_at(scanner, token->from);
    if (first != (uint8_t)word[0] && first != '?')
        return false;
    const BasicKeyword *keyword = keyword_at(scanner, token->from);
    return keyword && strcmp(keyword->word, word) == 0 &&
           end_at(token, token->from + scanner->keyword_length);
}

static bool match_rem(LineScanner *scanner, CheckedToken *token)
{
    if (is_letter(code_at(scanner, token->from)) && code_at(scanner, token->from) != 'R')
        return false;
    const BasicKeyword *keyword = keyword_at(scanner, token->from);
    return keyword && keyword->takes == TAKES_REMARK &&
           end_at(token, token->from + scanner->keyword_length);
}

/* ---- Names ---- */

static bool is_name_character(int code)
{
    return ascii_is_upper(code) || ascii_is_digit(code);
}

static bool is_word_character(int code)
{
    return is_name_character(code) || code == '_';
}

/* Where keywords are not found within names, a function's or an operator's word is still no name,
 * unless a letter, a digit, = or the like comes next. */
static bool is_reserved(const LineScanner *scanner, size_t from, size_t to)
{
    to += code_at(scanner, to) == '$';
    if (to - from == 1 || to == scanner->text.size || code_at(scanner, to) >= '0')
        return false;
    const BasicDialect *dialect = scanner->dialect;
    for (size_t i = 0; i < dialect->keyword_count; i++) {
        const BasicKeyword *keyword = &dialect->keywords[i];
        if (keyword->role != WORD_STATEMENT &&
            (uint8_t)keyword->word[0] == code_at(scanner, from) &&
            strlen(keyword->word) == to - from &&
            memcmp(keyword->word, scanner->text.bytes + from, to - from) == 0)
            return true;
    }
    return false;
}

/* Where the letters and digits of a name end; `from` if none starts there. */
static size_t end_of_stem(LineScanner *scanner, size_t from, bool spans_spaces)
{
    if (!ascii_is_upper(code_at(scanner, from)))
        return from;
    if (!scanner->dialect->habits.finds_keywords_in_names) {
        size_t end = skip_class(scanner, from, is_name_character);
        return is_reserved(scanner, from, end) ? from : end;
    }
    size_t end = from;
    for (size_t at = from; ascii_is_digit(code_at(scanner, at)) ||
                           (ascii_is_upper(code_at(scanner, at)) && !keyword_at(scanner, at));) {
        end = at + 1;
        at = spans_spaces ? skip_ignored_spaces(scanner, end) : end;
    }
    return end;
}

static size_t end_of_refused_stem(LineScanner *scanner, size_t from)
{
    const CheckedToken *previous = scanner->previous;
    bool continues_word =
        previous && previous->to == from && !checked_token_is_a(previous, TERMINAL_WORD);
    if (continues_word || !ascii_is_upper(code_at(scanner, from)))
        return from;
    size_t end = skip_class(scanner, from, is_word_character);
    return end > end_of_stem(scanner, from, false) ? end : from;
}

static bool take_suffix(const LineScanner *scanner, size_t *end, uint8_t suffix)
{
    size_t at = skip_ignored_spaces(scanner, *end);
    if (code_at(scanner, at) != suffix)
        return false;
    *end = at + 1;
    return true;
}

/* Where spaces are ignored, what follows a name or a number may be more of it. */
static bool continues_previous(const LineScanner *scanner, size_t at)
{
    const CheckedToken *previous = scanner->previous;
    if (!previous || !scanner->dialect->habits.ignores_spaces)
        return false;
    if (checked_token_is_numeral(previous))
        return code_at(scanner, at) == 'E';
    return checked_token_is_a(previous, TERMINAL_NAME) &&
           is_name_character(code_at(scanner, previous->to - 1U)) &&
           is_name_character(code_at(scanner, at));
}

/* Whoever reads ASC(A) means the function, and not an array with an illegal name. */
static bool calls_function(const LineScanner *scanner, const CheckedToken *name, size_t end)
{
    const BasicKeyword *keyword = spelled_keyword_at(scanner, name->from, end);
    return name->terminal->role == ROLE_READ && keyword && keyword->role == WORD_FUNCTION &&
           name->from + strlen(keyword->word) + strlen("(") == end;
}

static bool match_name(LineScanner *scanner, CheckedToken *token)
{
    if (continues_previous(scanner, token->from))
        return false;
    const BasicHabits *habits = &scanner->dialect->habits;
    size_t end =
        scanner->names == NAMES_THAT_BASIC_REFUSES
            ? end_of_refused_stem(scanner, token->from)
            : end_of_stem(scanner, token->from, scanner->names == NAMES_AS_BASIC_READS_THEM);
    if (end == token->from)
        return false;

    bool is_string = take_suffix(scanner, &end, '$');
    bool is_integer = !is_string && habits->has_integer_names && take_suffix(scanner, &end, '%');
    bool is_array = (!is_string || habits->has_string_arrays) && take_suffix(scanner, &end, '(');
    NameKind kind = is_string ? NAME_STRING : NAME_NUMBER;
    if (is_array)
        kind = is_string ? NAME_STRING_ARRAY : NAME_ARRAY;

    if (is_array && token->is_illegal_name && calls_function(scanner, token, end))
        return false;

    const Terminal *wanted = token->terminal;
    bool fits = wanted->kind == NAME_FUNCTION ? kind == NAME_ARRAY : kind == wanted->kind;
    return fits && !(is_integer && wanted->role == ROLE_FOR) && end_at(token, end);
}

/* ---- Numbers ---- */

static size_t read_digits(const LineScanner *scanner, size_t from, int32_t *value)
{
    size_t end = from;
    *value = 0;
    for (size_t at = from; ascii_is_digit(code_at(scanner, at));
         at = skip_ignored_spaces(scanner, end)) {
        bool fits = *value != NOT_A_WHOLE_NUMBER && *value <= LARGEST_VALUE;
        *value = fits ? *value * 10 + (code_at(scanner, at) - '0') : NOT_A_WHOLE_NUMBER;
        end = at + 1;
    }
    return end;
}

static size_t skip_exponent(LineScanner *scanner, size_t from)
{
    if (code_at(scanner, from) != 'E' || hides_keyword_at(scanner, from))
        return from;
    size_t digits = from + 1 + is_one_of(code_at(scanner, from + 1), "+-");
    size_t end = skip_class(scanner, digits, ascii_is_digit);
    return end > digits ? end : from;
}

static bool match_line_number(LineScanner *scanner, CheckedToken *token)
{
    size_t end = read_digits(scanner, token->from, &token->value);
    return end > token->from && end_at(token, end);
}

static bool match_numeral(LineScanner *scanner, CheckedToken *token)
{
    const BasicDialect *dialect = scanner->dialect;
    if (dialect->charset->pi && code_at(scanner, token->from) == dialect->charset->pi)
        return end_at(token, token->from + 1U);

    if (continues_previous(scanner, token->from))
        return false;

    int32_t whole, fraction;
    size_t whole_end = read_digits(scanner, token->from, &whole);
    size_t end = whole_end;
    if (take_suffix(scanner, &end, '.'))
        end = read_digits(scanner, end, &fraction);
    bool is_lone_point = whole_end == token->from && end == whole_end + 1;
    if (end == token->from || (is_lone_point && !dialect->habits.point_is_zero))
        return false;
    end = skip_exponent(scanner, end);
    token->value = end == whole_end ? whole : NOT_A_WHOLE_NUMBER;
    return end_at(token, end);
}

/* ---- Text ---- */

/* The end of the line will do for the closing quote. */
static bool match_string(LineScanner *scanner, CheckedToken *token)
{
    if (code_at(scanner, token->from) != '"')
        return false;
    size_t end = find_unquoted(scanner, token->from + 1U, "\"", false);
    return end_at(token, end + (end < scanner->text.size));
}

static bool match_remark(LineScanner *scanner, CheckedToken *token)
{
    return end_at(token, scanner->text.size);
}

static bool match_datum(LineScanner *scanner, CheckedToken *token)
{
    const BasicHabits *habits = &scanner->dialect->habits;
    size_t end = find_unquoted(scanner, token->from, habits->data_ends_at_colon ? ",:" : ",",
                               habits->data_has_quotes);
    int32_t value;
    size_t digits_end = read_digits(scanner, token->from, &value);
    if (digits_end > token->from && skip_spaces(scanner, digits_end) == end)
        token->value = value;
    return end_at(token, end);
}

static bool match_ignored(LineScanner *scanner, CheckedToken *token)
{
    if (scanner->names == NAMES_WITHOUT_SPACES && scanner->previous &&
        checked_token_is_a(scanner->previous, TERMINAL_LINE))
        return false;
    return end_at(token, find_unquoted(scanner, token->from, ":", true));
}

/* ---- Terminals that take up no room ---- */

static bool match_implied_let(LineScanner *scanner, CheckedToken *token)
{
    return !keyword_at(scanner, token->from);
}

static bool match_nothing(LineScanner *scanner, CheckedToken *token)
{
    (void)scanner;
    (void)token;
    return true;
}

static bool match_end(LineScanner *scanner, CheckedToken *token)
{
    return token->from == scanner->text.size;
}

/* ---- Terminals that only the patterns of mistakes have ---- */

static size_t read_in_base(const LineScanner *scanner, size_t at, int base, int32_t *value)
{
    *value = 0;
    for (int digit;
         *value <= LARGEST_VALUE && (digit = ascii_digit_value(code_at(scanner, at), base)) >= 0;
         at++)
        *value = *value * base + digit;
    return at;
}

/* 0D020H, 0FF or 1B00, as an assembler has them. 2B and 10A are likelier to be products. */
static bool match_bare_hexadecimal(LineScanner *scanner, CheckedToken *token)
{
    size_t digits_end = skip_class(scanner, token->from, ascii_is_digit);
    size_t end = read_in_base(scanner, token->from, HEXADECIMAL, &token->value);
    bool has_suffix = code_at(scanner, end) == 'H' && end > token->from + 1U;
    bool is_plainly_so = has_suffix || end > digits_end + 1 ||
                         (end > digits_end && code_at(scanner, token->from) == '0');
    end += has_suffix;
    return digits_end > token->from && is_plainly_so && !is_name_character(code_at(scanner, end)) &&
           end_at(token, end);
}

/* 1D5 or 2.5D-3: the exponent of a number of double precision. */
static bool match_double_exponent(LineScanner *scanner, CheckedToken *token)
{
    const size_t most_digits = 2;
    size_t digits = token->from + 1U + is_one_of(code_at(scanner, token->from + 1U), "+-");
    size_t end = skip_class(scanner, digits, ascii_is_digit);
    return code_at(scanner, token->from) == 'D' && end > digits && end <= digits + most_digits &&
           code_at(scanner, digits) != '0' && !is_name_character(code_at(scanner, end)) &&
           end_at(token, end);
}

/* $2C6, &H2C6, 0X2C6, %1010 and their kin. */
static bool match_other_base(LineScanner *scanner, CheckedToken *token)
{
    static const struct {
        const char *prefix;
        int base;
    } notations[] = {{"$", 16}, {"&H", 16}, {"0X", 16}, {"%", 2}, {"&B", 2}, {"0B", 2}, {"&", 16}};

    for (size_t i = 0; i < COUNT_OF(notations); i++) {
        size_t at = token->from;
        const char *prefix = notations[i].prefix;
        for (; *prefix && ascii_to_upper(code_at(scanner, at)) == *prefix; prefix++)
            at++;
        int base = notations[i].base;
        if (*prefix || ascii_digit_value(code_at(scanner, at), base) < 0)
            continue;
        return end_at(token, read_in_base(scanner, at, base, &token->value));
    }
    return false;
}

static bool match_single_quoted(LineScanner *scanner, CheckedToken *token)
{
    if (code_at(scanner, token->from) != '\'')
        return false;
    size_t end = find_unquoted(scanner, token->from + 1U, "'\"", false);
    return code_at(scanner, end) == '\'' && end_at(token, end + 1);
}

static bool match_apostrophe(LineScanner *scanner, CheckedToken *token)
{
    return code_at(scanner, token->from) == '\'' && !match_single_quoted(scanner, token) &&
           end_at(token, token->from + 1U);
}

/* The words of a comment, to the end of the line. */
static bool match_prose(LineScanner *scanner, CheckedToken *token)
{
    return skip_class(scanner, token->from, is_letter) >= (size_t)token->from + SHORTEST_COMMENT &&
           match_remark(scanner, token);
}

/* Letters with no digit, so that a misread number is not taken for it. */
static bool match_word(LineScanner *scanner, CheckedToken *token)
{
    size_t end = skip_class(scanner, token->from, ascii_is_upper);
    bool looks_like_number = true;
    for (size_t at = token->from; at < end; at++)
        looks_like_number &= misreading_is_like_digit((char)code_at(scanner, at));
    return !looks_like_number && end_at(token, end);
}

static bool match_integer_variable(LineScanner *scanner, CheckedToken *token)
{
    size_t end = end_of_stem(scanner, token->from, false);
    return end > token->from && take_suffix(scanner, &end, '%') && end_at(token, end);
}

static bool match_integer_array(LineScanner *scanner, CheckedToken *token)
{
    return match_integer_variable(scanner, token) && code_at(scanner, token->to) == '(' &&
           end_at(token, token->to + 1U);
}

static bool match_lacked(LineScanner *scanner, CheckedToken *token, WordRole role)
{
    size_t end = skip_class(scanner, token->from, ascii_is_upper);
    end += code_at(scanner, end) == '$';
    Codes word = {scanner->text.bytes + token->from, end - token->from};
    return lacked_word_find(scanner->dialect, word).role == role && end_at(token, end);
}

/* Before a sign such as =, the word is meant as a name. */
static bool match_lacked_statement(LineScanner *scanner, CheckedToken *token)
{
    return match_lacked(scanner, token, WORD_STATEMENT) && code_at(scanner, token->to) != '-' &&
           !is_one_of(code_at(scanner, skip_spaces(scanner, token->to)), "=*/+$%");
}

static bool match_lacked_function(LineScanner *scanner, CheckedToken *token)
{
    const BasicKeyword *own = spelled_keyword_at(scanner, token->from, scanner->text.size);
    bool is_own_with_bracket = own && strchr(own->word, '('); /* as Commodore BASIC's TAB( is */
    return !is_own_with_bracket && match_lacked(scanner, token, WORD_FUNCTION);
}

/* `operands` are as in its BasicKeyword, or NULL for any. */
static bool match_function(LineScanner *scanner, CheckedToken *token, const char *operands)
{
    const BasicKeyword *keyword = spelled_keyword_at(scanner, token->from, scanner->text.size);
    return keyword && keyword->role == WORD_FUNCTION &&
           (!operands || (keyword->operands && strcmp(keyword->operands, operands) == 0)) &&
           end_at(token, token->from + strlen(keyword->word));
}

static bool match_function_word(LineScanner *scanner, CheckedToken *token)
{
    return match_function(scanner, token, NULL);
}

static bool match_function_of_number(LineScanner *scanner, CheckedToken *token)
{
    return match_function(scanner, token, "'(' condition ')'");
}

static bool match_function_of_text(LineScanner *scanner, CheckedToken *token)
{
    return match_function(scanner, token, "'(' text ')'");
}

/* Nothing, before a name that BASIC would take for a statement. */
static bool match_missing_let(LineScanner *scanner, CheckedToken *token)
{
    return !scanner->dialect->habits.finds_keywords_in_names && keyword_at(scanner, token->from);
}

/* Nothing, where no space comes before. */
static bool match_adjoining(LineScanner *scanner, CheckedToken *token)
{
    return token->from > 0 && scanner->text.bytes[token->from - 1] != ' ';
}

/* Nothing, where a space comes before. */
static bool match_spaced(LineScanner *scanner, CheckedToken *token)
{
    return !match_adjoining(scanner, token);
}

/* The colon that has just been matched, where the line ends after it. */
static bool match_last_colon(LineScanner *scanner, CheckedToken *token)
{
    const CheckedToken *colon = scanner->previous;
    if (!colon || !checked_token_is(colon, ":") || token->from < scanner->text.size)
        return false;
    token->from = colon->from;
    return true;
}

static const struct {
    const char *name;
    TerminalMatcher match;
} pattern_terminals[] = {
    {"other-base", match_other_base},
    {"bare-hexadecimal", match_bare_hexadecimal},
    {"double-exponent", match_double_exponent},
    {"single-quoted", match_single_quoted},
    {"apostrophe", match_apostrophe},
    {"prose", match_prose},
    {"word", match_word},
    {"integer-variable", match_integer_variable},
    {"integer-array", match_integer_array},
    {"lacked-statement", match_lacked_statement},
    {"lacked-function", match_lacked_function},
    {"function-word", match_function_word},
    {"function-of-number", match_function_of_number},
    {"function-of-text", match_function_of_text},
    {"missing-let", match_missing_let},
    {"adjoining", match_adjoining},
    {"spaced", match_spaced},
    {"last-colon", match_last_colon},
};

/* ---- Choosing ---- */

static TerminalMatcher word_matcher(const BasicDialect *dialect, const char *word)
{
    for (size_t i = 0; ascii_is_lower(word[0]) && i < COUNT_OF(pattern_terminals); i++)
        if (strcmp(word, pattern_terminals[i].name) == 0)
            return pattern_terminals[i].match;

    const BasicKeyword *keyword = is_letter(word[0]) ? dialect_keyword(dialect, word) : NULL;
    bool is_looked_up =
        keyword && (keyword->role == WORD_STATEMENT || dialect->habits.finds_keywords_in_names);
    return is_looked_up ? match_keyword : match_spelling;
}

TerminalMatcher terminal_matcher(const BasicDialect *dialect, const Terminal *terminal)
{
    static const TerminalMatcher by_class[] = {
        [TERMINAL_NAME] = match_name,       [TERMINAL_NUMERAL] = match_numeral,
        [TERMINAL_ADDRESS] = match_numeral, [TERMINAL_BYTE] = match_numeral,
        [TERMINAL_STRING] = match_string,   [TERMINAL_REM] = match_rem,
        [TERMINAL_REMARK] = match_remark,   [TERMINAL_DATUM] = match_datum,
        [TERMINAL_IGNORED] = match_ignored, [TERMINAL_IMPLIED_LET] = match_implied_let,
        [TERMINAL_UNUSUAL] = match_nothing, [TERMINAL_END] = match_end,
    };
    if (terminal->class == TERMINAL_LINE)
        return dialect->habits.computes_line_numbers ? match_numeral : match_line_number;
    return terminal->class == TERMINAL_WORD ? word_matcher(dialect, terminal->word)
                                            : by_class[terminal->class];
}
