#include "find/rows.h"

#include "find/assembly.h"
#include "find/furniture.h"
#include "find/garbled_row.h"
#include "find/number_column.h"
#include "find/paragraph.h"
#include "find/printed_checksum.h"
#include "find/program_output.h"
#include "find/row_reader.h"
#include "find/side_note.h"
#include "find/skipped_rows.h"
#include "find/statement.h"

enum {
    SHORTEST_WRAPPED_ROW = 28,
    MAX_WRAPPED_ROWS = 6, /* as a rule */
    MAX_WORDY_OPENERS = 4,
    MAX_ROWS_TO_NEXT_LINE = 4,
    SHORTEST_TWO_PROGRAMS = 40 /* bytes */
};

/* ---- Lines and continuations ---- */

/* A checksum's letters that touch the number of a line, as in KK10 END. */
static bool has_glued_checksum(const RowReader *reader, Slice row)
{
    Slice number = slice_skip(row, CHECKSUM_LETTERS);
    size_t digits = slice_count(number, ascii_is_digit);
    return !reader->follows_bare_line && slice_count(row, ascii_is_upper) == CHECKSUM_LETTERS &&
           digits > 0 && slice_peek(number, 0) != '0' && is_blank(slice_peek(number, digits)) &&
           statement_is_numbered_at(reader->vocabulary, number);
}

/* A row between two lines, with the number halfway between theirs, is a line whatever else it has,
 * unless the row above could have been wrapped. */
static bool fills_gap_in_numbers(const RowReader *reader, Slice row, LineNumber number)
{
    const Piece *above = reader_piece_above(reader);
    if (!above || above->kind != PIECE_LINE || above->width >= SHORTEST_WRAPPED_ROW ||
        reader->blank_rows > 0 || !reader_expects_number(reader, number) ||
        !line_number_is_plain(row.text, number) || !is_blank(slice_peek(row, number.text.length)) ||
        statement_wants_operand(reader->vocabulary, row.text, row.at))
        return false;
    Slice below = reader_row_below(reader, row, 0);
    return line_number_in_digits(below).value == 2 * number.value - above->number.value &&
           statement_is_numbered_at(reader->vocabulary, below);
}

static bool is_numbered_row(Slice row)
{
    size_t digits = slice_count(row, ascii_is_digit);
    return digits > 0 && is_blank(slice_peek(row, digits));
}

/* Whatever it holds, which may be another BASIC's statement or a row of dashes. */
static bool is_line_by_its_place(const RowReader *reader, Slice row, LineNumber number)
{
    if (fills_gap_in_numbers(reader, row, number))
        return true;
    const Piece *above = reader_piece_above(reader);
    if (!reader->numbers_every_row || !above || reader->blank_rows > 0 || !is_numbered_row(row) ||
        line_number_in_digits(reader_row_below(reader, row, 0)).value == number.value)
        return false;
    return statement_is_remark_at(reader->vocabulary,
                                  page_slice(reader->page, piece_body(above))) ||
           (!reader->in_string && !statement_wants_operand(reader->vocabulary, row.text, row.at));
}

/* Whether the row has a plain number and then a statement's keyword, whatever words follow. */
static bool has_number_and_keyword(const Vocabulary *vocabulary, Slice row)
{
    Slice body = slice_skip(row, slice_count(row, ascii_is_digit));
    Word keyword = word_alone_at(vocabulary, slice_skip_blanks(body));
    return is_numbered_row(row) && line_number_in_digits(row).text.length > 0 &&
           keyword.role == WORD_STATEMENT && !keyword.is_foreign;
}

static bool are_in_order(uint32_t first, uint32_t second)
{
    bool are_round = first % LINE_NUMBER_USUAL_STEP == 0 && second % LINE_NUMBER_USUAL_STEP == 0;
    return first < second && (are_round || second - first <= 2 * LINE_NUMBER_USUAL_STEP);
}

/* Whether a plain line comes below the row, with only more such rows between. */
static bool leads_to_line(const RowReader *reader, Slice row)
{
    for (size_t i = 0; i < MAX_WORDY_OPENERS && has_number_and_keyword(reader->vocabulary, row);
         i++) {
        Slice below = reader_row_below(reader, row, reader->is_double_spaced);
        if (!are_in_order(line_number_in_digits(row).value, line_number_in_digits(below).value))
            return false;
        if (statement_is_numbered_at(reader->vocabulary, below))
            return true;
        row = below;
    }
    return false;
}

/* A row such as 10 input your name reads as prose, but is a line where it adjoins a listing and
 * fits its order. */
static bool is_wordy_line(const RowReader *reader, Slice row)
{
    if (!has_number_and_keyword(reader->vocabulary, row))
        return false;
    const Piece *above = reader_piece_above(reader);
    bool follows_line =
        above && reader->continuations <= MAX_WRAPPED_ROWS && reader->prose_rows == 0;
    if (!follows_line)
        return leads_to_line(reader, row);
    return are_in_order(reader->last_number.value, line_number_in_digits(row).value) &&
           !statement_wants_operand(reader->vocabulary, row.text, row.at);
}

/* So, To and Go look like numbers, but not before a word in small letters. */
static bool opens_sentence(Slice row)
{
    Slice after = slice_skip(row, slice_count(row, is_letter));
    return ascii_is_upper(slice_peek(row, 0)) && ascii_is_lower(slice_peek(row, 1)) &&
           ascii_is_lower(slice_peek(after, is_blank(slice_peek(after, 0)) ? 1 : 2));
}

/* The number that a row starts with, or that follows its checksum. */
static LineNumber read_head(const RowReader *reader, Slice row)
{
    const Vocabulary *vocabulary = reader->vocabulary;
    if (opens_sentence(row))
        return (LineNumber){0};
    if (has_glued_checksum(reader, row))
        return line_number_at(vocabulary, slice_skip(row, CHECKSUM_LETTERS));

    size_t letters = checksum_letters_length(row);
    LineNumber number = line_number_at_margin(vocabulary, row);
    if (number.text.length == 0 && reader->gap == GAP_PROSE)
        number = line_number_misread_zero(vocabulary, row);
    if (letters > 0 && !paragraph_opens_line(vocabulary, row, number)) {
        LineNumber after_letters = line_number_at(vocabulary, slice_skip(row, letters));
        number = after_letters.text.length > 0 ? after_letters : number;
    }
    return number;
}

static bool is_before_more_of_expression(Slice row, LineNumber number)
{
    row.at = span_end(number.text);
    row = slice_skip_blanks(row);
    return is_one_of(slice_peek(row, 0), ",)+-/=<>") && !furniture_is_rule(row) &&
           !furniture_has_comment_mark(row);
}

static bool may_carry_on(const RowReader *reader, const Piece *piece)
{
    if (reader->continuations >= MAX_CONTINUATIONS || reader->prose_rows > MAX_PROSE_ROWS)
        return false;
    return piece->gap == GAP_NEW_ROW || piece->text_kind == TEXT_CODE ||
           (piece->gap == GAP_BLANK_ROWS && piece->text_kind == TEXT_WORDS);
}

/* Whether the row ends the string that the row above left open. Its words then say nothing. */
static bool closes_string(const RowReader *reader, Slice row)
{
    if (!reader->in_string || reader->gap == GAP_PROSE)
        return false;
    while (row.at < row.end && slice_peek(row, 0) != '"')
        row.at++;
    Slice after = slice_skip_blanks(slice_skip(row, 1));
    bool ends_statement = after.at == after.end || is_one_of(slice_peek(after, 0), ":;");
    return row.at < row.end && (ends_statement || (after.at > row.at + 1 &&
                                                   paragraph_opens_line(reader->vocabulary, after,
                                                                        read_head(reader, after))));
}

/* As where a scan has put each number and its statement in rows of their own. */
static bool has_statement_below(const RowReader *reader, Slice row)
{
    Slice below = reader_row_below(reader, row, reader->is_double_spaced);
    return statement_starts_at(reader->vocabulary, below) &&
           text_kind_of(reader->vocabulary, below) != TEXT_PROSE;
}

static bool start_after_prose(const RowReader *reader, Piece *piece, Slice row)
{
    LineNumber number = paragraph_find_line(reader->vocabulary, row);
    if (number.text.length == 0)
        return false;
    size_t start = checksum_letters_before(row.text, span_between(row.at, number.text.offset));
    piece->whole = span_between(start, row.end);
    piece->number = number;
    piece->kind = PIECE_LINE;
    piece->has_prose_before = true;
    piece->gap = GAP_PROSE;
    return true;
}

/* Whether a row soon below has the ten after this number, and none before it has the number too. */
static bool leads_to_next_ten(const RowReader *reader, Slice row, LineNumber number)
{
    for (size_t i = 0; i < MAX_ROWS_TO_NEXT_LINE; i++) {
        row = reader_row_below(reader, row, reader->is_double_spaced);
        if (garbled_row_next_ten(row, number).text.length > 0)
            return true;
        if (line_number_in_digits(row).value == number.value)
            break;
    }
    return false;
}

/* A row that has the number which is missing after a line. Where no number has been misread, it
 * must plainly hold code. Elsewhere a scanner may have made anything of it. */
static bool take_as_missing_line(const RowReader *reader, Slice row, Piece *piece)
{
    if (piece->gap != GAP_NEW_ROW || reader->continuations > MAX_WRAPPED_ROWS ||
        reader->follows_column || word_alone_at(reader->vocabulary, row).length > 0)
        return false;
    LineNumber number = garbled_row_next_ten(row, reader->last_number);
    if (number.text.length == 0)
        return false;
    bool has_code = garbled_row_has_code(reader->vocabulary, slice_skip(row, number.text.length));
    bool may_be_last = has_code && line_number_digits(row.text, number) > 0;
    if (!may_be_last &&
        !((has_code || reader->has_misread_number) && leads_to_next_ten(reader, row, number)))
        return false;
    piece->number = number;
    piece->kind = PIECE_CONTINUATION;
    piece->may_be_garbled_line = piece->has_missing_number = true;
    piece->text_kind = TEXT_CODE;
    return true;
}

/* Only next to a line: below one or its wrapped rows, or else above the first. */
static bool take_as_garbled_line(const RowReader *reader, Slice row, Piece *piece)
{
    bool is_below_line = piece->gap != GAP_PROSE && reader->continuations <= MAX_WRAPPED_ROWS;
    if (reader->follows_column ||
        (piece->number.text.length > 0 && piece->number.text.offset > row.at))
        return false;
    LineNumber neighbour = reader->last_number;
    if (!is_below_line) {
        Slice below = reader_row_below(reader, row, reader->is_double_spaced);
        neighbour = piece->number;
        if (line_number_digits(row.text, neighbour) == 0 ||
            garbled_row_number(reader->vocabulary, below, neighbour).value <= neighbour.value)
            return false;
    }
    LineNumber number = garbled_row_number(reader->vocabulary, row, neighbour);
    if (number.text.length == 0)
        return false;
    if (number.text.length != piece->number.text.length)
        piece->number = number;
    piece->kind = PIECE_CONTINUATION;
    piece->may_be_garbled_line = true;
    bool is_code = text_has_sign_of_code(slice_of(row.text, piece_body(piece)));
    piece->text_kind = is_code ? TEXT_CODE : TEXT_WORDS;
    return true;
}

/* As "100 . Draw the wall", the Atari's short REM, is between two lines of a listing. */
static bool is_dot_remark(const RowReader *reader, Slice row, LineNumber number, Slice body)
{
    if (!slice_is_at(body, " . ") || reader->last_number.text.length == 0 ||
        number.value <= reader->last_number.value)
        return false;
    Slice below = reader_row_below(reader, row, 0);
    return statement_is_numbered_at(reader->vocabulary, below) &&
           line_number_in_digits(below).value > number.value;
}

/* Sets the piece's kind and its kind of text. False if the row is no part of any listing.
 * `is_placed` is as is_line_by_its_place. */
static bool classify(const RowReader *reader, Slice row, bool is_placed, Piece *piece)
{
    bool has_number = piece->number.text.length > 0;
    Slice body = has_number ? slice_of(row.text, piece_body(piece)) : row;
    piece->text_kind = text_kind_of(reader->vocabulary, body);
    piece->kind = PIECE_LINE;
    bool is_spaced = is_blank(slice_peek(body, 0));
    if (paragraph_opens_line(reader->vocabulary, row, piece->number) &&
        (is_spaced || !reader->follows_column))
        return true;

    if (is_placed || (has_number && (is_wordy_line(reader, row) ||
                                     is_dot_remark(reader, row, piece->number, body))))
        return true;
    if (reader->follows_column && reader_expects_number(reader, piece->number) &&
        (is_spaced || (body.at == body.end && has_statement_below(reader, row))))
        return true;

    if (piece->text_kind == TEXT_PROSE && closes_string(reader, row))
        piece->text_kind = TEXT_CODE;
    else if (!opens_sentence(row) &&
             (take_as_missing_line(reader, row, piece) || take_as_garbled_line(reader, row, piece)))
        return true;
    bool carries_on = may_carry_on(reader, piece), is_prose = piece->text_kind == TEXT_PROSE;
    if (has_number && body.at == body.end && !carries_on && has_statement_below(reader, row))
        return true;
    if ((!carries_on || is_prose) && start_after_prose(reader, piece, row))
        return true;
    piece->kind = PIECE_CONTINUATION;
    if (is_prose && piece->follows_blank_row && !reader->in_string)
        return false;
    return carries_on || (has_number && !is_prose && body.at < body.end);
}

/* ---- Taking rows ---- */

static void add_piece(RowReader *reader, Piece piece)
{
    LIST_ADD(reader->pieces, piece);
    bool is_head = piece_is_head(&piece);
    if (is_head) {
        reader->last_number = piece.number;
        reader->has_misread_number |= !line_number_is_plain(page_text(reader->page), piece.number);
        reader->follows_bare_line = !piece_has_checksum_letters(&piece);
        reader->follows_column = piece.kind == PIECE_LONE_NUMBER;
    }
    if (piece.has_missing_number ||
        (piece.may_be_garbled_line && reader->continuations > MAX_WRAPPED_ROWS))
        reader->last_number = piece.number;
    bool may_be_first = reader->continuations >= MAX_CONTINUATIONS && piece.gap == GAP_PROSE;
    bool may_be_line = is_head || piece.may_be_garbled_line;
    reader->continuations = may_be_line || may_be_first ? 0 : reader->continuations + 1;
    reader->prose_rows = is_head || piece.text_kind != TEXT_PROSE ? 0 : reader->prose_rows + 1;
    reader->gap = GAP_NEW_ROW;
    reader->has_page_break = false;
    reader->in_string = (reader->in_string && !may_be_line) !=
                        text_has_open_string(page_slice(reader->page, piece.whole));
    if (piece.text_kind == TEXT_CODE && piece.width >= reader->widest) {
        reader->rows_as_wide = piece.width == reader->widest ? reader->rows_as_wide + 1 : 1;
        reader->widest = piece.width;
    }
}

/* A paragraph may hold several programs, with prose between them. */
static void add_programs_in_row(RowReader *reader, Piece piece)
{
    size_t row_end = span_end(piece.whole);
    while (piece.kind == PIECE_LINE && piece.whole.length >= SHORTEST_TWO_PROGRAMS &&
           reader->pieces->count <= PIECES_MAX) {
        Slice lines = {page_text(reader->page), piece.number.text.offset, row_end};
        size_t end = paragraph_end_of_program(reader->vocabulary, lines,
                                              piece_is_lower_case(reader->page, &piece));
        Piece next = piece;
        if (end == row_end || !start_after_prose(reader, &next, (Slice){lines.text, end, row_end}))
            break;
        piece.whole = source_trim(lines.text, span_between(piece.whole.offset, end));
        add_piece(reader, piece);
        piece = next;
    }
    add_piece(reader, piece);
}

/* A lone number that is no higher than the line before it is the end of that line. */
static bool is_in_number_column(RowReader *reader, Slice row)
{
    if (row.at >= reader->column.end && ascii_is_digit(slice_peek(row, 0))) {
        const Piece *above = reader_piece_above(reader);
        if (above && furniture_is_bare_number(row) &&
            (line_number_in_digits(row).value <= reader->last_number.value ||
             reader_follows_full_row(reader)))
            return false;
        reader->column = number_column_at(reader->vocabulary,
                                          (Slice){row.text, row.at, reader->page->text.size});
    }
    return row.at < reader->column.end && reader->column.is_column;
}

static void add_lone_numbers(RowReader *reader, Slice row, Piece piece)
{
    if (!ascii_is_digit(slice_peek(row, 0)))
        return;
    piece.kind = PIECE_LONE_NUMBER;
    piece.text_kind = TEXT_CODE;
    while ((piece.number = number_column_take(&row)).text.length > 0) {
        bool is_stray = piece.gap == GAP_NONE && line_number_is_plain(row.text, piece.number) &&
                        piece.number.text.length < reader->last_number.text.length;
        if (is_stray)
            continue;
        piece.whole = piece.number.text;
        add_piece(reader, piece);
        piece.gap = GAP_NONE;
    }
}

static void pass_over_prose(RowReader *reader)
{
    reader->gap = GAP_PROSE;
    reader->prose_rows++;
    reader->follows_bare_line = false;
}

static bool is_equate(const RowReader *reader, const Piece *piece)
{
    return assembly_equate_starts_at(page_slice(reader->page, piece_body(piece)));
}

/* A row of stars between two lines of BASIC is no sign of an assembler. */
static bool is_lone_comment(const RowReader *reader, const Piece *piece)
{
    Slice body = piece_statements(reader->page, piece);
    return !is_letter(slice_peek(body, 0)) && !slice_holds(body, "=") &&
           fills_gap_in_numbers(reader, page_slice(reader->page, piece->whole), piece->number);
}

/* An equate is assembly language only if it leads to or from a row that plainly is. */
static void follow_assembly(RowReader *reader, const Piece *piece)
{
    Slice body = page_slice(reader->page, piece_body(piece));
    reader->follows_assembly = piece->number.text.length > 0 && is_blank(slice_peek(body, 0)) &&
                               !is_lone_comment(reader, piece) &&
                               (assembly_starts_at(reader->vocabulary, body) ||
                                (reader->follows_assembly && is_equate(reader, piece)));
    if (!reader->follows_assembly || !reader_piece_above(reader))
        return;
    while (reader_piece_above(reader) && is_equate(reader, reader_last_piece(reader)))
        reader->gap = reader->pieces->items[--reader->pieces->count].gap;
    if (reader_piece_above(reader))
        reader_last_piece(reader)->is_by_assembly = true;
}

static Span beside_piece_above(const RowReader *reader)
{
    const Piece *above = reader_piece_above(reader);
    return above ? page_rest_of_row(reader->page, piece_end(above)) : (Span){0};
}

/* The column in which the words beside the line above or below start; or 0. */
static size_t column_of_notes(const RowReader *reader, Slice row)
{
    Span beside = beside_piece_above(reader);
    if (beside.length > 0)
        return side_note_column(row.text, beside.offset);
    Slice below = reader_row_below(reader, row, 0);
    size_t digits = slice_count(below, ascii_is_digit);
    if (digits == 0)
        return 0;
    below.at = side_note_start(reader->vocabulary, slice_skip(below, digits));
    return below.at < below.end ? side_note_column(row.text, slice_skip_blanks(below).at) : 0;
}

/* The column in which a word stands in the margin of the line above or below; or 0. */
static size_t column_of_margin(const RowReader *reader, Slice below)
{
    Span beside = beside_piece_above(reader);
    Slice word = page_slice(reader->page, beside);
    if (beside.length == 0 || slice_holds(word, " "))
        word = side_note_in_margin(reader->vocabulary, below, 0);
    return word.at < word.end ? side_note_column(word.text, word.at) : 0;
}

static Slice without_mark(const RowReader *reader, Slice row, Slice below)
{
    Slice mark = side_note_in_margin(reader->vocabulary, row, column_of_margin(reader, below));
    if (mark.at == mark.end && below.at == below.end && !reader->is_double_spaced)
        mark = side_note_end_mark(reader->vocabulary, row);
    return slice_of(row.text, source_trim(row.text, span_between(row.at, mark.at)));
}

/* Only among other lines: after a line by itself, words may be the article's next sentence. */
static Slice without_side_note(const RowReader *reader, Slice row)
{
    size_t digits = slice_count(row, ascii_is_digit);
    if (digits == 0 || assembly_starts_at(reader->vocabulary, slice_skip(row, digits)))
        return row;
    const Piece *above = reader_piece_above(reader);
    Slice below = reader_row_below(reader, row, 0);
    if ((above && piece_is_head(above) && reader->blank_rows == 0) ||
        ascii_is_digit(slice_peek(below, 0))) {
        row = without_mark(reader, row, below);
        row.end = side_note_start(reader->vocabulary, slice_skip(row, digits));
        Slice words = side_note_beside_text(reader->vocabulary, row);
        if (words.at < words.end &&
            side_note_column(row.text, words.at) == column_of_notes(reader, row))
            row.end = span_end(source_trim(row.text, span_between(row.at, words.at)));
    }
    return row;
}

static void read_text_row(RowReader *reader, Slice row, Span untrimmed)
{
    Piece piece = {.whole = span_between(row.at, row.end),
                   .indent = text_width((Slice){row.text, untrimmed.offset, row.at}),
                   .width = text_width((Slice){row.text, untrimmed.offset, row.end}),
                   .trailing = text_width((Slice){row.text, row.end, span_end(untrimmed)}),
                   .gap = reader->gap,
                   .follows_blank_row = reader->blank_rows > 0,
                   .follows_page_break = reader->has_page_break,
                   .is_in_code_block = reader->in_code_block,
                   .is_under_numbers = reader->follows_column,
                   .is_by_assembly = reader->follows_assembly};
    if (assembly_is_assembled_row(reader->vocabulary, row)) {
        pass_over_prose(reader);
        return;
    }
    if (is_in_number_column(reader, row)) {
        add_lone_numbers(reader, row, piece);
        return;
    }
    LineNumber head = read_head(reader, row);
    bool has_head = head.text.length > 0,
         is_placed = has_head && is_line_by_its_place(reader, row, head);
    if (is_placed || (has_head && !is_before_more_of_expression(row, head)))
        piece.number = head;
    follow_assembly(reader, &piece);

    if (reader->follows_assembly || skipped_row_is_prose(reader, row) ||
        !classify(reader, row, is_placed, &piece))
        pass_over_prose(reader);
    else
        add_programs_in_row(reader, piece);
}

static void widen_gap(RowReader *reader)
{
    reader->gap = reader->gap == GAP_PROSE ? GAP_PROSE : GAP_BLANK_ROWS;
}

static void read_row(RowReader *reader, Span span)
{
    const char *text = page_text(reader->page);
    Slice row = slice_of(text, source_trim(text, span));
    if (row.at == row.end) {
        if (++reader->blank_rows > 1 || !reader->is_double_spaced)
            widen_gap(reader);
        return;
    }

    size_t indent = row.at - span.offset;
    bool is_page_break = skipped_row_is_page_break(reader, row, indent);
    if (row.at < reader->output_end) {
        pass_over_prose(reader);
    } else if (skipped_row_closes_line(reader, row, indent)) {
        reader->output_end = program_output_end(reader, row);
        reader->continuations = MAX_CONTINUATIONS;
        reader->gap = GAP_PROSE;
    } else if (is_page_break || skipped_row_interrupts(reader, row, indent)) {
        widen_gap(reader);
    } else {
        read_text_row(reader, without_side_note(reader, row), span);
    }
    reader->follows_page_break = is_page_break;
    reader->has_page_break |= is_page_break;
    reader->in_code_block ^=
        slice_is_at(row, PAGE_BLOCK_EDGE_ROW) && !page_is_reordered(reader->page);
    reader->blank_rows = 0;
}

/* OCR programs put a blank row after nearly every row, wrapped or not. Those around a page's
 * number say nothing. */
static bool is_double_spaced(const Page *page)
{
    size_t numbered = 0, spaced = 0, blank_rows = 0;
    bool follows_bare_number = false;
    Span row;
    for (size_t at = 0; source_next_row(page_text(page), page->text.size, &at, &row);) {
        Slice slice = slice_skip_blanks(page_slice(page, row));
        bool is_numbered = ascii_is_digit(slice_peek(slice, 0));
        bool is_bare =
            is_numbered && furniture_is_bare_number(page_slice(page, source_trim(slice.text, row)));
        bool counts = is_numbered && !is_bare && !follows_bare_number;
        numbered += counts;
        spaced += counts && blank_rows == 1;
        blank_rows = slice.at == slice.end ? blank_rows + 1 : 0;
        follows_bare_number = blank_rows > 0 ? follows_bare_number : is_bare;
    }
    return spaced >= 2 && spaced * 5 >= numbered * 2;
}

/* Comments aside. Most rows must also start as lines do, since a list has numbers too. */
static bool numbers_every_row(const Page *page)
{
    size_t rows = 0, lines = 0;
    uint32_t last = 0;
    Span span;
    for (size_t at = 0; source_next_row(page_text(page), page->text.size, &at, &span);) {
        Slice row = page_slice(page, source_trim(page_text(page), span));
        if (row.at == row.end || furniture_has_comment_mark(row))
            continue;
        if (!is_numbered_row(row) || line_number_in_digits(row).value < last)
            return false;
        last = line_number_in_digits(row).value;
        rows++;
        lines += statement_is_numbered_at(&page->vocabulary, row);
    }
    return lines * 2 > rows;
}

void rows_classify(const Page *page, PieceList *rows)
{
    RowReader reader = {.page = page,
                        .vocabulary = &page->vocabulary,
                        .pieces = rows,
                        .is_double_spaced = is_double_spaced(page),
                        .numbers_every_row = numbers_every_row(page),
                        .gap = GAP_PROSE,
                        .continuations = MAX_CONTINUATIONS};
    Span row;
    for (size_t at = 0;
         rows->count <= PIECES_MAX && source_next_row(page_text(page), page->text.size, &at, &row);)
        read_row(&reader, row);
}
