#include "repair/draft.h"

enum {
    /* Steps of search for a program: a few seconds, where a real one takes a few hundredths. */
    MAX_EFFORT = 80 * 1000 * 1000
};

Draft *draft_new(const BasicDialect *dialect)
{
    Draft *draft = calloc(1, sizeof *draft);
    if (!draft)
        return NULL;
    draft->dialect = dialect;
    grammar_init(&draft->grammar, dialect);
    if (!grammar_failed(&draft->grammar)) {
        evidence_init(&draft->evidence, &draft->grammar);
        page_damage_init(&draft->damage);
        search_init(&draft->search, &draft->grammar, &draft->evidence, &draft->damage);
        if (!draft_failed(draft))
            return draft;
    }
    draft_free(draft);
    return NULL;
}

void draft_free(Draft *draft)
{
    for (size_t i = 0; i < draft->lines.count; i++)
        line_free(&draft->lines.items[i]);
    LIST_FREE(&draft->lines);
    grammar_free(&draft->grammar);
    evidence_free(&draft->evidence);
    page_damage_free(&draft->damage);
    search_free(&draft->search);
    if (draft->parser)
        line_parser_free(draft->parser);
    reading_free(&draft->trial);
    reading_free(&draft->best);
    LIST_FREE(&draft->mistakes);
    table_free(&draft->mistake_index);
    LIST_FREE(&draft->candidates);
    LIST_FREE(&draft->likely_arcs);
    buffer_free(&draft->codes);
    buffer_free(&draft->names);
    buffer_free(&draft->tokens);
    free(draft);
}

bool draft_failed(const Draft *draft)
{
    for (size_t i = 0; i < draft->lines.count; i++)
        if (line_failed(&draft->lines.items[i]))
            return true;
    return draft->has_failed || draft->lines.failed || evidence_failed(&draft->evidence) ||
           page_damage_failed(&draft->damage) || search_failed(&draft->search) ||
           reading_failed(&draft->trial) || reading_failed(&draft->best) ||
           draft->candidates.failed || draft->likely_arcs.failed || draft->codes.failed ||
           draft->names.failed || draft->tokens.failed;
}

void draft_add(Draft *draft, Line *line)
{
    LIST_ADD(&draft->lines, *line);
    if (draft->lines.failed)
        line_free(line);
    *line = (Line){0};
}

bool draft_may_search(const Draft *draft)
{
    return draft->search.lexer.effort < MAX_EFFORT;
}

void draft_forbid_search(Draft *draft)
{
    draft->search.lexer.effort = MAX_EFFORT;
}

TokenizeOutcome draft_tokenize(Draft *draft, const Line *line, const Reading *reading)
{
    buffer_truncate(&draft->codes, 0);
    buffer_truncate(&draft->names, 0);
    buffer_truncate(&draft->tokens, 0);
    line_render(line, reading, &draft->codes);
    Codes text = {(const uint8_t *)buffer_text(&draft->codes), draft->codes.size};
    const uint16_t any_number = 1;
    return draft->dialect->tokenize(draft->dialect, any_number, text, &draft->names,
                                    &draft->tokens);
}

static bool seek_mistake(Draft *draft, const Line *line, size_t from, size_t to, Mistake *mistake)
{
    buffer_truncate(&draft->codes, 0);
    line_copy(line, from, to, &draft->codes);
    if (!draft->parser)
        draft->parser = line_parser_new(draft->dialect);
    draft->has_failed |= !draft->parser;
    if (!draft->parser || draft->codes.size == 0)
        return false;
    Codes text = {draft->codes.data, draft->codes.size};
    ParsedLine parsed = line_parser_parse(draft->parser, text);
    draft->has_failed |= line_parser_failed(draft->parser);
    if (draft->has_failed || !mistake_explain_parsed(draft->dialect, text, &parsed, mistake))
        return false;
    mistake->from = line_glyph_of_code(line, from, mistake->from);
    mistake->to = line_glyph_of_code(line, from, mistake->to);
    return true;
}

/* The search is slow, and every round asks about the same statements. */
bool draft_find_mistake(Draft *draft, const Line *line, size_t from, size_t to, Mistake *mistake)
{
    uint64_t key = table_key_of_pair(table_key_of_pair(line - draft->lines.items, from), to);
    uint32_t number = table_get(&draft->mistake_index, key);
    SoughtMistake sought = {0};
    if (number != 0) {
        sought = draft->mistakes.items[number - 1];
    } else {
        sought.exists = seek_mistake(draft, line, from, to, &sought.mistake);
        LIST_ADD(&draft->mistakes, sought);
        if (!draft->mistakes.failed)
            table_set(&draft->mistake_index, key, draft->mistakes.count);
        draft->has_failed |= draft->mistakes.failed || draft->mistake_index.failed;
    }
    *mistake = sought.mistake;
    return sought.exists;
}

bool draft_seek(const Draft *draft, Cursor *at)
{
    while (at->line < draft->lines.count &&
           at->token >= draft->lines.items[at->line].reading.tokens.count)
        *at = (Cursor){at->line + 1, 0};
    return at->line < draft->lines.count;
}

const char *draft_spelling(const Draft *draft, Cursor at)
{
    return reading_text(&draft->lines.items[at.line].reading, draft_token(draft, at)->spelling);
}
