#include "find/errata.h"

#include "base/compiler.h"
#include "find/mentions.h"
#include "find/seams.h"
#include "find/sentence.h"

enum {
    MAX_PROGRAMS_BACK = 12,
    SHORTEST_TARGET = 2, /* lines */
    LAST_SENTENCE = 60,
    ROUND_START = 100, /* an example may start there, but hardly at 20 or 130 */
    MAX_PIECES_COMPARED = 2000
};

/* ---- What the text says ---- */

bool errata_are_announced(Slice gap)
{
    static const char *const words[] = {
        " add ",   "add th",           "add line",    "adding",      "chang",
        "replac",  "insert",           "substitut",   "optional",    "instead",
        "modif",   "correction",       "should read", "should be:",  "errat",
        "retype",  "should have read", "corrected",   "amend",       "alter ",
        "altered", "in place of",      "the fix",     "to fix",      "Capute",
        " add:",   "must read",        "delete line", "remove line", "not type",
        "n't type"};
    return slice_holds_any(gap, words, COUNT_OF(words));
}

/* These are common around any listing, and so count only for a few lines whose numbers lie within
 * a listing's. */
static bool hints_at_change(Slice text)
{
    static const char *const words[] = {" line",  "\nline",  " use",     " try",
                                        " bug",   "mistake", "misprint", "omitted",
                                        " merge", "improve", "original", "Korrektur"};
    return slice_holds_any(sentence_tail(text, LAST_SENTENCE), words, COUNT_OF(words));
}

/* As in "change these lines", but not "change it to this" or "these lines change the colour". */
static bool orders_change_of_lines(Slice text)
{
    static const char *const verbs[] = {"change", "replace", "substitute", "retype", "correct",
                                        "alter",  "amend",   "insert",     "add",    "make"};
    static const char *const objects[] = {" line",
                                          " lines",
                                          " this line",
                                          " these lines",
                                          " these two lines",
                                          " these three lines",
                                          " the following lines",
                                          " these changes",
                                          " the following changes",
                                          " these corrections"};
    static const char *const readings[] = {"lines should read", "lines should be",
                                           "lines must read"};
    Slice sentence = sentence_last(text);
    for (Slice word = sentence; word.at < word.end; word = sentence_next_word(word)) {
        size_t verb = sentence_any_length(word, verbs, COUNT_OF(verbs));
        if (verb > 0 && sentence_any_length(slice_skip(word, verb), objects, COUNT_OF(objects)) > 0)
            return true;
    }
    return sentence_has_any(sentence, readings, COUNT_OF(readings));
}

/* ---- What the lines show ---- */

static bool overlaps(const PageProgram *patch, const PageProgram *listing)
{
    return patch->first_number <= listing->last_number &&
           patch->last_number >= listing->first_number;
}

/* Lines that start where the listing does, and are nearly as many, are a new version of it, unless
 * the text says that they are lines to change. */
static bool may_change(const Run *run, const PageProgram *listing)
{
    const PageProgram *patch = &run->program;
    if (listing->is_patch || listing->is_quotation || !listing->is_sound ||
        listing->line_count < SHORTEST_TARGET)
        return false;
    bool is_new_version = patch->first_number <= listing->first_number && patch->line_count > 1 &&
                          patch->line_count * 2 > listing->line_count;
    return (patch->line_count <= listing->line_count && !is_new_version) ||
           (overlaps(patch, listing) && orders_change_of_lines(run->gap));
}

static bool are_same_but_for_blanks(Slice a, Slice b)
{
    for (;; a.at++, b.at++) {
        a = slice_skip_blanks(a);
        b = slice_skip_blanks(b);
        if (a.at == a.end || b.at == b.end || slice_peek(a, 0) != slice_peek(b, 0))
            return a.at == a.end && b.at == b.end;
    }
}

static bool has_same_line(const RunReader *reader, const PageProgram *listing, const Piece *line)
{
    for (size_t i = listing->first_piece; i < listing->end_piece; i++) {
        const Piece *piece = &reader->pieces->items[i];
        if (piece_is_head(piece) && piece->number.value == line->number.value)
            return are_same_but_for_blanks(page_slice(reader->page, piece_body(piece)),
                                           page_slice(reader->page, piece_body(line)));
    }
    return false;
}

/* An article repeats a line or two in order to explain them, or to say what was wrong. */
static bool only_repeats(const RunReader *reader, const PageProgram *lines,
                         const PageProgram *listing)
{
    if (lines->line_count >= PAGE_PROGRAM_FEW_LINES ||
        lines->first_piece - listing->first_piece > MAX_PIECES_COMPARED)
        return false;
    for (size_t i = lines->first_piece; i < lines->end_piece; i++) {
        const Piece *piece = &reader->pieces->items[i];
        if (piece_is_head(piece) && !has_same_line(reader, listing, piece))
            return false;
    }
    return true;
}

/* ---- The listing that they are for ---- */

/* What the words before some lines say of them. */
typedef struct {
    Slice text;
    bool speaks_of_lines, is_announced, is_hinted;
} LeadIn;

/* In "change line 40 from ... to ...", the words that matter come before the line as it was. */
static LeadIn read_lead_in(const PageProgramList *earlier, const Run *run)
{
    LeadIn lead_in = {.text = run->gap};
    const PageProgram *last = earlier->count > 0 ? &earlier->items[earlier->count - 1] : NULL;
    bool is_same_line = last && (last->is_quotation || last->has_target) &&
                        last->first_number == run->program.first_number;
    if (is_same_line && run->gap.end - run->gap.at < ERRATA_SHORT_GAP)
        lead_in.text.at = last->instructions.offset;
    lead_in.text = sentence_tail(lead_in.text, SENTENCE_LONGEST_LEAD_IN);
    lead_in.speaks_of_lines = slice_holds(lead_in.text, "line");
    lead_in.is_announced = errata_are_announced(lead_in.text);
    bool may_be_example = run->program.is_inline || run->program.first_number % ROUND_START == 0;
    lead_in.is_hinted = run->program.line_count < PAGE_PROGRAM_FEW_LINES
                            ? !may_be_example || hints_at_change(lead_in.text)
                            : !may_be_example && seams_is_introduction(run->gap);
    return lead_in;
}

static bool is_meant_for(const Page *page, const Run *run, const LeadIn *lead_in,
                         const PageProgram *listing, bool is_mentioned)
{
    const PageProgram *patch = &run->program;
    bool is_other_program = patch->caption.length > 0 && !is_mentioned &&
                            !errata_are_announced(page_slice(page, patch->caption));
    bool is_new_example = patch->first_number == listing->first_number &&
                          !lead_in->speaks_of_lines && !is_mentioned &&
                          !errata_are_announced(sentence_tail(lead_in->text, LAST_SENTENCE));
    bool is_within = patch->first_number > listing->first_number && overlaps(patch, listing);
    return may_change(run, listing) && !is_other_program && !is_new_example &&
           (lead_in->is_announced || is_within);
}

/* What speaks for a listing as the one that a patch is meant for, the weightiest first. */
typedef struct {
    Mention mention;
    bool has_its_numbers;
    bool is_more_than_example;
} Claim;

static Claim claim_of(const PageProgram *patch, const PageProgram *listing, Mention mention)
{
    return (Claim){mention, overlaps(patch, listing),
                   listing->line_count >= PAGE_PROGRAM_FEW_LINES};
}

/* Above 0 if the first is the stronger, and 0 if neither is. */
static int compare_claims(Claim a, Claim b)
{
    if (a.mention != b.mention)
        return (int)a.mention - (int)b.mention;
    if (a.has_its_numbers != b.has_its_numbers)
        return a.has_its_numbers - b.has_its_numbers;
    return a.is_more_than_example - b.is_more_than_example;
}

/* The index of the listing that the run changes, or the number of programs. Only the nearest can be
 * meant without being named. */
static size_t find_target(const Page *page, const PageProgramList *earlier, Run *run,
                          const LeadIn *lead_in)
{
    PageProgram *patch = &run->program;
    size_t target = earlier->count, lines_passed = 0;
    Claim best = {0};
    for (size_t i = earlier->count; i > 0 && earlier->count - i < MAX_PROGRAMS_BACK; i--) {
        const PageProgram *listing = &earlier->items[i - 1];
        Mention mention = mentions_find(page, run->gap, earlier, i - 1);
        bool is_mentioned = mention != MENTION_NONE;
        bool starts_afresh = run->has_title && patch->first_number <= listing->first_number;
        if (starts_afresh && !is_mentioned && patch->line_count > 1)
            break;
        Claim claim = claim_of(patch, listing, mention);
        int lead = target == earlier->count ? 1 : compare_claims(claim, best);
        if (lead >= 0 && (is_mentioned || lines_passed < PAGE_PROGRAM_FEW_LINES) &&
            is_meant_for(page, run, lead_in, listing, is_mentioned)) {
            patch->has_rival_target = lead == 0 && is_mentioned;
            target = lead > 0 ? i - 1 : target;
            best = claim;
        }
        if (page_program_is_listing(listing))
            lines_passed += listing->line_count;
    }
    return target;
}

void errata_recognize(const RunReader *reader, const PageProgramList *earlier, Run *run)
{
    PageProgram *patch = &run->program;
    if (!patch->is_sound || patch->weight < patch->line_count)
        return;
    LeadIn lead_in = read_lead_in(earlier, run);
    if (!(lead_in.is_announced || lead_in.is_hinted) ||
        (run->has_title && !lead_in.speaks_of_lines))
        return;
    size_t target = find_target(reader->page, earlier, run, &lead_in);
    patch->instructions = span_between(run->gap.at, run->gap.end);
    if (target < earlier->count) {
        patch->target = (uint32_t)target;
        patch->is_quotation = only_repeats(reader, patch, &earlier->items[target]);
        patch->is_patch = patch->has_target = !patch->is_quotation;
    } else {
        patch->is_patch = lead_in.is_announced && lead_in.speaks_of_lines && !run->has_title &&
                          patch->caption.length == 0 &&
                          patch->first_number > LINE_NUMBER_USUAL_STEP;
    }
}

bool errata_go_on(const PageProgramList *earlier, const Run *run)
{
    static const char *const alternatives[] = {" or ", "alternativ", "instead", "Program ",
                                               "Listing "};
    const PageProgram *last = earlier->count > 0 ? &earlier->items[earlier->count - 1] : NULL;
    return last && last->is_patch && run->gap.end - run->gap.at < ERRATA_SHORT_GAP &&
           run->program.first_number != last->last_number &&
           run->program.first_number != last->first_number &&
           (errata_are_announced(run->gap) || slice_holds(run->gap, "line")) &&
           !slice_holds_any(run->gap, alternatives, COUNT_OF(alternatives));
}
