#include "find/seams.h"

#include "base/compiler.h"
#include "find/sentence.h"

enum {
    FEWEST_SMALL_WORDS = 2 /* in a sentence */
};

bool seams_has_usual_step(const PageProgram *earlier, const Run *run)
{
    uint32_t step = run->program.first_number - earlier->last_number;
    return step == earlier->last_step || step == run->first_step;
}

bool seams_is_jumped_to(const PageProgram *earlier, const Run *run)
{
    return earlier->furthest_jump >= run->program.first_number &&
           earlier->furthest_jump <= run->program.last_number;
}

bool seams_is_introduction(Slice gap)
{
    return is_one_of((uint8_t)sentence_last_mark(gap), ":.") &&
           text_count_small_words(sentence_last(gap)) > 0;
}

static bool is_tied_by_code(const PageProgram *earlier, const Run *run)
{
    return seams_is_jumped_to(earlier, run) || run->needs_earlier_lines;
}

/* As a memory map's "712 COLOR4" is: an odd number, and a word or two with no sign of code. */
static bool is_like_entry(const PageProgram *earlier, const Run *run)
{
    const PageProgram *lines = &run->program;
    return lines->weight <= lines->line_count && lines->line_count < PAGE_PROGRAM_FEW_LINES &&
           lines->first_number % (LINE_NUMBER_USUAL_STEP / 2) != 0 && !lines->is_closed &&
           !run->has_title && !run->has_misread_start &&
           lines->first_number > earlier->last_number + 2 * LINE_NUMBER_USUAL_STEP;
}

const char *seams_reason_to_part(const PageProgram *earlier, const Run *run)
{
    static const char *const warnings[] = {
        "never write",   "never type",  "never enter",   "never do",         "do not write",
        "don't write",   "do not do",   "don't do",      "avoid lines",      "avoid a line",
        "avoid writing", "bad example", "the wrong way", "do not type this", "don't type this"};
    static const char *const others[] = {
        "different program",  "separate program",       "unrelated program",   "second program",
        "is another program", "here's another program", "try another program", "next program",
        "another example",    "is a new program",       "start a new program", "type NEW"};
    Slice sentence = sentence_last(run->gap);
    if (run->program.line_count < PAGE_PROGRAM_FEW_LINES && !seams_is_jumped_to(earlier, run) &&
        sentence_has_any(sentence, warnings, COUNT_OF(warnings)))
        return "the text warns against it";
    if (is_tied_by_code(earlier, run))
        return NULL;
    if (sentence_has_any(sentence, others, COUNT_OF(others)))
        return "the text says that it starts another program";
    return is_like_entry(earlier, run) ? "it seems to be an entry of a table" : NULL;
}

/* A listing that is kept on another computer may have comments between its lines. */
static bool ends_in_comment(Slice gap)
{
    uint8_t mark = 0;
    for (Span row; source_next_row(gap.text, gap.end, &gap.at, &row);) {
        Slice text = slice_skip_blanks(slice_of(gap.text, row));
        mark = text.at < text.end ? slice_peek(text, 0) : mark;
    }
    return is_one_of(mark, ".;");
}

Seam seams_judge(const PageProgram *earlier, const Run *run)
{
    static const char *const sequels[] = {"continued", "continues", "the rest of the program",
                                          "the rest of the listing"};
    static const char *const additions[] = {"add", "append", "next part", "the rest"};
    Slice sentence = sentence_last(run->gap);
    if (ends_in_comment(run->gap) || sentence_has_any(sentence, sequels, COUNT_OF(sequels)))
        return SEAM_NONE;
    bool has_prose =
        seams_is_introduction(run->gap) || text_count_small_words(sentence) >= FEWEST_SMALL_WORDS;
    bool is_tied = seams_has_usual_step(earlier, run) || is_tied_by_code(earlier, run);
    if (!has_prose && (is_tied || run->program.first_number <= earlier->last_number))
        return SEAM_NONE;
    return is_tied || (!has_prose && !run->has_heading) ||
                   sentence_has_any(sentence, additions, COUNT_OF(additions))
               ? SEAM_LIKELY
               : SEAM_GUESSED;
}
