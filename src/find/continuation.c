/* Whether a row carries on the line before it: what the line would cost to repair with the row,
 * against what it costs without, and how odd it would be for such a row to be no part of it. */
#include "find/furniture.h"
#include "find/joiner.h"
#include "find/left_out.h"
#include "find/statement.h"
#include "find/typed_number.h"

/* How much a row is set out like the rest of the line above it, from least to most. */
typedef enum {
    FIT_NONE,
    FIT_UNLIKELY,
    FIT_AS_NUMBER, /* a bare number, which is a page's if it does not parse where it is put */
    FIT_LIKELY,
    FIT_AS_CODE
} Fit;

/* What it costs to leave out such a row. */
static const Cost cost_to_leave[] = {
    [FIT_NONE] = 0, [FIT_UNLIKELY] = 2, [FIT_AS_NUMBER] = 3, [FIT_LIKELY] = 10, [FIT_AS_CODE] = 28};

enum {
    LONGEST_MISREAD_NUMBER = 3,
    DEEPEST_WRAP = 12 /* columns by which the rest of a line is indented */
};

/* ---- How the row is set out ---- */

/* A blank row sets a heading, a page number or a note apart from the listing. On a double-spaced
 * page every row follows a blank one, so there the row's place and the width of the one above
 * decide. */
static bool is_set_apart(const LineJoiner *joiner, const Piece *before, const Piece *piece)
{
    if (piece->gap != GAP_NEW_ROW || !piece->follows_blank_row)
        return piece->gap == GAP_BLANK_ROWS;
    bool is_after_full_row = layout_is_full(&joiner->judge.layout, before);
    if (furniture_is_bare_number(page_slice(joiner->judge.page, piece->whole)))
        return !is_after_full_row || !joiner_is_inside(joiner, piece);
    return !joiner_is_inside(joiner, piece) &&
           (piece->text_kind != TEXT_CODE || !is_after_full_row);
}

/* `line` ends with the piece before this one. */
static Fit fit_of(const LineJoiner *joiner, const JoinedLine *line, const Piece *piece)
{
    const LineJudge *judge = &joiner->judge;
    const Piece *head = line->pieces[0];
    bool follows_bare_number = piece == head + 1 && piece_body(head).length == 0;
    if (piece->gap == GAP_NONE || piece->whole.length == 0 || follows_bare_number)
        return FIT_AS_CODE;

    Piece before = joined_line_row(judge, line, line->count - 1);
    bool is_indented = piece->indent > head->indent + 1, is_code = piece->text_kind == TEXT_CODE;
    bool may_wrap = layout_may_wrap(judge->page, &judge->layout, &before, piece);
    if (piece->gap == GAP_PROSE || (!is_indented && !may_wrap && !is_code))
        return FIT_NONE;
    if (piece->text_kind == TEXT_PROSE)
        return piece->gap == GAP_NEW_ROW && is_indented ? FIT_UNLIKELY : FIT_NONE;
    if (is_set_apart(joiner, &before, piece)) {
        if (is_code && may_wrap)
            return FIT_LIKELY;
        return is_indented && may_wrap ? FIT_UNLIKELY : FIT_NONE;
    }
    if (is_code)
        return is_indented || may_wrap ? FIT_AS_CODE : FIT_UNLIKELY;
    return FIT_LIKELY;
}

JoinedLine continuation_add_likely(const LineJoiner *joiner, JoinedLine line, const Piece *next)
{
    while (next < joiner->end && !piece_is_head(next) && next->gap == GAP_NEW_ROW &&
           fit_of(joiner, &line, next) != FIT_NONE && joined_line_add(&line, next))
        next++;
    return line;
}

/* ---- Whether the line can take it ---- */

/* Whether the DATA in the row above ends in an item that is a number, and not in words. */
static bool follows_numeric_item(const Page *page, const Piece *piece)
{
    return ascii_is_digit(page_text(page)[piece_end(piece - 1) - 1]) &&
           !typed_number_ends_in_words(&page->vocabulary, page_slice(page, piece[-1].whole));
}

/* A remark or DATA takes in any row without complaint. So the row must be set out as its rest, and
 * words do not carry on a number. */
static bool may_carry_on_text(const Page *page, const Piece *piece, LineEnding ending, Fit fit)
{
    Slice row = page_slice(page, piece->whole);
    char last = row.text[piece_end(piece - 1) - 1];
    if (ending == ENDS_IN_REMARK)
        return fit != FIT_UNLIKELY || piece->indent > piece[-1].indent ||
               piece->text_kind == TEXT_PROSE;
    if (last == ',' || slice_holds(row, ","))
        return true;
    size_t first_word = slice_count(row, is_letter);
    bool has_words = first_word > LONGEST_MISREAD_NUMBER ||
                     (first_word > 0 && is_blank(slice_peek(row, first_word)) &&
                      is_letter(slice_peek(row, first_word + 1)));
    return fit != FIT_UNLIKELY && !(has_words && follows_numeric_item(page, piece));
}

/* Where every long line is cut at one width, a full row inside the listing is followed by its rest,
 * however garbled the two are. Only a line that is whole by itself may just happen to fill its row,
 * and then a statement or words follow it. */
static bool is_cut_at_edge(LineJoiner *joiner, const Piece *piece)
{
    const LineJudge *judge = &joiner->judge;
    const JoinedLine *line = &joiner->current;
    Piece before = joined_line_row(judge, line, line->count - 1);
    if (!layout_is_full(&judge->layout, &before) || judge->layout.is_unsure ||
        piece->text_kind == TEXT_PROSE || piece->gap == GAP_PROSE ||
        !joiner_is_inside(joiner, piece) || line->count == PRINTED_LINE_MAX_PARTS)
        return false;
    Slice row = page_slice(judge->page, piece->whole);
    if (piece->text_kind == TEXT_CODE)
        return !joiner_estimate_current(joiner).parses ||
               (piece->gap == GAP_NEW_ROW && !slice_holds(row, " ") &&
                !statement_may_start_at(judge->vocabulary, row));
    if (piece->gap != GAP_NEW_ROW)
        return false;
    if (furniture_is_bare_number(row) && piece[1].gap != GAP_NEW_ROW)
        return false; /* it may be a page's */
    return !slice_holds(row, " ") && !joiner_estimate_current(joiner).parses;
}

/* Whether the line costs less with the piece than without it and the cost of leaving it out. */
static bool belongs(LineJoiner *joiner, const Piece *piece, Fit fit)
{
    LineJudge *judge = &joiner->judge;
    JoinedLine joined = joiner->current;
    if (!joined_line_add(&joined, piece))
        return false;
    if (fit == FIT_AS_CODE && !joiner_glance_at_current(joiner).parses)
        return true;

    LineEstimate alone = joiner_estimate_current(joiner);
    Cost leaving = cost_to_leave[fit];
    /* A row in the middle of a long string looks like prose, and mends nothing by itself. */
    if (alone.has_open_string && alone.ending != ENDS_IN_REMARK && piece->gap == GAP_NEW_ROW &&
        layout_may_wrap(judge->page, &judge->layout, piece - 1, piece))
        leaving += piece + 1 < joiner->end && !piece_is_head(piece + 1);
    if (alone.ending != ENDS_IN_CODE && !may_carry_on_text(judge->page, piece, alone.ending, fit))
        return false;
    if (alone.cost + leaving == 0)
        return false;
    if (alone.cost > ESTIMATE_HOPELESS)
        return fit >= FIT_LIKELY ||
               joined_line_estimate(judge, &joined, ESTIMATE_PLAUSIBLE).cost <= ESTIMATE_PLAUSIBLE;

    /* A row that is not set out as a continuation must plainly mend the line. */
    Cost ceiling = alone.cost + leaving - 1;
    if (leaving == 0 && piece->gap != GAP_NEW_ROW)
        ceiling = ceiling < ESTIMATE_MARGIN ? 0 : ceiling - ESTIMATE_MARGIN;
    if (piece->text_kind == TEXT_PROSE && ceiling > ESTIMATE_PLAUSIBLE)
        ceiling = ESTIMATE_PLAUSIBLE;
    JoinedLine whole = continuation_add_likely(joiner, joined, piece + 1);
    return joined_line_estimate(judge, &whole, ceiling).cost <= ceiling ||
           (whole.count > joined.count &&
            joined_line_estimate(judge, &joined, ceiling).cost <= ceiling);
}

/* ---- Rows that a whole line could take by mistake ---- */

static bool is_part_of_figure(int character)
{
    return ascii_is_digit(character) || character == '.';
}

typedef enum {
    INTRUDER_NONE,
    INTRUDER_SENTENCE,
    INTRUDER_COMMAND,
    INTRUDER_STATEMENT, /* the next line, if that has lost its number */
    INTRUDER_FIGURE     /* a page's number, or the program's output */
} Intruder;

static Intruder intruder_of(const LineJoiner *joiner, const Piece *piece)
{
    const Vocabulary *vocabulary = joiner->judge.vocabulary;
    Slice row = page_slice(joiner->judge.page, piece->whole);
    if (piece->indent > joiner->current.pieces[0]->indent + 1 ||
        is_one_of(row.text[piece_end(piece - 1) - 1], ",:"))
        return INTRUDER_NONE;
    if (text_has_run_of_words(vocabulary, row))
        return INTRUDER_SENTENCE;
    if (furniture_is_command(vocabulary, row) && !joiner_is_inside(joiner, piece) &&
        !statement_wants_operand(vocabulary, row.text, row.at))
        return INTRUDER_COMMAND;
    if (piece->text_kind == TEXT_CODE && left_out_is_statement(vocabulary, row))
        return INTRUDER_STATEMENT;
    bool is_figure = ascii_is_digit(slice_peek(row, 0)) &&
                     slice_count(row, is_part_of_figure) == piece->whole.length;
    return is_figure ? INTRUDER_FIGURE : INTRUDER_NONE;
}

static Join judge_figure(LineJoiner *joiner, const Piece *piece, LineEnding ending)
{
    const LineJudge *judge = &joiner->judge;
    const JoinedLine *line = &joiner->current;
    Piece above = joined_line_row(judge, line, line->count - 1);
    if (ending == ENDS_IN_REMARK && !judge->layout.has_plain_wraps)
        return JOIN_NO;
    if (layout_had_to_wrap(judge->page, &judge->layout, &above, piece))
        return JOIN_UNDECIDED;
    if (ending == ENDS_IN_REMARK || piece->follows_blank_row ||
        !layout_may_wrap(judge->page, &judge->layout, &above, piece) ||
        !belongs(joiner, piece, FIT_AS_NUMBER))
        return JOIN_NO;
    bool is_no_page = page_text(judge->page)[piece->whole.offset] == '0' ||
                      (line->count > 1 && judge->layout.has_plain_wraps);
    return is_no_page ? JOIN_GUESSED : JOIN_GUESSED_NOT;
}

/* DATA would take in the next DATA statement too, if that has lost its number. The word may also be
 * an item, or a part of one. */
static bool is_more_data(LineJoiner *joiner, const Piece *piece)
{
    Slice row = page_slice(joiner->judge.page, piece->whole);
    size_t keyword = trait_length_at(joiner->judge.vocabulary, row, TRAIT_DATA);
    if (keyword == 0)
        return false;
    Slice items = slice_skip_blanks(slice_skip(row, keyword));
    LineEstimate alone = joiner_estimate_current(joiner);
    return alone.ending == ENDS_IN_DATA && !alone.has_open_string &&
           (ascii_is_digit(slice_peek(items, 0)) ||
            (items.at > row.at + keyword && intruder_of(joiner, piece) == INTRUDER_STATEMENT));
}

/* Such as "thanks" under a listing in capitals, whether or not its last line parses. */
static bool is_parting_word(LineJoiner *joiner, const Piece *piece)
{
    const size_t fewest_small_letters = 3;
    const LineJudge *judge = &joiner->judge;
    Slice row = page_slice(judge->page, piece->whole);
    if (joiner_is_inside(joiner, piece) || piece->text_kind == TEXT_CODE ||
        slice_count(slice_skip(row, 1), ascii_is_lower) < fewest_small_letters ||
        word_alone_at(judge->vocabulary, row).length > 0 ||
        is_one_of(row.text[piece_end(piece - 1) - 1], ";:") ||
        piece_is_lower_case(judge->page, joiner->current.pieces[0]) ||
        statement_wants_operand(judge->vocabulary, row.text, row.at))
        return false;
    LineEstimate alone = joiner_estimate_current(joiner);
    return alone.ending == ENDS_IN_CODE && !alone.has_open_string;
}

static Join judge_intruder(LineJoiner *joiner, const Piece *piece)
{
    LineJudge *judge = &joiner->judge;
    if (is_more_data(joiner, piece))
        return JOIN_REFUSED;
    if (is_parting_word(joiner, piece))
        return JOIN_NO;
    Intruder intruder = intruder_of(joiner, piece);
    if (intruder == INTRUDER_NONE)
        return JOIN_UNDECIDED;
    LineEstimate alone = joiner_glance_at_current(joiner);
    if (!alone.parses || alone.has_open_string)
        return JOIN_UNDECIDED;

    bool is_remark = alone.ending == ENDS_IN_REMARK;
    bool is_data_of_words =
        alone.ending == ENDS_IN_DATA && !follows_numeric_item(judge->page, piece);
    switch (intruder) {
    case INTRUDER_SENTENCE:
        return is_remark || is_data_of_words ? JOIN_UNDECIDED : JOIN_NO;
    case INTRUDER_STATEMENT:
        return is_remark && !judge->layout.has_plain_wraps ? JOIN_REFUSED : JOIN_UNDECIDED;
    case INTRUDER_FIGURE:
        return judge_figure(joiner, piece, alone.ending);
    default:
        return JOIN_NO;
    }
}

/* Whether nothing but its place speaks for the row: the line is whole without it, no other line is
 * wrapped, and neither an indent nor a sign ties the two together. */
static bool is_unsupported(LineJoiner *joiner, const Piece *piece)
{
    LineJudge *judge = &joiner->judge;
    Slice row = page_slice(judge->page, piece->whole);
    if (layout_has_other_wraps(&judge->layout, piece) ||
        piece->indent > joiner->current.pieces[0]->indent + 1 ||
        is_one_of(slice_peek(row, 0), ",:;\"") ||
        is_one_of(row.text[piece_end(piece - 1) - 1], ",:;") ||
        statement_wants_operand(judge->vocabulary, row.text, row.at) ||
        word_alone_at(judge->vocabulary, row).role == WORD_CONNECTIVE)
        return false;
    LineEstimate alone = joiner_glance_at_current(joiner);
    return alone.parses && !(alone.has_open_string && text_has_open_string(row));
}

/* For such a row, which the grammar would let the line take. */
static Join judge_unsupported(LineJoiner *joiner, const Piece *piece)
{
    LineJudge *judge = &joiner->judge;
    Slice row = page_slice(judge->page, piece->whole);
    LineEnding ending = joiner_estimate_current(joiner).ending;
    bool follows_number = ending == ENDS_IN_DATA && follows_numeric_item(judge->page, piece);
    if (follows_number && ascii_is_digit(slice_peek(row, 0)) && slice_holds(row, ","))
        return JOIN_YES;
    if (piece->gap != GAP_NEW_ROW || (follows_number && !furniture_is_bare_number(row)))
        return JOIN_DOUBTED;

    JoinedLine joined = joiner->current;
    joined_line_add(&joined, piece);
    if (!joined_line_estimate(judge, &joined, 0).parses)
        return piece->text_kind == TEXT_CODE ? JOIN_GUESSED : JOIN_DOUBTED;
    bool is_last_word = slice_count(row, ascii_is_upper) == piece->whole.length;
    bool is_like_line = ending == ENDS_IN_CODE ? piece->text_kind == TEXT_CODE
                                               : ending == ENDS_IN_REMARK && is_last_word;
    return is_like_line ? JOIN_YES : JOIN_GUESSED;
}

/* ---- A bare number: a page's, or the end of the line ---- */

/* Whether the row above calls for it, whatever the grammar says: that row ends in a comma, or had
 * to wrap and the number is indented as its rest would be on the next page. */
static bool is_called_for(const LineJoiner *joiner, const Piece *number)
{
    const LineJudge *judge = &joiner->judge;
    const Piece *above = number - 1, *below = number + 1;
    unsigned margin = joiner->current.pieces[0]->indent;
    if (number->gap == GAP_PROSE || joiner->current.count == PRINTED_LINE_MAX_PARTS)
        return false;
    if (page_text(judge->page)[piece_end(above) - 1] == ',')
        return below == joiner->end || piece_is_head(below) || below->text_kind != TEXT_CODE;
    return number->follows_page_break && number->indent > margin &&
           number->indent <= margin + DEEPEST_WRAP &&
           layout_had_to_wrap(judge->page, &judge->layout, above, number);
}

/* For a bare number that the grammar would let the line take. A page's number stands between blank
 * rows, or far from the margin. */
static Join judge_place_of_number(LineJoiner *joiner, const Piece *number)
{
    bool is_centred = number->indent > joiner->current.pieces[0]->indent + DEEPEST_WRAP &&
                      number->indent > number[-1].indent;
    bool is_lone_wrap = number->follows_blank_row && number->indent > number[-1].indent &&
                        !layout_has_other_wraps(&joiner->judge.layout, number);
    bool is_apart = number->gap == GAP_BLANK_ROWS || (is_centred && number->follows_blank_row);
    if (!is_apart && !is_centred && !is_lone_wrap)
        return JOIN_UNDECIDED;
    if (!joiner_glance_at_current(joiner).parses)
        return is_apart ? JOIN_GUESSED : JOIN_UNDECIDED;
    return is_apart ? JOIN_NO : JOIN_GUESSED_NOT;
}

/* ---- How sure that is ---- */

/* Whether the row would run on from a whole line's last word or number, across more than the end of
 * a row, and no column's edge accounts for the break. */
static bool runs_on_across_gap(LineJoiner *joiner, const Piece *piece)
{
    const LineJudge *judge = &joiner->judge;
    const JoinedLine *line = &joiner->current;
    const char *text = page_text(judge->page);
    Piece before = joined_line_row(judge, line, line->count - 1);
    if ((piece->gap == GAP_NEW_ROW && joiner_is_attached(joiner, piece)) ||
        !is_alphanumeric(text[piece_end(&before) - 1]) ||
        !is_alphanumeric(text[piece->whole.offset]) ||
        (layout_is_full(&judge->layout, &before) && !judge->layout.is_unsure))
        return false;
    LineEstimate alone = joiner_glance_at_current(joiner);
    return alone.parses && !alone.has_open_string &&
           word_alone_at(judge->vocabulary, page_slice(judge->page, piece->whole)).role !=
               WORD_CONNECTIVE;
}

/* Whether the row may as well be an instruction to the reader or an empty comment, and the line
 * had no need to wrap. */
static bool may_be_aside(const LineJoiner *joiner, const Piece *piece)
{
    const LineJudge *judge = &joiner->judge;
    Piece above = joined_line_row(judge, &joiner->current, joiner->current.count - 1);
    Slice row = page_slice(judge->page, piece->whole);
    bool is_semicolon =
        piece->whole.length == 1 && slice_peek(row, 0) == ';' && piece->indent <= above.indent;
    bool is_sentence =
        intruder_of(joiner, piece) == INTRUDER_SENTENCE && !text_has_open_string(row);
    return (is_semicolon || is_sentence) &&
           !(layout_has_other_wraps(&judge->layout, piece) &&
             layout_had_to_wrap(judge->page, &judge->layout, &above, piece));
}

/* For a row that the grammar would let the line take. */
static Join judge_fitting(LineJoiner *joiner, const Piece *piece)
{
    bool is_number = furniture_is_bare_number(page_slice(joiner->judge.page, piece->whole));
    Join join = is_number ? judge_place_of_number(joiner, piece) : JOIN_UNDECIDED;
    if (join != JOIN_UNDECIDED)
        return join;
    join = joiner_is_attached(joiner, piece) && is_unsupported(joiner, piece)
               ? judge_unsupported(joiner, piece)
               : JOIN_YES;
    return join == JOIN_YES && (runs_on_across_gap(joiner, piece) || may_be_aside(joiner, piece))
               ? JOIN_GUESSED
               : join;
}

/* For a row just under a line, which the layout does not make its rest. The line may still be
 * unfinished, or be BASIC with the row too. */
static Join judge_unfitting(LineJoiner *joiner, const Piece *piece)
{
    LineJudge *judge = &joiner->judge;
    Slice row = page_slice(judge->page, piece->whole);
    if (piece->gap != GAP_NEW_ROW || piece->follows_blank_row || furniture_is_bare_number(row))
        return JOIN_UNDECIDED;
    LineEstimate alone = joiner_estimate_current(joiner);
    if (alone.ending == ENDS_IN_REMARK)
        return JOIN_UNDECIDED;
    if (alone.has_open_string || row.text[piece_end(piece - 1) - 1] == ',')
        return JOIN_REFUSED;

    JoinedLine joined = joiner->current;
    if (alone.ending == ENDS_IN_DATA || piece->text_kind == TEXT_PROSE ||
        !joined_line_add(&joined, piece) || !joined_line_estimate(judge, &joined, 0).parses)
        return JOIN_UNDECIDED;
    if (word_alone_at(judge->vocabulary, row).role == WORD_CONNECTIVE ||
        is_one_of(slice_peek(row, 0), ",:;"))
        return JOIN_GUESSED;
    bool is_speck = piece->whole.length == 1 && !is_alphanumeric(slice_peek(row, 0));
    return joiner_is_inside(joiner, piece) && !is_speck ? JOIN_REFUSED : JOIN_UNDECIDED;
}

Join continuation_judge(LineJoiner *joiner, const Piece *piece)
{
    if (joiner->current.count == 0)
        return JOIN_NO;
    bool is_next = joiner_is_attached(joiner, piece);
    bool is_marked =
        piece->gap == GAP_NEW_ROW &&
        layout_is_marked_as_wrapped(joiner->judge.page, &joiner->judge.layout, piece - 1);
    if (piece->gap == GAP_NONE || is_marked)
        return is_next && joiner->current.count < PRINTED_LINE_MAX_PARTS ? JOIN_YES : JOIN_DOUBTED;

    Join join = is_next ? judge_intruder(joiner, piece) : JOIN_UNDECIDED;
    if (join != JOIN_UNDECIDED)
        return join;

    Fit fit = is_next ? fit_of(joiner, &joiner->current, piece) : FIT_NONE;
    bool is_number = furniture_is_bare_number(page_slice(joiner->judge.page, piece->whole));
    if (is_number && is_next && is_called_for(joiner, piece))
        return piece->gap == GAP_NEW_ROW ? JOIN_YES : JOIN_GUESSED;
    bool may_be_page_number = is_number && fit == FIT_NONE && piece->follows_blank_row;
    if (is_number && fit == FIT_LIKELY)
        fit = FIT_AS_NUMBER;
    if (!may_be_page_number &&
        (belongs(joiner, piece, fit) || (is_next && is_cut_at_edge(joiner, piece))))
        return judge_fitting(joiner, piece);
    if (fit == FIT_AS_CODE)
        return JOIN_REFUSED;
    join = is_next ? judge_unfitting(joiner, piece) : JOIN_UNDECIDED;
    if (join != JOIN_UNDECIDED)
        return join;
    bool is_close_code = piece->text_kind == TEXT_CODE && is_next && piece->gap != GAP_PROSE;
    return fit >= FIT_LIKELY || is_close_code ? JOIN_DOUBTED : JOIN_NO;
}
