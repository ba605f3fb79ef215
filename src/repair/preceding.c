#include "repair/preceding.h"

#include "base/ascii.h"

enum {
    MOST_COMMAS = 3
};

static Preceding after_colon(TerminalIndex colon)
{
    return (Preceding){
        .before = colon, .before_that = colon, .keyword = colon, .last_value = PRECEDING_NO_VALUE};
}

Preceding preceding_at_start(const Grammar *grammar)
{
    return after_colon(grammar_find_word(grammar, ":"));
}

static Preceding after_word(const Grammar *grammar, Preceding preceding, TerminalIndex token)
{
    const Terminal *word = grammar_terminal(grammar, token);
    if (word->word[0] == ':')
        return after_colon(token);
    if (word->traits & TRAIT_BEFORE_STATEMENT)
        preceding.last_value = PRECEDING_NO_VALUE;
    if (is_letter(word->word[0])) {
        preceding.keyword = token;
        preceding.commas = 0;
    } else if (word->word[0] == ',' && preceding.commas < MOST_COMMAS &&
               !(grammar_terminal(grammar, preceding.keyword)->traits & TRAIT_DATA)) {
        preceding.commas++;
    }
    return preceding;
}

Preceding preceding_after(const Grammar *grammar, Preceding preceding, TerminalIndex token,
                          long value)
{
    preceding.before_that = preceding.before;
    preceding.before = token;
    switch (grammar_terminal(grammar, token)->class) {
    case TERMINAL_WORD:
        return after_word(grammar, preceding, token);
    case TERMINAL_NUMERAL:
    case TERMINAL_ADDRESS:
    case TERMINAL_BYTE:
    case TERMINAL_DATUM:
        preceding.last_value =
            value >= 0 && value <= UINT16_MAX ? (int32_t)value : PRECEDING_NO_VALUE;
        return preceding;
    default:
        return preceding;
    }
}

TerminalIndex preceding_clue(const Grammar *grammar, Preceding preceding, TerminalIndex numeral)
{
    if (grammar_terminal(grammar, numeral)->class != TERMINAL_NUMERAL)
        return numeral;
    const Terminal *counter = grammar_terminal(grammar, preceding.before_that);
    if (counter->class == TERMINAL_NAME && counter->role == ROLE_FOR)
        return preceding.before_that;
    bool is_in_bracket = grammar_terminal(grammar, preceding.before)->word[0] == '(';
    TerminalIndex word = is_in_bracket ? preceding.before_that : preceding.before;
    return grammar_terminal(grammar, word)->traits & TRAIT_BEFORE_ADDRESS
               ? grammar_find_class(grammar, TERMINAL_ADDRESS)
               : word;
}
