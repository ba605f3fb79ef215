#include "find/cuts.h"

#include "find/printed_checksum.h"
#include "find/statement.h"
#include "misreading/cost.h"

enum {
    MAX_SITES = PIECES_MAX,
    CHAIN_REACH = 32, /* sites that a chain can pass over */
    FEW_ROWS = 3
};

/* A site's cost is that of a line starting there, less that of none doing so. It is below 0 where a
 * line is the likelier. These are estimates of what each sign adds to it. */
static const Cost OF_STATEMENT = -6, OF_ODD_STATEMENT = -3;
static const Cost OF_ROW_START = -2, OF_CHECKSUM = -3;
static const Cost OF_TENS = -1.5F, OF_FIVES = -0.5F;
static const Cost OF_MISREAD_NUMBER = 1, OF_NO_GAP = 2, OF_DIGITS_LEFT_ON_WORD = 2;
static const Cost OF_STRING = 2.5F, OF_WANTED_OPERAND = 3;
static const Cost OF_PASSING_LINE_AFTER_PROSE = 2.5F;
static const Cost OF_DOUBLED_STEP = 0.5F; /* for each doubling of the step beyond ten */

/* A place where a line may start. */
typedef struct {
    size_t row, start;
    LineNumber number;
    Cost cost;       /* its own, and then that of the cheapest chain which ends in it */
    size_t previous; /* in that chain */
    bool is_chosen;
} Site;

typedef LIST_OF(Site) SiteList;

/* A line's row, and the rows up to the next. */
typedef struct {
    const Page *page;
    const Vocabulary *vocabulary;
    const Piece *rows;
    size_t count;
    uint32_t limit;    /* the next line's number */
    Cost beyond_limit; /* the cost of not being below it */
    bool is_lower_case, in_string;
    bool is_past_prose; /* so what follows may be in another language */
    SiteList *sites;    /* the first stands for the line itself */
} Stretch;

/* ---- Sites ---- */

/* A number at the end of a row has its statement in the next. */
static Slice body_after(const Stretch *stretch, size_t row, LineNumber number)
{
    const Piece *piece = &stretch->rows[row];
    Span body = span_between(span_end(number.text), span_end(piece->whole));
    if (body.length == 0 && row + 1 < stretch->count && piece[1].gap != GAP_PROSE &&
        piece[1].text_kind != TEXT_PROSE)
        body = piece[1].whole;
    return slice_skip_blanks(page_slice(stretch->page, body));
}

/* 0 if it cannot be a line's. */
static Cost cost_of_body(const Stretch *stretch, Slice body)
{
    bool is_spaced = ascii_is_space(body.text[body.at - 1]);
    Word keyword =
        is_spaced ? word_alone_at(stretch->vocabulary, body) : word_at(stretch->vocabulary, body);
    if (keyword.role == WORD_CONNECTIVE ||
        (!stretch->is_lower_case && ascii_is_lower(slice_peek(body, 1)) &&
         is_letter(slice_peek(body, 0)) && ascii_is_lower(slice_peek(body, 2))))
        return 0;
    if (statement_starts_at(stretch->vocabulary, body))
        return OF_STATEMENT;
    Slice after_colon = slice_skip_blanks(slice_skip(body, 1));
    if (is_spaced && slice_peek(body, 0) == ':' &&
        (after_colon.at == body.end || ascii_is_digit(slice_peek(after_colon, 0))))
        return OF_ODD_STATEMENT; /* a line that only sets others apart */
    size_t digits = slice_count(body, ascii_is_digit);
    bool has_word = slice_count(body, is_alphanumeric) > digits ||
                    (digits == 1 && is_one_of(slice_peek(body, 1), "$=("));
    return is_spaced && has_word ? OF_ODD_STATEMENT : 0;
}

static void add_site(Stretch *stretch, Site site)
{
    uint32_t value = site.number.value;
    site.cost += value % 10 == 0 ? OF_TENS : value % 5 == 0 ? OF_FIVES : 0;
    site.cost += value < stretch->limit ? 0 : stretch->beyond_limit;
    if (site.cost < 0 && value > stretch->rows->number.value && stretch->sites->count < MAX_SITES)
        LIST_ADD(stretch->sites, site);
}

/* As in taking the 98 of END998, or of NEXT I 998. */
static bool leaves_digits_on_word(const Vocabulary *vocabulary, Slice slice)
{
    size_t at = slice.at;
    while (at > 1 && slice.at - at < LINE_NUMBER_MAX_DIGITS && ascii_is_digit(slice.text[at - 1]))
        at--;
    if (at < slice.at && is_blank(slice.text[at - 1]))
        return !statement_wants_operand(vocabulary, slice.text, at) &&
               trait_length_at_end(vocabulary, (Slice){slice.text, 0, at - 1}, TRAIT_BEFORE_LIST) ==
                   0;
    return at < slice.at &&
           (is_letter(slice.text[at - 1]) || is_one_of(slice.text[at - 1], "\");"));
}

/* A quick test that rules out most of a statement's numbers. One of these signs after the digits
 * shows that no misread mark belongs to them. */
static bool is_number_out_of_order(const Stretch *stretch, Slice slice)
{
    LineNumber number = line_number_in_digits(slice);
    bool is_too_high = number.value >= stretch->limit && stretch->beyond_limit >= COST_IMPOSSIBLE;
    return is_one_of(slice_peek(slice, number.text.length), ",:)") &&
           (number.value <= stretch->rows->number.value || is_too_high);
}

static void try_site(Stretch *stretch, size_t row, Slice slice)
{
    if (is_number_out_of_order(stretch, slice))
        return;
    const char *text = slice.text;
    Site site = {
        .row = row, .start = slice.at, .number = line_number_at(stretch->vocabulary, slice)};
    bool is_in_figure = text[slice.at - 1] == '{' ||
                        (text[slice.at - 1] == '.' && ascii_is_digit(text[slice.at - 2]));
    bool is_tail = text[slice.at] == '0' && !ascii_is_space(text[slice.at - 1]);
    if (site.number.text.length == 0 || is_in_figure || is_tail)
        return;

    Slice body = body_after(stretch, row, site.number);
    site.cost = cost_of_body(stretch, body);
    bool is_ours = site.cost == OF_STATEMENT && !word_at(stretch->vocabulary, body).is_foreign;
    if (site.cost == 0 || (stretch->is_past_prose && !is_ours))
        return;

    if (piece_has_checksum_letters(stretch->rows))
        site.start =
            checksum_letters_before(text, span_between(stretch->rows[row].whole.offset, slice.at));
    site.cost += site.start < slice.at ? OF_CHECKSUM : 0;
    site.cost += leaves_digits_on_word(stretch->vocabulary, slice) ? OF_DIGITS_LEFT_ON_WORD : 0;
    site.cost +=
        (ascii_is_space(text[slice.at - 1]) ? 0 : OF_NO_GAP) +
        (ascii_is_digit(text[slice.at]) ? 0 : OF_MISREAD_NUMBER) +
        (stretch->in_string ? OF_STRING : 0) +
        (statement_wants_operand(stretch->vocabulary, text, site.start) ? OF_WANTED_OPERAND : 0);
    add_site(stretch, site);
}

/* A page's foot, or a sentence that starts with a number. */
static bool is_words_set_apart(const Stretch *stretch, const Piece *row)
{
    Slice body = piece_statements(stretch->page, row);
    if (row->text_kind == TEXT_PROSE && stretch->is_past_prose)
        return true;
    return row->gap != GAP_NEW_ROW && !row->may_be_garbled_line && row->text_kind != TEXT_CODE &&
           text_is_sentence(stretch->vocabulary, body) &&
           !word_is_garbled_at(stretch->vocabulary, body);
}

/* A misread number, such as 3O, in a row of its own above its statement. */
static void try_lone_number(Stretch *stretch, size_t row)
{
    const Piece *piece = &stretch->rows[row];
    const char *text = page_text(stretch->page);
    LineNumber number = line_number_in_word(page_slice(stretch->page, piece->whole));
    if (number.text.length == piece->whole.length && line_number_digits(text, number) > 0 &&
        !line_number_is_plain(text, number) &&
        number.value <= stretch->rows->number.value + 2 * LINE_NUMBER_USUAL_STEP &&
        !statement_wants_operand(stretch->vocabulary, text, piece->whole.offset) &&
        statement_starts_with_keyword(stretch->vocabulary, body_after(stretch, row, number)))
        add_site(stretch, (Site){.row = row,
                                 .start = piece->whole.offset,
                                 .number = number,
                                 .cost = OF_STATEMENT + OF_MISREAD_NUMBER});
}

static void find_sites_in_row(Stretch *stretch, size_t row)
{
    const Piece *piece = &stretch->rows[row];
    stretch->is_past_prose |= row > 0 && piece->gap == GAP_PROSE;
    bool has_only_shape = piece->may_be_garbled_line &&
                          line_number_digits(page_text(stretch->page), piece->number) == 0;
    if (row > 0 && piece_may_be_numbered(stretch->page, piece) && !has_only_shape &&
        piece_body(piece).length > 0 && !is_words_set_apart(stretch, piece))
        add_site(stretch, (Site){.row = row,
                                 .start = piece->whole.offset,
                                 .number = piece->number,
                                 .cost = OF_ODD_STATEMENT + OF_ROW_START});
    LineNumber split = line_number_with_space(page_slice(stretch->page, piece->whole));
    if (row > 0 && split.text.length > 0 && !stretch->is_past_prose &&
        statement_starts_at(stretch->vocabulary, body_after(stretch, row, split)))
        add_site(stretch, (Site){.row = row,
                                 .start = piece->whole.offset,
                                 .number = split,
                                 .cost = OF_STATEMENT + OF_ROW_START});
    if (row > 0 && piece->text_kind == TEXT_PROSE)
        return;
    if (row > 0 && !stretch->is_past_prose)
        try_lone_number(stretch, row);

    bool has_number = row == 0 || (piece->may_be_garbled_line &&
                                   !line_number_is_plain(page_text(stretch->page), piece->number));
    Slice slice = page_slice(stretch->page, has_number ? piece_body(piece) : piece->whole);
    for (size_t first = slice.at; slice.at < slice.end; slice.at++) {
        uint8_t character = slice_peek(slice, 0);
        stretch->in_string ^= text_is_at_quote(slice);
        bool may_be_misread = is_blank(slice.text[slice.at - 1]) && !is_blank(character);
        if ((ascii_is_digit(character) || may_be_misread) && (!has_number || slice.at > first + 1))
            try_site(stretch, row, slice);
    }
}

/* ---- The chain ---- */

static Cost cost_of_step(uint32_t step)
{
    Cost cost = 0;
    for (; step > LINE_NUMBER_USUAL_STEP; step /= 2)
        cost += OF_DOUBLED_STEP;
    return cost;
}

static void link_site(Site *sites, size_t index)
{
    Site *site = &sites[index];
    Cost best = cost_of_step(site->number.value - sites[0].number.value);
    for (size_t i = index > CHAIN_REACH ? index - CHAIN_REACH : 1; i < index; i++) {
        if (sites[i].number.value >= site->number.value ||
            span_end(sites[i].number.text) >= site->start)
            continue;
        Cost cost = sites[i].cost + cost_of_step(site->number.value - sites[i].number.value);
        if (cost < best) {
            best = cost;
            site->previous = i;
        }
    }
    site->cost += best;
}

static void choose_chain(Site *sites, size_t count)
{
    size_t last = 0;
    for (size_t i = 1; i < count; i++) {
        link_site(sites, i);
        if (sites[i].cost < sites[last].cost)
            last = i;
    }
    for (; last != 0; last = sites[last].previous)
        sites[last].is_chosen = true;
}

/* ---- Cutting ---- */

/* The EPS50 of EPS50 FOR may have been taken for a garbled number, before it was cut at the 50. */
static void forget_cut_number(Piece *piece)
{
    if (piece->kind != PIECE_CONTINUATION || span_end(piece->number.text) <= span_end(piece->whole))
        return;
    piece->number = (LineNumber){0};
    piece->may_be_garbled_line = false;
}

static void cut_row(const Stretch *stretch, size_t row, size_t *next_site, PieceList *pieces)
{
    const Site *sites = stretch->sites->items;
    const char *text = page_text(stretch->page);
    Piece piece = stretch->rows[row];
    size_t end = span_end(piece.whole);
    for (; *next_site < stretch->sites->count && sites[*next_site].row == row; ++*next_site) {
        const Site *site = &sites[*next_site];
        if (!site->is_chosen)
            continue;
        if (site->start > piece.whole.offset) {
            piece.whole = source_trim(text, span_between(piece.whole.offset, site->start));
            forget_cut_number(&piece);
            LIST_ADD(pieces, piece);
            piece = (Piece){.indent = piece.indent,
                            .width = piece.width,
                            .trailing = piece.trailing,
                            .text_kind = TEXT_CODE,
                            .is_in_code_block = piece.is_in_code_block};
        }
        piece.whole = span_between(site->start, end);
        piece.number = site->number;
        piece.kind = PIECE_MAYBE_LINE;
    }
    LIST_ADD(pieces, piece);
}

static void cut_stretch(Stretch *stretch, PieceList *pieces)
{
    stretch->sites->count = 0;
    LIST_ADD(stretch->sites, (Site){.number = stretch->rows->number});
    for (size_t row = 0; row < stretch->count; row++)
        find_sites_in_row(stretch, row);
    choose_chain(stretch->sites->items, stretch->sites->count);
    for (size_t row = 0, next_site = 1; row < stretch->count; row++)
        cut_row(stretch, row, &next_site, pieces);
}

/* The line after some prose may be another program's, and then says little about this one. */
static Cost cost_beyond(const Piece *line, const Piece *next)
{
    bool is_paragraph = line->whole.length > UINT8_MAX || next - line > FEW_ROWS;
    if (next->number.value <= line->number.value)
        return 0;
    if (next->gap != GAP_PROSE)
        return COST_IMPOSSIBLE;
    return is_paragraph ? 0 : OF_PASSING_LINE_AFTER_PROSE;
}

void cuts_make(const Page *page, const PieceList *row_list, PieceList *pieces)
{
    const Piece *rows = row_list->items;
    size_t count = row_list->count;
    SiteList sites = {0};
    for (size_t first = 0, next = 0; first < count && pieces->count <= PIECES_MAX; first = next) {
        next = (size_t)(piece_next_head(&rows[first], rows + count) - rows);
        for (size_t i = first; rows[first].kind == PIECE_LONE_NUMBER && i < next; i++)
            LIST_ADD(pieces, rows[i]);
        if (rows[first].kind == PIECE_LONE_NUMBER || rows[first].kind == PIECE_CONTINUATION)
            continue;
        Stretch stretch = {.page = page,
                           .vocabulary = &page->vocabulary,
                           .rows = &rows[first],
                           .count = next - first,
                           .limit = next < count ? rows[next].number.value : 0,
                           .beyond_limit =
                               next < count ? cost_beyond(&rows[first], &rows[next]) : 0,
                           .is_lower_case = piece_is_lower_case(page, &rows[first]),
                           .sites = &sites};
        cut_stretch(&stretch, pieces);
    }
    pieces->failed |= sites.failed;
    LIST_FREE(&sites);
}
