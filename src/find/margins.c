#include "find/margins.h"

#include <string.h>

#include "find/line_number.h"
#include "find/printed_checksum.h"
#include "find/statement.h"

enum {
    FEWEST_LINES = 2,
    ROWS_PER_LINE = 4 /* the most, where the margin is a count or a drawing */
};

typedef struct {
    uint8_t mark;   /* its first byte, '0' for a count or 'a' for letters; NUL for no margin */
    uint32_t count; /* of rows */
    size_t length;
} Margin;

/* Rows with the same kind of margin. */
typedef struct {
    size_t start, rows, lines;
    bool has_corner; /* of a drawing, which no line could start with */
    Margin last;
} Block;

/* Of a box around a listing, or of arrows that show its loops. */
static bool is_part_of_drawing(int character)
{
    return is_one_of((uint8_t)character, "|+-<> ");
}

static Margin read_margin(const Vocabulary *vocabulary, Slice row)
{
    uint8_t mark = slice_peek(row, 0);
    if (mark == '>') {
        size_t length = 1;
        while (slice_peek(row, length) == '>' || slice_is_at(slice_skip(row, length), " > "))
            length++;
        return (Margin){.mark = mark, .length = length};
    }
    if (slice_is_at(row, "| ") || slice_is_at(row, "+-") || slice_is_at(row, "+>"))
        return (Margin){.mark = '|', .length = slice_count(row, is_part_of_drawing)};
    if ((is_one_of(mark, "-*") && is_blank(slice_peek(row, 1))) || mark == '+')
        return (Margin){.mark = mark, .length = 1};

    if (slice_count(row, ascii_is_lower) == CHECKSUM_LETTERS &&
        statement_is_numbered_at(vocabulary, slice_skip(row, CHECKSUM_LETTERS)))
        return (Margin){.mark = 'a', .length = CHECKSUM_LETTERS};

    size_t digits = slice_count(row, ascii_is_digit);
    size_t length = digits + is_one_of(slice_peek(row, digits), ".:");
    bool stands_apart = digits > 0 && slice_peek(row, length) <= ' ';
    return stands_apart ? (Margin){'0', line_number_in_digits(row).value, length} : (Margin){0};
}

static bool carries_on(const Block *block, Margin margin)
{
    return margin.mark == block->last.mark &&
           (margin.mark != '0' || margin.count == block->last.count + 1);
}

static void clear_block(const Vocabulary *vocabulary, const Block *block, char *text, size_t end)
{
    bool is_sparse =
        is_one_of(block->last.mark, "0|") && block->lines * ROWS_PER_LINE < block->rows;
    if (block->lines < (block->has_corner ? 1 : FEWEST_LINES) || is_sparse)
        return;
    Span row;
    for (size_t at = block->start; source_next_row(text, end, &at, &row);) {
        Slice slice = slice_of(text, source_trim(text, row));
        memset(text + slice.at, ' ', read_margin(vocabulary, slice).length);
        if (block->last.mark == '|' && slice.at < slice.end && text[slice.end - 1] == '|')
            text[slice.end - 1] = ' ';
    }
}

void margins_clear(const Vocabulary *vocabulary, char *text, size_t size)
{
    Block block = {0};
    Span row;
    for (size_t at = 0; source_next_row(text, size, &at, &row);) {
        Slice slice = slice_skip_blanks(slice_of(text, row));
        if (slice.at == slice.end)
            continue;
        Margin margin = read_margin(vocabulary, slice);
        if (!carries_on(&block, margin)) {
            clear_block(vocabulary, &block, text, row.offset);
            block = (Block){.start = row.offset};
        }
        block.last = margin;
        block.rows++;
        block.has_corner |=
            margin.mark == '|' && slice_holds(slice_limit(slice, margin.length), "+");
        Slice rest = slice_skip_blanks(slice_skip(slice, margin.length));
        bool is_split_number = margin.mark == '0' && slice_is_at(rest, "0 "); /* as in 12 0 PRINT */
        block.lines += margin.mark && !is_split_number &&
                       statement_is_numbered_at(vocabulary, slice_skip(slice, margin.length));
    }
    clear_block(vocabulary, &block, text, size);
}
