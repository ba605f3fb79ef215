/* A row that has the shape of a garbled line is one, unless it does better as the rest of the line
 * above. */
#include "find/joiner.h"
#include "find/statement.h"

/* Letters pass for a number only in a listing where other numbers are misread. */
static bool is_set_out_as_line(const LineJoiner *joiner, const Piece *piece)
{
    Slice marks = page_slice(joiner->judge.page, piece->number.text);
    bool is_in_letters = slice_count(marks, is_letter) == piece->number.text.length;
    return (!is_in_letters || piece->has_missing_number ||
            joiner->judge.layout.has_misread_numbers) &&
           piece->indent <= joiner->current.pieces[0]->indent + 1 &&
           (piece->gap == GAP_NEW_ROW || joiner_is_inside(joiner, piece));
}

/* `joined` is the current line with the piece. */
static bool is_better_joined(LineJoiner *joiner, const JoinedLine *joined, const Piece *piece)
{
    LineJudge *judge = &joiner->judge;
    const Layout *layout = &judge->layout;
    const char *text = page_text(judge->page);
    LineEstimate before = joiner_estimate_current(joiner);
    LineEstimate together = joined_line_estimate(judge, joined, ESTIMATE_HOPELESS);
    bool has_digits = line_number_digits(text, piece->number) > 0;
    bool closes_string = before.has_open_string && !together.has_open_string;
    if (together.cost + ESTIMATE_MARGIN <= before.cost || (closes_string && !has_digits))
        return true;

    Piece above = joined_line_row(judge, joined, joined->count - 2);
    if (!layout_may_wrap(judge->page, layout, &above, piece) ||
        (has_digits && layout_had_room(judge->page, layout, &above, piece)))
        return false;
    bool takes_any_text = before.has_open_string || before.ending != ENDS_IN_CODE;
    if (together.parses && before.ending != ENDS_IN_REMARK)
        return true;
    if (before.parses && !takes_any_text)
        return false;
    if (layout_is_full(layout, &above))
        return true;
    if (takes_any_text)
        return !has_digits || !layout->has_misread_numbers;
    return (!has_digits && before.cost > ESTIMATE_HOPELESS) ||
           statement_wants_operand(judge->vocabulary, text, piece->whole.offset);
}

bool garbled_line_starts(LineJoiner *joiner, const Piece *piece)
{
    if (!piece->may_be_garbled_line || joiner->current.count == 0)
        return piece->may_be_garbled_line;
    JoinedLine joined = joiner->current;
    return is_set_out_as_line(joiner, piece) &&
           (!joiner_is_attached(joiner, piece) || !joined_line_add(&joined, piece) ||
            !is_better_joined(joiner, &joined, piece));
}
