#include "check/parsed_program.h"

#include "check/variables.h"

static const Terminal end_terminal = {.word = "end", .class = TERMINAL_END};

static int compare_lines(const void *left, const void *right)
{
    const CheckedLine *a = left, *b = right;
    if (a->text.number != b->text.number)
        return a->text.number < b->text.number ? -1 : 1;
    return a->order < b->order ? -1 : 1;
}

/* A later line replaces an earlier one of the same number, and an empty one deletes it. */
static void sort_lines(ParsedProgram *parsed, const Program *program)
{
    for (size_t i = 0; i < program_count(program); i++)
        LIST_ADD(&parsed->lines, (CheckedLine){.text = program_line(program, i), .order = i});
    CheckedLine *lines = parsed->lines.items;
    size_t count = parsed->lines.count, kept = 0;
    if (count > 0)
        qsort(lines, count, sizeof *lines, compare_lines);
    for (size_t i = 0; i < count; i++)
        if (lines[i].text.length > 0 &&
            (i + 1 == count || lines[i + 1].text.number != lines[i].text.number))
            lines[kept++] = lines[i];
    parsed->lines.count = kept;
}

static void keep_tokens(ParsedProgram *parsed, CheckedLine *line, const ParsedLine *parse)
{
    line->first_token = parsed->tokens.count;
    line->sound_end = parse->sound_end;
    line->is_sound = parse->outcome == PARSED_SOUND;
    for (size_t i = 0; i < parse->sound_count; i++)
        LIST_ADD(&parsed->tokens, parse->tokens[i]);
    uint16_t end = (uint16_t)parse->sound_end;
    if (!line->is_sound)
        LIST_ADD(&parsed->tokens,
                 (CheckedToken){&end_terminal, end, end, .value = NOT_A_WHOLE_NUMBER});
}

bool parsed_program_read(ParsedProgram *parsed, const Program *program, LineVisitor visit,
                         void *context)
{
    parsed->dialect = program->dialect;
    LineParser *parser = parsed->parser = line_parser_new(program->dialect);
    if (!parser)
        return false;
    sort_lines(parsed, program);
    for (size_t i = 0; i < parsed->lines.count; i++) {
        CheckedLine *line = &parsed->lines.items[i];
        ParsedLine parse = line_parser_parse(parser, (Codes){line->text.codes, line->text.length});
        keep_tokens(parsed, line, &parse);
        if (visit && !visit(context, line, &parse))
            return false;
    }
    return !parsed->lines.failed && !parsed->tokens.failed && !line_parser_failed(parser) &&
           variables_gather(parsed);
}

void parsed_program_free(ParsedProgram *parsed)
{
    line_parser_free(parsed->parser);
    LIST_FREE(&parsed->lines);
    LIST_FREE(&parsed->tokens);
    LIST_FREE(&parsed->variables);
}

bool parsed_program_seek(const ParsedProgram *parsed, TokenPlace *place)
{
    while (place->line + 1 < parsed->lines.count &&
           parsed->lines.items[place->line + 1].first_token <= place->token)
        place->line++;
    return place->token < parsed->tokens.count;
}

size_t parsed_program_find_line(const ParsedProgram *parsed, long number)
{
    size_t low = 0, high = parsed->lines.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if ((int64_t)parsed->lines.items[middle].text.number < number)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool parsed_program_has_line(const ParsedProgram *parsed, long number)
{
    size_t index = parsed_program_find_line(parsed, number);
    return index < parsed->lines.count && (int64_t)parsed->lines.items[index].text.number == number;
}

bool parsed_program_chains(const ParsedProgram *parsed)
{
    for (size_t i = 0; i < parsed->tokens.count; i++)
        if (checked_token_flow(&parsed->tokens.items[i]) == FLOW_CHAINS)
            return true;
    return false;
}
