#include "repair/usage.h"

#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"

/* Terminals are named as in the grammar. One that a BASIC lacks is passed over. */
static const struct {
    const char *first, *second;
    uint32_t count;
} pairs[] = {
#include "repair/usage_pairs.inc"
};

typedef struct {
    int32_t value;
    uint32_t count;
} NumeralCount;

/* The numerals that were counted in one setting. A row is for all numerals, or for those with a
 * clue, or with a clue, a keyword and commas, or with a last value as well. */
typedef struct {
    const char *clue, *keyword; /* empty for any */
    int32_t commas, last_value;
    uint32_t total, unlisted;   /* the second is for the values that few programs have */
    const NumeralCount *counts; /* in the order of their values */
    size_t length;
} NumeralRow;

#define COUNTS(...)                                                                                \
    (const NumeralCount[]){__VA_ARGS__}, COUNT_OF(((const NumeralCount[]){__VA_ARGS__}))

static const NumeralRow numeral_rows[] = {
#include "repair/usage_numerals.inc"
};

enum {
    ANY_TERMINAL = SYNTAX_MAX_TERMINALS
};

/* How many counts the broader estimate is worth, beside the counts of a narrower setting. */
static const float WEIGHT_OF_ANY_PAIR = 10, WEIGHT_OF_ANY_NUMERAL = 6;

/* Other programs are not just like the counted ones. */
static const float SHARE_OF_UNCOUNTED = 0.25F, SHARE_OF_UNCOUNTED_PAIRS = 0.04F;

static const float SHARE_OF_KNOWN_ADDRESSES = 0.75F, SHARE_OF_BYTES = 0.8F, SHARE_TOO_LARGE = 0.01F;

/* ---- Reading the counts ---- */

static uint64_t key_of_word(const char *word)
{
    return table_key((const uint8_t *)word, strlen(word));
}

static void read_pairs(Usage *usage, const Table *terminals)
{
    size_t count = usage->grammar->syntax.terminal_count;
    float as_first[SYNTAX_MAX_TERMINALS] = {0}, as_second[SYNTAX_MAX_TERMINALS] = {0}, total = 0;
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        uint32_t first = table_get(terminals, key_of_word(pairs[i].first));
        uint32_t second = table_get(terminals, key_of_word(pairs[i].second));
        if (first-- == 0 || second-- == 0)
            continue;
        float times = usage->follows[first][second] = (float)pairs[i].count;
        as_first[first] += times;
        as_second[second] += times;
        total += times;
    }
    const float unseen = 5; /* counts that are granted to every terminal */
    for (size_t second = 0; second < count; second++)
        as_second[second] = (as_second[second] + unseen) / (total + unseen * (float)count);
    for (size_t first = 0; first < count; first++)
        for (size_t second = 0; second < count; second++)
            usage->follows[first][second] =
                (usage->follows[first][second] + WEIGHT_OF_ANY_PAIR * as_second[second]) /
                    (as_first[first] + WEIGHT_OF_ANY_PAIR) * (1 - SHARE_OF_UNCOUNTED_PAIRS) +
                SHARE_OF_UNCOUNTED_PAIRS * as_second[second];
}

static uint64_t key_of_row(TerminalIndex clue, TerminalIndex keyword, uint8_t commas,
                           int32_t last_value)
{
    return (uint64_t)(uint32_t)last_value << 32 | commas << 16 | keyword << 8 | clue;
}

static void index_numeral_rows(Usage *usage, const Table *terminals)
{
    for (size_t i = 0; i < COUNT_OF(numeral_rows); i++) {
        const NumeralRow *row = &numeral_rows[i];
        uint32_t clue = table_get(terminals, key_of_word(row->clue));
        uint32_t keyword = table_get(terminals, key_of_word(row->keyword));
        if (clue > 0 && keyword > 0)
            table_set(&usage->numeral_rows,
                      key_of_row(clue - 1, keyword - 1, row->commas, row->last_value), i + 1);
    }
}

void usage_init(Usage *usage, const Grammar *grammar)
{
    usage->grammar = grammar;
    Table terminals = {0};
    for (size_t i = 0; i < grammar->syntax.terminal_count; i++)
        table_set(&terminals, key_of_word(grammar->syntax.terminals[i].word), i + 1);
    table_set(&terminals, key_of_word(""), ANY_TERMINAL + 1);
    read_pairs(usage, &terminals);
    index_numeral_rows(usage, &terminals);
    usage->numeral_rows.failed |= terminals.failed;
    table_free(&terminals);
}

bool usage_failed(const Usage *usage)
{
    return usage->numeral_rows.failed;
}

void usage_free(Usage *usage)
{
    table_free(&usage->numeral_rows);
}

/* ---- Numerals ---- */

float usage_of_digits(const char *numeral)
{
    static const float of_length[] = {0.5F, 0.25F, 0.33F, 0.28F, 0.07F, 0.06F, 0.005F};
    static const float as_first[] = {0.2F,  0.3F,  0.18F, 0.12F, 0.1F,
                                     0.09F, 0.06F, 0.05F, 0.05F, 0.05F};
    const float later_zero = 0.22F, later_digit = 0.087F, leading_zero = 0.003F;
    const float point = 0.03F, last_point = 1e-4F, sign = 0.03F, exponent = 0.001F,
                last_zero = 0.1F;

    size_t length = strspn(numeral + is_one_of(numeral[0], "+-"), "0123456789");
    float probability = of_length[length < COUNT_OF(of_length) ? length : COUNT_OF(of_length) - 1];
    bool is_first = true, is_fraction = false;
    for (const char *at = numeral; *at; at++) {
        if (!ascii_is_digit(*at))
            probability *= *at == '.'   ? (at[1] || length == 0 ? point : last_point)
                           : *at == 'E' ? exponent
                                        : sign;
        else if (is_fraction)
            probability *= (*at == '0' && !at[1] ? last_zero : 1) * later_digit / 2;
        else if (is_first)
            probability *= *at == '0' && length > 1 ? leading_zero : as_first[*at - '0'];
        else
            probability *= *at == '0' ? later_zero : later_digit;
        is_first &= !ascii_is_digit(*at);
        is_fraction |= *at == '.';
    }
    return probability;
}

/* Each range of addresses that marks a program as one for this machine has an equal share. */
static float of_telling_address(const BasicDialect *dialect, long value)
{
    float sum = 0, ranges = 0;
    for (size_t i = 0; i < dialect->clue_count; i++) {
        const BasicClue *clue = &dialect->clues[i];
        ranges += (float)(clue->kind == CLUE_ADDRESS);
        if (clue->kind == CLUE_ADDRESS && value >= clue->first && value <= clue->last)
            sum += 1.0F / (float)(clue->last - clue->first + 1);
    }
    return sum > 0 ? sum / ranges : 0;
}

/* Each name has an equal share, and the start of a longer area has half of that. */
static float of_named_address(const AddressTable *table, long value)
{
    const NamedAddress *named = value < 0 ? NULL : address_find(table, value, true);
    if (!named)
        return 0;
    float share = ((float)(value == named->address) + 1 / (float)named->size) / 2;
    return share / (float)table->count;
}

static float of_known_address(const BasicDialect *dialect, long value)
{
    return (of_telling_address(dialect, value) + of_named_address(dialect->addresses, value)) / 2;
}

static int compare_values(const void *value, const void *count)
{
    long difference = *(const long *)value - ((const NumeralCount *)count)->value;
    return (difference > 0) - (difference < 0);
}

/* Brings an estimate nearer to the counts of a narrower setting, if there are any. */
static float refine(const Usage *usage, uint64_t key, long value, float broader)
{
    uint32_t number = table_get(&usage->numeral_rows, key);
    if (number == 0)
        return broader;
    const NumeralRow *row = &numeral_rows[number - 1];
    const NumeralCount *listed =
        bsearch(&value, row->counts, row->length, sizeof *listed, compare_values);
    float count = listed ? (float)listed->count : 0;
    float counted = (count + ((float)row->unlisted + WEIGHT_OF_ANY_NUMERAL) * broader) /
                    ((float)row->total + WEIGHT_OF_ANY_NUMERAL);
    return counted + SHARE_OF_UNCOUNTED * (broader - counted);
}

/* From whether it is an address, a byte or any number, whatever stands before it. */
static float of_class(const Usage *usage, TerminalClass class, long value, float of_digits)
{
    if (class == TERMINAL_ADDRESS && value > UINT16_MAX)
        return of_digits * SHARE_TOO_LARGE;
    if (class == TERMINAL_ADDRESS)
        return SHARE_OF_KNOWN_ADDRESSES * of_known_address(usage->grammar->dialect, value) +
               (1 - SHARE_OF_KNOWN_ADDRESSES) * of_digits;
    float as_any = refine(usage, key_of_row(ANY_TERMINAL, ANY_TERMINAL, 0, PRECEDING_NO_VALUE),
                          value, of_digits);
    bool is_byte = value >= 0 && value <= UINT8_MAX;
    if (class == TERMINAL_BYTE && !is_byte)
        return as_any * SHARE_TOO_LARGE;
    if (class == TERMINAL_BYTE || class == TERMINAL_DATUM)
        return as_any + SHARE_OF_BYTES * ((is_byte ? 1.0F / (UINT8_MAX + 1) : 0) - as_any);
    return as_any;
}

float usage_of_numeral(const Usage *usage, Preceding preceding, TerminalIndex numeral, long value,
                       float of_digits)
{
    TerminalIndex clue = preceding_clue(usage->grammar, preceding, numeral);
    float estimate =
        of_class(usage, grammar_terminal(usage->grammar, clue)->class, value, of_digits);
    estimate =
        refine(usage, key_of_row(clue, ANY_TERMINAL, 0, PRECEDING_NO_VALUE), value, estimate);
    estimate =
        refine(usage, key_of_row(clue, preceding.keyword, preceding.commas, PRECEDING_NO_VALUE),
               value, estimate);
    if (preceding.last_value == PRECEDING_NO_VALUE)
        return estimate;
    return refine(usage,
                  key_of_row(clue, preceding.keyword, preceding.commas, preceding.last_value),
                  value, estimate);
}
