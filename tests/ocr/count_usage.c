/* Counts which token follows which in undamaged programs, and which numbers they use.
 *
 *     count_usage pairs FILE... > src/repair/usage_pairs.inc
 *     count_usage numerals FILE... > src/repair/usage_numerals.inc
 *
 * Each file is anything that typein reads. */
#include <stdio.h>
#include <string.h>

#include "host/files.h"
#include "repair/collect.h"
#include "repair/mend.h"

enum {
    LEAST_PAIR_COUNT = 2,
    LEAST_PROGRAMS = 3 /* that have a numeral in a setting, for it to be listed there */
};

/* One program's habit says little about the next program, however often it shows. */
static const double HABIT_OF_PAIR = 36, HABIT_OF_NUMERAL = 2;

/* For a pair, the words are its terminals. For a numeral, they are its clue and its keyword. */
typedef struct {
    char first[TERMINAL_WORD_SIZE], second[TERMINAL_WORD_SIZE];
    int commas;
    long last_value;
} Heading;

typedef struct {
    Heading heading;
    long value;
    double count;
    unsigned in_this_program, programs;
} Row;

typedef struct {
    LIST_OF(Row) rows;
    Table index;
} Tally;

static Heading heading_of(const char *first, const char *second)
{
    Heading heading = {.last_value = PRECEDING_NO_VALUE};
    snprintf(heading.first, sizeof heading.first, "%s", first);
    snprintf(heading.second, sizeof heading.second, "%s", second);
    return heading;
}

static void count_one(Tally *tally, Heading heading, long value)
{
    uint64_t key = table_key((const uint8_t *)heading.first, strlen(heading.first));
    key =
        table_key_of_pair(key, table_key((const uint8_t *)heading.second, strlen(heading.second)));
    key = table_key_of_pair(
        table_key_of_pair(table_key_of_pair(key, heading.commas), heading.last_value), value);
    if (table_get(&tally->index, key) == 0) {
        LIST_ADD(&tally->rows, (Row){.heading = heading, .value = value});
        table_set(&tally->index, key, tally->rows.count);
    }
    if (tally->rows.failed || tally->index.failed)
        abort();
    tally->rows.items[table_get(&tally->index, key) - 1].in_this_program++;
}

/* In each of its settings, from the broadest to the narrowest. */
static void count_numeral(Tally *tally, const Grammar *grammar, Preceding preceding,
                          TerminalIndex numeral, long value)
{
    const Terminal *clue = grammar_terminal(grammar, preceding_clue(grammar, preceding, numeral));
    const Terminal *keyword = grammar_terminal(grammar, preceding.keyword);
    if (clue->class != TERMINAL_DATUM && clue->class != TERMINAL_ADDRESS)
        count_one(tally, heading_of("", ""), value);
    count_one(tally, heading_of(clue->word, ""), value);
    Heading heading = heading_of(clue->word, keyword->word);
    heading.commas = preceding.commas;
    if (clue != keyword && clue->class != TERMINAL_DATUM) /* which would only say it again */
        count_one(tally, heading, value);
    heading.last_value = preceding.last_value;
    if (preceding.last_value != PRECEDING_NO_VALUE)
        count_one(tally, heading, value);
}

static void count_reading(Tally *tally, const Grammar *grammar, const Reading *reading, bool pairs)
{
    Preceding preceding = preceding_at_start(grammar);
    for (size_t i = 0; i < reading->tokens.count; i++) {
        const Token *token = &reading->tokens.items[i];
        TerminalIndex terminal = grammar_index(grammar, token->terminal);
        long value = reading_value(reading, token);
        if (pairs)
            count_one(tally,
                      heading_of(grammar_terminal(grammar, preceding.before)->word,
                                 token->terminal->word),
                      0);
        else if (token_is_a(token, TERMINAL_DATUM)
                     ? value >= 0 && value <= UINT8_MAX
                     : token_is_numeral(token) && !token_is_a(token, TERMINAL_LINE))
            count_numeral(tally, grammar, preceding, terminal, value);
        preceding = preceding_after(grammar, preceding, terminal, value);
    }
}

static void count_text(Tally *tally, TypeinKind machine, TypeinBytes text, bool pairs)
{
    TypeinReadOptions options = {.machine = machine};
    Findings findings = {.source = (const char *)text.data, .size = text.size};
    Catalogue catalogue = {0};
    Draft *draft = draft_new(dialect_of_machine(machine));
    if (!draft)
        abort();
    if (catalogue_read(&catalogue, findings.source, text.size, &options, NULL) &&
        collect_lines(&catalogue, &options, draft, &findings))
        mend_nothing(draft);
    for (size_t i = 0; i < draft->lines.count; i++)
        count_reading(tally, &draft->grammar, &draft->lines.items[i].reading, pairs);
    draft_free(draft);
    catalogue_free(&catalogue);
    findings_free(&findings);

    for (size_t i = 0; i < tally->rows.count; i++) {
        Row *row = &tally->rows.items[i];
        double habit = pairs ? HABIT_OF_PAIR : HABIT_OF_NUMERAL;
        row->count += habit * log(1 + row->in_this_program / habit);
        row->programs += row->in_this_program > 0;
        row->in_this_program = 0;
    }
}

static bool count_file(Tally *tally, const char *path, bool pairs)
{
    Contents file;
    if (!file_read(path, &file))
        return false;
    TypeinListing *listing =
        typein_listing_read(file.data, file.size, &(TypeinReadOptions){.no_repair = true}, NULL);
    free(file.data);
    if (!listing)
        return false;
    TypeinBytes text = typein_listing_write(listing, &(TypeinWriteOptions){0}, NULL);
    count_text(tally, typein_listing_machine(listing), text, pairs);
    typein_bytes_free(text);
    typein_listing_free(listing);
    return true;
}

static int compare_headings(const Heading *a, const Heading *b)
{
    int order = strcmp(a->first, b->first);
    order = order ? order : strcmp(a->second, b->second);
    order = order ? order : a->commas - b->commas;
    return order ? order : (a->last_value > b->last_value) - (a->last_value < b->last_value);
}

static int compare_rows(const void *left, const void *right)
{
    const Row *a = left, *b = right;
    int order = compare_headings(&a->heading, &b->heading);
    return order ? order : (a->value > b->value) - (a->value < b->value);
}

/* The pairs with the same first word share a line. */
static void print_pairs(const Tally *tally)
{
    const char *first = NULL;
    for (size_t i = 0; i < tally->rows.count; i++) {
        const Row *row = &tally->rows.items[i];
        if (lround(row->count) < LEAST_PAIR_COUNT)
            continue;
        putchar(first && strcmp(first, row->heading.first) == 0 ? ' ' : '\n');
        first = row->heading.first;
        printf("{\"%s\", \"%s\", %ld},", first, row->heading.second, lround(row->count));
    }
}

static bool is_listed(const Row *row)
{
    return row->programs >= LEAST_PROGRAMS && row->value >= 0;
}

/* The rows from `first` up to `end` have one heading. */
static void print_setting(const Row *first, const Row *end)
{
    long listed = 0;
    double unlisted = 0;
    for (const Row *row = first; row < end; row++) {
        if (is_listed(row))
            listed += lround(row->count);
        else
            unlisted += row->count;
    }
    if (listed == 0)
        return;
    const Heading *heading = &first->heading;
    printf("\n{\"%s\", \"%s\", %d, %ld, %ld, %ld, ", heading->first, heading->second,
           heading->commas, heading->last_value, listed + lround(unlisted), lround(unlisted));
    const char *separator = "COUNTS(";
    for (const Row *row = first; row < end; row++) {
        if (!is_listed(row))
            continue;
        printf("%s{%ld, %ld}", separator, row->value, lround(row->count));
        separator = ", ";
    }
    printf(")},");
}

static void print_numerals(const Tally *tally)
{
    const Row *first = tally->rows.items, *end = first + tally->rows.count;
    for (const Row *next = first; first < end; first = next) {
        while (next < end && compare_headings(&first->heading, &next->heading) == 0)
            next++;
        print_setting(first, next);
    }
}

int main(int count, char **arguments)
{
    bool pairs = count > 2 && strcmp(arguments[1], "pairs") == 0;
    if (count <= 2 || (!pairs && strcmp(arguments[1], "numerals") != 0)) {
        fputs("usage: count_usage pairs|numerals FILE...\n", stderr);
        return EXIT_FAILURE;
    }
    Tally tally = {0};
    int programs = 0;
    for (int i = 2; i < count; i++)
        programs += count_file(&tally, arguments[i], pairs);
    if (tally.rows.count == 0) {
        fputs("count_usage: these files have nothing to count\n", stderr);
        return EXIT_FAILURE;
    }
    qsort(tally.rows.items, tally.rows.count, sizeof(Row), compare_rows);
    printf("/* Written by tests/ocr/count_usage.c from %d programs. */", programs);
    if (pairs)
        print_pairs(&tally);
    else
        print_numerals(&tally);
    putchar('\n');
    LIST_FREE(&tally.rows);
    table_free(&tally.index);
    return EXIT_SUCCESS;
}
