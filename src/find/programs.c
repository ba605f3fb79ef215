#include "find/programs.h"

#include <string.h>

#include "find/errata.h"
#include "find/runs.h"
#include "find/seams.h"
#include "find/sentence.h"

enum {
    MAX_PROGRAMS_BACK = 4, /* to one that a run of lines carries on */
    PAGE_FURNITURE = 100,  /* bytes: a header or a picture's caption */
    FEW_LINES = PAGE_PROGRAM_FEW_LINES
};

/* A run carries on a program if what ties the two together outweighs what parts them. These weights
 * are about how an article is arranged, not about damage, and are never added to a Cost. */
enum {
    TIED_BY_RISE = 2,
    TIED_BY_USUAL_STEP = 3,
    TIED_BY_JUMP = 7,
    TIED_BY_LONG_RUN = 4,
    TIED_BY_EARLIER_PARTS = 4,
    TIED_BY_SHORT_GAP = 1,
    PARTED_BY_TALK_OF_CHANGE = 7,
    PARTED_BY_CLOSED_LISTING = 3,
    PARTED_BY_TITLE = 6,
    PARTED_BY_HEADING = 7,
    PARTED_BY_TALK_OF_MACHINE = 7,
    PARTED_BY_CAPTION = 20,
    PARTED_BY_MACHINE = 4
};

static size_t gap_size(const Run *run)
{
    return run->gap.end - run->gap.at;
}

/* Across a page's header, a misread number may hide the rise. */
static bool rises_from(const PageProgram *earlier, const Run *run)
{
    const PageProgram *more = &run->program;
    return more->first_number > earlier->last_number ||
           (gap_size(run) < PAGE_FURNITURE && !run->has_title && more->line_count >= FEW_LINES &&
            earlier->line_count >= FEW_LINES &&
            (more->first_number > earlier->first_number || run->has_misread_start) &&
            more->last_number > earlier->last_number && !errata_are_announced(run->gap) &&
            (run->has_misread_start || !seams_is_introduction(run->gap)));
}

static bool are_for_different_machines(const Vocabulary *vocabulary, const PageProgram *a,
                                       const PageProgram *b)
{
    TypeinKind first = votes_result(vocabulary, &a->votes).machine;
    TypeinKind second = votes_result(vocabulary, &b->votes).machine;
    return first && second && first != second;
}

static bool may_carry_on(const PageProgram *earlier, const Run *run)
{
    const PageProgram *more = &run->program;
    return rises_from(earlier, run) && !earlier->is_inline && !more->is_inline &&
           !earlier->has_target && !earlier->is_quotation && more->weight > 0 &&
           ((earlier->is_sound && more->is_sound) || gap_size(run) <= 2 * PAGE_FURNITURE);
}

/* As "For the PET:" does after an Atari's listing. */
static bool is_introduced_for_other_machine(const Vocabulary *vocabulary,
                                            const PageProgram *earlier, const Run *run)
{
    PageProgram named = {0};
    votes_count_caption(vocabulary, &named.votes, sentence_last(run->gap));
    return are_for_different_machines(vocabulary, earlier, &named) &&
           !are_for_different_machines(vocabulary, &run->program, &named);
}

static bool says_continued(Slice caption)
{
    static const char *const spellings[] = {"continued", "cont.", "cont)", "cont'd", "contd"};
    return slice_holds_any(caption, spellings, COUNT_OF(spellings));
}

/* A listing that takes several pages may have its caption on each. */
static bool has_new_caption(const Page *page, const PageProgram *earlier, const PageProgram *more)
{
    Slice caption = page_slice(page, more->caption);
    bool is_repeated = slice_equals(caption, page_slice(page, earlier->caption));
    return more->caption.length > 0 && !is_repeated && !says_continued(caption);
}

static int weigh_ties(const PageProgram *earlier, const Run *run)
{
    int weight = TIED_BY_RISE;
    weight += seams_has_usual_step(earlier, run) ? TIED_BY_USUAL_STEP : 0;
    weight += seams_is_jumped_to(earlier, run) ? TIED_BY_JUMP : 0;
    weight += run->program.line_count >= FEW_LINES ? TIED_BY_LONG_RUN : 0;
    weight += earlier->parts > 1 || earlier->line_count < FEW_LINES ? TIED_BY_EARLIER_PARTS : 0;
    weight += gap_size(run) < PAGE_FURNITURE ? TIED_BY_SHORT_GAP : 0;
    return weight;
}

static int weigh_partings(const RunReader *reader, const PageProgram *earlier, const Run *run)
{
    const PageProgram *more = &run->program;
    bool is_usual_step = seams_has_usual_step(earlier, run);
    int weight = 0;
    if (errata_are_announced(run->gap))
        weight += PARTED_BY_TALK_OF_CHANGE + (earlier->is_closed ? PARTED_BY_CLOSED_LISTING : 0);
    if (more->line_count >= FEW_LINES &&
        are_for_different_machines(reader->vocabulary, earlier, more))
        weight += PARTED_BY_MACHINE;
    if (earlier->is_closed && !run->needs_earlier_lines &&
        is_introduced_for_other_machine(reader->vocabulary, earlier, run))
        weight += PARTED_BY_TALK_OF_MACHINE;
    if (run->has_heading && earlier->is_closed && !is_usual_step && !run->needs_earlier_lines)
        weight += PARTED_BY_HEADING;
    bool is_in_parts = earlier->parts > 1 && earlier->line_count > earlier->parts;
    if (run->has_title && !is_usual_step && !is_in_parts && gap_size(run) > PAGE_FURNITURE / 2)
        weight += PARTED_BY_TITLE * (earlier->line_count < FEW_LINES ? 2 : 1);
    if (run->follows_caption || has_new_caption(reader->page, earlier, more))
        weight += PARTED_BY_CAPTION;
    return weight;
}

/* The index of the program that the run carries on, or the number of programs. */
static size_t find_carried_on(const RunReader *reader, const PageProgramList *programs,
                              const Run *run)
{
    size_t index = programs->count;
    int best = 0;
    for (size_t i = programs->count; i > 0 && programs->count - i < MAX_PROGRAMS_BACK; i--) {
        const PageProgram *earlier = &programs->items[i - 1];
        int lead = may_carry_on(earlier, run)
                       ? weigh_ties(earlier, run) - weigh_partings(reader, earlier, run)
                       : 0;
        if (lead > best) {
            best = lead;
            index = i - 1;
        }
        if (earlier->line_count >= FEW_LINES && earlier->is_sound)
            break; /* only an example interrupts a listing */
    }
    return index;
}

static void carry_on(PageProgram *earlier, const PageProgram *more)
{
    votes_add(&earlier->votes, &more->votes);
    earlier->end_piece = more->end_piece;
    earlier->line_count += more->line_count;
    earlier->lines_by_assembly += more->lines_by_assembly;
    earlier->weight += more->weight;
    earlier->last_number = more->last_number;
    earlier->last_step = more->last_step ? more->last_step : earlier->last_step;
    if (more->furthest_jump > earlier->furthest_jump)
        earlier->furthest_jump = more->furthest_jump;
    earlier->is_closed = more->is_closed;
    earlier->is_sound |= more->is_sound;
    earlier->parts++;
}

/* Whether the run stands under a LIST, and shows what has become of the lines that were typed. */
static bool lists_again(const PageProgram *typed, const Run *run)
{
    Slice gap = run->gap, last = {0};
    for (Span row; source_next_row(gap.text, gap.end, &gap.at, &row);)
        if (source_trim(gap.text, row).length > 0)
            last = slice_of(gap.text, source_trim(gap.text, row));
    return last.end - last.at == strlen("LIST") && slice_is_at(last, "LIST") &&
           gap_size(run) < PAGE_FURNITURE && run->program.first_number == typed->first_number &&
           run->program.line_count * 2 > typed->line_count;
}

/* Returns the index of the program that the run has become part of. `first` is its first piece. */
static size_t place_run(const RunReader *reader, Run *run, Piece *first, PageProgramList *programs)
{
    if (errata_go_on(programs, run)) {
        carry_on(&programs->items[programs->count - 1], &run->program);
        return programs->count - 1;
    }
    size_t index = find_carried_on(reader, programs, run);
    if (index < programs->count) {
        PageProgram *earlier = &programs->items[index];
        run->program.why_apart = seams_reason_to_part(earlier, run);
        if (!run->program.why_apart) {
            first->seam = seams_judge(earlier, run);
            carry_on(earlier, &run->program);
            return index;
        }
        run->program.apart_from = (uint32_t)index;
        run->program.is_inline |= run->program.line_count == 1;
    }
    if (programs->count > 0 && lists_again(&programs->items[programs->count - 1], run))
        programs->items[programs->count - 1].is_listed_again = true;
    votes_count_caption(reader->vocabulary, &run->program.votes,
                        page_slice(reader->page, run->program.caption));
    errata_recognize(reader, programs, run);
    LIST_ADD(programs, run->program);
    return programs->count - 1;
}

void programs_find(const Page *page, PieceList *pieces, PageProgramList *programs)
{
    RunReader reader = {.page = page, .vocabulary = &page->vocabulary, .pieces = pieces};
    for (Run run; !programs->failed && runs_next(&reader, &run);) {
        size_t index = place_run(&reader, &run, &pieces->items[run.program.first_piece], programs);
        for (size_t i = run.program.first_piece; i < run.program.end_piece; i++)
            pieces->items[i].program = (uint32_t)index;
        if (run.caption_below.length > 0 && !programs->failed) {
            PageProgram *program = &programs->items[index];
            program->name = program->caption = run.caption_below;
            votes_count_caption(reader.vocabulary, &program->votes,
                                page_slice(page, program->caption));
        }
    }
}

uint64_t programs_merit(const Vocabulary *vocabulary, const PageProgram *program,
                        TypeinKind machine)
{
    if (program->weight == 0 || program->lines_by_assembly * 2 > program->line_count)
        return 0;
    if (program->has_target || program->is_listed_again)
        return 1;
    VoteResult vote = votes_result(vocabulary, &program->votes);
    bool is_whole = program->line_count >= FEW_LINES;
    bool suits = !machine || !vote.machine || vote.machine == machine;
    uint64_t rank = program->is_sound * 8 + is_whole * 4 + !vote.foreign * 2 + suits;
    return rank << 32 | (uint64_t)program->weight * (program->caption.length > 0 ? 2 : 1);
}
