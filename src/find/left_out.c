#include "find/left_out.h"

#include "find/assembly.h"
#include "find/furniture.h"
#include "find/line_number.h"
#include "find/paragraph.h"
#include "find/prose.h"
#include "find/statement.h"

enum {
    MAX_ROWS_NAMED = 8, /* more are a passage of the article */
    SHORTEST_LOST_CODE = 3
};

bool left_out_is_statement(const Vocabulary *vocabulary, Slice row)
{
    bool is_foreign_word = word_alone_at(vocabulary, row).is_foreign && !text_has_sign_of_code(row);
    return !is_foreign_word && text_kind_of(vocabulary, row) != TEXT_PROSE &&
           statement_starts_at(vocabulary, row) && !statement_is_remark_at(vocabulary, row) &&
           !text_has_run_of_words(vocabulary, row) && !furniture_is_prompt(vocabulary, row) &&
           !(word_alone_at(vocabulary, row).traits & TRAIT_COMMAND);
}

void left_out_report_row(const Page *page, Span row, TypeinLevel level, int32_t line,
                         Findings *findings)
{
    findings_add(findings, level, line, page_source(page, row), "", "this row is left out: %s",
                 left_out_is_statement(&page->vocabulary, page_slice(page, row))
                     ? "it looks like BASIC, but has no line number"
                     : "it is not a line of BASIC, nor the rest of one");
}

/* Words are plainly no part of a line in a paragraph, after a comment's mark, in brackets, or after
 * a gap. A capital starts the article's next sentence, unless it may be an item to print. */
static bool may_be_rest_of_line(const Page *page, const Piece *before, Span note)
{
    Slice words = page_slice(page, note);
    if (!before || !piece_starts_row(before) || furniture_has_comment_mark(words) ||
        furniture_is_ellipsis(words) || slice_peek(words, 0) == '(')
        return false;
    Slice code = page_slice(page, before->whole);
    bool is_beside_text = note.offset - piece_end(before) > 1 &&
                          trait_is_in(&page->vocabulary, code, TRAIT_REMARK | TRAIT_DATA);
    bool may_be_target =
        furniture_is_bare_number(words) && trait_is_in(&page->vocabulary, code, TRAIT_SELECTS);
    if (is_beside_text || may_be_target || statement_may_take_words(&page->vocabulary, code, words))
        return true;
    return note.offset - piece_end(before) <= 1 && !statement_has_dot_remark(code) &&
           (!text_is_capitalised(words) || statement_may_take_signs(&page->vocabulary, code));
}

/* Returns whether the words, which share a row with a line, have a line of their own. */
static bool report_line_in_words(const Page *page, Span words, int32_t line, Findings *findings)
{
    LineNumber number = paragraph_find_line(&page->vocabulary, page_slice(page, words));
    if (number.text.length > 0)
        findings_add(findings, TYPEIN_GUESS, line, page_source(page, number.text), "",
                     "left out the sentence that has a line %u; but that may belong to the program",
                     (unsigned)number.value);
    return number.text.length > 0;
}

static void report_note(const Page *page, const Piece *before, Span note, int32_t line,
                        Findings *findings)
{
    TypeinLevel level = may_be_rest_of_line(page, before, note) ? TYPEIN_GUESS : TYPEIN_NOTE;
    findings_add(findings, level, line, page_source(page, note), "", "the %s left out",
                 furniture_is_bare_number(page_slice(page, note)) ? "number beside this line is"
                                                                  : "words beside this line are");
}

void left_out_report_beside(const Page *page, const Piece *last, int32_t line, Findings *findings)
{
    Slice rest = slice_limit(page_slice(page, page_rest_of_row(page, piece_end(last))), GLANCE);
    size_t length = source_valid_size(rest.text + rest.at, rest.end - rest.at);
    Span words = span_between(rest.at, rest.at + length);
    if (length > 0 && !report_line_in_words(page, words, line, findings))
        report_note(page, last, words, line, findings);
}

void left_out_report_above(const Page *page, size_t start_of_listing, Findings *findings)
{
    size_t from = start_of_listing > GLANCE ? start_of_listing - GLANCE : 0;
    Span above = {0}, row = {0};
    for (size_t at = from; source_next_row(page_text(page), start_of_listing, &at, &row);)
        if (span_end(row) < start_of_listing)
            above = row.offset > from || from == 0 ? source_trim(page_text(page), row) : (Span){0};
    if (span_end(row) == start_of_listing)
        report_line_in_words(page, row, TYPEIN_NO_LINE, findings);
    Slice text = page_slice(page, above);
    if (text_has_sign_of_code(text) && left_out_is_statement(&page->vocabulary, text))
        left_out_report_row(page, above, TYPEIN_NOTE, TYPEIN_NO_LINE, findings);
}

static bool next_row(Slice *rest, Span *row)
{
    while (source_next_row(rest->text, rest->end, &rest->at, row)) {
        *row = source_trim(rest->text, *row);
        Slice text = slice_of(rest->text, *row);
        if (row->length > 0 && !slice_is_at(text, PAGE_BLOCK_EDGE_ROW) &&
            !slice_is_at(text, PAGE_BREAK_ROW))
            return true;
    }
    return false;
}

/* Code with no number of its own may be the rest of a line. */
static bool may_be_lost_code(const Vocabulary *vocabulary, Slice row)
{
    return row.end - row.at >= SHORTEST_LOST_CODE && text_kind_of(vocabulary, row) == TEXT_CODE &&
           !ascii_is_digit(slice_peek(row, 0)) && !ascii_is_lower(slice_peek(row, 1)) &&
           !assembly_starts_at(vocabulary, row) && !assembly_is_assembled_row(vocabulary, row) &&
           !text_has_run_of_words(vocabulary, row);
}

/* Whether the row is a number within a line, just after a digit or where a value is wanted. */
static bool may_be_lost_number(const Page *page, const Piece *before, Slice row)
{
    if (!before || !furniture_is_bare_number(row) || piece_is_head(before + 1))
        return false;
    const char *text = page_text(page);
    bool lacks_value = statement_wants_operand(&page->vocabulary, text, piece_end(before)) &&
                       is_one_of(text[before[1].whole.offset], ",:)");
    return lacks_value || ascii_is_digit(text[piece_end(before) - 1]);
}

void left_out_report_between(const Page *page, const Piece *before, Span between, int32_t line,
                             Findings *findings)
{
    size_t count = 0;
    Span row, first = {0};
    for (Slice rest = page_slice(page, between); next_row(&rest, &row); count++)
        first = count == 0 ? row : first;
    Span in_first_row = count > 0 ? page_rest_of_row(page, between.offset) : (Span){0};
    size_t beside = in_first_row.length > 0 ? in_first_row.offset : SIZE_MAX;
    if (count > MAX_ROWS_NAMED) {
        if (first.offset == beside && may_be_rest_of_line(page, before, first))
            report_note(page, before, first, line, findings);
        findings_add(findings, TYPEIN_NOTE, line, page_source(page, first), "",
                     "the %zu rows from here to the listing's next line are left out", count);
        return;
    }

    bool follows_comment = false;
    for (Slice rest = page_slice(page, between); next_row(&rest, &row);) {
        Slice text = page_slice(page, row);
        bool is_comment = furniture_has_comment_mark(text);
        if (row.offset == beside)
            report_note(page, before, row, line, findings);
        else if (is_comment && !follows_comment)
            findings_add(findings, TYPEIN_NOTE, line, page_source(page, row), "",
                         "this comment is left out");
        else if (count == 1 && may_be_lost_number(page, before, text))
            findings_add(findings, TYPEIN_GUESS, line, page_source(page, row), "",
                         "this row is left out as a page's number; but it may belong to the line");
        else if (furniture_is_page_break(text) || furniture_is_bare_number(text))
            findings_add(findings, TYPEIN_NOTE, line, page_source(page, row), "",
                         "this row is left out: it seems to be a page's number");
        else if (furniture_is_ellipsis(text))
            findings_add(
                findings, TYPEIN_NOTE, line, page_source(page, row), "",
                "these dots are left out: they seem to stand for lines that are not shown");
        else if (furniture_is_running_title(&page->vocabulary, text))
            findings_add(findings, TYPEIN_NOTE, line, page_source(page, row), "",
                         "this row is left out: it seems to be a page's head or foot");
        else if (!is_comment)
            left_out_report_row(page, row,
                                count == 1 && may_be_lost_code(&page->vocabulary, text)
                                    ? TYPEIN_PROBLEM
                                    : TYPEIN_NOTE,
                                line, findings);
        follows_comment = is_comment && row.offset != beside;
    }
}
