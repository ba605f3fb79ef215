#include "find/skipped_rows.h"

#include "find/captions.h"
#include "find/furniture.h"
#include "find/paragraph.h"
#include "find/statement.h"

enum {
    MANY_COMMENTS = 5
};

/* A ; by itself is an empty comment, unless it may end a PRINT in the row above. */
static bool is_empty_comment(const RowReader *reader, Slice row)
{
    if (row.at + 1 != row.end || reader_follows_full_row(reader) || reader->blank_rows > 0)
        return false;
    const Piece *above = reader_piece_above(reader);
    return !above ||
           !statement_may_take_signs(reader->vocabulary, page_slice(reader->page, above->whole)) ||
           slice_peek(reader_row_below(reader, row, 0), 0) == ';';
}

/* A comment that starts with ; looks like the rest of a PRINT, unless the page has plain ones. A
 * row that starts with # and stands apart from the listing is a heading. */
static bool is_comment(RowReader *reader, Slice row, bool is_indented)
{
    if (!furniture_has_comment_mark(row) || (is_indented && !slice_is_at(row, "//")))
        return false;
    bool is_plain = furniture_is_plainly_comment(reader->vocabulary, row) &&
                    (!reader->in_string || !text_has_open_string(row));
    if (slice_peek(row, 0) != ';') {
        bool touches_line =
            (reader_piece_above(reader) && reader->blank_rows == 0) ||
            statement_is_numbered_at(reader->vocabulary, reader_row_below(reader, row, 0));
        return is_plain && (touches_line || !slice_is_at(row, "# ")) && !slice_is_at(row, "## ") &&
               !captions_is_label(row);
    }
    reader->comments += is_plain || reader->gap == GAP_PROSE ||
                        (reader->gap == GAP_BLANK_ROWS && is_blank(slice_peek(row, 1))) ||
                        is_empty_comment(reader, row);
    bool is_habit = reader->comments >= MANY_COMMENTS && is_blank(slice_peek(row, 1));
    return reader->comments > 0 &&
           (is_plain || is_habit || !reader->is_double_spaced || reader->gap != GAP_NEW_ROW ||
            !text_has_sign_of_code(slice_skip(row, 1)));
}

/* Whether the row can only be more of the line above the blank rows. */
static bool resumes_line(const RowReader *reader, Slice row)
{
    return row.at < row.end && line_number_at_margin(reader->vocabulary, row).text.length == 0 &&
           (reader->in_string || text_kind_of(reader->vocabulary, row) == TEXT_CODE);
}

/* A number beside a page break, or one between blank rows in the middle of a line. Without a blank
 * row before it, it may be the end of a line. */
static bool is_page_number(const RowReader *reader, Slice row, size_t indent)
{
    if (!furniture_is_bare_number(row))
        return false;
    Slice below = reader_row_below(reader, row, MAX_PROSE_ROWS);
    const Piece *last = reader_last_piece(reader);
    bool may_be_wrapped = indent > 0 && last && last->width == reader->widest;
    if (reader->follows_page_break)
        return !may_be_wrapped && !furniture_is_bare_number(below) &&
               !statement_starts_at(reader->vocabulary, below);
    if (reader->blank_rows == 0 || below.at == below.end)
        return false;
    Slice next = reader_row_below(reader, row, 0);
    return furniture_is_page_break(below) ||
           (reader->gap == GAP_BLANK_ROWS && next.at == next.end && !reader->follows_column &&
            !statement_starts_at(reader->vocabulary, below) && resumes_line(reader, below));
}

/* The rest of a remark may be a date too, and is then indented or follows a full row. */
static bool is_running_title(const RowReader *reader, Slice row, bool is_indented)
{
    bool is_in_listing = reader->gap != GAP_PROSE && reader->continuations < MAX_CONTINUATIONS;
    bool may_be_wrapped = reader_piece_above(reader) && reader->blank_rows == 0 &&
                          (reader->in_string || is_indented || reader_follows_full_row(reader));
    LineNumber number = line_number_in_digits(row);
    bool is_due =
        reader_piece_above(reader) && reader_expects_number(reader, number) &&
        number.value % LINE_NUMBER_USUAL_STEP == 0 &&
        !furniture_opens_with_magazine(slice_skip_blanks(slice_skip(row, number.text.length)));
    return is_in_listing && !may_be_wrapped && !is_due &&
           furniture_is_running_title(reader->vocabulary, row);
}

/* Whether the row above leaves a line unfinished, so that anything may follow it. */
static bool follows_open_line(const RowReader *reader)
{
    const Piece *above = reader_piece_above(reader);
    if (!above)
        return false;
    Slice text = page_slice(reader->page, above->whole);
    return reader->in_string || reader->follows_column || reader_follows_full_row(reader) ||
           piece_body(above).length == 0 || text.text[text.end - 1] == ':' ||
           trait_length_at_end(reader->vocabulary, text, TRAIT_BEFORE_NUMBER | TRAIT_REMARK) > 0;
}

static bool is_dot(Slice row)
{
    return row.at + 1 == row.end && slice_peek(row, 0) == '.';
}

/* A column of single dots says the same as three in a row. */
static bool is_omission(const RowReader *reader, Slice row)
{
    bool is_in_column =
        is_dot(row) && (!reader_piece_above(reader) || is_dot(reader_row_below(reader, row, 0)));
    return (is_in_column || furniture_is_ellipsis(row)) && !follows_open_line(reader);
}

static bool is_next_line(const RowReader *reader, Slice row)
{
    LineNumber number = line_number_in_digits(row);
    return reader_expects_number(reader, number) &&
           statement_starts_with_keyword(reader->vocabulary, slice_skip(row, number.text.length));
}

/* What comes after RUN is the program's output. */
static bool is_command_to_reader(const RowReader *reader, Slice row, size_t indent)
{
    const Piece *above = reader_piece_above(reader);
    return furniture_is_command(reader->vocabulary, row) && !follows_open_line(reader) &&
           !reader->follows_column && (!above || indent <= above->indent) &&
           !is_next_line(reader, reader_row_below(reader, row, reader->is_double_spaced));
}

bool skipped_row_closes_line(const RowReader *reader, Slice row, size_t indent)
{
    return slice_is_at(row, PAGE_BLOCK_EDGE_ROW) || furniture_converter_mark_length(row) > 0 ||
           is_command_to_reader(reader, row, indent);
}

bool skipped_row_is_page_break(const RowReader *reader, Slice row, size_t indent)
{
    return furniture_is_page_break(row) || is_running_title(reader, row, indent > 0);
}

bool skipped_row_interrupts(RowReader *reader, Slice row, size_t indent)
{
    return is_page_number(reader, row, indent) || is_omission(reader, row) ||
           is_comment(reader, row, indent > 0);
}

/* A row of dashes may be the rest of a remark that is made of them, and READY of a string. */
bool skipped_row_is_prose(const RowReader *reader, Slice row)
{
    const Piece *above = reader_piece_above(reader);
    if (furniture_is_table_row(row))
        return !reader->in_string || !above;
    if (furniture_is_rule(row))
        return !above || !(is_one_of(row.text[span_end(above->whole) - 1], "-=_\"") ||
                           trait_length_at_end(reader->vocabulary, slice_of(row.text, above->whole),
                                               TRAIT_REMARK) > 0);
    bool is_caption = captions_is_label(row) && !reader->in_string && !text_has_open_string(row) &&
                      paragraph_find_line(reader->vocabulary, row).text.length == 0;
    return (furniture_is_prompt(reader->vocabulary, row) || is_caption) &&
           !reader_follows_full_row(reader);
}
