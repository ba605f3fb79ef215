#include "find/program_output.h"

#include "find/furniture.h"
#include "find/prose.h"
#include "find/statement.h"

/* Output may well be 10 POINTS, or 40 C=104. */
static bool is_plainly_line(const Vocabulary *vocabulary, Slice row)
{
    LineNumber number = line_number_at_margin(vocabulary, row);
    if (number.text.length == 0)
        return false;
    Slice body = slice_skip_blanks((Slice){row.text, span_end(number.text), row.end});
    return word_alone_at(vocabulary, body).role == WORD_STATEMENT ||
           (statement_starts_with_keyword(vocabulary, body) && text_has_sign_of_code(body));
}

static bool ends_output(const Vocabulary *vocabulary, Slice row)
{
    return row.at == row.end || furniture_is_prompt(vocabulary, row) ||
           furniture_is_command(vocabulary, row) || slice_is_at(row, PAGE_BLOCK_EDGE_ROW);
}

size_t program_output_end(const RowReader *reader, Slice row)
{
    size_t end = row.end;
    if (!slice_is_at(row, "RUN"))
        return end;
    for (Slice below = reader_row_below(reader, row, 1); !ends_output(reader->vocabulary, below);
         below = reader_row_below(reader, below, reader->is_double_spaced)) {
        if (is_plainly_line(reader->vocabulary, below))
            return row.end;
        end = below.end;
    }
    return end;
}
