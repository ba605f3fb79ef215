#include "find/garbled_row.h"

#include <stdio.h>

#include "base/utf8.h"
#include "find/prose.h"
#include "find/statement.h"
#include "misreading/misreadings.h"

enum {
    FURTHEST_LIKELY_STEP = 20 * LINE_NUMBER_USUAL_STEP
};

/* The first word of a row. */
typedef struct {
    LineNumber number;
    size_t marks, digits, letters;
} FirstWord;

static bool is_speck(int character)
{
    return is_one_of((uint8_t)character, ".:)");
}

/* Its text is empty if it is too long for a number, or has a sign of an expression. */
static FirstWord read_first_word(Slice row)
{
    FirstWord word = {0};
    size_t start = row.at;
    while (slice_peek(row, 0) > ' ') {
        if (word.digits > 0 && is_speck(slice_peek(row, 0)) && is_blank(slice_peek(row, 1))) {
            row.at++;
            break;
        }
        uint32_t character = 0;
        size_t length = utf8_decode(row.text + row.at, row.end - row.at, &character);
        if (length == 0 || word.marks == LINE_NUMBER_MAX_DIGITS ||
            is_one_of(slice_peek(row, 0), "\"=,:;.()<>*-{}"))
            return (FirstWord){0};
        int digit = misreading_digit(character);
        word.number.value = word.number.value * 10 + (uint32_t)(digit < 0 ? 0 : digit);
        word.marks++;
        word.digits += ascii_is_digit((int)character);
        word.letters += is_letter(slice_peek(row, 0));
        row.at += length;
    }
    word.number.text = span_between(start, row.at);
    return word;
}

/* As in REA SCHATZ or Vit REA, but not Read the manual. */
static bool is_like_statement(const Vocabulary *vocabulary, Slice body)
{
    if (ascii_is_lower(slice_peek(body, 1)) && ascii_is_lower(slice_peek(body, 2)))
        return false;
    if (word_alone_at(vocabulary, body).role == WORD_CONNECTIVE)
        return false;
    return statement_starts_at(vocabulary, body) || word_is_garbled_at(vocabulary, body);
}

LineNumber garbled_row_number(const Vocabulary *vocabulary, Slice row, LineNumber neighbour)
{
    FirstWord word = read_first_word(row);
    Slice body = slice_skip_blanks(slice_skip(row, word.number.text.length));
    size_t due = text_width(slice_of(row.text, neighbour.text));
    if (word.marks == 0 || body.at == body.end || word.marks + 1 < due || word.marks > due + 1)
        return (LineNumber){0};

    bool is_keyword = word.letters > 0 && ascii_is_upper(slice_peek(row, 0)) &&
                      word_at(vocabulary, row).length > 0;
    bool is_figures = word.digits * 2 > word.marks && word.marks >= due && word.marks > 1;
    bool is_code = text_kind_of(vocabulary, body) == TEXT_CODE &&
                   !is_one_of(slice_peek(body, 0), ",:;)+-*/<>") &&
                   word_alone_at(vocabulary, body).role != WORD_CONNECTIVE;
    if (is_keyword || !(is_like_statement(vocabulary, body) || (is_figures && is_code)))
        return (LineNumber){0};

    uint32_t value = word.number.value;
    bool is_likely = value > neighbour.value && value <= neighbour.value + FURTHEST_LIKELY_STEP;
    if (value >= LINE_NUMBER_LIMIT || (!is_likely && word.digits < word.marks))
        word.number.value = neighbour.value + (neighbour.value + 1 < LINE_NUMBER_LIMIT);
    return word.number;
}

/* Rounded down to a ten, as a scanner may have misread its last digit. */
static uint32_t ten_of(uint32_t number)
{
    return number - number % LINE_NUMBER_USUAL_STEP;
}

static bool may_stand_for(uint32_t mark, char digit)
{
    return mark == (uint8_t)digit || misreading_is_likely(digit, mark);
}

LineNumber garbled_row_next_ten(Slice row, LineNumber before)
{
    uint32_t value = ten_of(before.value) + LINE_NUMBER_USUAL_STEP;
    char digits[sizeof "65540"];
    snprintf(digits, sizeof digits, "%u", (unsigned)value);
    size_t start = row.at;
    for (const char *digit = digits; *digit; digit++) {
        uint32_t mark = 0;
        size_t length = utf8_decode(row.text + row.at, row.end - row.at, &mark);
        if (length == 0 || !may_stand_for(mark, *digit))
            return (LineNumber){0};
        row.at += length;
    }
    bool is_word = is_one_of(slice_peek(row, 0), " \t:?.;)>") &&
                   !ascii_is_digit(slice_peek(row, slice_peek(row, 0) == '.'));
    return is_word && row.at < row.end && before.text.length > 0 && value < LINE_NUMBER_LIMIT
               ? (LineNumber){span_between(start, row.at), value}
               : (LineNumber){0};
}

bool garbled_row_has_code(const Vocabulary *vocabulary, Slice body)
{
    if (text_is_sentence(vocabulary, body) &&
        !trait_is_in(vocabulary, body, TRAIT_STORES_BYTE | TRAIT_ENDS_LOOP))
        return false;
    return slice_holds(body, "=") || slice_holds(body, "\"") || slice_holds(body, "{") ||
           trait_is_in(vocabulary, body, TRAIT_STORES_BYTE | TRAIT_ENDS_LOOP);
}
