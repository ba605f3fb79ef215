#include "repair/likelihood.h"

#include <string.h>

#include "base/ascii.h"

enum {
    USUAL_STEP = 10 /* between line numbers */
};

static const float LEAST_PROBABILITY = 1e-30F;

/* ---- Names ---- */

static const float SHARE_OF_PROGRAM = 0.5F, SHARE_OF_NEARBY = 0.4F;

/* How often a name in each role is one that the program has nowhere else. */
static const float share_of_new[ROLE_COUNT] = {
    [ROLE_READ] = 0.15F, [ROLE_SET] = 0.3F,  [ROLE_DIM] = 0.9F,
    [ROLE_FOR] = 0.3F,   [ROLE_NEXT] = 0.1F,
};

/* A name that is used but lacks its DIM or its value is the likeliest to be given them. */
static const float OF_NAME_IN_NEED = 0.3F;
static const float OF_OPEN_LOOP = 0.7F;

/* A name that is never set may be the same misreading each time, so its uses count for less. */
static const float SHARE_OF_UNSET = 0.15F;

static const Cost DOUBT_OF_UNSET = 5, DOUBT_OF_UNREAD = 2, DOUBT_OF_NO_DIM = 5;
static const Cost DOUBT_OF_IDLE_DIM = 6, DOUBT_OF_NO_FOR = 5, DOUBT_OF_NO_NEXT = 2;

/* `uses` are the name's other uses. */
static Cost doubt_name(const Evidence *evidence, const Terminal *terminal, NameUses uses)
{
    const BasicHabits *habits = &evidence->grammar->dialect->habits;
    if (!evidence->is_complete || evidence->is_fragment)
        return 0;
    bool lacks_dim = habits->needs_dim && terminal->kind != NAME_NUMBER && uses.as[ROLE_DIM] == 0;
    Cost doubt = lacks_dim ? DOUBT_OF_NO_DIM : 0;
    switch (terminal->role) {
    case ROLE_READ:
        return doubt + (name_is_defined(uses) ? 0 : DOUBT_OF_UNSET);
    case ROLE_DIM:
        return name_total(uses) > 0 && uses.as[ROLE_DIM] == 0 ? 0 : DOUBT_OF_IDLE_DIM;
    case ROLE_FOR:
        return uses.as[ROLE_NEXT] > 0 || !habits->next_needs_name ? 0 : DOUBT_OF_NO_NEXT;
    case ROLE_NEXT:
        return uses.as[ROLE_FOR] > 0 ? 0 : DOUBT_OF_NO_FOR;
    default:
        return doubt + (uses.as[ROLE_READ] > 0 ? 0 : DOUBT_OF_UNREAD);
    }
}

static float probability_of_name(const Terminal *terminal, const Offer *offer, bool is_complete)
{
    const NameStanding *standing = &offer->standing;
    NameRole role = terminal->role;
    float as_new = share_of_new[role] * probability_of(offer->text_cost);
    if (name_total(standing->uses) == 0)
        return as_new;
    float as_known = SHARE_OF_PROGRAM * standing->share + SHARE_OF_NEARBY * standing->nearby_share;
    if (role == ROLE_READ && is_complete && !name_is_defined(standing->uses))
        return as_new + SHARE_OF_UNSET * as_known;
    if (role == ROLE_NEXT)
        return as_new + (1 - OF_OPEN_LOOP) * as_known + (standing->is_open_loop ? OF_OPEN_LOOP : 0);
    bool is_in_need = role == ROLE_DIM ? standing->uses.as[ROLE_DIM] == 0
                                       : role != ROLE_READ && !name_is_defined(standing->uses);
    is_in_need |= role == ROLE_FOR && standing->uses.as[ROLE_NEXT] > standing->uses.as[ROLE_FOR];
    return as_new + (is_in_need ? greater(as_known, OF_NAME_IN_NEED) : as_known);
}

/* ---- Numerals ---- */

static const float SHARE_OF_LOST_LINES = 0.03F; /* among the targets of jumps */
static const float SHARE_OF_LINES = 0.8F;       /* among what TRAP and RESTORE take */
static const float MOST_LIKELY_TARGETS = 50;    /* a jump in a long program mostly goes nearby */
static const float MOST_FOR_OWN_NUMERALS = 0.3F, WEIGHT_OF_USUAL_NUMERALS = 40;
static const float SHARE_UNLIKE_ASSEMBLY = 2e-5F;
static const Cost DOUBT_OF_NO_LINE = 2.5F;

static float probability_of_target(const Evidence *evidence, const Offer *offer, float share)
{
    if (evidence->line_count == 0)
        return offer->of_digits;
    float as_line = share / lesser((float)evidence->line_count, MOST_LIKELY_TARGETS);
    float as_any = (evidence->is_fragment ? 1 : 1 - share) * offer->of_digits;
    if (evidence_has_line(evidence, offer->value))
        return as_any + as_line;
    bool fills_gap =
        offer->value % USUAL_STEP == 0 && (evidence_has_line(evidence, offer->value - USUAL_STEP) ||
                                           evidence_has_line(evidence, offer->value + USUAL_STEP));
    return as_any + (fills_gap ? SHARE_OF_LOST_LINES * as_line : 0);
}

static bool takes_line(const Evidence *evidence, TerminalIndex terminal)
{
    return evidence->grammar->takes[terminal] == TAKES_LINES ||
           evidence->grammar->takes[terminal] == TAKES_FIRST_LINE;
}

static float probability_of_numeral(const Evidence *evidence, const Context *context,
                                    TerminalIndex terminal, const Offer *offer)
{
    const Grammar *grammar = evidence->grammar;
    if (grammar_terminal(grammar, terminal)->class == TERMINAL_LINE)
        return probability_of_target(evidence, offer, 1 - SHARE_OF_LOST_LINES);
    if (takes_line(evidence, context->preceding.before))
        return probability_of_target(evidence, offer, SHARE_OF_LINES);

    float usual = usage_of_numeral(&evidence->usage, context->preceding, terminal, offer->value,
                                   offer->of_digits);
    if (evidence->numerals <= 0)
        return usual;
    float count = (float)evidence->numerals;
    float share = MOST_FOR_OWN_NUMERALS * count / (count + WEIGHT_OF_USUAL_NUMERALS);
    return (1 - share) * usual + share * evidence_of_numeral(evidence, offer->token.key) / count;
}

/* ---- DATA ---- */

static const float SHARE_OF_LARGE_NUMBERS = 0.35F,
                   SHARE_OF_FRACTIONS = 0.1F; /* among numerals at large */
static const Cost DOUBT_OF_WORD_FOR_NUMBER = 8, DOUBT_OF_EMPTY_DATUM = 5;

/* A few such items among bytes are more likely to be misread than to vouch for each other. */
static bool is_out_of_place(const Evidence *evidence, DatumKind kind)
{
    const int bytes_per_item = 3;
    int bytes = evidence->data[DATUM_BYTE] + evidence->data_in_line[DATUM_BYTE];
    int others = evidence->data[kind] + evidence->data_in_line[kind];
    return (kind == DATUM_FRACTION || (kind == DATUM_WORD && evidence->text_reads == 0)) &&
           bytes > bytes_per_item * others &&
           evidence->data_in_line[DATUM_BYTE] >= evidence->data_in_line[kind];
}

/* The share of one kind of item: mostly that among the other items of the line. */
static float share_of_data(const Evidence *evidence, DatumKind kind)
{
    const float priors[] = {[DATUM_BYTE] = 2,
                            [DATUM_WHOLE_NUMBER] = 0.25F,
                            [DATUM_FRACTION] = 0.1F,
                            [DATUM_WORD] = evidence->text_reads > 0 ? 2 : 0.1F};
    const float weight_of_program = 4, share_out_of_place = 0.001F;
    if (is_out_of_place(evidence, kind))
        return share_out_of_place;
    float total = 0, in_line = 0;
    for (DatumKind each = 0; each < DATUM_KIND_COUNT; each++) {
        total += (float)evidence->data[each] + priors[each];
        in_line += (float)evidence->data_in_line[each];
    }
    float in_program = ((float)evidence->data[kind] + priors[kind]) / total;
    float others = greater((float)evidence->data_in_line[kind] - 1, 0);
    return (others + weight_of_program * in_program) /
           (greater(in_line - 1, 0) + weight_of_program);
}

static Cost doubt_word_datum(const Evidence *evidence, const Token *token)
{
    if (token->spelling.length == 0)
        return DOUBT_OF_EMPTY_DATUM;
    return evidence->number_reads > 0 && evidence->text_reads == 0 ? DOUBT_OF_WORD_FOR_NUMBER : 0;
}

static float probability_of_datum(const Evidence *evidence, const Context *context,
                                  TerminalIndex terminal, const Offer *offer)
{
    if (!offer->is_numeral)
        return share_of_data(evidence, DATUM_WORD);
    float probability = share_of_data(evidence, offer->datum_kind);
    if (offer->datum_kind == DATUM_BYTE)
        probability *= usage_of_numeral(&evidence->usage, context->preceding, terminal,
                                        offer->value, offer->of_digits);
    else
        probability *=
            offer->of_digits /
            (offer->datum_kind == DATUM_FRACTION ? SHARE_OF_FRACTIONS : SHARE_OF_LARGE_NUMBERS);
    if (offer->assembled_value < 0)
        return probability;
    return offer->assembled_value == offer->value ? 1 : probability * SHARE_UNLIKE_ASSEMBLY;
}

/* ---- Any token ---- */

/* The program's own phrases may take up to this share, which they near as they grow in number. */
static const float MOST_FOR_ONE_TOKEN = 0.35F, WEIGHT_AGAINST_ONE_TOKEN = 10;
static const float MOST_FOR_TWO_TOKENS = 0.55F, WEIGHT_AGAINST_TWO_TOKENS = 3;

static float blend(float broader, float count, float total, float most, float weight)
{
    return broader + most * (count - total * broader) / (total + weight);
}

static float with_phrases(const Evidence *evidence, const Context *context, uint64_t key,
                          float probability)
{
    PhraseCounts totals = context->phrase_counts;
    if (totals.of_one == 0)
        return probability;
    PhraseCounts counts = evidence_of_sequel(evidence, context->phrase, key);
    probability = blend(probability, counts.of_one, totals.of_one, MOST_FOR_ONE_TOKEN,
                        WEIGHT_AGAINST_ONE_TOKEN);
    return blend(probability, counts.of_two, totals.of_two, MOST_FOR_TWO_TOKENS,
                 WEIGHT_AGAINST_TWO_TOKENS);
}

Likelihood likelihood_of(const Evidence *evidence, const Context *context, TerminalIndex index,
                         const Offer *offer)
{
    const Terminal *terminal = grammar_terminal(evidence->grammar, index);
    const Token *token = &offer->token;
    float probability =
        evidence->usage.follows[context->preceding.before][index] / context->allowed;
    Cost text_cost = offer->text_cost, doubt = token->doubt;
    if (token->damage == DAMAGE_LOST_VALUE)
        return (Likelihood){cost_of(probability), 0};
    if (terminal->class == TERMINAL_IMPLIED_LET)
        return (Likelihood){0, 0};

    if (terminal->class == TERMINAL_NAME) {
        probability *=
            probability_of_name(terminal, offer, evidence->is_complete && !evidence->is_fragment);
        doubt += doubt_name(evidence, terminal, offer->standing.uses);
        text_cost = 0;
    } else if (terminal->class == TERMINAL_DATUM) {
        probability *= probability_of_datum(evidence, context, index, offer);
        doubt += offer->is_numeral ? 0 : doubt_word_datum(evidence, token);
    } else if (offer->is_numeral) {
        probability *= probability_of_numeral(evidence, context, index, offer);
        if (terminal->class == TERMINAL_LINE && evidence->line_count > 0 &&
            !evidence->is_fragment && offer->value % USUAL_STEP != 0 &&
            !evidence_has_line(evidence, offer->value))
            doubt += DOUBT_OF_NO_LINE;
    }
    probability = with_phrases(evidence, context, phrase_key(terminal, token->key), probability);
    return (Likelihood){cost_of(greater(probability, LEAST_PROBABILITY)) + text_cost + doubt,
                        doubt};
}

Cost likelihood_least(const Evidence *evidence, const Context *context, TerminalIndex terminal)
{
    const Cost gain_from_phrases = 2;
    if (grammar_terminal(evidence->grammar, terminal)->class == TERMINAL_IMPLIED_LET)
        return 0;
    return cost_of(evidence->usage.follows[context->preceding.before][terminal] /
                   context->allowed) -
           (evidence->uses_phrases ? gain_from_phrases : 0);
}

Cost likelihood_of_spacing(const Evidence *evidence, bool is_spaced)
{
    /* LIST puts the spaces in, where it does not keep the author's. */
    const float prior = 4, least_share = 0.01F;
    float usual = evidence->grammar->dialect->habits.keeps_spaces ? 0.5F : 0.05F;
    float touching = ((float)evidence->touching_keywords + prior * usual) /
                     ((float)(evidence->touching_keywords + evidence->spaced_keywords) + prior);
    return cost_of(greater(is_spaced ? 1 - touching : touching, least_share));
}

/* ---- Doubts about a whole reading ---- */

static bool is_doubted_name(const Evidence *evidence, const Reading *reading, const Token *token)
{
    const Name *name = names_find(&evidence->names, token->terminal->kind, token->key);
    NameUses others = name ? name->uses : (NameUses){{0}};
    others.as[token->terminal->role] -= name != NULL;
    return doubt_name(evidence, token->terminal, others) > 0 ||
           name_is_oddly_spelt(reading_text(reading, token->spelling));
}

bool likelihood_doubts(const Evidence *evidence, const Reading *reading, const Token *token)
{
    if (token->doubt > 0)
        return true;
    if (token_is_a(token, TERMINAL_NAME))
        return is_doubted_name(evidence, reading, token);
    if (token_is_a(token, TERMINAL_LINE))
        return !evidence->is_fragment &&
               !evidence_has_line(evidence, reading_value(reading, token));
    if (token_is_a(token, TERMINAL_BYTE))
        return reading_value(reading, token) > UINT8_MAX;
    if (!token_is_a(token, TERMINAL_DATUM))
        return false;
    DatumKind kind = datum_kind(reading_text(reading, token->spelling));
    return kind == DATUM_WORD
               ? evidence->text_reads == 0
               : kind == DATUM_FRACTION && evidence->data[DATUM_BYTE] > evidence->data[kind];
}

bool likelihood_has_doubts(const Evidence *evidence, const Reading *reading)
{
    for (size_t i = 0; i < reading->tokens.count; i++)
        if (likelihood_doubts(evidence, reading, &reading->tokens.items[i]))
            return true;
    return false;
}
