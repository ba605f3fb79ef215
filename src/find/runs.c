#include "find/runs.h"

#include "find/assembly.h"
#include "find/captions.h"
#include "find/number_column.h"
#include "find/statement.h"

enum {
    MAX_GAP_READ = 600,
    TITLE_LINES = 6, /* the first remarks may be only a frame of asterisks */
    OPENING_LINES = 3,
    MOST_STEPS_UNREAD = 4 /* since the last number that was in plain digits */
};

static const Piece *end_of(const RunReader *reader)
{
    return reader->pieces->items + reader->pieces->count;
}

/* Whether prose lies between a line and the code before it. A continuation may itself be a
 * heading. */
static bool follows_prose(const Piece *line)
{
    bool has_prose = line->gap == GAP_PROSE;
    for (const Piece *piece = line - 1; !piece_is_head(piece); piece--) {
        bool is_code = piece->text_kind == TEXT_CODE || piece->indent > line->indent ||
                       piece->may_be_garbled_line ||
                       (piece->text_kind == TEXT_WORDS && piece->gap == GAP_NEW_ROW &&
                        (line->gap == GAP_NEW_ROW || piece->follows_blank_row));
        has_prose |= !is_code || piece->gap == GAP_PROSE;
    }
    return has_prose;
}

/* The line's own piece; or, if its number stands in a column, the first statement after that. */
static const Piece *with_statement(const Piece *line, const Piece *end)
{
    for (size_t i = 0; i < NUMBER_COLUMN_MAX && line + 1 < end && line->kind == PIECE_LONE_NUMBER;
         i++)
        line++;
    return line;
}

static Slice statement_of(const RunReader *reader, const Piece *piece)
{
    return page_slice(reader->page, piece_is_head(piece) ? piece_body(piece) : piece->whole);
}

static bool starts_with_remark(const RunReader *reader, const Piece *line)
{
    return statement_is_remark_at(reader->vocabulary,
                                  statement_of(reader, with_statement(line, end_of(reader))));
}

/* A program that starts at 100 may follow one that starts at 10. It then has a title, and uses the
 * other's numbers again. */
static bool starts_in_middle(const RunReader *reader, const Run *run, const Piece *line)
{
    if (line->gap == GAP_NONE || line->number.value >= run->program.last_number)
        return false;
    bool has_heading = !piece_is_head(line - 1) && line[-1].text_kind == TEXT_WORDS &&
                       line[-1].follows_blank_row && line->follows_blank_row;
    if (!has_heading && !starts_with_remark(reader, line))
        return false;
    size_t repeated = 0;
    for (size_t i = 0; i <= PAGE_PROGRAM_FEW_LINES && line < end_of(reader); i++) {
        repeated += line_number_set_has(&reader->numbers, line->number.value);
        line = piece_next_head(line, end_of(reader));
    }
    return repeated >= PAGE_PROGRAM_FEW_LINES;
}

/* As 6 has after 50. */
static bool has_lost_its_zero(const PageProgram *program, uint32_t number)
{
    uint32_t meant = number * LINE_NUMBER_USUAL_STEP;
    return number % LINE_NUMBER_USUAL_STEP != 0 && meant > program->last_number &&
           meant <= program->last_number + MOST_STEPS_UNREAD * LINE_NUMBER_USUAL_STEP;
}

/* A line that is out of order is a correction, a misprint or a misreading. Numbers that start again
 * are another program. */
static bool starts_again(const RunReader *reader, const Run *run, const Piece *line)
{
    const PageProgram *program = &run->program;
    const Piece *next = piece_next_head(line, end_of(reader));
    bool has_next = next < end_of(reader) && !follows_prose(next);
    uint32_t number = line->number.value;
    if (starts_in_middle(reader, run, line))
        return true;
    if (number > program->first_number || (has_next && next->number.value > program->last_number))
        return false;

    bool is_repeated = line_number_set_has(&reader->numbers, number);
    bool is_next_repeated = has_next && line_number_set_has(&reader->numbers, next->number.value);
    if (!is_next_repeated && has_lost_its_zero(program, number))
        return false;
    if (!line_number_is_plain(page_text(reader->page), line->number))
        return number == program->first_number && is_next_repeated &&
               program->line_count >= PAGE_PROGRAM_FEW_LINES &&
               next->number.value < program->last_number - program->last_step;
    if (line->gap == GAP_BLANK_ROWS)
        return is_repeated || program->line_count > 1 || !has_next ||
               next->number.value < program->first_number;
    bool is_set_apart = line->follows_blank_row && has_next && program->line_count > 2 &&
                        program->last_step > 0 && next->number.value > number &&
                        next->number.value < program->last_number - program->last_step;
    return is_set_apart || (is_repeated && is_next_repeated);
}

static void note_jumps(const Vocabulary *vocabulary, Run *run, Slice body)
{
    PageProgram *program = &run->program;
    while ((body.at = trait_find(vocabulary, body, TRAIT_NEEDS_LINE)) < body.end) {
        body.at += trait_length_at(vocabulary, body, TRAIT_NEEDS_LINE);
        uint32_t target = line_number_in_digits(slice_skip_blanks(body)).value;
        if (target > program->furthest_jump)
            program->furthest_jump = target;
        run->needs_earlier_lines |= target > 0 && target < program->first_number;
    }
}

static void note_number(RunReader *reader, Run *run, const Piece *line)
{
    PageProgram *program = &run->program;
    uint32_t number = line->number.value;
    bool is_likely = line->kind != PIECE_MAYBE_LINE || line->gap == GAP_NONE;
    bool is_trusted = is_likely && line_number_is_plain(page_text(reader->page), line->number);
    if (program->line_count > 0 && number > program->last_number && is_trusted)
        program->last_step = number - program->last_number;
    if (program->line_count == 1)
        run->first_step = program->last_step;
    if (is_trusted || program->line_count == 0)
        program->last_number = number;
    if (is_likely)
        program->weight += line->text_kind == TEXT_CODE ? 2 : 1;
    line_number_set_put(&reader->numbers, number, true);
}

/* What follows the number, with the rows that seem to carry it on. */
static Slice body_of(const RunReader *reader, const Piece *line, const Piece *next)
{
    const Piece *last = line;
    while (last + 1 < next && last[1].gap == GAP_NEW_ROW && last[1].text_kind != TEXT_PROSE)
        last++;
    return page_slice(reader->page, span_between(piece_body(line).offset, span_end(last->whole)));
}

/* APPENDIX E starts with a keyword too, and so do many sentences. */
static bool is_sound(const RunReader *reader, const Piece *line, Slice body)
{
    const Vocabulary *vocabulary = reader->vocabulary;
    if (line->kind == PIECE_LONE_NUMBER)
        return true;
    body = slice_skip_blanks(body);
    if (line_number_digits(page_text(reader->page), line->number) == 0 ||
        !statement_starts_at(vocabulary, body) || slice_holds(slice_limit(body, GLANCE), " | "))
        return false;
    if (statement_is_remark_at(vocabulary, body))
        return true;
    TextKind kind = text_kind_of(vocabulary, body);
    if (kind == TEXT_PROSE || text_is_only_words(vocabulary, body))
        return false;
    size_t more_letters =
        slice_count(slice_skip(body, word_at(vocabulary, body).length), is_letter);
    return kind == TEXT_CODE || more_letters <= 1;
}

/* As no equate or label has. */
static bool has_keyword_and_more(const RunReader *reader, const Piece *line)
{
    Slice body = piece_statements(reader->page, line);
    Word keyword = word_alone_at(reader->vocabulary, body);
    Slice rest = slice_skip_blanks(slice_skip(body, keyword.length));
    return keyword.role == WORD_STATEMENT && !keyword.is_foreign && rest.at < rest.end &&
           slice_peek(rest, 0) != '=' && !assembly_starts_at(reader->vocabulary, rest);
}

static void add_line(RunReader *reader, Run *run, const Piece *line, const Piece *next)
{
    PageProgram *program = &run->program;
    note_number(reader, run, line);
    program->line_count++;
    program->lines_by_assembly += line->is_by_assembly && !has_keyword_and_more(reader, line);

    Slice body = body_of(reader, line, next);
    program->is_sound = program->is_sound || is_sound(reader, line, body);
    if (line->kind == PIECE_LONE_NUMBER) {
        for (const Piece *piece = line + 1; piece < next; piece++)
            votes_count_line(reader->vocabulary, &program->votes,
                             page_slice(reader->page, piece->whole));
    } else {
        votes_count_line(reader->vocabulary, &program->votes, body);
    }
    note_jumps(reader->vocabulary, run, body);
    run->needs_earlier_lines |=
        (program->line_count <= OPENING_LINES &&
         trait_is_at(reader->vocabulary, slice_skip_blanks(body), TRAIT_DATA)) ||
        (program->furthest_jump == 0 && trait_is_in(reader->vocabulary, body, TRAIT_RETURNS));
    program->is_closed = !trait_is_in(reader->vocabulary, body, TRAIT_CONDITIONAL) &&
                         trait_is_in(reader->vocabulary, body, TRAIT_LEAVES);
}

static Span find_title_remark(const RunReader *reader, const Piece *line, const Piece *end)
{
    line = with_statement(line, end);
    for (size_t i = 0; i < TITLE_LINES && line < end; i++, line = piece_next_head(line, end)) {
        Slice body = statement_of(reader, line);
        Span title = captions_find_title_remark(reader->vocabulary, body);
        if (title.length > 0 || !statement_is_remark_at(reader->vocabulary, body))
            return title;
    }
    return (Span){0};
}

static void name_run(const RunReader *reader, Run *run, const Piece *first, const Piece *end)
{
    PageProgram *program = &run->program;
    Heading heading = captions_find_heading(reader->vocabulary, run->gap);
    program->name = program->caption = captions_find_last(reader->vocabulary, run->gap);
    if (program->name.length == 0 && heading.is_sure)
        program->name = heading.text;
    if (program->name.length == 0)
        program->name = find_title_remark(reader, first, end);
    if (program->name.length == 0)
        program->name = heading.text;
    run->has_heading = heading.text.length > 0;
    run->has_title = starts_with_remark(reader, first);
}

/* The rows after a run's last line that are not plainly code belong to the text that follows. */
static size_t end_of_code(const Piece *end)
{
    const Piece *last = end - 1;
    while (!piece_is_head(last) && (last->text_kind != TEXT_CODE || last->gap != GAP_NEW_ROW))
        last--;
    return piece_end(last);
}

static CaptionBelow caption_below(const RunReader *reader, size_t end_of_line)
{
    Slice rows = {page_text(reader->page), end_of_line, reader->page->text.size};
    return captions_find_below(reader->vocabulary, slice_limit(rows, MAX_GAP_READ));
}

/* Whether the page's last caption under a line has no listing after it, and so must be that line's.
 */
static bool ends_with_caption(RunReader *reader)
{
    if (reader->has_read_last_caption)
        return reader->ends_with_caption;
    reader->has_read_last_caption = true;
    size_t lines_after = 0;
    for (const Piece *piece = end_of(reader); piece-- > reader->pieces->items;) {
        CaptionBelow caption = caption_below(reader, piece_end(piece));
        if (caption.text.length > 0) {
            reader->ends_with_caption = caption.stands_free && lines_after == 0;
            break;
        }
        lines_after += piece->kind == PIECE_LINE && piece->text_kind == TEXT_CODE;
    }
    return reader->ends_with_caption;
}

/* A page has its captions either over its listings or under them, and the first must show which. */
static bool owns_caption(RunReader *reader, const Run *run, CaptionBelow caption)
{
    if (caption.text.length == 0 || reader->has_captions_above || run->program.is_inline)
        return false;
    if (reader->has_captions_below || (caption.touches && caption.stands_free))
        return true;
    bool is_first_listing = caption.is_first && run->program.line_count >= PAGE_PROGRAM_FEW_LINES;
    return (caption.stands_free && is_first_listing) || ends_with_caption(reader);
}

static void take_caption_below(RunReader *reader, Run *run)
{
    run->follows_caption = reader->follows_caption;
    reader->has_captions_above |= run->program.caption.length > 0;
    CaptionBelow caption = caption_below(reader, reader->gap_start);
    if (owns_caption(reader, run, caption))
        run->caption_below = caption.text;
    if (reader->next_piece < reader->pieces->count &&
        span_end(run->caption_below) > reader->pieces->items[reader->next_piece].whole.offset)
        run->caption_below = (Span){0};
    reader->follows_caption = run->caption_below.length > 0;
    reader->has_captions_below |= reader->follows_caption;
    if (reader->follows_caption)
        reader->gap_start = span_end(run->caption_below);
}

bool runs_next(RunReader *reader, Run *run)
{
    if (reader->next_piece == reader->pieces->count)
        return false;
    const Piece *first = &reader->pieces->items[reader->next_piece], *end = first;
    size_t start = first->whole.offset;
    size_t gap_start =
        start - reader->gap_start > MAX_GAP_READ ? start - MAX_GAP_READ : reader->gap_start;
    *run = (Run){.program = {.first_piece = (uint32_t)reader->next_piece,
                             .first_number = first->number.value,
                             .parts = 1},
                 .gap = page_slice(reader->page, span_between(gap_start, start))};
    do {
        const Piece *next = piece_next_head(end, end_of(reader));
        add_line(reader, run, end, next);
        end = next;
    } while (end < end_of(reader) && !follows_prose(end) && !starts_again(reader, run, end));

    for (const Piece *piece = first; piece < end; piece++)
        line_number_set_put(&reader->numbers, piece->number.value, false);
    run->program.is_inline =
        run->program.line_count == 1 &&
        (first->has_prose_before || first->has_prose_after ||
         text_is_only_words(reader->vocabulary, page_slice(reader->page, piece_body(first))));
    run->has_misread_start = !line_number_is_plain(page_text(reader->page), first->number);
    name_run(reader, run, first, end);
    reader->next_piece = run->program.end_piece = (uint32_t)(end - reader->pieces->items);
    reader->gap_start = end_of_code(end);
    take_caption_below(reader, run);
    return true;
}
