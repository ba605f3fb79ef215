#include "repair/levels.h"

#include "repair/line_numbers.h"
#include "repair/lost_signs.h"
#include "repair/oddities.h"
#include "repair/survey.h"
#include "repair/telltales.h"

/* ---- By the search's own certainty ---- */

/* What stands as it was read is a guess if it is less certain than this. A scanner that gives its
 * own doubts leaves far fewer, so the user can afford to look at slighter ones. */
static const float MOST_DOUBTFUL = 0.75F, MOST_DOUBTFUL_IF_MARKED = 0.955F;

static bool has_mark(const GlyphList *glyphs, const Token *token)
{
    for (size_t at = token->from; at < token->to; at++)
        if (glyphs->items[at].mark)
            return true;
    return false;
}

static void decide_by_certainty(const Draft *draft, const GlyphList *glyphs, Reading *reading)
{
    for (size_t i = 0; i < reading->tokens.count; i++) {
        Token *token = &reading->tokens.items[i];
        float most_doubtful = has_mark(glyphs, token) ? MOST_DOUBTFUL_IF_MARKED : MOST_DOUBTFUL;
        token->is_guess |= token_is_edit(token)
                               ? !token_is_certain(token)
                               : draft->has_misreadings && token->damage == DAMAGE_NONE &&
                                     token->to > token->from && token->certainty < most_doubtful;
    }
}

/* ---- Risks, by what has proved wrong in other scanners' text ---- */

/* In hundredths of the logarithm of the odds; by symptom, by being an edit, and by group. */
static const int16_t weights[SYMPTOM_COUNT][2][GROUP_COUNT] = {
#include "repair/symptom_weights.inc"
};

static const float WEIGHT_UNIT = 0.01F;

/* However few its symptoms, a token's risk is at least this much of its rivals' share. */
static const float LEAST_TRUST_IN_RIVALS = 0.7F;

/* One in ten edits that reshaped a number proved wrong, even among those with slight symptoms. */
static const float LEAST_RISK_OF_RESHAPED_NUMBER = 0.1F;

static const float LEAST_FOR_KEY = 0.9F;

/* An edit is a guess if its SYMPTOM_RARE_HABIT is above this. A misreading that other pages have
 * once in 500 chances gets there when this page seems to have it six times. */
static const float MOST_RARE_HABIT = 0.9F;

static float risk_of(const Token *token, Symptoms symptoms)
{
    float sum = 0;
    for (Symptom symptom = 0; symptom < SYMPTOM_COUNT; symptom++)
        sum += symptoms.of[symptom] * (float)weights[symptom][symptoms.is_edit][symptoms.group];
    return greater(1 / (1 + expf(-sum * WEIGHT_UNIT)),
                   LEAST_TRUST_IN_RIVALS * (1 - token->certainty));
}

/* Whether evidence from outside the line bears it out, or it changes nothing that was meant. */
static bool is_beyond_doubt(const Token *token)
{
    return token_is_certain(token) &&
           (token->support != SUPPORT_NONE || token->damage == DAMAGE_NEEDS_LET ||
            token->damage == DAMAGE_DOUBLED_SPACES);
}

/* If the habit is the author's and not the scanner's, all its edits are wrong together. No author
 * has a habit of misspelling keywords. */
static bool rests_on_rare_habit(const Symptoms *symptoms)
{
    return symptoms->group != GROUP_KEYWORD && symptoms->of[SYMPTOM_RARE_HABIT] > MOST_RARE_HABIT;
}

/* Nothing can bear out the spelling of a name that the program has only there. */
static bool makes_lone_name(const Symptoms *symptoms)
{
    return symptoms->group == GROUP_NAME && symptoms->is_edit && symptoms->of[SYMPTOM_UNIQUE] == 1;
}

/* A number that gains, loses or changes any digit but its last is as likely to be another that the
 * search thought less usual, or a jump to a line that the page lacks. */
static bool reshapes_number(const Symptoms *symptoms)
{
    const float *of = symptoms->of;
    bool has_other_length =
        of[SYMPTOM_MARK_LOST] > 0 || (of[SYMPTOM_MARK_ADDED] > 0 && of[SYMPTOM_SPACE_WITHIN] == 0);
    return (symptoms->group == GROUP_NUMERAL || symptoms->group == GROUP_TARGET) &&
           (of[SYMPTOM_EARLY_DIGIT_CHANGED] > 0 || has_other_length);
}

/* Nobody calls a variable PRINT. */
static bool makes_keyword_a_variable(const Draft *draft, const Reading *reading, const Token *token)
{
    return token->damage == DAMAGE_NEEDS_LET &&
           dialect_keyword(draft->dialect, reading_text(reading, token[1].spelling));
}

static void weigh_line(Survey *survey, Line *line)
{
    survey_line(survey, line);
    Token *number = line->number_reading.tokens.items;
    if (line->number_reading.tokens.count > 0 && line->number_glyphs.count > 0)
        number->risk = risk_of(number, symptoms_of_number(survey));
    for (size_t i = 0; i < line->reading.tokens.count; i++) {
        Token *token = &line->reading.tokens.items[i];
        if (!is_beyond_doubt(token) && !token_is_unmended(token)) {
            Symptoms symptoms = symptoms_of_token(survey, token);
            token->risk = risk_of(token, symptoms);
            if (survey->draft->damage.origin == PAGE_SCANNED && reshapes_number(&symptoms))
                token->risk = greater(token->risk, LEAST_RISK_OF_RESHAPED_NUMBER);
            token->is_guess |= rests_on_rare_habit(&symptoms) || makes_lone_name(&symptoms);
        }
        token->is_guess |= makes_keyword_a_variable(survey->draft, &line->reading, token);
        /* The weights know nothing of what is within a string. */
        token->is_guess |= token->damage == DAMAGE_MISREAD_KEY && token->certainty < LEAST_FOR_KEY;
    }
}

static void weigh_risks(Draft *draft, Codes source)
{
    Survey survey;
    draft->has_failed |= !survey_page(&survey, draft, source);
    for (size_t i = 0; i < draft->lines.count && !draft->has_failed; i++)
        weigh_line(&survey, &draft->lines.items[i]);
    survey_free(&survey);
}

/* ---- A whole line ---- */

/* In a line that the reader has to look at anyway. */
static const float MOST_RISK_BESIDE_GUESS = 0.008F, MOST_RISK_KEPT = 0.35F,
                   MOST_RISK_OF_NUMBER = 0.02F;

static bool has_problem(const Line *line)
{
    return line->reading.tokens.count == 0 ? !line->is_beyond_grammar
                                           : reading_damage(&line->reading) >= DAMAGE_UNDECIDED;
}

static bool has_guess(const Reading *reading)
{
    for (size_t i = 0; i < reading->tokens.count; i++)
        if (reading->tokens.items[i].is_guess)
            return true;
    return false;
}

static void doubt_risky_edits(Reading *reading, float most_risk)
{
    for (size_t i = 0; i < reading->tokens.count; i++) {
        Token *token = &reading->tokens.items[i];
        token->is_guess |= token_is_edit(token) && token->risk > most_risk;
    }
}

static void show_doubts(Reading *reading, float most_risk_of_repair)
{
    for (size_t i = 0; i < reading->tokens.count; i++) {
        Token *token = &reading->tokens.items[i];
        token->is_guess |=
            token->risk > (token_is_edit(token) ? most_risk_of_repair : MOST_RISK_KEPT);
    }
}

/* A line that has one finding to look at may as well have them all. And an edit is no more certain
 * than that it is in the right line. */
static void spread_doubt(Line *line)
{
    const Reading *number = &line->number_reading;
    if (!line->is_placed_by_guess && !has_problem(line) && !has_guess(number) &&
        !has_guess(&line->reading))
        return;
    bool may_be_other_line =
        line->is_placed_by_guess ||
        (number->tokens.count > 0 && number->tokens.items[0].risk > MOST_RISK_OF_NUMBER);
    show_doubts(&line->reading, may_be_other_line ? 0 : MOST_RISK_BESIDE_GUESS);
    show_doubts(&line->number_reading, MOST_RISK_BESIDE_GUESS);
}

/* ---- A page with a misreading or two ---- */

static const float MOST_RISK_KEPT_ON_GOOD_PAGE = 0.25F, MOST_RISK_OF_LOOK_ALIKE = 0.08F,
                   MOST_RISK_IN_LONG_NAME = 0.15F, MOST_RISK_OF_OTHER_EDIT = 0.35F;

/* The risks of lost and stray marks are those of garbled text, and are too high here: most of all
 * in a name, which the rest of the program bears out. */
static float most_risk_on_good_page(const Token *token)
{
    if (!token_is_edit(token))
        return MOST_RISK_KEPT_ON_GOOD_PAGE;
    const size_t shortest_long_name = 6;
    bool is_long_name =
        token_is_a(token, TERMINAL_NAME) && token->spelling.length >= shortest_long_name;
    if (token->damage <= DAMAGE_MISREAD)
        return is_long_name ? MOST_RISK_IN_LONG_NAME : MOST_RISK_OF_LOOK_ALIKE;
    bool is_borne_out = token_is_a(token, TERMINAL_NAME) || token->damage == DAMAGE_MISREAD_KEY;
    return is_borne_out ? 1 : MOST_RISK_OF_OTHER_EDIT;
}

static void doubt_risky_tokens(Reading *reading)
{
    for (size_t i = 0; i < reading->tokens.count; i++) {
        Token *token = &reading->tokens.items[i];
        token->is_guess |= token->risk > most_risk_on_good_page(token);
    }
}

static void judge_good_page(Draft *draft)
{
    for (size_t i = 0; i < draft->lines.count; i++) {
        Line *line = &draft->lines.items[i];
        decide_by_certainty(draft, &line->number_glyphs, &line->number_reading);
        decide_by_certainty(draft, &line->glyphs, &line->reading);
        doubt_risky_edits(&line->number_reading, MOST_RISK_OF_LOOK_ALIKE);
        doubt_risky_tokens(&line->number_reading);
        doubt_risky_tokens(&line->reading);
    }
}

/* ---- A scanner's text as it came ---- */

/* A page with less damage has been proofread, or was never a scanner's text. */
static const float LEAST_SEVERITY = 0.15F;

/* A line gets a guess if the odds of its being wrong are so many times those of the page's lines at
 * large. So on a good page, where there is little to look at, slighter doubts are shown. */
static const float TIMES_USUAL_ODDS = 3, MOST_ODDS_UNSHOWN = 2;

/* A few lines say little about their page, so as many as this of a usual page count with them. */
static const float WEIGHT_OF_USUAL_PAGE = 15, RISK_ON_USUAL_PAGE = 0.2F;

/* One wrong repair spoils a listing, so the more lines it has, the less each repair may risk. */
static const float RISK_FOR_LISTING = 1.5F, MOST_RISK_IF_SHORT = 0.12F, MOST_RISK_IF_LONG = 0.025F;

/* A wrong number takes a whole line from its place. */
static const float SHARE_FOR_LINE_NUMBER = 0.5F;

/* What the tokens of a line add up to. */
typedef struct {
    float chance_of_being_right;
    Token *riskiest;
} Verdict;

static void add_to_verdict(const Reading *reading, Verdict *verdict)
{
    for (size_t i = 0; i < reading->tokens.count; i++) {
        Token *token = &reading->tokens.items[i];
        verdict->chance_of_being_right *= 1 - token->risk;
        if (!verdict->riskiest || token->risk > verdict->riskiest->risk)
            verdict->riskiest = token;
    }
}

static Verdict verdict_on(const Line *line)
{
    Verdict verdict = {.chance_of_being_right = 1};
    add_to_verdict(&line->number_reading, &verdict);
    add_to_verdict(&line->reading, &verdict);
    return verdict;
}

static float most_odds_of_line(const Draft *draft)
{
    float wrong = WEIGHT_OF_USUAL_PAGE * RISK_ON_USUAL_PAGE;
    for (size_t i = 0; i < draft->lines.count; i++) {
        const Line *line = &draft->lines.items[i];
        wrong += has_problem(line) ? 1 : 1 - verdict_on(line).chance_of_being_right;
    }
    float right = WEIGHT_OF_USUAL_PAGE + (float)draft->lines.count - wrong;
    return lesser(TIMES_USUAL_ODDS * wrong / right, MOST_ODDS_UNSHOWN);
}

static void doubt_risky_line(Line *line, float most_odds)
{
    Verdict verdict = verdict_on(line);
    float right = verdict.chance_of_being_right;
    if (1 - right > most_odds * right && verdict.riskiest && !has_problem(line))
        verdict.riskiest->is_guess = true;
}

/* Atari BASIC takes a point for REM, so a speck after a line's number hides the whole line. */
static void doubt_remark_by_point(Line *line)
{
    Token *first = line->reading.tokens.items;
    if (line->reading.tokens.count > 0 && token_is_a(first, TERMINAL_REM) &&
        line->glyphs.items[first->from].code == '.')
        first->is_guess = true;
}

static void judge_damaged_page(Draft *draft)
{
    float most_odds = most_odds_of_line(draft);
    float share = RISK_FOR_LISTING / (float)draft->lines.count;
    float most_risk = lesser(greater(share, MOST_RISK_IF_LONG), MOST_RISK_IF_SHORT);
    for (size_t i = 0; i < draft->lines.count; i++) {
        Line *line = &draft->lines.items[i];
        doubt_remark_by_point(line);
        doubt_risky_line(line, most_odds);
        doubt_risky_edits(&line->number_reading, SHARE_FOR_LINE_NUMBER * most_risk);
        doubt_risky_edits(&line->reading, most_risk);
    }
}

/* ---- Any page ---- */

static bool has_untypable_number(const Draft *draft)
{
    for (size_t i = 0; i < draft->lines.count; i++)
        if (!line_number_is_in_digits(&draft->lines.items[i]))
            return true;
    return false;
}

/* An author may have added a line out of its order. */
static void doubt_typable_number(Line *line)
{
    Token *number = line->number_reading.tokens.items;
    if (line->number_reading.tokens.count > 0 && line_number_is_in_digits(line))
        number->is_guess |= number->damage >= DAMAGE_MISREAD;
}

/* For a page that has nothing but what a person could have typed. */
static void doubt_typable_edits(const Draft *draft, Line *line)
{
    for (size_t i = 0; i < line->reading.tokens.count; i++) {
        Token *token = &line->reading.tokens.items[i];
        token->is_guess |= telltale_could_be_typed(draft, &line->glyphs, token) ||
                           telltale_is_name_for_number(line, token);
    }
}

/* A misreading or two elsewhere do not show that the author of 'HI' knew better. */
static void doubt_single_quotes(const Draft *draft, Reading *reading)
{
    for (size_t i = 0; i < reading->tokens.count; i++) {
        Token *token = &reading->tokens.items[i];
        token->is_guess |= token->support == SUPPORT_NONE && token_is_a(token, TERMINAL_STRING) &&
                           telltale_is_foreign_sign(draft, token) && token->change_count == 2;
    }
}

/* A sign is changed, or prose left out, so that a line will parse, and this one still does not. */
static void doubt_vain_edits(Reading *reading)
{
    for (size_t i = 0; i < reading->tokens.count; i++) {
        Token *token = &reading->tokens.items[i];
        token->is_guess |= token->damage == DAMAGE_PROSE ||
                           (token->damage == DAMAGE_LOST && token_is(token, "=")) ||
                           (token_is_misread_sign(token) && token->support == SUPPORT_NONE);
    }
}

bool levels_go_by_symptoms(const Draft *draft)
{
    const size_t least_lines = 5; /* the weights come from whole pages */
    return draft->has_misreadings && !draft->has_marks && draft->lines.count >= least_lines;
}

void levels_decide(Draft *draft, Codes source)
{
    bool has_risks = levels_go_by_symptoms(draft);
    if (has_risks)
        weigh_risks(draft, source);
    if (has_risks && draft->damage.origin == PAGE_SCANNED &&
        draft->damage.severity >= LEAST_SEVERITY)
        judge_damaged_page(draft);
    else
        judge_good_page(draft);
    bool misreads_numbers = draft->is_surely_misread &&
                            (draft->damage.origin == PAGE_SCANNED || has_untypable_number(draft));
    for (size_t i = 0; i < draft->lines.count; i++) {
        Line *line = &draft->lines.items[i];
        lost_signs_doubt(draft, &line->reading);
        if (!draft->is_surely_misread)
            doubt_typable_edits(draft, line);
        if (!misreads_numbers)
            doubt_typable_number(line);
        if (draft->has_misreadings) {
            oddities_doubt_minus_signs(&line->reading);
            oddities_doubt_wait_for_key(&line->reading, line->number);
        }
        if (draft->damage.origin != PAGE_SCANNED)
            doubt_single_quotes(draft, &line->reading);
        if (has_problem(line))
            doubt_vain_edits(&line->reading);
        if (draft->damage.origin == PAGE_SCANNED)
            spread_doubt(line);
    }
}
