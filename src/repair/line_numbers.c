#include "repair/line_numbers.h"

#include <stdio.h>

#include "base/ascii.h"

enum {
    MAX_CHOICES = 8,     /* for one line, by its glyphs alone */
    NEARBY_LINES = 3,    /* on either side, that say what a line's number should be */
    LEADING_CHOICES = 3, /* of the line before, that do so too */
    USUAL_STEP = 10,
    MAX_USUAL_STEP = 100,
    LEAST_ODD_NUMBERS = 3,
    NUMBER_SIZE = 12
};

/* For the number that finding gave the line, if the lexer cannot make it of the glyphs. */
static const Cost OF_FIRST_READING = 22;

/* Authors number their lines more freely than the costs below allow for, so a margin counts less.
 */
static const float TRUST = 0.9F;

static const Cost BEAM = 16;

/* For a number that the program jumps to. */
static const Cost GAIN_FROM_JUMP = 2;

/* For a digit that is misread just as in the number before: 400, 410, 420 for 100, 110, 120. */
static const Cost OF_REPEATED_MISREADING = 0.7F;

/* A reading of a number that is no further behind the best than this is followed up. */
static const Cost MOST_FOR_RIVAL = 6;

/* For a number that is not above the one before it. Authors do add lines at the end. */
static const Cost OF_DISORDER = 14;
static const float CERTAINTY_IN_DISORDER = 0.5F;

typedef struct {
    size_t line;
    uint32_t value;
    Token token;
    Cost cost_alone; /* before the other lines are known */
} Choice;

typedef struct {
    Draft *draft;
    Cost surcharge;
    uint32_t step;       /* the commonest */
    float share_of_step; /* among the steps from a multiple of it */
    float crowding;      /* from near 0, where no two lines share their tens, up to 1 */
    bool has_disorder;
    Lattice lattice;
    LIST_OF(Choice) choices; /* one for each node */
    Table targets;           /* the numbers that are jumped to */
    WordTree expected;       /* the numbers that would fit the line that is being read */
} NumberReader;

/* ---- How numbers follow one another ---- */

/* The commonest step between the numbers, and in `*times` how often it is taken. */
static uint32_t commonest_step(const Draft *draft, size_t *times)
{
    const Line *lines = draft->lines.items;
    size_t counts[MAX_USUAL_STEP + 1] = {[USUAL_STEP] = 2};
    for (size_t i = 1; i < draft->lines.count; i++) {
        uint32_t step = lines[i].number - lines[i - 1].number;
        if (step > 0 && step <= MAX_USUAL_STEP && MAX_USUAL_STEP % step == 0)
            counts[step]++;
    }
    uint32_t commonest = USUAL_STEP;
    for (uint32_t step = 1; step <= MAX_USUAL_STEP; step++)
        if (counts[step] > counts[commonest])
            commonest = step;
    *times = counts[commonest];
    return commonest;
}

uint32_t line_numbers_usual_step(const Draft *draft)
{
    return commonest_step(draft, &(size_t){0});
}

static void find_usual_step(NumberReader *reader)
{
    const float least = 0.3F, most = 0.93F;
    size_t times = 0;
    reader->step = commonest_step(reader->draft, &times);
    float share = (float)times / (float)(reader->draft->lines.count + 2);
    reader->share_of_step = lesser(greater(share, least), most);
}

/* Authors use odd numbers where they have run out of round ones. */
static void find_crowding(NumberReader *reader)
{
    const float least = 0.08F, lines_per_crowded_line = 6;
    const Line *lines = reader->draft->lines.items;
    size_t count = reader->draft->lines.count, crowded = 0;
    for (size_t i = 1; i < count; i++)
        crowded += lines[i].number / USUAL_STEP == lines[i - 1].number / USUAL_STEP &&
                   lines[i].number > lines[i - 1].number;
    reader->crowding =
        lesser(least + lines_per_crowded_line * (float)crowded / (float)(count + 1), 1);
}

static bool has_disorder(const Draft *draft)
{
    for (size_t i = 1; i < draft->lines.count; i++)
        if (draft->lines.items[i].number <= draft->lines.items[i - 1].number)
            return true;
    return false;
}

/* Of going to the next multiple of `unit`, or less and less to one of those after it. */
static float of_multiple(uint32_t before, uint32_t number, uint32_t unit)
{
    uint32_t skipped = number / unit - before / unit;
    return number % unit == 0 ? 1 / ((float)skipped * (float)(skipped + 1)) : 0;
}

/* Many a program or a part of one ends just short of a round number, at 99, 399 or 9999. */
static float of_ending(uint32_t before, uint32_t number)
{
    const float share_of_all_nines = 0.02F, share_of_last_in_hundred = 0.01F;
    const uint32_t hundred = 100;
    bool is_all_nines = number == 99 || number == 999 || number == 9999;
    return is_all_nines ? share_of_all_nines
                        : share_of_last_in_hundred * of_multiple(before + 1, number + 1, hundred);
}

static Cost cost_after(const NumberReader *reader, uint32_t before, uint32_t number)
{
    static const struct {
        uint32_t unit;
        float share;
    } roundings[] = {{1, 0.15F}, {2, 0.03F}, {5, 0.17F}, {10, 0.4F}, {100, 0.17F}, {1000, 0.08F}};
    const float share_of_step_from_odd_number = 0.04F;
    if (number <= before)
        return OF_DISORDER + (number % USUAL_STEP == 0 ? 0 : cost_of(1.0F / USUAL_STEP));
    float rounded = of_ending(before, number);
    for (size_t i = 0; i < COUNT_OF(roundings); i++)
        rounded += roundings[i].share * of_multiple(before, number, roundings[i].unit) *
                   (roundings[i].unit < USUAL_STEP / 2 ? reader->crowding : 1);
    float share =
        before % reader->step == 0 ? reader->share_of_step : share_of_step_from_odd_number;
    return cost_of((number - before == reader->step ? share : 0) + (1 - share) * rounded);
}

static Cost cost_as_first(uint32_t number, float crowding)
{
    const float low_number = 0.03F;
    if (number <= 1)
        return cost_of(low_number);
    return cost_of(0.45F * of_multiple(0, number, 10) + 0.3F * of_multiple(0, number, 100) +
                   0.1F * of_multiple(0, number, 1000) + 0.05F * of_multiple(0, number, 5) +
                   0.04F * crowding * of_multiple(0, number, 1));
}

/* ---- What each number could be ---- */

bool line_number_is_in_digits(const Line *line)
{
    for (size_t i = 0; i < line->number_glyphs.count; i++) {
        Glyph glyph = line->number_glyphs.items[i];
        if (!ascii_is_digit(glyph.code) || (glyph.mark && glyph.mark->alternative_count > 0))
            return false;
    }
    return true;
}

/* Whether the line whose choices are those from `first` on may well have had a digit misread. */
static bool may_have_wrong_digit(const NumberReader *reader, size_t first)
{
    Cost best = COST_IMPOSSIBLE, with_wrong_digit = COST_IMPOSSIBLE;
    for (size_t node = first; node < reader->lattice.nodes.count; node++) {
        const Token *token = &reader->choices.items[node].token;
        Cost cost = reader->lattice.nodes.items[node].cost;
        best = lesser(best, cost);
        if (token->change_count > 0 && ascii_is_digit((int)token->changes[0].read))
            with_wrong_digit = lesser(with_wrong_digit, cost);
    }
    return with_wrong_digit < best + MOST_FOR_RIVAL;
}

/* Whether the number stands in its place so plainly that no other reading need be tried. The
 * choices of the line before are those from `before` on. */
static bool is_settled(const NumberReader *reader, size_t index, size_t before)
{
    const Draft *draft = reader->draft;
    const Line *line = &draft->lines.items[index];
    bool is_first = index == 0, is_last = index + 1 == draft->lines.count;
    if (line->number_glyphs.count == 0 || !draft_may_search(draft))
        return true;
    if (!line_number_is_in_digits(line) || reading_damage(&line->number_reading) != DAMAGE_NONE ||
        (!is_first && line[-1].number >= line->number) ||
        (!is_last && line[1].number <= line->number))
        return false;
    bool is_in_doubt = draft->damage.origin == PAGE_SCANNED ||
                       (draft->damage.origin == PAGE_PUBLISHED && reader->has_disorder);
    return !is_in_doubt || (line->number % reader->step == 0 && !is_first && !is_last &&
                            line[1].number - line[-1].number == 2 * reader->step &&
                            !may_have_wrong_digit(reader, before));
}

/* Where the line has `most` choices already, the dearest gives way. */
static void add_choice(NumberReader *reader, size_t first, size_t most, Choice choice)
{
    const float roundness = choice.value % USUAL_STEP == 0 ? 3 : 0;
    choice.cost_alone = choice.token.damage_cost - roundness;
    Choice *dearest = NULL;
    for (size_t i = first; i < reader->choices.count; i++) {
        Choice *other = &reader->choices.items[i];
        if (other->value == choice.value) {
            *other = other->cost_alone <= choice.cost_alone ? *other : choice;
            return;
        }
        dearest = !dearest || other->cost_alone > dearest->cost_alone ? other : dearest;
    }
    if (reader->choices.count - first < most)
        LIST_ADD(&reader->choices, choice);
    else if (dearest && dearest->cost_alone > choice.cost_alone)
        *dearest = choice;
}

/* A speck before or after the digits is part of the same edit. */
static bool read_with_stray(Lexer *lexer, Offer *offer)
{
    const CharacterGraph *graph = &lexer->graph;
    for (const Edge *edge = edges_from(graph, offer->end); edge < edges_end(graph, offer->end);
         edge++) {
        if (edge->kind != EDGE_STRAY || edge->to != point_before(graph->glyph_count))
            continue;
        offer->token.damage_cost += edge->damage_cost.cost;
        offer->token.damage = DAMAGE_STRAY;
        return true;
    }
    return false;
}

static void expect(NumberReader *reader, long number)
{
    if (number < 0 || number > reader->draft->dialect->limits.max_line_number)
        return;
    char digits[NUMBER_SIZE];
    snprintf(digits, sizeof digits, "%u", (unsigned)number);
    word_tree_add(&reader->expected, digits, number + 1);
}

static void expect_after(NumberReader *reader, long number)
{
    static const long units[] = {5, 10, 100, 1000};
    expect(reader, number + reader->step);
    for (size_t i = 0; i < COUNT_OF(units); i++)
        expect(reader, (number / units[i] + 1) * units[i]);
}

/* The choices of the line before are those from `before` on. */
static void list_expected(NumberReader *reader, size_t index, size_t before)
{
    const Draft *draft = reader->draft;
    const LatticeNode *nodes = reader->lattice.nodes.items;
    size_t end = reader->lattice.nodes.count;
    reader->expected.count = 0;
    for (size_t node = before; node < end; node++) {
        size_t cheaper = 0;
        for (size_t other = before; other < end; other++)
            cheaper += nodes[other].cost < nodes[node].cost;
        if (cheaper < LEADING_CHOICES)
            expect_after(reader, reader->choices.items[node].value);
    }
    for (size_t k = 1; k <= NEARBY_LINES && index + k < draft->lines.count; k++)
        expect(reader, (long)draft->lines.items[index + k].number - (long)(k * reader->step));
}

/* Any misreading is tried that gives an expected number, and only a common one for the others. */
static void add_offers(NumberReader *reader, size_t index, size_t first, bool are_expected)
{
    Draft *draft = reader->draft;
    const Line *line = &draft->lines.items[index];
    Lexer *lexer = &draft->search.lexer;
    bool is_damaged = draft->damage.origin == PAGE_SCANNED || !line_number_is_in_digits(line);
    lexer_start(lexer, line, &line->number_glyphs,
                scope_of_line(are_expected ? REACH_VERIFIED : REACH_LIKELY, reader->surcharge));
    if (lexer_failed(lexer))
        return;
    lexer->beam = BEAM;
    lexer_move_to(lexer, 0);
    uint32_t i = are_expected ? lexer_offers_among(lexer, &reader->expected)
                              : lexer_offers(lexer, OFFERS_OF_NUMERALS);
    for (; i != 0; i = lexer->offers.items[i].next) {
        Offer offer = lexer->offers.items[i];
        if (offer.value < 0 || (offer.token.damage >= DAMAGE_LOST && !is_damaged) ||
            offer.value > draft->dialect->limits.max_line_number ||
            (offer.end != point_before(line->number_glyphs.count) &&
             !read_with_stray(lexer, &offer)))
            continue;
        if (offer.token.doubt > 0 && offer.token.damage == DAMAGE_NONE)
            offer.token.damage = DAMAGE_ADDED_SPACE;
        add_choice(reader, first, are_expected ? SIZE_MAX : MAX_CHOICES,
                   (Choice){.line = index, .value = offer.value, .token = offer.token});
    }
}

static void list_choices(NumberReader *reader, size_t index, size_t before)
{
    const Line *line = &reader->draft->lines.items[index];
    size_t first = reader->choices.count;
    Choice as_it_is = {.line = index, .value = line->number};
    if (line->number_reading.tokens.count > 0)
        as_it_is.token = line->number_reading.tokens.items[0];
    else if (!line_number_is_in_digits(line))
        as_it_is.token.damage = DAMAGE_MISREAD;
    if (!is_settled(reader, index, before)) {
        as_it_is.token.damage_cost = OF_FIRST_READING;
        list_expected(reader, index, before);
        add_offers(reader, index, first, false);
        add_offers(reader, index, first, true);
    }
    add_choice(reader, first, SIZE_MAX, as_it_is);
}

/* A target that has had a digit changed was made to fit the numbers, and is no evidence for them.
 */
static void list_targets(NumberReader *reader)
{
    const Draft *draft = reader->draft;
    for (Cursor at = {0}; draft_seek(draft, &at); at.token++) {
        const Token *token = draft_token(draft, at);
        if (token_is_a(token, TERMINAL_LINE) && token->damage == DAMAGE_NONE)
            table_set(&reader->targets, reading_value(&draft->lines.items[at.line].reading, token),
                      1);
    }
}

/* ---- All the numbers ---- */

/* Of the page showing a number's glyphs, given how it showed those of the number before. */
static Cost cost_of_glyphs(const NumberReader *reader, const Token *before, const Token *token)
{
    uint16_t row = token->changes[0].row;
    if (token->change_count == 0 || before->change_count == 0 || row == 0 ||
        row != before->changes[0].row || !ascii_is_digit((int)token->changes[0].read))
        return token->damage_cost;
    Cost usual = page_damage_of_row(&reader->draft->damage, row).cost;
    return token->damage_cost - greater(usual - OF_REPEATED_MISREADING, 0);
}

static void build_lattice(NumberReader *reader)
{
    Lattice *lattice = &reader->lattice;
    lattice_reset(lattice);
    LIST_ADD(&reader->choices, (Choice){0});
    size_t before = 0, first = 1;
    for (size_t i = 0;
         i < reader->draft->lines.count && !reader->choices.failed && !lattice_failed(lattice);
         i++) {
        list_choices(reader, i, before);
        for (size_t to = first; to < reader->choices.count && lattice_add_node(lattice); to++) {
            const Choice *choice = &reader->choices.items[to];
            Cost gain = table_get(&reader->targets, choice->value) ? GAIN_FROM_JUMP : 0;
            for (size_t from = before; from < first; from++) {
                const Choice *earlier = &reader->choices.items[from];
                Cost cost = i == 0 ? cost_as_first(choice->value, reader->crowding)
                                   : cost_after(reader, earlier->value, choice->value);
                cost += cost_of_glyphs(reader, &earlier->token, &choice->token) - gain;
                lattice_add_arc(lattice, from, to, TRUST * cost);
            }
            reader->draft->search.lexer.effort += first - before;
        }
        before = first;
        first = reader->choices.count;
    }
    uint32_t end = lattice_add_node(lattice);
    for (size_t from = before; from < first && end != 0; from++)
        lattice_add_arc(lattice, from, end, 0);
    if (end != 0)
        lattice_finish(lattice, end);
}

static Spelling store_value(Reading *reading, uint32_t value)
{
    char digits[NUMBER_SIZE];
    return spelling_store(&reading->spellings, digits,
                          snprintf(digits, sizeof digits, "%u", (unsigned)value));
}

/* The likeliest other choice for the same line, or 0. */
static size_t find_rival(const NumberReader *reader, size_t node)
{
    const Choice *choices = reader->choices.items;
    const LatticeNode *nodes = reader->lattice.nodes.items;
    size_t rival = 0, at = node;
    while (at > 1 && choices[at - 1].line == choices[node].line)
        at--;
    for (; at < reader->choices.count && choices[at].line == choices[node].line; at++)
        if (at != node && (rival == 0 || nodes[at].probability > nodes[rival].probability))
            rival = at;
    return rival;
}

/* `rival` is another value that it could have, or -1. */
static void give_number(Draft *draft, Line *line, uint32_t value, Token token, long rival)
{
    Reading *reading = &line->number_reading;
    page_damage_count(&draft->damage, reading, -1);
    reading_clear(reading);
    line->number = value;
    token.terminal =
        grammar_terminal(&draft->grammar, grammar_find_class(&draft->grammar, TERMINAL_NUMERAL));
    token.spelling = store_value(reading, value);
    token.rival = rival >= 0 ? store_value(reading, rival) : (Spelling){0};
    if (!reading->spellings.failed)
        LIST_ADD(&reading->tokens, token);
    page_damage_count(&draft->damage, reading, +1);
}

static bool shows_a_digit(const Line *line)
{
    for (size_t i = 0; i < line->number_glyphs.count; i++)
        if (ascii_is_digit(line->number_glyphs.items[i].code))
            return true;
    return false;
}

/* Whether the order does little to bear out an edited number: it jumps ahead, not to a hundred,
 * and either is not round or was made without one printed digit. */
static bool is_far_fetched(const NumberReader *reader, Choice choice)
{
    const Line *line = &reader->draft->lines.items[choice.line];
    uint32_t step = reader->step > USUAL_STEP ? reader->step : USUAL_STEP;
    return choice.line > 0 && choice.value > line[-1].number + step &&
           choice.value % MAX_USUAL_STEP != 0 &&
           (choice.value % (USUAL_STEP / 2) != 0 || !shows_a_digit(line));
}

static void take_choice(NumberReader *reader, size_t node)
{
    Draft *draft = reader->draft;
    Choice choice = reader->choices.items[node];
    Line *line = &draft->lines.items[choice.line];
    const float least = draft->has_misreadings ? 0.7F : 0.95F;
    choice.token.is_guess = false;
    choice.token.certainty = reader->lattice.nodes.items[node].probability;
    if (draft->damage.origin != PAGE_SCANNED && line_number_is_in_digits(line) &&
        choice.token.certainty < least)
        return; /* the author may have numbered it so */
    bool is_in_disorder = choice.line > 0 && line[-1].number >= choice.value;
    if ((is_in_disorder || is_far_fetched(reader, choice)) && choice.token.damage != DAMAGE_NONE)
        token_make_guess(&choice.token, CERTAINTY_IN_DISORDER);
    size_t rival = find_rival(reader, node);
    give_number(draft, line, choice.value, choice.token,
                rival ? (long)reader->choices.items[rival].value : -1);
}

static char first_digit(const Line *line)
{
    const Reading *reading = &line->number_reading;
    return reading->tokens.count > 0 ? *reading_text(reading, reading->tokens.items->spelling) : 0;
}

static bool has_other_first_digit(const Line *line)
{
    uint8_t printed = line->number_glyphs.count > 0 ? line->number_glyphs.items[0].code : 0;
    return ascii_is_digit(printed) && first_digit(line) != 0 && first_digit(line) != (char)printed;
}

/* The order bears a number out only as far as the first is right. Where 130 is read as 430 in a
 * listing that starts at 400, each 4 may as well be a 1. */
static void doubt_unanchored_numbers(Draft *draft)
{
    Line *lines = draft->lines.items;
    bool is_unanchored = false;
    for (size_t i = 0; i < draft->lines.count; i++)
        is_unanchored |= has_other_first_digit(&lines[i]) && first_digit(&lines[0]) > '1' &&
                         first_digit(&lines[i]) == first_digit(&lines[0]) &&
                         lines[i].number - lines[0].number < lines[0].number;
    for (size_t i = 0; i < draft->lines.count && is_unanchored; i++) {
        Token *token = lines[i].number_reading.tokens.items;
        if (lines[i].number_reading.tokens.count > 0 && token_is_edit(token))
            token_make_guess(token, CERTAINTY_IN_DISORDER);
    }
}

void line_numbers_read(Draft *draft, Cost surcharge)
{
    NumberReader reader = {.draft = draft, .surcharge = surcharge};
    find_usual_step(&reader);
    find_crowding(&reader);
    reader.has_disorder = has_disorder(draft);
    list_targets(&reader);
    build_lattice(&reader);
    Lattice *lattice = &reader.lattice;
    uint32_t path = lattice_next_path(lattice);
    if (lattice_failed(lattice) || reader.choices.failed || reader.targets.failed ||
        reader.expected.failed) {
        draft->has_failed = true;
    } else if (path != 0) {
        lattice_weigh(lattice);
        for (; lattice->tails.items[path].rest != 0; path = lattice->tails.items[path].rest)
            take_choice(&reader, lattice->arcs.items[lattice->tails.items[path].arc].to);
        doubt_unanchored_numbers(draft);
    }
    lattice_free(lattice);
    LIST_FREE(&reader.choices);
    LIST_FREE(&reader.expected);
    table_free(&reader.targets);

    evidence_forget_lines(&draft->evidence);
    for (size_t i = 0; i < draft->lines.count; i++)
        evidence_add_line(&draft->evidence, draft->lines.items[i].number);
}

bool line_numbers_are_plain(const Draft *draft)
{
    const Line *lines = draft->lines.items;
    for (size_t i = 0; i < draft->lines.count; i++)
        if (!line_number_is_in_digits(&lines[i]) ||
            reading_damage(&lines[i].number_reading) != DAMAGE_NONE ||
            lines[i].number % (USUAL_STEP / 2) != 0 ||
            (i > 0 && lines[i - 1].number >= lines[i].number))
            return false;
    return true;
}

/* ---- Slashed zeros ---- */

static bool may_end_in_zero(const Line *line)
{
    uint32_t last_digit = line->number % USUAL_STEP;
    return line->number > USUAL_STEP && line->number_glyphs.count > 0 &&
           line_number_is_in_digits(line) && last_digit % (USUAL_STEP / 2) != 0 &&
           misreading_is_likely('0', '0' + last_digit);
}

static bool goes_up_by_ten(const Line *line)
{
    return line->number / USUAL_STEP == line[-1].number / USUAL_STEP + 1;
}

bool line_numbers_may_be_authors(const Draft *draft)
{
    const Line *lines = draft->lines.items;
    for (size_t i = 0; i < draft->lines.count; i++)
        if (!lines[i].parses_as_printed || !line_number_is_in_digits(&lines[i]) ||
            lines[i].number % USUAL_STEP != lines[0].number % USUAL_STEP)
            return false;
    return !draft->has_marks && draft->lines.count > LEAST_ODD_NUMBERS &&
           may_end_in_zero(&lines[draft->lines.count - 1]);
}

static bool shows_a_zero(const Draft *draft)
{
    for (size_t i = 0; i < draft->lines.count; i++) {
        const GlyphList *glyphs = &draft->lines.items[i].glyphs;
        for (size_t at = 0; at < glyphs->count; at++)
            if (glyphs->items[at].code == '0')
                return true;
    }
    return false;
}

/* How often the digit stands in the program's numbers, those of lines aside. */
static size_t count_digit(const Draft *draft, char digit)
{
    size_t count = 0;
    for (Cursor at = {0}; draft_seek(draft, &at); at.token++) {
        const Token *token = draft_token(draft, at);
        if ((token_is_numeral(token) && !token_is_a(token, TERMINAL_LINE)) ||
            token_is_a(token, TERMINAL_DATUM))
            for (const char *text = draft_spelling(draft, at); *text; text++)
                count += *text == digit;
    }
    return count;
}

/* A scanner that misread the zero of every line number would not have spared the others. */
static bool has_lost_its_zeros(const Draft *draft)
{
    char last_digit = (char)('0' + draft->lines.items[0].number % USUAL_STEP);
    return !shows_a_zero(draft) && count_digit(draft, last_digit) >= LEAST_ODD_NUMBERS;
}

bool line_numbers_suspect_zeros(Draft *draft)
{
    if (line_numbers_may_be_authors(draft) && !has_lost_its_zeros(draft))
        return false;
    const float least_by_ten = 0.45F, least_odd = 0.15F, most_within_ten = 0.1F, certainty = 0.9F;
    Line *lines = draft->lines.items;
    float count = (float)draft->lines.count, by_ten = 0, within_ten = 0, odd = 0;
    for (size_t i = 1; i < draft->lines.count; i++) {
        by_ten += (float)goes_up_by_ten(&lines[i]);
        within_ten += (float)(lines[i].number / USUAL_STEP == lines[i - 1].number / USUAL_STEP);
        odd += (float)(goes_up_by_ten(&lines[i]) && may_end_in_zero(&lines[i]));
    }
    if (odd < LEAST_ODD_NUMBERS || odd < least_odd * count || by_ten < least_by_ten * count ||
        within_ten > most_within_ten * count)
        return false;
    for (size_t i = 0; i < draft->lines.count; i++) {
        if (!may_end_in_zero(&lines[i]))
            continue;
        Change change = {.read = '0' + lines[i].number % USUAL_STEP, .printed = '0'};
        Token token = {.damage = DAMAGE_MISREAD,
                       .certainty = certainty,
                       .change_count = 1,
                       .changes = {change}};
        give_number(draft, &lines[i], lines[i].number / USUAL_STEP * USUAL_STEP, token, -1);
    }
    return true;
}
