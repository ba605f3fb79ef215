/* What a line is likely to be depends on the rest of the program, and what a misreading costs on
 * the rest of the page, so the lines are read in several rounds:
 *
 * 1. all lines as printed;
 * 2. those that do not parse, which shows whether a scanner has been at work, and its habits;
 * 3. on a scanned page all lines, and on any other those that are at odds with the program;
 * 4. those still in doubt, now with the phrases that the program repeats. */
#include "repair/mend.h"

#include "repair/assembly_listing.h"
#include "repair/authors_mistakes.h"
#include "repair/blemishes.h"
#include "repair/changed_digits.h"
#include "repair/choose.h"
#include "repair/line_numbers.h"
#include "repair/look_alikes.h"
#include "repair/loops.h"
#include "repair/lost_values.h"
#include "repair/oddities.h"
#include "repair/printed_checksums.h"
#include "repair/respellings.h"
#include "repair/scopes.h"

enum {
    LEAST_SIGNS_OF_SCAN = 3,
    LINES_PER_SIGN_OF_SCAN = 40,
    MOST_LINES_WITHOUT_ZERO = 7, /* a longer listing that shows none has had them misread */
    MAX_MISTAKES_PER_LINE = 4
};

static const float FAULTS_PER_BROKEN_LINE = 2;

/* So many signs of a scanner show a misreading, even if a person could have typed each. */
static const float least_typable_signs[] = {
    [PAGE_TYPED] = 1.5F, [PAGE_PUBLISHED] = 1.3F, [PAGE_SCANNED] = 0};

/* As signs of a scanner. They are less than 1, since the line may have been sound. */
static const float WEIGHT_OF_EDIT_TO_LEGAL_LINE = 0.5F, WEIGHT_OF_NUMBER_IN_DIGITS = 0.8F;

/* For each edit to a line that parses: that the page was scanned at all, against its looks. */
static const Cost of_hidden_scanner[] = {
    [PAGE_TYPED] = 3, [PAGE_PUBLISHED] = 0, [PAGE_SCANNED] = 0};

/* On a scanned page that is damaged less than this, what parses and fits the program is sound. */
static const float LEAST_SEVERITY_OF_HIDDEN_DAMAGE = 0.3F;

/* A doubt up to this cost, such as that of a name that is set and never read, is too common in
 * sound programs to be worth reading the line again. */
static const Cost MOST_SLIGHT_DOUBT = 3;

static void count_line(Draft *draft, const Line *line, int change)
{
    evidence_count(&draft->evidence, line, change);
    page_damage_count(&draft->damage, &line->reading, change);
}

/* ---- As printed ---- */

/* Where BASIC's own tokenizer differs from our grammar, it is right. */
static void ask_tokenizer(Draft *draft, Line *line)
{
    TokenizeOutcome outcome = draft_tokenize(draft, line, &line->reading);
    if (outcome == LINE_STORED_AS_ERROR) {
        reading_clear(&line->reading);
        line->parses_as_printed = false;
    }
    line->is_beyond_grammar = outcome == LINE_STORED && !line->parses_as_printed;
}

static void read_as_printed(Draft *draft, Line *line)
{
    Search *search = &draft->search;
    if (search_line(search, line, scope_of_line(REACH_AS_PRINTED, 0)))
        search_reading(search, lattice_next_path(&search->lattice), &line->reading);
    line->stuck_at = search->furthest;
    line->parses_as_printed = line->reading.tokens.count > 0;
    if (draft->dialect->habits.checks_lines_on_entry)
        ask_tokenizer(draft, line);
}

void mend_nothing(Draft *draft)
{
    for (size_t i = 0; i < draft->lines.count; i++) {
        read_as_printed(draft, &draft->lines.items[i]);
        count_line(draft, &draft->lines.items[i], +1);
    }
}

void mend_undo(Draft *draft)
{
    for (size_t i = 0; i < draft->lines.count; i++)
        reading_clear(&draft->lines.items[i].reading);
}

/* ---- One line ---- */

static bool may_hide_damage(const Draft *draft)
{
    return draft->has_marks || draft->damage.severity >= LEAST_SEVERITY_OF_HIDDEN_DAMAGE ||
           page_damage_confuses_digits(&draft->damage);
}

static bool differs_from_assembly(const Line *line, const Reading *reading)
{
    for (size_t i = 0; i < reading->tokens.count && line->assembled.count > 0; i++) {
        const Token *token = &reading->tokens.items[i];
        int value = token_is_a(token, TERMINAL_DATUM) ? line_assembled_value(line, token) : -1;
        if (value >= 0 && value != reading_value(reading, token))
            return true;
    }
    return false;
}

static bool is_refuted(Draft *draft, const Line *line, const Reading *reading)
{
    return checksum_fails(draft, line, reading) || differs_from_assembly(line, reading);
}

static bool search_and_choose(Draft *draft, const Line *line, Scope scope)
{
    return search_line(&draft->search, line, scope) && choose_reading(draft, line, &draft->best);
}

/* Leaves the reading in the draft's `best`. The wider reaches take far longer, so each is tried
 * only where the one before leaves something amiss. An `earlier` reading, if it is not NULL, was
 * made with much the same evidence, and has shown that already. */
static bool find_best(Draft *draft, const Line *line, GlyphRange range, const Reading *earlier)
{
    Cost surcharge = line->parses_as_printed ? of_hidden_scanner[draft->damage.origin] : 0;
    Scope scope = scope_of_range(REACH_LIKELY, range, surcharge);
    scope.is_rough = !draft->evidence.is_complete && may_hide_damage(draft);
    if (earlier && !is_refuted(draft, line, earlier) && scope_widen(draft, earlier, &scope))
        scope.likely = range;
    bool is_found = search_and_choose(draft, line, scope);
    if (!draft->evidence.is_complete || (is_found && checksum_holds(draft, line, &draft->best)))
        return is_found;
    if (!is_found)
        return search_and_choose(draft, line, scope_of_line(REACH_WIDE, surcharge));
    if (is_refuted(draft, line, &draft->best))
        return search_and_choose(draft, line, scope_of_line(REACH_VERIFIED, surcharge));
    return scope.reach == REACH_WIDE || !scope_widen(draft, &draft->best, &scope) ||
           search_and_choose(draft, line, scope);
}

static bool find_best_beside_mistakes(Draft *draft, Line *line, GlyphRange range)
{
    for (size_t i = 0; i < line->glyphs.count; i++)
        line->glyphs.items[i].is_as_typed = false;
    buffer_truncate(&line->suggestion, 0);
    bool is_found =
        find_best(draft, line, range, draft->evidence.uses_phrases ? &line->reading : NULL);
    for (int i = 0; is_found && draft->evidence.is_complete; i++) {
        if (!authors_mistakes_mark(draft, line, &draft->best))
            break;
        is_found = i < MAX_MISTAKES_PER_LINE && find_best(draft, line, range, &draft->best);
    }
    return is_found;
}

static bool changes_sign(const Reading *reading)
{
    for (size_t i = 0; i < reading->tokens.count; i++) {
        const Token *token = &reading->tokens.items[i];
        if (token_is_edit(token) && token_is_a(token, TERMINAL_WORD) && token->spelling.length == 1)
            return true;
    }
    return false;
}

static bool is_as_certain_as(const Reading *reading, float least)
{
    for (size_t i = 0; i < reading->tokens.count; i++) {
        const Token *token = &reading->tokens.items[i];
        if (token->damage != DAMAGE_NONE && token->certainty < least)
            return false;
    }
    return true;
}

/* Without a scanner, a line that parses is changed only for what is all but certain. Its signs are
 * the author's, however unusual, unless it is printed and at odds with the program. */
static bool may_replace(Draft *draft, const Line *line, const Reading *reading, bool had_doubts)
{
    static const float least_certainty[] = {[PAGE_TYPED] = 0.98F, [PAGE_PUBLISHED] = 0.85F};
    const float least_by_checksum = 0.5F; /* below it, the sum is likely to hold by chance */
    PageOrigin origin = draft->damage.origin;
    if (line->parses_as_printed && changed_digits_overrule_scanner(line, reading))
        return false;
    if (!line->parses_as_printed || origin == PAGE_SCANNED)
        return true;
    if (reading_damage(reading) == DAMAGE_UNREADABLE)
        return false;
    if (checksum_is_printed(draft, line))
        return is_as_certain_as(reading, least_by_checksum);
    if (!draft->has_misreadings && reading_damage(reading) == DAMAGE_LOST)
        return false;
    return is_as_certain_as(reading, least_certainty[origin]) &&
           (!changes_sign(reading) || (origin == PAGE_PUBLISHED && had_doubts));
}

/* A line is no evidence for itself, so its counts are taken out while it is read. */
static void mend_line(Draft *draft, size_t index, GlyphRange range)
{
    Line *line = &draft->lines.items[index];
    line->was_passed_over = !draft_may_search(draft) && line->reading.tokens.count == 0;
    if (!draft_may_search(draft) || line->is_beyond_grammar ||
        line_was_refused(line, draft->dialect) ||
        (line->parses_as_printed && reading_damage(&line->reading) == DAMAGE_NONE &&
         checksum_holds(draft, line, &line->reading)))
        return;
    bool had_doubts = reading_damage(&line->reading) != DAMAGE_NONE ||
                      likelihood_has_doubts(&draft->evidence, &line->reading);
    count_line(draft, line, -1);
    evidence_focus(&draft->evidence, draft->lines.items, index);
    bool is_found = find_best_beside_mistakes(draft, line, range);
    bool is_taken = is_found && may_replace(draft, line, &draft->best, had_doubts);
    line->is_fully_read = is_taken && draft->evidence.is_complete &&
                          draft->damage.origin != PAGE_TYPED &&
                          reading_damage(&draft->best) < DAMAGE_UNREADABLE;
    if (is_taken)
        reading_swap(&line->reading, &draft->best);
    else if (!line->parses_as_printed)
        reading_clear(&line->reading);
    count_line(draft, line, +1);
}

/* ---- The page ---- */

/* One wrong digit for another is a slip that anyone may make, and so is a line out of its order. */
static ScannerSigns signs_in_number(const Line *line)
{
    if (reading_damage(&line->number_reading) == DAMAGE_NONE)
        return (ScannerSigns){0};
    bool is_typable = line_number_is_in_digits(line);
    return (ScannerSigns){is_typable ? WEIGHT_OF_NUMBER_IN_DIGITS : 1, !is_typable};
}

static void judge_origin(Draft *draft)
{
    float signs = 0;
    for (size_t i = 0; i < draft->lines.count; i++) {
        const Line *line = &draft->lines.items[i];
        float weight = line->parses_as_printed ? WEIGHT_OF_EDIT_TO_LEGAL_LINE : 1;
        bool may_be_typed = signs < LEAST_SIGNS_OF_SCAN || !draft->is_surely_misread;
        ScannerSigns in_text = signs_of_scanner(draft, line, may_be_typed);
        ScannerSigns in_number = signs_in_number(line);
        signs += weight * in_text.weight + in_number.weight;
        draft->is_surely_misread |= in_text.has_untypable || in_number.has_untypable;
        if (draft->damage.origin == PAGE_TYPED && line_shows_typesetting(line))
            draft->damage.origin = PAGE_PUBLISHED;
    }
    signs += blemishes_weigh(draft);
    draft->is_surely_misread |=
        draft->damage.origin == PAGE_PUBLISHED && signs >= LEAST_SIGNS_OF_SCAN;
    draft->has_misreadings = (draft->is_surely_misread && signs >= 1) ||
                             signs >= least_typable_signs[draft->damage.origin];
    if (signs >= LEAST_SIGNS_OF_SCAN && signs * LINES_PER_SIGN_OF_SCAN >= (float)draft->lines.count)
        draft->damage.origin = PAGE_SCANNED;
    else if (draft->has_misreadings && draft->damage.origin == PAGE_TYPED)
        draft->damage.origin = PAGE_PUBLISHED;
}

static void read_numbers(Draft *draft)
{
    line_numbers_read(draft, of_hidden_scanner[draft->damage.origin]);
}

static void mend_broken_lines(Draft *draft)
{
    size_t broken = 0;
    for (size_t i = 0; i < draft->lines.count; i++)
        broken += !draft->lines.items[i].parses_as_printed;
    if (line_numbers_suspect_zeros(draft))
        draft->damage.origin = PAGE_SCANNED;
    draft->is_surely_misread = draft->damage.origin == PAGE_SCANNED;
    page_damage_assess(&draft->damage, FAULTS_PER_BROKEN_LINE * (float)broken);
    read_numbers(draft);
    checksums_choose_scheme(draft);
    for (size_t i = 0; i < draft->lines.count; i++)
        if (!draft->lines.items[i].parses_as_printed)
            mend_line(draft, i, scope_after_fault(&draft->lines.items[i]));
    judge_origin(draft);
}

/* That a value is lost can be settled too, though no search will find it. */
static bool is_unsettled(const Reading *reading)
{
    for (size_t i = 0; i < reading->tokens.count; i++) {
        const Token *token = &reading->tokens.items[i];
        if (!token_is_settled(token) ||
            (token_is_unmended(token) && token->damage != DAMAGE_LOST_VALUE))
            return true;
    }
    return false;
}

/* Many a sound program has a name that is never set or never read. Until the page has shown a
 * misreading, such a name is suspect only if it looks like something else. */
static bool is_at_odds(Draft *draft, const Line *line)
{
    const Reading *reading = &line->reading;
    for (size_t i = 0; i < reading->tokens.count; i++) {
        const Token *token = &reading->tokens.items[i];
        if (!likelihood_doubts(&draft->evidence, reading, token))
            continue;
        if (draft->has_misreadings || !token_is_a(token, TERMINAL_NAME) || token->doubt > 0 ||
            look_alikes_exist(&draft->search.lexer, line, token))
            return true;
    }
    return false;
}

static bool is_in_doubt(Draft *draft, const Line *line)
{
    return line->reading.tokens.count == 0 || is_unsettled(&line->reading) ||
           (draft->has_misreadings && oddities_cost(&draft->grammar, &line->reading) > 0) ||
           is_at_odds(draft, line) || is_refuted(draft, line, &line->reading);
}

static void start_round(Draft *draft)
{
    page_damage_assess(&draft->damage, 0);
    if (!draft->has_misreadings)
        return;
    if (may_hide_damage(draft) || !line_numbers_are_plain(draft))
        read_numbers(draft);
    checksums_choose_scheme(draft);
}

static void mend_every_suspect_line(Draft *draft)
{
    start_round(draft);
    draft->evidence.is_complete = true;
    bool is_all_suspect = draft->damage.origin == PAGE_SCANNED && may_hide_damage(draft);
    for (size_t i = 0; i < draft->lines.count; i++) {
        const Line *line = &draft->lines.items[i];
        bool may_be_authors = !line->parses_as_printed && draft->damage.origin != PAGE_SCANNED;
        if (is_all_suspect)
            mend_line(draft, i, ALL_GLYPHS);
        else if (!line->is_fully_read && (may_be_authors || is_in_doubt(draft, line)))
            mend_line(draft, i, scope_in_doubt(&draft->evidence, line));
    }
}

static bool has_grave_doubt(const Reading *reading)
{
    for (size_t i = 0; i < reading->tokens.count; i++)
        if (reading->tokens.items[i].doubt > MOST_SLIGHT_DOUBT)
            return true;
    return false;
}

static bool may_gain_from_phrases(Draft *draft, const Line *line)
{
    const Reading *reading = &line->reading;
    Damage damage = reading_damage(reading);
    if (damage == DAMAGE_NONE)
        return draft->has_misreadings && is_unsettled(reading);
    if (damage == DAMAGE_UNREADABLE && draft->damage.origin == PAGE_SCANNED)
        return false;
    if (!line->is_fully_read)
        return is_in_doubt(draft, line);
    return is_unsettled(reading) || has_grave_doubt(reading) || is_refuted(draft, line, reading);
}

static void mend_with_phrases(Draft *draft)
{
    start_round(draft);
    for (size_t i = 0; i < draft->lines.count; i++) {
        const Line *line = &draft->lines.items[i];
        if (!may_gain_from_phrases(draft, line))
            continue;
        for (size_t k = 0; k < draft->lines.count && !draft->evidence.uses_phrases; k++)
            evidence_count_phrases(&draft->evidence, &draft->lines.items[k].reading, +1);
        draft->evidence.uses_phrases = true;
        mend_line(draft, i, scope_in_doubt(&draft->evidence, line));
    }
}

static void doubt_edits(Reading *reading)
{
    const float most_certainty = 0.8F;
    for (size_t i = 0; i < reading->tokens.count; i++) {
        Token *token = &reading->tokens.items[i];
        if (token_is_edit(token))
            token_make_guess(token, most_certainty);
    }
}

void mend_all(Draft *draft, const Page *page)
{
    mend_nothing(draft);
    bool may_be_sound = line_numbers_may_be_authors(draft);
    mend_broken_lines(draft);
    assembly_listing_match(draft, page);
    PageOrigin origin = draft->damage.origin;
    mend_every_suspect_line(draft);
    judge_origin(draft);
    if (origin != PAGE_SCANNED && draft->damage.origin == PAGE_SCANNED)
        mend_every_suspect_line(draft);
    mend_with_phrases(draft);
    lost_values_fill(draft);
    respellings_doubt(draft);
    changed_digits_doubt(draft);
    assembly_listing_doubt(draft);
    if (draft->damage.origin != PAGE_TYPED && !draft->has_marks)
        loops_doubt_ones(draft);
    for (size_t i = 0; i < draft->lines.count && may_be_sound; i++) {
        if (draft->lines.count <= MOST_LINES_WITHOUT_ZERO)
            doubt_edits(&draft->lines.items[i].number_reading);
        doubt_edits(&draft->lines.items[i].reading);
    }
}
