#include "repair/setting.h"

#include "base/ascii.h"

enum {
    MOST_COMMAS = 3
};

static Setting after_colon(TerminalIndex colon)
{
    return (Setting){
        .before = colon, .before_that = colon, .keyword = colon, .last_value = SETTING_NO_VALUE};
}

Setting setting_at_start(const Grammar *grammar)
{
    return after_colon(grammar_find_word(grammar, ":"));
}

static Setting after_word(const Grammar *grammar, Setting setting, TerminalIndex token)
{
    const Terminal *word = grammar_terminal(grammar, token);
    if (word->word[0] == ':')
        return after_colon(token);
    if (word->traits & TRAIT_BEFORE_STATEMENT)
        setting.last_value = SETTING_NO_VALUE;
    if (is_letter(word->word[0])) {
        setting.keyword = token;
        setting.commas = 0;
    } else if (word->word[0] == ',' && setting.commas < MOST_COMMAS &&
               !(grammar_terminal(grammar, setting.keyword)->traits & TRAIT_DATA)) {
        setting.commas++;
    }
    return setting;
}

Setting setting_after(const Grammar *grammar, Setting setting, TerminalIndex token, long value)
{
    setting.before_that = setting.before;
    setting.before = token;
    switch (grammar_terminal(grammar, token)->class) {
    case TERMINAL_WORD:
        return after_word(grammar, setting, token);
    case TERMINAL_NUMERAL:
    case TERMINAL_ADDRESS:
    case TERMINAL_BYTE:
    case TERMINAL_DATUM:
        setting.last_value = value >= 0 && value <= UINT16_MAX ? (int32_t)value : SETTING_NO_VALUE;
        return setting;
    default:
        return setting;
    }
}

TerminalIndex setting_clue(const Grammar *grammar, Setting setting, TerminalIndex numeral)
{
    if (grammar_terminal(grammar, numeral)->class != TERMINAL_NUMERAL)
        return numeral;
    const Terminal *counter = grammar_terminal(grammar, setting.before_that);
    if (counter->class == TERMINAL_NAME && counter->role == ROLE_FOR)
        return setting.before_that;
    bool is_in_bracket = grammar_terminal(grammar, setting.before)->word[0] == '(';
    TerminalIndex word = is_in_bracket ? setting.before_that : setting.before;
    return grammar_terminal(grammar, word)->traits & TRAIT_BEFORE_ADDRESS
               ? grammar_find_class(grammar, TERMINAL_ADDRESS)
               : word;
}
