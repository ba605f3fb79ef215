#include "repair/evidence.h"

#include <string.h>

#include "base/ascii.h"

enum {
    NEARBY_LINES = 4
};

/* Keys that no token has. */
enum {
    KEY_OF_ANYTHING = 1,
    KEY_OF_NUMERALS,
    KEY_OF_STRING,
    KEY_OF_REMARK
};

/* A token that is in more doubt than this would lend its doubt to other lines as if it were fact.
 */
static const float LEAST_CERTAINTY_IN_PHRASE = 0.8F;

void evidence_init(Evidence *evidence, const Grammar *grammar)
{
    evidence->grammar = grammar;
    const BasicDialect *dialect = dialect_latest(grammar->dialect);
    for (size_t i = 0; i < dialect->keyword_count; i++) {
        const char *word = dialect->keywords[i].word;
        if (dialect->keywords[i].role != WORD_VARIABLE)
            continue;
        Terminal set = {.kind = strchr(word, '$') ? NAME_STRING : NAME_NUMBER, .role = ROLE_SET};
        names_count(&evidence->names, &set, word, +1);
    }
}

bool evidence_failed(const Evidence *evidence)
{
    return usage_failed(&evidence->usage) || names_failed(&evidence->names) ||
           evidence->phrases.failed;
}

void evidence_free(Evidence *evidence)
{
    usage_free(&evidence->usage);
    names_free(&evidence->names);
    table_free(&evidence->phrases);
}

/* ---- Line numbers ---- */

void evidence_forget_lines(Evidence *evidence)
{
    evidence->line_count = 0;
    memset(evidence->lines, 0, sizeof evidence->lines);
}

void evidence_add_line(Evidence *evidence, uint32_t number)
{
    evidence->line_count++;
    if (number < LINE_NUMBER_COUNT)
        evidence->lines[number / 8] |= 1U << number % 8;
}

bool evidence_has_line(const Evidence *evidence, long number)
{
    return number >= 0 && number < LINE_NUMBER_COUNT &&
           (evidence->lines[number / 8] >> number % 8 & 1);
}

/* ---- Phrases ---- */

uint64_t phrase_key(const Terminal *terminal, uint64_t key)
{
    if (terminal->class == TERMINAL_STRING)
        return KEY_OF_STRING;
    return terminal->class == TERMINAL_REMARK ? KEY_OF_REMARK : key;
}

static uint64_t key_after_one(Phrase phrase, uint64_t key)
{
    return table_key_of_pair(phrase.keys[0], key);
}

static uint64_t key_after_two(Phrase phrase, uint64_t key)
{
    return table_key_of_pair(key_after_one(phrase, key), phrase.keys[1]);
}

static void count_sequel(Evidence *evidence, Phrase phrase, uint64_t key, int change)
{
    table_add_to_count(&evidence->phrases, key_after_one(phrase, key), change);
    table_add_to_count(&evidence->phrases, key_after_two(phrase, key), change);
}

void evidence_count_phrases(Evidence *evidence, const Reading *reading, int change)
{
    Phrase phrase = {0};
    for (size_t i = 0; i < reading->tokens.count; i++) {
        const Token *token = &reading->tokens.items[i];
        if (!token->terminal)
            continue;
        uint64_t key = phrase_key(token->terminal, token->key);
        if (token->certainty >= LEAST_CERTAINTY_IN_PHRASE && !token_is_unmended(token)) {
            count_sequel(evidence, phrase, key, change);
            count_sequel(evidence, phrase, KEY_OF_ANYTHING, change);
            if (token_is_numeral(token)) {
                table_add_to_count(&evidence->phrases, table_key_of_pair(KEY_OF_NUMERALS, key),
                                   change);
                evidence->numerals += change;
            }
        }
        phrase = token_is(token, ":") ? (Phrase){0} : phrase_after(phrase, key);
    }
}

PhraseCounts evidence_of_sequel(const Evidence *evidence, Phrase phrase, uint64_t key)
{
    uint32_t of_one = table_count(&evidence->phrases, key_after_one(phrase, key));
    uint32_t of_two = of_one ? table_count(&evidence->phrases, key_after_two(phrase, key)) : 0;
    return (PhraseCounts){(float)of_two, (float)of_one};
}

PhraseCounts evidence_of_phrase(const Evidence *evidence, Phrase phrase)
{
    return evidence_of_sequel(evidence, phrase, KEY_OF_ANYTHING);
}

float evidence_of_numeral(const Evidence *evidence, uint64_t key)
{
    return (float)table_count(&evidence->phrases, table_key_of_pair(KEY_OF_NUMERALS, key));
}

/* ---- Counting a line ---- */

static void count_name(Evidence *evidence, const Line *line, const Token *token, int change)
{
    const Reading *reading = &line->reading;
    Name *name = names_count(&evidence->names, token->terminal,
                             reading_text(reading, token->spelling), change);
    if (!name || change < 0)
        return;
    if (token->terminal->role == ROLE_DIM && token_is(token + 2, ")"))
        name->size = reading_value(reading, token + 1);
}

DatumKind datum_kind(const char *spelling)
{
    char *end;
    long value = strtol(spelling, &end, 10);
    if (*end == '\0' && end > spelling)
        return ascii_is_digit(*spelling) && value <= UINT8_MAX ? DATUM_BYTE : DATUM_WHOLE_NUMBER;
    end += end == spelling && is_one_of(*end, "+-");
    bool is_fraction = is_one_of(*end, ".E") && end[1 + strspn(end + 1, "0123456789E+-")] == '\0';
    return is_fraction ? DATUM_FRACTION : DATUM_WORD;
}

static void count_spacing(Evidence *evidence, const Reading *reading, const Token *token,
                          int change)
{
    const Token *next = token + 1;
    size_t length = token->spelling.length;
    bool has_keyword = token_is_a(token, TERMINAL_WORD) || token_is_a(next, TERMINAL_WORD);
    if (has_keyword && length > 0 &&
        is_alphanumeric(reading_text(reading, token->spelling)[length - 1]) &&
        is_alphanumeric(*reading_text(reading, next->spelling)))
        *(next->from > token->to ? &evidence->spaced_keywords : &evidence->touching_keywords) +=
            change;
}

static void count_last_string(Evidence *evidence, const Reading *reading, const Token *token,
                              int change)
{
    if (reading_is_open_string(reading, token))
        evidence->open_strings += change;
    else if (token->damage == DAMAGE_NONE)
        evidence->closed_strings += change;
}

/* A statement that cannot be read may still set a name, as A=1;B=2 does. */
static void count_unread_names(Evidence *evidence, const Line *line, const Token *token, int change)
{
    char name[NAME_SIZE];
    size_t length = 0;
    for (size_t at = token->from; at < token->to; at++) {
        uint8_t code = line->glyphs.items[at].code;
        name[length] = '\0';
        if (code == '=' && is_letter(name[0]))
            names_count(&evidence->names, &(Terminal){.kind = NAME_NUMBER, .role = ROLE_SET}, name,
                        change);
        if (is_alphanumeric(code) && length + 1 < sizeof name)
            name[length++] = (char)code;
        else
            length = 0;
    }
}

void evidence_count(Evidence *evidence, const Line *line, int change)
{
    const Reading *reading = &line->reading;
    bool in_read = false;
    for (size_t i = 0; i < reading->tokens.count; i++) {
        const Token *token = &reading->tokens.items[i];
        in_read = token_has(token, TRAIT_READS_DATA) || (in_read && !token_ends_statement(token));
        if (token->damage == DAMAGE_UNREADABLE)
            count_unread_names(evidence, line, token, change);
        if (token_is_unmended(token))
            continue;
        count_spacing(evidence, reading, token, change);
        if (token_is_a(token, TERMINAL_STRING) && token_is_a(token + 1, TERMINAL_END))
            count_last_string(evidence, reading, token, change);
        if (token_is_a(token, TERMINAL_DATUM))
            evidence->data[datum_kind(reading_text(reading, token->spelling))] += change;
        if (!token_is_a(token, TERMINAL_NAME))
            continue;
        count_name(evidence, line, token, change);
        bool is_number =
            token->terminal->kind == NAME_NUMBER || token->terminal->kind == NAME_ARRAY;
        if (in_read && token->terminal->role == ROLE_SET)
            *(is_number ? &evidence->number_reads : &evidence->text_reads) += change;
    }
    if (evidence->uses_phrases)
        evidence_count_phrases(evidence, reading, change);
}

void evidence_focus(Evidence *evidence, const Line *lines, size_t index)
{
    evidence->names.nearby.count = 0;
    for (size_t i = index > NEARBY_LINES ? index - NEARBY_LINES : 0; i <= index; i++)
        names_add_nearby(&evidence->names, &lines[i].reading, i == index);

    memset(evidence->data_in_line, 0, sizeof evidence->data_in_line);
    const Reading *reading = &lines[index].reading;
    for (size_t i = 0; i < reading->tokens.count; i++)
        if (token_is_a(&reading->tokens.items[i], TERMINAL_DATUM))
            evidence->data_in_line[datum_kind(
                reading_text(reading, reading->tokens.items[i].spelling))]++;
}
