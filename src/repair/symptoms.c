#include "repair/symptoms.h"

#include <string.h>

#include "base/ascii.h"
#include "repair/oddities.h"
#include "repair/survey.h"

enum {
    LINES_IN_LOOP = 6, /* that are searched for its FOR */
    ROUND_NUMBER = 5
};

static const float LEAST_DOUBT = 2e-4F, LEAST_USUAL_RATE = 1e-5F;
static const Cost MOST_FOR_COMMON_MISREADING = 4;

/* ---- The marks of a token ---- */

/* Whether the character could stand where the token's `own` does. */
static bool is_same_kind(TokenGroup group, char own, char other)
{
    if (group == GROUP_NAME)
        return is_alphanumeric(other) || other == '$';
    return ascii_is_digit(own) ? ascii_is_digit(other) : other && !is_alphanumeric(other);
}

/* How often this page makes the glyph of a character that the spelling does not have. */
static float rate_of_others(const Survey *survey, TokenGroup group, const char *spelling,
                            Glyph glyph)
{
    const PageDamage *damage = &survey->draft->damage;
    float rate = 0;
    uint16_t index = page_damage_first_row(damage, glyph.read);
    for (const DamageRow *row; index != 0; index = row->next) {
        row = &damage->rows.items[index];
        bool is_own = (uint8_t)row->printed[0] == glyph.code ||
                      (!is_one_of(glyph.code, spelling) && is_one_of(row->printed[0], spelling));
        if (!is_own && !row->read[1] && is_same_kind(group, spelling[0], row->printed[0]))
            rate += survey->rates.items[index];
    }
    return rate;
}

/* How often this page makes both glyphs of one character. */
static float rate_of_doubling(const Survey *survey, Glyph first, Glyph second)
{
    const PageDamage *damage = &survey->draft->damage;
    float rate = 0;
    uint16_t index = page_damage_first_row(damage, first.read);
    for (const DamageRow *row; index != 0; index = row->next) {
        row = &damage->rows.items[index];
        if (row->read[1] == second.read && second.read != 0)
            rate += survey->rates.items[index];
    }
    return rate;
}

/* The share of such glyphs on this page that were found to stand for something else. */
static float share_misread(const PageDamage *damage, Glyph glyph)
{
    float misread = 0;
    uint16_t index = page_damage_first_row(damage, glyph.read);
    for (; index != 0; index = damage->rows.items[index].next)
        misread += greater(damage->rows.items[index].count, 0);
    float kept = glyph.read < ASCII_COUNT ? damage->chances[glyph.read][0] : 0;
    return misread / (misread + kept + 1);
}

/* The page's counts make a misreading cheap, but they come from the search's own readings. Where
 * a program repeats a phrase that the search dislikes, each false edit vouches for the others. */
static void look_at_misreadings(const PageDamage *damage, const Token *token, Symptoms *symptoms)
{
    float *of = symptoms->of;
    size_t zeros = 0;
    for (size_t i = 0; i < token->change_count; i++) {
        const DamageRow *row = &damage->rows.items[token->changes[i].row];
        float count = token->changes[i].row ? row->count : 0, habit = symptom_of_share(count, 1);
        Cost rarity = cost_of(greater(row->usual_rate, LEAST_USUAL_RATE));
        float rare_habit =
            symptom_of_cost(rarity - MOST_FOR_COMMON_MISREADING) * symptom_of_share(count - 1, 1);
        of[SYMPTOM_HABIT] = i == 0 ? habit : lesser(of[SYMPTOM_HABIT], habit);
        of[SYMPTOM_RARE_MISREADING] = greater(of[SYMPTOM_RARE_MISREADING], symptom_of_cost(rarity));
        of[SYMPTOM_RARE_HABIT] = greater(of[SYMPTOM_RARE_HABIT], rare_habit);
        zeros += row->printed[0] == '0';
        int read = (int)token->changes[i].read;
        of[SYMPTOM_DIGIT_FOR_DIGIT] +=
            (float)(ascii_is_digit(read) && ascii_is_digit(row->printed[0]));
        of[SYMPTOM_LETTER_FOR_LETTER] +=
            (float)(ascii_is_upper(read) && ascii_is_upper(row->printed[0]));
    }
    of[SYMPTOM_ONLY_ZEROS] = (float)(zeros > 0 && zeros == token->change_count);
}

static bool is_legal_as_printed(const GlyphList *glyphs, const Token *token, TokenGroup group)
{
    size_t digits = 0, capitals = 0, count = token->to - token->from;
    for (size_t at = token->from; at < token->to && at < glyphs->count; at++) {
        digits += ascii_is_digit((int)glyphs->items[at].read);
        capitals += ascii_is_upper((int)glyphs->items[at].read);
    }
    if (group == GROUP_NAME)
        return digits + capitals == count && capitals > 0;
    return group != GROUP_KEYWORD && (digits == count || (count == 1 && capitals == 1));
}

/* A scanner may read a character twice over at either end of the token too. */
static float rate_of_doublings(const Survey *survey, const GlyphList *glyphs, const Token *token)
{
    float rate = 0;
    for (size_t at = token->from > 0 ? token->from - 1 : 0;
         at < token->to && at + 1 < glyphs->count; at++)
        rate += rate_of_doubling(survey, glyphs->items[at], glyphs->items[at + 1]);
    return rate;
}

static void look_at_marks(const Survey *survey, const GlyphList *glyphs, const Token *token,
                          const char *spelling, Symptoms *symptoms)
{
    const PageDamage *damage = &survey->draft->damage;
    bool is_free_text = symptoms->group == GROUP_TEXT || token_is_unmended(token);
    float others = 0, unreliable = 0, *of = symptoms->of;
    size_t marks = 0;
    for (size_t at = token->from; at < token->to && at < glyphs->count; at++) {
        Glyph glyph = glyphs->items[at];
        marks += !glyph_is_break(glyph);
        of[SYMPTOM_AT_ROW_END] += (float)glyph_is_break(glyph);
        if (is_free_text || glyph_is_break(glyph))
            continue;
        of[SYMPTOM_SMALL_LETTERS] =
            greater(of[SYMPTOM_SMALL_LETTERS], (float)ascii_is_lower((int)glyph.read));
        of[SYMPTOM_SPACE_WITHIN] = greater(of[SYMPTOM_SPACE_WITHIN], (float)(glyph.code == ' '));
        if (symptoms->group == GROUP_KEYWORD)
            continue;
        others += rate_of_others(survey, symptoms->group, spelling, glyph);
        if (!is_one_of(glyph.code, spelling))
            continue;
        unreliable += share_misread(damage, glyph);
        if (ascii_is_digit(glyph.code))
            of[SYMPTOM_DIGIT_IN_EXCESS] =
                greater(of[SYMPTOM_DIGIT_IN_EXCESS], survey->digit_excess[glyph.code - '0']);
    }
    of[SYMPTOM_CONFUSABLE] = symptom_of_share(others, SYMPTOM_LEAST_RATE);
    of[SYMPTOM_UNRELIABLE] = symptom_of_share(unreliable, SYMPTOM_LEAST_SHARE);
    if (!is_free_text)
        of[SYMPTOM_DOUBLED] =
            symptom_of_share(rate_of_doublings(survey, glyphs, token), SYMPTOM_LEAST_RATE);
    look_at_misreadings(damage, token, symptoms);
    of[SYMPTOM_LEGAL_AS_PRINTED] =
        (float)(token_is_edit(token) && is_legal_as_printed(glyphs, token, symptoms->group));
    of[SYMPTOM_EARLY_DIGIT_CHANGED] =
        (float)survey_finds_early_digit_changed(glyphs, token, spelling);
    of[SYMPTOM_MARK_LOST] = (float)(token_is_edit(token) && marks < token->spelling.length);
    of[SYMPTOM_MARK_ADDED] = (float)(token_is_edit(token) && marks > token->spelling.length);
    of[SYMPTOM_LONG] = symptom_of_share((float)token->spelling.length, 1);
}

static void look_at_search(const Token *token, Symptoms *symptoms)
{
    float *of = symptoms->of;
    symptoms->is_edit = token_is_edit(token);
    of[SYMPTOM_ANY_RIVAL] = symptom_of_share(1 - token->certainty, LEAST_DOUBT) / 2;
    of[SYMPTOM_CLOSE_RIVAL] = sqrtf(greater(1 - token->certainty, 0));
    of[SYMPTOM_DAMAGE] = symptom_of_cost(token->damage_cost);
    of[SYMPTOM_SURPRISE] = symptom_of_cost(token->surprise);
}

Symptoms symptoms_of_number(const Survey *survey)
{
    const Line *line = survey->line, *before = survey_line_before(survey),
               *after = survey_line_after(survey);
    const Token *token = line->number_reading.tokens.items;
    Symptoms symptoms = survey->of_line;
    symptoms.group = GROUP_LINE_NUMBER;
    look_at_search(token, &symptoms);
    Token whole = *token;
    whole.to = line->number_glyphs.count;
    look_at_marks(survey, &line->number_glyphs, &whole,
                  reading_text(&line->number_reading, token->spelling), &symptoms);

    float *of = symptoms.of;
    bool follows = before && before->number + survey->step == line->number;
    bool leads = after && line->number + survey->step == after->number;
    of[SYMPTOM_AT_ODDS] = (float)(before && before->number >= line->number) +
                          (float)(after && after->number <= line->number);
    of[SYMPTOM_SURPRISE] = (float)!follows + (float)!leads;
    of[SYMPTOM_UNIQUE] = (float)(!follows && !leads);
    of[SYMPTOM_AT_LINE_END] = (float)(!before || !after);
    of[SYMPTOM_AT_ROW_END] = (float)!line->starts_row;
    of[SYMPTOM_OUT_OF_RANGE] =
        (float)(line->number % ROUND_NUMBER != 0) + (float)(line->number % survey->step != 0);
    return symptoms;
}

/* ---- A token in its program ---- */

static TokenGroup group_of(const Token *token)
{
    switch (token->terminal ? token->terminal->class : TERMINAL_WORD) {
    case TERMINAL_WORD:
        if (token->terminal && is_one_of(token->terminal->word[0], "+-*/^<>"))
            return GROUP_OPERATOR;
        return token->terminal && is_letter(token->terminal->word[0]) ? GROUP_KEYWORD : GROUP_SIGN;
    case TERMINAL_REM:
    case TERMINAL_IMPLIED_LET:
        return GROUP_KEYWORD;
    case TERMINAL_NAME:
        return GROUP_NAME;
    case TERMINAL_LINE:
        return GROUP_TARGET;
    case TERMINAL_DATUM:
        return GROUP_DATUM;
    case TERMINAL_END:
        return GROUP_END;
    default:
        return token_is_numeral(token) ? GROUP_NUMERAL : GROUP_TEXT;
    }
}

static void look_at_neighbour(const Token *neighbour, Symptoms *symptoms)
{
    float *of = symptoms->of;
    of[SYMPTOM_NEIGHBOUR_EDITED] += symptom_of_cost(token_cost_of_edit(neighbour));
    of[SYMPTOM_NEIGHBOUR_IN_DOUBT] +=
        token_is_unmended(neighbour) ? 1 : sqrtf(greater(1 - neighbour->certainty, 0));
    of[SYMPTOM_NEIGHBOUR_SURPRISES] += symptom_of_cost(neighbour->surprise) / 2;
}

static void look_at_name(const Survey *survey, const Token *token, Symptoms *symptoms)
{
    const NameTable *names = &survey->draft->evidence.names;
    const Name *name = names_find(names, token->terminal->kind, token->key);
    if (!name || (size_t)(name - names->all.items) >= survey->likenesses.count)
        return;
    NameLikeness likeness = survey->likenesses.items[name - names->all.items];
    float *of = symptoms->of, uses = (float)name_total(name->uses);
    of[SYMPTOM_NEVER_SET] = (float)!name_is_defined(name->uses);
    of[SYMPTOM_LIKE_OTHER_NAME] = symptom_of_share(likeness.highest_rate, SYMPTOM_LEAST_RATE);
    of[SYMPTOM_LIKE_COMMONER_NAME] =
        symptom_of_share(likeness.expected_uses / uses, SYMPTOM_LEAST_RATE);
}

/* How often this page makes the target of the number of another of its lines. */
static float rate_of_other_targets(const Survey *survey, const char *spelling, long value)
{
    const Draft *draft = survey->draft;
    float rate = 0;
    long unit = 1;
    for (size_t at = strlen(spelling); value >= 0 && at-- > 0; unit *= DIGIT_COUNT)
        for (const char *digit = "0123456789"; *digit; digit++)
            if (*digit != spelling[at] &&
                evidence_has_line(&draft->evidence, value + (*digit - spelling[at]) * unit))
                rate += probability_of(page_damage_between(&draft->damage, *digit, spelling[at]));
    return rate;
}

/* 0 for a pair that the program has often, and 1 for one that it has only here. */
static float rarity_of_pair(const Survey *survey, const Token *first)
{
    return 1 / greater((float)survey_count_pair(survey, first), 1);
}

static bool is_unparted(const Reading *reading, const Token *token)
{
    bool starts_value = token_is_a(token, TERMINAL_STRING) || token_is_a(token, TERMINAL_NAME) ||
                        token_is_numeral(token);
    return reading_is_open_string(reading, token) ||
           (starts_value && token > reading->tokens.items && token_ends_value(token - 1));
}

static bool is_after_printed_item(const Reading *reading, const Token *token)
{
    if (!token_is(token, ":") && !token_is(token, ";") && !token_is_a(token, TERMINAL_END))
        return false;
    for (; token > reading->tokens.items && !token_is(token - 1, ":"); token--)
        if (token_has(token - 1, TRAIT_PRINTS))
            return true;
    return false;
}

/* How often this page makes a name's last letter of a digit, a $ or a bracket. */
static float rate_of_other_ending(const Survey *survey, const char *spelling)
{
    const PageDamage *damage = &survey->draft->damage;
    size_t stem = strcspn(spelling, "$%(");
    if (stem < 2 || !is_letter(spelling[stem - 1]))
        return 0;
    float rate = 0;
    uint16_t index = page_damage_first_row(damage, (uint8_t)spelling[stem - 1]);
    for (const DamageRow *row; index != 0; index = row->next) {
        row = &damage->rows.items[index];
        if (!row->read[1] &&
            (is_one_of(row->printed[0], "$(") || (ascii_is_digit(row->printed[0]) && stem == 2)))
            rate += survey->rates.items[index];
    }
    return rate;
}

/* How often this page makes the digit of the counter of the last loop that began before it. */
static float rate_of_counter(const Survey *survey, const Token *token, char digit)
{
    const Line *first = survey->draft->lines.items, *line = survey->line;
    size_t count = token - line->reading.tokens.items;
    for (int searched = 0; searched < LINES_IN_LOOP; searched++) {
        for (const Token *tokens = line->reading.tokens.items; count-- > 0;) {
            if (token_has(&tokens[count], TRAIT_ENDS_LOOP))
                return 0;
            if (!token_is_a(&tokens[count], TERMINAL_NAME) ||
                tokens[count].terminal->role != ROLE_FOR)
                continue;
            const char *counter = reading_text(&line->reading, tokens[count].spelling);
            bool is_start = line == survey->line && token == &tokens[count + 2];
            return !counter[0] || counter[1] || is_start
                       ? 0
                       : probability_of(
                             page_damage_between(&survey->draft->damage, counter[0], digit));
        }
        if (line == first)
            break;
        count = (--line)->reading.tokens.count;
    }
    return 0;
}

/* The keywords in a text that follow a colon or a digit, as they would in code. */
static float count_code_in_text(const Grammar *grammar, const char *text)
{
    float count = 0;
    for (const char *at = text + (*text != '\0'); *at; at++) {
        const char *next = at + 1 + (at[1] == ' ');
        if ((is_one_of(*at, ":;") || ascii_is_digit(*at)) &&
            (*next == '?' || word_tree_match(&grammar->reserved_words, next) > 2))
            count++;
    }
    return count;
}

static float likeness_to_other_kind(const Survey *survey, const Token *token, TokenGroup group,
                                    const char *spelling)
{
    if (group == GROUP_NAME)
        return symptom_of_share(rate_of_other_ending(survey, spelling), SYMPTOM_LEAST_RATE);
    if (group == GROUP_NUMERAL && token->spelling.length == 1)
        return symptom_of_share(rate_of_counter(survey, token, spelling[0]), SYMPTOM_LEAST_RATE);
    if (group == GROUP_TEXT)
        return symptom_of_share(count_code_in_text(&survey->draft->grammar, spelling), 1);
    if (group == GROUP_DATUM)
        return (float)(datum_kind(spelling) == DATUM_WORD && strpbrk(spelling, "0123456789-.;"));
    return (float)token_is_a(token, TERMINAL_REM);
}

static bool has_byte(const Reading *reading)
{
    for (size_t i = 0; i < reading->tokens.count; i++) {
        const Token *token = &reading->tokens.items[i];
        if (token_is_a(token, TERMINAL_DATUM) &&
            datum_kind(reading_text(reading, token->spelling)) == DATUM_BYTE)
            return true;
    }
    return false;
}

/* A jump may lead to a part of the program that is on another page. */
static bool is_printed_beyond_listing(const Survey *survey, const Token *token)
{
    const Draft *draft = survey->draft;
    uint32_t last = draft->lines.items[draft->lines.count - 1].number, printed = 0;
    for (size_t at = token->from; at < token->to && printed <= last; at++) {
        uint8_t code = survey->line->glyphs.items[at].code;
        printed = printed * DIGIT_COUNT + (ascii_is_digit(code) ? code - '0' : 0);
    }
    return printed > last;
}

static bool is_out_of_range(const Survey *survey, const Token *token, const char *spelling)
{
    const int bytes_per_other = 3;
    const Evidence *evidence = &survey->draft->evidence;
    if (token_is_a(token, TERMINAL_DATUM)) {
        DatumKind kind = datum_kind(spelling);
        return kind != DATUM_BYTE && has_byte(&survey->line->reading) &&
               evidence->data[DATUM_BYTE] > bytes_per_other * evidence->data[kind];
    }
    if (token_is_a(token, TERMINAL_LINE))
        return is_printed_beyond_listing(survey, token);
    if (token_is_a(token, TERMINAL_STRING))
        return token->doubt > 0;
    if (token_is_a(token, TERMINAL_NAME))
        return token->doubt > SYMPTOM_COST_UNIT;
    return token_is_numeral(token) && spelling[0] == '0' && ascii_is_digit(spelling[1]);
}

static bool touches_break(const Line *line, const Token *token)
{
    const GlyphList *glyphs = &line->glyphs;
    return (token->from > 0 && glyph_is_break(glyphs->items[token->from - 1])) ||
           (token->to < glyphs->count && glyph_is_break(glyphs->items[token->to]));
}

Symptoms symptoms_of_token(const Survey *survey, const Token *token)
{
    const Draft *draft = survey->draft;
    const Reading *reading = &survey->line->reading;
    const char *spelling = reading_text(reading, token->spelling);
    Symptoms symptoms = survey->of_line;
    symptoms.group = group_of(token);
    look_at_search(token, &symptoms);
    look_at_marks(survey, &survey->line->glyphs, token, spelling, &symptoms);
    if (token > reading->tokens.items)
        look_at_neighbour(token - 1, &symptoms);
    if (symptoms.group != GROUP_END)
        look_at_neighbour(token + 1, &symptoms);

    float *of = symptoms.of;
    of[SYMPTOM_AT_ODDS] = (float)likelihood_doubts(&draft->evidence, reading, token);
    of[SYMPTOM_ODD] = symptom_of_cost(oddities_around(&draft->grammar, reading, token));
    of[SYMPTOM_AT_ROW_END] += (float)touches_break(survey->line, token);
    of[SYMPTOM_AT_LINE_END] = (float)token_is_a(token + 1, TERMINAL_END);
    of[SYMPTOM_BEFORE_TEXT_LEFT_OUT] =
        (float)(symptoms.group == GROUP_END && survey->may_lack_its_end);
    float uses = greater((float)table_count(&survey->uses, token->key), 1);
    float as_printed = (float)table_count(&survey->uses_as_printed, token->key);
    of[SYMPTOM_UNIQUE] = 1 / uses;
    of[SYMPTOM_OFTEN_AS_PRINTED] = symptom_of_share(as_printed, 2);
    of[SYMPTOM_NEVER_AS_PRINTED] = as_printed == 0 ? symptom_of_share(uses - 1, 1) : 0;
    if (token > reading->tokens.items)
        of[SYMPTOM_RARE_PAIR] = rarity_of_pair(survey, token - 1);
    if (symptoms.group != GROUP_END)
        of[SYMPTOM_RARE_PAIR] += rarity_of_pair(survey, token);
    of[SYMPTOM_UNPARTED] = (float)is_unparted(reading, token);
    of[SYMPTOM_AFTER_PRINTED_ITEM] = (float)is_after_printed_item(reading, token);
    of[SYMPTOM_ENDS_STATEMENT] = (float)token_is(token, ":");
    if (symptoms.group == GROUP_NAME)
        look_at_name(survey, token, &symptoms);
    if (symptoms.group == GROUP_TARGET)
        of[SYMPTOM_LIKE_OTHER_NAME] =
            symptom_of_share(rate_of_other_targets(survey, spelling, reading_value(reading, token)),
                             SYMPTOM_LEAST_RATE);
    of[SYMPTOM_LIKE_OTHER_KIND] = likeness_to_other_kind(survey, token, symptoms.group, spelling);
    of[SYMPTOM_OUT_OF_RANGE] = (float)is_out_of_range(survey, token, spelling);
    return symptoms;
}
