#include "find/furniture.h"

#include <string.h>

#include "base/compiler.h"
#include "find/prose.h"
#include "find/statement.h"
#include "page/page.h"

enum {
    SHORTEST_RULE = 8,
    LONGEST_ELLIPSIS = 6,
    LONGEST_PAGE_NUMBER = 3,
    LONGEST_TITLE = 70
};

static bool is_dash(int character)
{
    return character == '-';
}

static bool is_ornament(int character)
{
    return is_one_of((uint8_t)character, "-=_[] ");
}

bool furniture_is_page_break(Slice row)
{
    if (slice_is_at(row, PAGE_BREAK_ROW))
        return true;
    size_t dashes = slice_count(row, is_dash);
    bool is_framed =
        (dashes > 0 && slice_peek(row, dashes) == ' ' && row.text[row.end - 1] == '-') ||
        (slice_is_at(row, "[") && row.text[row.end - 1] == ']');
    row = slice_skip(row, slice_count(row, is_ornament));
    bool is_named = slice_is_at(row, "Page ") || slice_is_at(row, "p. ");
    row = slice_skip(row, !is_named                   ? 0
                          : slice_peek(row, 1) == '.' ? strlen("p. ")
                                                      : strlen("Page "));
    size_t digits = slice_count(row, ascii_is_digit);
    row = slice_skip(row, digits);
    return (is_named || is_framed) && digits > 0 &&
           row.at + slice_count(row, is_ornament) == row.end;
}

/* A month and a year, or a word such as "page" and a number. */
static bool is_at_date_or_place(Slice word)
{
    static const char *const months[] = {"JAN", "FEB", "MAR", "APR", "MAY", "JUN",
                                         "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"};
    static const char *const places[] = {"PAGE ", "ISSUE ", "VOLUME ", "VOL. "};
    Slice figures = slice_skip(word, slice_count(word, is_letter));
    figures = slice_skip_blanks(slice_skip(figures, is_one_of(slice_peek(figures, 0), ".,")));
    size_t digits = slice_count(figures, ascii_is_digit);
    for (size_t i = 0; digits > 0 && i < COUNT_OF(places); i++)
        if (slice_is_at(word, places[i]))
            return true;
    bool is_year = digits == strlen("1984") && slice_is_at(figures, "19");
    for (size_t i = 0; is_year && i < COUNT_OF(months); i++)
        if (slice_is_at(word, months[i]))
            return true;
    return false;
}

/* What a publisher or a web site adds to a page. */
static bool is_imprint(Slice row)
{
    static const char *const openings[] = {"http://",   "https://",   "www.",
                                           "©",         "(c) 19",     "Copyright ",
                                           "Continued", "(Continued", "[Illustration"};
    for (size_t i = 0; i < COUNT_OF(openings); i++)
        if (slice_is_at(row, openings[i]))
            return !text_has_open_string(row);
    return slice_is_at(row, "Chapter ") && !text_has_sign_of_code(row) &&
           !slice_holds(slice_skip(row, strlen("Chapter ")), " ");
}

static bool is_in_title(int character)
{
    return is_letter(character) || is_one_of((uint8_t)character, " \t!'.");
}

bool furniture_opens_with_magazine(Slice text)
{
    static const char *const magazines[] = {"COMPUTE!",           "ANTIC",      "ANALOG",
                                            "A.N.A.L.O.G.",       "SOFTSIDE",   "TRANSACTOR",
                                            "CREATIVE COMPUTING", "ATARI USER", "THE TRANSACTOR"};
    for (size_t i = 0; i < COUNT_OF(magazines); i++)
        if (slice_is_at(text, magazines[i]) && !is_letter(slice_peek(text, strlen(magazines[i]))))
            return true;
    return false;
}

/* A magazine's name, with a page's number before or after it. */
static bool is_name_and_page(Slice row)
{
    size_t before = slice_count(row, ascii_is_digit);
    Slice title = slice_skip_blanks(slice_skip(row, before));
    Slice rest = slice_skip(title, slice_count(title, is_in_title));
    size_t after = slice_count(rest, ascii_is_digit);
    return rest.at + after == row.end && (before > 0) != (after > 0) &&
           before + after <= LONGEST_PAGE_NUMBER && furniture_opens_with_magazine(title);
}

bool furniture_is_running_title(const Vocabulary *vocabulary, Slice row)
{
    if (is_imprint(row) || is_name_and_page(row))
        return true;
    if (row.end - row.at > LONGEST_TITLE)
        return false;
    bool has_date_or_place = false;
    for (Slice rest = row; rest.at < rest.end; rest.at++) {
        if (is_one_of(slice_peek(rest, 0), "=:;$") || text_is_at_quote(rest))
            return false;
        bool starts_word = rest.at == row.at || is_one_of(rest.text[rest.at - 1], " /(");
        has_date_or_place |=
            starts_word && is_letter(slice_peek(rest, 0)) && is_at_date_or_place(rest);
    }
    if (!has_date_or_place)
        return false;
    Slice body = slice_skip_blanks(slice_skip(row, slice_count(row, ascii_is_digit)));
    return !trait_is_at(vocabulary, body, TRAIT_REMARK | TRAIT_DATA);
}

bool furniture_is_bare_number(Slice row)
{
    return row.at < row.end && row.at + slice_count(row, ascii_is_digit) == row.end;
}

bool furniture_is_rule(Slice row)
{
    uint8_t mark = slice_peek(row, 0);
    size_t length = 0;
    while (is_one_of(mark, "-=_") && slice_peek(row, length) == mark)
        length++;
    return length >= SHORTEST_RULE && row.at + length == row.end;
}

static bool is_part_of_frame(int character)
{
    return is_one_of((uint8_t)character, "+-=|");
}

bool furniture_is_table_row(Slice row)
{
    size_t length = row.end - row.at;
    if (slice_peek(row, 0) == '+')
        return length >= SHORTEST_RULE && slice_count(row, is_part_of_frame) == length;
    return slice_is_at(row, "| ") && length > SHORTEST_RULE && row.text[row.end - 1] == '|';
}

static size_t dots_at(Slice text)
{
    if (slice_is_at(text, "…") || slice_is_at(text, "⋮"))
        return strlen("…");
    return slice_peek(text, 0) == '.';
}

bool furniture_is_ellipsis(Slice row)
{
    if (row.at < row.end && is_one_of(slice_peek(row, 0), "[(") &&
        is_one_of(row.text[row.end - 1], "])"))
        row = (Slice){row.text, row.at + 1, row.end - 1};
    size_t size = 0; /* of its dots, where one character for three takes three bytes */
    for (size_t length; size <= LONGEST_ELLIPSIS && (length = dots_at(row)) > 0; size += length)
        row = slice_skip_blanks(slice_skip(row, length));
    return row.at == row.end && size >= strlen("...") && size <= LONGEST_ELLIPSIS;
}

bool furniture_is_command(const Vocabulary *vocabulary, Slice row)
{
    return row.at < row.end && trait_length_at(vocabulary, row, TRAIT_COMMAND) == row.end - row.at;
}

size_t furniture_converter_mark_length(Slice row)
{
    static const char *const marks[] = {"start tok64", "stop tok64", "start bastext",
                                        "stop bastext"};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (slice_is_at(row, marks[i]))
            return strlen(marks[i]);
    return 0;
}

bool furniture_is_prompt(const Vocabulary *vocabulary, Slice row)
{
    for (size_t i = 0; i < vocabulary->our_count; i++) {
        const char *prompt = vocabulary->dialects[i]->habits.prompt;
        if (slice_is_at(row, prompt) && row.end - row.at == strlen(prompt))
            return true;
    }
    return false;
}

bool furniture_is_at_arrow(Slice text)
{
    size_t dashes = slice_peek(text, 0) == '<' ? slice_count(slice_skip(text, 1), is_dash) : 0;
    return dashes > 0 && is_blank(slice_peek(text, 1 + dashes));
}

static bool has_unmistakable_mark(Slice row)
{
    return slice_is_at(row, "//") || slice_is_at(row, "/* ") || slice_is_at(row, "#!") ||
           slice_is_at(row, "<!--") || furniture_is_at_arrow(row) ||
           (slice_is_at(row, "-- ") && is_letter(slice_peek(row, strlen("-- "))));
}

bool furniture_has_comment_mark(Slice row)
{
    return is_one_of(slice_peek(row, 0), ";#'") || has_unmistakable_mark(row);
}

bool furniture_is_plainly_comment(const Vocabulary *vocabulary, Slice row)
{
    uint8_t mark = slice_peek(row, 0);
    if (has_unmistakable_mark(row))
        return true;
    Slice after = row;
    while (slice_peek(after, 0) == mark)
        after.at++;
    Slice text = slice_skip_blanks(after);
    if (slice_is_at(row, "#0"))
        return false; /* no line's number starts with a zero, so the mark is its first digit */
    if (ascii_is_digit(slice_peek(text, 0)))
        return is_blank(slice_peek(text, slice_count(text, ascii_is_digit))) &&
               statement_is_numbered_at(vocabulary, text);

    bool has_small_letters = is_letter(slice_peek(text, 0)) && ascii_is_lower(slice_peek(text, 1));
    bool is_spaced = text.at > after.at;
    if (mark == '\'')
        return is_spaced && has_small_letters && !text_has_open_string(row);
    return has_small_letters || (mark == '#' && ((is_spaced && !text_has_sign_of_code(text)) ||
                                                 statement_starts_at(vocabulary, text)));
}
