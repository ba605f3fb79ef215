#include "repair/authors_mistakes.h"

#include <string.h>

#include "base/ascii.h"
#include "repair/minus_signs.h"
#include "repair/oddities.h"
#include "repair/telltales.h"

/* What it costs that a program has one of the classic mistakes. One that was printed has mostly
 * been run first. On a page with no other misreading, the mistake always wins. */
static const Cost of_classic_mistake[] = {
    [PAGE_PUBLISHED] = 7.5F,
    [PAGE_SCANNED] = 10,
};

static const float LEAST_CERTAINTY_OF_SLIP = 0.6F;
static const Cost MOST_FOR_SLIGHT_DOUBT = 3, MOST_CONVINCING_SURPRISE = 9, MOST_FOR_MADE_NAME = 12;

/* A slip such as ; for : counts for this much of a sign of a scanner. */
static const float WEIGHT_OF_MISTYPED_SIGN = 0.34F;

/* The tokens from `first` up to `end`, between colons that are printed as colons. */
typedef struct {
    const Token *first, *end;
} Statement;

static Statement statement_at(const Reading *reading, const Token *first)
{
    const Token *end = first, *last = &reading->tokens.items[reading->tokens.count - 1];
    while (end < last && !(token_is(end, ":") && end->damage == DAMAGE_NONE))
        end++;
    return (Statement){first, end + 1};
}

static bool is_slip(const Token *token)
{
    return token->damage >= DAMAGE_NEEDS_LET && token->damage != DAMAGE_UNDECIDED &&
           token->damage != DAMAGE_UNREADABLE;
}

/* Whether an edit only does away with a name or a number: Z: read as :, or PRINT 2X as PRINT ;X. */
static bool swallows_value(const Line *line, Statement statement, const Token *token)
{
    bool is_separator = token_is(token, ";") || token_is(token, ",");
    if (!token_is_edit(token) || !(is_separator || token_is(token, ":")))
        return false;
    bool has_value = false, has_sign = false;
    for (size_t at = token->from; at < token->to; at++) {
        Glyph glyph = line->glyphs.items[at];
        has_value |= ascii_is_upper((int)glyph.code) || ascii_is_digit((int)glyph.code);
        has_sign |= token_is(token, (char[]){(char)glyph.code, '\0'});
    }
    bool separates_nothing =
        is_separator && token > statement.first && token_has(token - 1, TRAIT_PRINTS);
    return has_value && (has_sign || separates_nothing);
}

/* An edit is no sign of a scanner if it has close rivals, or yields an unlikely short token. */
static bool is_convincing(const Token *token)
{
    return token->certainty >= LEAST_CERTAINTY_OF_SLIP &&
           (token->surprise < MOST_CONVINCING_SURPRISE || token->to - token->from > 2);
}

/* Whether a sign or a number is edited that a person could have typed. Where the mistake could be
 * damage, only an edit of the mistake itself counts. */
static bool has_typable_edit(const Draft *draft, const Line *line, Statement statement,
                             const Mistake *mistake)
{
    for (const Token *token = statement.first; token < statement.end; token++) {
        bool is_in_mistake = token->from < mistake->to && mistake->from < token->to;
        bool is_typable = telltale_could_be_typed(draft, &line->glyphs, token) ||
                          (token->damage == DAMAGE_STRAY && token_is_numeral(token));
        if ((is_in_mistake || !mistake->could_be_damage) && !token_is_a(token, TERMINAL_NAME) &&
            is_typable)
            return true;
    }
    return false;
}

static bool has_classic_mistake(Draft *draft, const Line *line, Statement statement)
{
    Mistake mistake;
    return draft_find_mistake(draft, line, statement.first->from, statement.end[-1].from,
                              &mistake) &&
           (!mistake.could_be_damage || has_typable_edit(draft, line, statement, &mistake));
}

static size_t count_quotes(const char *text)
{
    size_t count = 0;
    for (; *text; text++)
        count += *text == '"';
    return count;
}

/* Whether the quotes are in pairs as printed, and the edits add some or take some away. Enough
 * edits turn any string into a formula, as PRINT X "UP" into PRINT X^UP^, or a formula into a
 * string. */
static bool upsets_quotes(const Line *line, const Reading *reading, Statement statement)
{
    size_t printed = 0;
    bool is_changed = false;
    for (const Token *token = statement.first; token < statement.end; token++) {
        size_t own = 0;
        for (size_t at = token->from; at < token->to; at++)
            own += line->glyphs.items[at].code == '"';
        printed += own;
        is_changed |=
            token_is_edit(token) && own != count_quotes(reading_text(reading, token->spelling));
    }
    return is_changed && printed > 0 && printed % 2 == 0;
}

static float weigh_sign(const Draft *draft, const Line *line, Statement statement,
                        const Token *token, bool rules_out_typist)
{
    if (rules_out_typist &&
        (swallows_value(line, statement, token) || telltale_is_foreign_sign(draft, token)))
        return 0;
    if (telltale_is_mistyped_sign(draft, token))
        return WEIGHT_OF_MISTYPED_SIGN;
    if (!rules_out_typist)
        return 1;
    if (!telltale_betrays_scanner(draft, line, &line->reading, token))
        return 0;
    return 1 / telltale_times_as_habit(draft, &line->glyphs, token);
}

static ScannerSigns signs_in_statement(const Draft *draft, const Line *line, Statement statement,
                                       bool rules_out_typist)
{
    ScannerSigns signs = {0};
    if (rules_out_typist && upsets_quotes(line, &line->reading, statement))
        return signs;
    for (const Token *token = statement.first; token < statement.end; token++) {
        if (is_slip(token)) {
            signs.weight -= 2; /* enough slips turn anything into BASIC */
        } else if (token->damage >= DAMAGE_MISREAD && token->damage <= DAMAGE_ILLEGIBLE &&
                   is_convincing(token)) {
            float weight = weigh_sign(draft, line, statement, token, rules_out_typist);
            signs.weight += weight;
            signs.has_untypable |= weight > 0 &&
                                   !telltale_could_be_typed(draft, &line->glyphs, token) &&
                                   !telltale_is_name_for_number(line, token);
        }
    }
    return signs;
}

ScannerSigns signs_of_scanner(Draft *draft, const Line *line, bool rules_out_typist)
{
    const Reading *reading = &line->reading;
    ScannerSigns signs = {0};
    for (Statement statement = {.end = reading->tokens.items};
         statement.end < reading->tokens.items + reading->tokens.count;) {
        statement = statement_at(reading, statement.end);
        ScannerSigns more = signs_in_statement(draft, line, statement, rules_out_typist);
        if (more.weight > 0 && !(rules_out_typist && has_classic_mistake(draft, line, statement))) {
            signs.weight += more.weight;
            signs.has_untypable |= more.has_untypable;
        }
    }
    return signs;
}

static bool lacks_value(Statement statement)
{
    for (const Token *token = statement.first; token < statement.end; token++)
        if (token->damage == DAMAGE_LOST_VALUE || token->damage == DAMAGE_CUT_OFF)
            return true;
    return false;
}

/* Of the edits that lie within glyphs `from` up to `to`, or touch them. */
static Cost cost_of_edits(Statement statement, size_t from, size_t to)
{
    Cost cost = 0;
    for (const Token *token = statement.first; token < statement.end; token++)
        if (token_is_edit(token) && token->from <= to && from <= token->to)
            cost += token->damage_cost;
    return cost;
}

/* Whether, for all its edits, it has something like a name that is never set. */
static bool edit_leaves_doubt(const Draft *draft, Statement statement)
{
    for (const Token *token = statement.first; token < statement.end; token++)
        if (token->doubt >
            (draft->has_misreadings || !token_is_edit(token) ? MOST_FOR_SLIGHT_DOUBT : 0))
            return true;
    return false;
}

static bool makes_unknown_name(const Token *token)
{
    return token->damage == DAMAGE_MISREAD && token->surprise > MOST_FOR_MADE_NAME &&
           token_is_a(token, TERMINAL_NAME) && token->terminal->kind == NAME_NUMBER &&
           token->terminal->role == ROLE_READ;
}

static bool has_unknown_name(Statement statement)
{
    for (const Token *token = statement.first; token < statement.end; token++)
        if (makes_unknown_name(token))
            return true;
    return false;
}

/* Whether a sign is put into the middle of a number, as 100 becomes 1,00. */
static bool splits_number(Statement statement, const Token *token)
{
    return token->damage == DAMAGE_LOST && token > statement.first && token_is_numeral(token - 1) &&
           token_is_numeral(token + 1) && token[-1].to == token[1].from;
}

/* As 32,768 is, when it is read as 32768. */
static bool loses_comma(const Line *line, const Token *token)
{
    for (size_t at = token->from + 1U; at + 1 < token->to && token_is_numeral(token); at++)
        if (line->glyphs.items[at].code == ',')
            return true;
    return false;
}

/* Whether a bare bracket is given an array's name, as INPUT (X) becomes INPUT B(X). */
static bool makes_up_array(const Line *line, const Token *token)
{
    return token_is_edit(token) && token_is_a(token, TERMINAL_NAME) &&
           token->to == token->from + 1 && line->glyphs.items[token->from].code == '(' &&
           token_opens_bracket(token);
}

/* Whether a sign is changed and a value is then missing, as in PRINT X> for PRINT X). */
static bool changes_sign_in_vain(Statement statement)
{
    for (const Token *token = statement.first; token < statement.end; token++)
        if (token_is_misread_sign(token))
            return lacks_value(statement);
    return false;
}

/* Whether an edit has nothing for it but that the statement then parses. */
static bool makes_things_up(const Line *line, Statement statement)
{
    for (const Token *token = statement.first; token < statement.end; token++) {
        bool is_one_of_many =
            (token->damage == DAMAGE_MISSPELT && token->certainty < LEAST_CERTAINTY_OF_SLIP) ||
            (token->damage == DAMAGE_LOST && token_is_sign(token, "+-*/^")) ||
            (splits_number(statement, token) && !token_is_certain(token));
        bool parts_nonsense =
            token_is_edit(token) && token_is(token, ":") && token[1].damage == DAMAGE_UNREADABLE;
        if (is_one_of_many || parts_nonsense || makes_unknown_name(token) ||
            loses_comma(line, token) || makes_up_array(line, token) ||
            swallows_value(line, statement, token))
            return true;
    }
    return changes_sign_in_vain(statement);
}

/* Whether an edit is too little to outweigh a classic mistake. */
static bool has_weak_edit(const Draft *draft, const Line *line, const Reading *reading,
                          Statement statement)
{
    for (const Token *token = statement.first; token < statement.end; token++) {
        /* 1O is misread, whichever number it stands for. */
        bool is_sure = token_is_certain(token) ||
                       (token->damage == DAMAGE_MISREAD && token_is_numeral(token) &&
                        !telltale_could_be_typed(draft, &line->glyphs, token) &&
                        telltale_betrays_scanner(draft, line, reading, token));
        if (token_is_edit(token) && (is_slip(token) || !is_sure || token->doubt > 0))
            return true;
    }
    return false;
}

/* Printing drops a sign now and then. Some can be put back without choosing what was meant. */
static bool is_dropped_sign(Statement statement, const Token *token)
{
    if (token->damage != DAMAGE_LOST)
        return false;
    if (token_is(token, ","))
        return !token_has(statement.first, TRAIT_PRINTS);
    if (token_is(token, ":"))
        return token[1].to > token[1].from + 1; /* not before a point, as in END. */
    return !token_is_a(token, TERMINAL_WORD) || token_is(token, ")") || token_is(token, "(");
}

/* For a page that shows no misreading. */
static bool could_be_typed(const Draft *draft, const Line *line, const Reading *reading,
                           Statement statement)
{
    int spare_losses = draft->damage.origin == PAGE_PUBLISHED ? 1 : 0;
    for (const Token *token = statement.first; token < statement.end; token++) {
        if (swallows_value(line, statement, token))
            return true;
        if (telltale_could_be_typed(draft, &line->glyphs, token) &&
            (draft->damage.origin == PAGE_TYPED || !telltale_is_common_misreading(draft, token)))
            return true;
        if (!token_is_edit(token) || telltale_betrays_scanner(draft, line, reading, token))
            continue;
        if (!is_dropped_sign(statement, token) || spare_losses-- == 0)
            return true;
    }
    return false;
}

/* The same on a scanned page, where an edit may be uncertain without being weak. */
static bool has_typists_edit(const Draft *draft, const Line *line, const Reading *reading,
                             Statement statement)
{
    for (const Token *token = statement.first; token < statement.end; token++)
        if (token_is_edit(token) && !telltale_is_mistyped_sign(draft, token) &&
            !telltale_betrays_scanner(draft, line, reading, token))
            return true;
    return false;
}

/* Whether it guesses at what joins two numerals, as in 32+768 or 32.768 for 32, 768, or at a
 * bracket that nobody would have written, as in PRINT (X). */
static bool has_odd_guess(const Draft *draft, const Reading *reading, Statement statement)
{
    for (const Token *token = statement.first; token < statement.end; token++) {
        if (token->damage == DAMAGE_LOST && token_is(token, "(") &&
            oddities_around(&draft->grammar, reading, token) > 0)
            return true;
        if (!token_is_edit(token) || token_is_certain(token))
            continue;
        bool is_operator = token_is_a(token, TERMINAL_WORD) && token > statement.first &&
                           token_is_numeral(token - 1) && token_is_numeral(token + 1);
        if ((is_operator && oddities_around(&draft->grammar, reading, token) > 0) ||
            (token_is_numeral(token) && token->change_count > 1 &&
             strchr(reading_text(reading, token->spelling), '.')))
            return true;
    }
    return false;
}

static bool needs_let(Statement statement)
{
    for (const Token *token = statement.first; token < statement.end; token++)
        if (token->damage == DAMAGE_NEEDS_LET)
            return true;
    return false;
}

/* Whether a word that the program has nowhere else is given an =, as INK 2 becomes INK=2. It is
 * likelier to be a statement of another BASIC. */
static bool makes_word_a_variable(const Draft *draft, const Reading *reading, Statement statement)
{
    const size_t shortest_word = 3;
    const Token *word = statement.first;
    while (word + 1 < statement.end && !(token_is(word + 1, "=") && word[1].damage == DAMAGE_LOST))
        word++;
    if (word + 1 == statement.end || !token_is_a(word, TERMINAL_NAME) ||
        word->terminal->role != ROLE_SET || word->spelling.length < shortest_word)
        return false;
    size_t uses = 0;
    for (size_t i = 0; i < reading->tokens.count; i++)
        uses += reading->tokens.items[i].key == word->key;
    const Name *name = names_find(&draft->evidence.names, word->terminal->kind, word->key);
    return uses == 1 && (!name || name_total(name->uses) == 0);
}

static bool shortens_number(const Line *line, Statement statement)
{
    for (const Token *token = statement.first; token < statement.end; token++)
        if (telltale_takes_last_digit(&line->glyphs, token) ||
            telltale_drops_last_digit(&line->glyphs, token))
            return true;
    return false;
}

/* As reading the S of PRINT "SCORE" S as a semicolon does, in a program that sets S. */
static bool makes_sign_of_variable(const Draft *draft, const Line *line, const Reading *reading,
                                   Statement statement)
{
    for (const Token *token = statement.first; token < statement.end; token++)
        if (token_is_edit(token) && token_is_sign(token, ";,:") && token->to == token->from + 1 &&
            telltale_is_variable(draft, reading, line->glyphs.items[token->from]))
            return true;
    return false;
}

/* As reading S2=0 as SZ=0 does, for the sake of one PRINT SZ. */
static bool respells_set_name(const Draft *draft, const Line *line, Statement statement)
{
    for (const Token *token = statement.first; token < statement.end; token++) {
        if (!token_is_a(token, TERMINAL_NAME) || token->terminal->role != ROLE_SET ||
            !line->parses_as_printed || !telltale_could_be_typed(draft, &line->glyphs, token))
            continue;
        const Name *name = names_find(&draft->evidence.names, token->terminal->kind, token->key);
        if (name && name_total(name->uses) == 1 && !name_is_defined(name->uses))
            return true;
    }
    return false;
}

/* Whether the page shows too little damage to account for the edits. */
static bool is_too_bold_for_page(const Draft *draft, const Line *line, const Reading *reading,
                                 Statement statement)
{
    PageOrigin origin = draft->damage.origin;
    if (!draft->has_misreadings && could_be_typed(draft, line, reading, statement))
        return true;
    if (origin == PAGE_TYPED && lacks_value(statement))
        return true;
    return origin != PAGE_SCANNED &&
           (has_odd_guess(draft, reading, statement) || makes_things_up(line, statement) ||
            shortens_number(line, statement) ||
            makes_sign_of_variable(draft, line, reading, statement));
}

/* Whether the statement, as printed, has a known mistake that is likelier than the damage. */
static bool is_likelier_a_mistake(Draft *draft, const Line *line, const Reading *reading,
                                  Statement statement)
{
    bool is_scanned = draft->damage.origin == PAGE_SCANNED;
    size_t from = statement.first->from, to = statement.end[-1].from;
    if (is_scanned && telltale_has_foreign_marks(line, from, to))
        return false;
    bool may_be_typed = !is_scanned || !draft->is_surely_misread;
    Cost as_mistake = draft->has_misreadings ? of_classic_mistake[draft->damage.origin] : 0,
         edits = cost_of_edits(statement, from, to);
    bool is_unconvincing = edits > 0 && edit_leaves_doubt(draft, statement);
    bool is_weak = is_scanned ? has_typists_edit(draft, line, reading, statement)
                              : has_weak_edit(draft, line, reading, statement);
    if (edits <= (may_be_typed ? 0 : as_mistake) && !is_unconvincing && !is_weak)
        return false; /* no mistake could win, which spares the search for one */
    Mistake mistake;
    if (!draft_find_mistake(draft, line, from, to, &mistake))
        return false;
    if (may_be_typed && has_typable_edit(draft, line, statement, &mistake))
        return true;
    if (mistake.could_be_damage)
        return is_unconvincing && (!is_scanned || has_unknown_name(statement));
    return is_unconvincing || is_weak ||
           cost_of_edits(statement, mistake.from, mistake.to) > as_mistake;
}

/* Whether the statement is to stay as it is printed. */
static bool is_authors(Draft *draft, const Line *line, const Reading *reading, Statement statement)
{
    if (statement.first->support == SUPPORT_CHECKSUM)
        return false;
    if (needs_let(statement)) /* LET changes nothing that the author meant */
        return draft->damage.origin != PAGE_SCANNED;
    bool keeps_quotes = draft->damage.origin != PAGE_SCANNED ||
                        (line->parses_as_printed && token_has(statement.first, TRAIT_DATA));
    return (keeps_quotes && upsets_quotes(line, reading, statement)) ||
           makes_word_a_variable(draft, reading, statement) ||
           respells_set_name(draft, line, statement) ||
           is_too_bold_for_page(draft, line, reading, statement) ||
           is_likelier_a_mistake(draft, line, reading, statement);
}

/* Nothing says which value or operator was meant, or where a missing bracket belongs. */
static bool is_worth_suggesting(const Token *edit)
{
    if (edit->certainty < LEAST_CERTAINTY_OF_SLIP || token_is_numeral(edit) ||
        (token_is_a(edit, TERMINAL_REM) && edit->change_count > 1))
        return false;
    if (!token_is_a(edit, TERMINAL_WORD) || edit->damage != DAMAGE_LOST)
        return true;
    return is_letter(edit->terminal->word[0]) || is_one_of(edit->terminal->word[0], ",;:(");
}

static void suggest(Line *line, const Reading *reading, Statement statement)
{
    for (const Token *token = statement.first; token < statement.end; token++)
        if (token_is_unmended(token) || (token_is_edit(token) && !is_worth_suggesting(token)))
            return;
    for (const Token *token = statement.first; token + 1 < statement.end; token++) {
        bool is_lost_sign = token->from == token->to && token->spelling.length == 1;
        if (token > statement.first && token->from > token[-1].to && !is_lost_sign &&
            !telltale_takes_last_digit(&line->glyphs, token - 1))
            buffer_append_byte(&line->suggestion, ' ');
        if (telltale_takes_last_digit(&line->glyphs, token))
            line_copy(line, token->from, token->to, &line->suggestion);
        if (token_is_edit(token))
            reading_edit(reading, token, &line->suggestion);
        else
            line_copy(line, token->from, token->to, &line->suggestion);
    }
}

bool authors_mistakes_mark(Draft *draft, Line *line, const Reading *reading)
{
    if (reading_damage(reading) == DAMAGE_NONE)
        return false;
    if (minus_signs_keep(&draft->damage, line, reading))
        return true;
    bool has_marked = false;
    for (Statement statement = {.end = reading->tokens.items};
         statement.end < reading->tokens.items + reading->tokens.count;) {
        statement = statement_at(reading, statement.end);
        if (!is_authors(draft, line, reading, statement))
            continue;
        if (line->suggestion.size == 0 && !makes_things_up(line, statement))
            suggest(line, reading, statement);
        for (size_t at = statement.first->from; at < statement.end[-1].to; at++) {
            has_marked |= !line->glyphs.items[at].is_as_typed;
            line->glyphs.items[at].is_as_typed = true;
        }
    }
    return has_marked;
}
