#include "check/check.h"

#include <string.h>

#include "base/ascii.h"
#include "check/data.h"
#include "check/mistakes.h"
#include "check/names.h"
#include "check/statements.h"

/* ---- Lines that are not BASIC ---- */

/* A problem that was there before the checks. */
typedef struct {
    int32_t line;
    size_t index; /* in the findings */
} EarlierProblem;

typedef struct {
    const BasicDialect *dialect;
    const Image *image; /* what the program was listed from, or NULL */
    Checker checker;
    size_t faulty_lines;
    LIST_OF(EarlierProblem) earlier; /* by line */
    size_t next_earlier;
} LineCheck;

static int compare_problems(const void *left, const void *right)
{
    const EarlierProblem *a = left, *b = right;
    return (a->line > b->line) - (a->line < b->line);
}

static void note_earlier_problems(LineCheck *check)
{
    for (size_t i = 0; i < findings_so_far(check->checker.findings); i++)
        if (check->checker.findings->stored.items[i].level == TYPEIN_PROBLEM)
            LIST_ADD(&check->earlier,
                     (EarlierProblem){check->checker.findings->stored.items[i].line, i});
    if (check->earlier.count > 0)
        qsort(check->earlier.items, check->earlier.count, sizeof(EarlierProblem), compare_problems);
}

/* Lines must be asked about in order. `message` may be NULL for any problem. */
static bool was_reported(LineCheck *check, int32_t line, const char *message)
{
    const EarlierProblem *earlier = check->earlier.items;
    while (check->next_earlier < check->earlier.count && earlier[check->next_earlier].line < line)
        check->next_earlier++;
    for (size_t i = check->next_earlier; i < check->earlier.count && earlier[i].line == line; i++)
        if (!message ||
            strstr(findings_message(check->checker.findings, earlier[i].index), message))
            return true;
    return false;
}

/* After THEN, a line's number is a whole statement. */
static bool leaves_line(const CheckedToken *statement)
{
    WordFlow flow = checked_token_flow(statement);
    return flow == FLOW_JUMPS || flow == FLOW_RETURNS || flow == FLOW_STOPS || flow == FLOW_ENDS ||
           checked_token_is_a(statement, TERMINAL_LINE);
}

/* A BASIC that looks at a statement only to run it lets anything stand after one that leaves the
 * line, and programs keep notes there. */
static bool is_never_reached(const BasicDialect *dialect, const ParsedLine *line)
{
    for (size_t i = 0; !dialect->habits.checks_lines_on_entry && i < line->sound_count; i++) {
        const CheckedToken *token = &line->tokens[i];
        if (token->starts_statement && leaves_line(token))
            return true;
    }
    return false;
}

static bool is_listed_faithfully(const LineCheck *check, const CheckedLine *checked)
{
    if (!check->image)
        return true;
    ImageLine line = image_line(check->image, checked->order);
    Buffer names = {0}, tokens = {0};
    buffer_append(&names, check->image->names.data, check->image->names.size);
    TokenizeOutcome outcome = check->dialect->tokenize(
        check->dialect, line.number, (Codes){checked->text.codes, checked->text.length}, &names,
        &tokens);
    bool is_same = outcome == LINE_STORED && tokens.size == line.size &&
                   memcmp(buffer_text(&tokens), line.tokens, line.size) == 0;
    buffer_free(&names);
    buffer_free(&tokens);
    return is_same || line.typed_length > 0;
}

static const BasicKeyword *keyword_of_faulty_statement(const BasicDialect *dialect,
                                                       ProgramLine text, const ParsedLine *line)
{
    size_t length;
    Codes statement = {text.codes + line->sound_end, text.length - line->sound_end};
    const BasicKeyword *keyword = dialect->match_keyword(dialect, statement, &length);
    return keyword && keyword->role == WORD_STATEMENT ? keyword : NULL;
}

/* How many more brackets the faulty statement opens than it closes. */
static int count_open_brackets(ProgramLine text, const ParsedLine *line)
{
    int open = 0;
    bool in_quotes = false;
    for (size_t at = line->sound_end; at < text.length && (in_quotes || text.codes[at] != ':');
         at++) {
        in_quotes ^= text.codes[at] == '"';
        open += in_quotes ? 0 : (text.codes[at] == '(') - (text.codes[at] == ')');
    }
    return open;
}

static const char *describe_fault(ProgramLine text, const ParsedLine *line)
{
    int open = count_open_brackets(text, line);
    if (line->stuck_at >= text.length)
        return open > 0 ? "the line ends in mid-statement, with a ) missing"
                        : "the line ends in mid-statement";
    if (open < 0 && text.codes[line->stuck_at] == ')')
        return "the line stops being BASIC here, at a ) that has no (";
    return open > 0 ? "the line stops being BASIC here, and a ) is missing"
                    : "the line stops being BASIC here";
}

static void report_syntax_error(const LineCheck *check, ProgramLine text, const ParsedLine *line)
{
    size_t end = line->stuck_at;
    while (end < text.length && (end == line->stuck_at || is_alphanumeric(text.codes[end])))
        end++;
    Span place = report_place(&check->checker, text, line->stuck_at, end);
    const BasicKeyword *keyword = keyword_of_faulty_statement(check->dialect, text, line);
    findings_add(check->checker.findings, TYPEIN_PROBLEM, (int32_t)text.number, place, "", "%s%s%s",
                 describe_fault(text, line), keyword ? "; the statement's form is " : "",
                 keyword ? keyword->usage : "");
}

static bool check_line(void *context, const CheckedLine *checked, const ParsedLine *line)
{
    LineCheck *check = context;
    ProgramLine text = checked->text;
    int32_t number = (int32_t)text.number;
    if (line->outcome != PARSED_SOUND &&
        (is_never_reached(check->dialect, line) || !is_listed_faithfully(check, checked)))
        return true;

    check->faulty_lines += line->outcome == PARSED_IN_PART || line->outcome == PARSED_WITH_MISTAKES;
    Mistake mistake;
    if (mistake_explain_parsed(check->dialect, (Codes){text.codes, text.length}, line, &mistake)) {
        if (!was_reported(check, number, mistake.message))
            findings_add(check->checker.findings, TYPEIN_PROBLEM, number,
                         report_place(&check->checker, text, mistake.from, mistake.to), "", "%s",
                         mistake.message);
    } else if (line->outcome == PARSED_IN_PART && !was_reported(check, number, NULL)) {
        report_syntax_error(check, text, line);
    }
    return true;
}

/* ---- The whole program ---- */

/* False if memory runs out. */
static bool check_across_lines(Checker *checker)
{
    check_statements(checker);
    return check_names(checker) && check_data(checker);
}

static void check_whole(LineCheck *lines, const Program *program, bool lacks_lines)
{
    note_earlier_problems(lines);
    ParsedProgram parsed = {0};
    Checker *checker = &lines->checker;
    checker->program = &parsed;

    bool is_done =
        !lines->earlier.failed && parsed_program_read(&parsed, program, check_line, lines);
    if (is_done && !lacks_lines)
        is_done = check_across_lines(checker);
    checker->findings->stored.failed |= !is_done;

    checker->program = NULL;
    parsed_program_free(&parsed);
    LIST_FREE(&lines->earlier);
}

static void check_listed(const Program *program, const Image *image, Findings *findings)
{
    LineCheck lines = {program->dialect, image, .checker = {.findings = findings}};
    check_whole(&lines, program, false);
}

void check_program(const Program *program, Findings *findings)
{
    check_listed(program, NULL, findings);
}

bool check_passes(const ParsedProgram *parsed)
{
    Findings findings = {0};
    Checker checker = {.program = parsed, .findings = &findings};
    bool passes =
        check_across_lines(&checker) && findings_so_far(&findings) == 0 && !findings.stored.failed;
    findings_free(&findings);
    return passes;
}

size_t check_built(const Program *program, const Span *origins, bool lacks_lines,
                   Findings *findings)
{
    LineCheck lines = {program->dialect, .checker = {NULL, findings, program->codes.data, origins}};
    check_whole(&lines, program, lacks_lines);
    return lines.faulty_lines;
}

void check_image(const Image *image, Findings *findings)
{
    Program program = {0};
    image_list(image, &program);
    if (program_failed(&program))
        findings->stored.failed = true;
    else
        check_listed(&program, image, findings);
    program_free(&program);
}

void check_size(const Image *image, Findings *findings)
{
    const BasicLimits *limits = &image->dialect->limits;
    size_t size = image->names.size;
    AtariNames names = image_names(image);
    while (atari_names_take(&names).size > 0)
        size += limits->variable_size;

    ImageLine first_outside = {0};
    for (size_t i = 0; i < image_count(image); i++) {
        if (size <= limits->memory)
            first_outside = image_line(image, i);
        size += image_line(image, i).size + limits->line_overhead;
    }
    if (size > limits->memory)
        findings_add(findings, TYPEIN_PROBLEM, first_outside.number, first_outside.source, "",
                     "the program is too large for the %s: it takes %zu bytes, and the %u that are "
                     "free run out at this line",
                     image->dialect->machine_name, size, (unsigned)limits->memory);
}
