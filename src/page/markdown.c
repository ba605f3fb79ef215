#include "page/markdown.h"

#include <md4c.h>
#include <string.h>

#include "page/writer.h"

enum {
    GO_ON = 0
};

/* md4c hands over each run of text as a pointer into the source, so the marks are what lies between
 * one run and the next. */
typedef struct {
    const Vocabulary *vocabulary;
    Slice source; /* from the end of the last run */
    MarkdownMarks *found;
    bool in_code, is_code_new;
    bool has_bare_backslash; /* in a numbered row: the writer did not think of escapes */

    /* The row so far. */
    bool has_text, is_numbered, in_string, in_remark;
    bool is_emphasis_dropped;
    bool is_cell_row;
    bool follows_line; /* the row above is numbered and has no mark before it */
    bool has_margin;
} Parser;

static void drop(Parser *parser, MarkdownMark mark)
{
    mark.offset = (uint32_t)parser->source.at;
    LIST_ADD(&parser->found->marks, mark);
}

static void start_row(Parser *parser)
{
    parser->follows_line = parser->is_numbered && !parser->has_margin;
    parser->has_text = parser->is_numbered = parser->in_string = parser->in_remark = false;
    parser->is_emphasis_dropped = parser->is_cell_row = parser->has_margin = false;
}

/* The mark of a quotation or a list. Below a line of BASIC it is more likely the rest of that line,
 * unless another line follows it. */
static bool is_margin(const Parser *parser, Slice text)
{
    Slice after_number = slice_skip(text, slice_count(text, ascii_is_digit));
    bool is_line = after_number.at > text.at && is_blank(slice_peek(after_number, 0)) &&
                   is_blank((uint8_t)text.text[text.at - 1]);
    return parser->in_code || !parser->follows_line || is_line;
}

/* As the ** of 2**8 is. Markdown would pair it with the next one, even in another line. */
static bool is_between_operands(Slice here)
{
    size_t before = here.at;
    while (before > 0 && here.at - before < strlen("**") && here.text[before - 1] == '*')
        before--;
    uint8_t next = slice_peek(here, slice_is_at(here, "**") ? 2 : 1);
    return before > 0 && (is_alphanumeric(here.text[before - 1]) || here.text[before - 1] == ')') &&
           (is_alphanumeric(next) || next == '(' || next == '.');
}

/* An asterisk is usually a multiplication, but not doubled, nor before a line's number. */
static void read_emphasis(Parser *parser)
{
    Slice here = parser->source;
    bool is_doubled = slice_is_at(here, "**") || (here.at > 0 && here.text[here.at - 1] == '*');
    if (parser->is_numbered && !parser->is_emphasis_dropped && is_between_operands(here))
        return;
    bool opens_row = !parser->has_text && !parser->follows_line;
    bool is_in_text = parser->in_string || parser->in_remark;
    if (opens_row || (parser->is_emphasis_dropped && is_at_row_end(slice_skip(here, 1))) ||
        (is_doubled && (!is_in_text || parser->is_emphasis_dropped)))
        drop(parser, (MarkdownMark){0});
    parser->is_emphasis_dropped |= opens_row;
}

/* `text` is the next run, and `is_its_row` says that the mark is in the same row as that. */
static void read_mark(Parser *parser, Slice text, bool is_its_row)
{
    uint8_t mark = slice_peek(parser->source, 0);
    bool leads_row = !parser->has_text && is_its_row;
    if (is_line_end(mark)) {
        if (!slice_is_at(parser->source, "\r\n"))
            start_row(parser);
    } else if (!parser->has_text && !is_its_row) {
        if (mark == '>') /* the rest of a row without text is a rule or a fence, and stays */
            drop(parser, (MarkdownMark){0});
    } else if (leads_row && (mark == '>' ||
                             (is_one_of(mark, "-+*") && is_blank(slice_peek(parser->source, 1))))) {
        parser->has_margin = is_margin(parser, text);
        if (parser->has_margin)
            drop(parser, (MarkdownMark){0});
    } else if (mark == '\\') {
        drop(parser, (MarkdownMark){.is_escape = true});
    } else if (mark == '`' && !parser->in_string) {
        drop(parser, (MarkdownMark){0});
    } else if (mark == '*' || mark == '_') {
        read_emphasis(parser);
    }
}

static void read_marks_before(Parser *parser, Slice text)
{
    size_t row_start = text.at;
    while (row_start > parser->source.at && !is_line_end(text.text[row_start - 1]))
        row_start--;
    for (; parser->source.at < text.at; parser->source.at++)
        read_mark(parser, text, parser->source.at >= row_start && text.at < text.end);
}

/* Marks that Markdown's own rules leave in the text, though their writer meant them as marks: the
 * bars of a table, which is no part of CommonMark, and a hard break at the end of a paragraph. */
static void read_stray_mark(Parser *parser)
{
    uint8_t character = slice_peek(parser->source, 0);
    if (character == '|' && parser->is_cell_row)
        drop(parser, (MarkdownMark){.parts_cells = true});
    else if (character == '\\' && is_at_row_end(slice_skip(parser->source, 1)))
        drop(parser, (MarkdownMark){.is_escape = true});
}

static void read_text(Parser *parser, Slice text)
{
    if (!parser->has_text) {
        parser->is_numbered = ascii_is_digit(slice_peek(text, 0));
        parser->is_cell_row = slice_peek(text, 0) == '|' && !parser->in_code;
    }
    parser->has_text = true;
    for (; parser->source.at < text.end && !parser->in_code; parser->source.at++) {
        Slice here = parser->source;
        parser->in_string ^= slice_peek(here, 0) == '"';
        parser->in_remark |= parser->is_numbered && !parser->in_string &&
                             trait_is_at(parser->vocabulary, here, TRAIT_REMARK);
        bool is_escaped = here.at > 0 && here.text[here.at - 1] == '\\';
        if (parser->in_string || parser->in_remark)
            parser->has_bare_backslash |= slice_peek(here, 0) == '\\' && !is_escaped;
        else
            read_stray_mark(parser);
    }
}

static void note_code(Parser *parser, Slice text)
{
    PageSpanList *code = &parser->found->code;
    if (parser->is_code_new || code->count == 0) {
        LIST_ADD(code, span_between(text.at, text.end));
    } else {
        Span *last = &code->items[code->count - 1];
        *last = span_between(last->offset, text.end);
    }
    parser->is_code_new = false;
}

/* ---- md4c's callbacks ---- */

static int take_text(MD_TEXTTYPE type, const MD_CHAR *run, MD_SIZE size, void *context)
{
    (void)type;
    Parser *parser = context;
    uintptr_t offset = (uintptr_t)run - (uintptr_t)parser->source.text;
    if (offset < parser->source.at || offset >= parser->source.end || size == 0)
        return GO_ON; /* a line end or an indent that md4c made up */

    Slice text = {parser->source.text, offset, offset + size};
    read_marks_before(parser, text);
    read_text(parser, text);
    if (parser->in_code)
        note_code(parser, text);
    parser->source.at = text.end;
    return GO_ON;
}

static int enter_block(MD_BLOCKTYPE type, void *detail, void *context)
{
    (void)detail;
    Parser *parser = context;
    parser->in_code = parser->is_code_new = type == MD_BLOCK_CODE;
    return GO_ON;
}

static int leave_block(MD_BLOCKTYPE type, void *detail, void *context)
{
    (void)type;
    (void)detail;
    Parser *parser = context;
    parser->in_code = false;
    return GO_ON;
}

static int enter_span(MD_SPANTYPE type, void *detail, void *context)
{
    (void)detail;
    Parser *parser = context;
    parser->in_code = parser->is_code_new = type == MD_SPAN_CODE;
    return GO_ON;
}

static int leave_span(MD_SPANTYPE type, void *detail, void *context)
{
    (void)type;
    (void)detail;
    Parser *parser = context;
    parser->in_code = false;
    return GO_ON;
}

/* ---- The result ---- */

static void keep_backslashes(MarkdownMarkList *marks)
{
    size_t kept = 0;
    for (size_t i = 0; i < marks->count; i++)
        if (!marks->items[i].is_escape)
            marks->items[kept++] = marks->items[i];
    marks->count = kept;
}

/* Links are of no use here, and md4c takes quadratic time over many of them. */
static void copy_without_links(Slice source, Buffer *copy)
{
    buffer_append(copy, source.text, source.end);
    for (size_t i = 0; i < copy->size; i++)
        if (copy->data[i] == '[')
            copy->data[i] = '(';
}

bool markdown_find_marks(const Vocabulary *vocabulary, Slice source, MarkdownMarks *found)
{
    static const MD_PARSER callbacks = {.flags = MD_FLAG_NOHTMLSPANS,
                                        .enter_block = enter_block,
                                        .leave_block = leave_block,
                                        .enter_span = enter_span,
                                        .leave_span = leave_span,
                                        .text = take_text};
    Buffer copy = {0};
    copy_without_links(source, &copy);
    if (copy.failed)
        return false;
    source.text = buffer_text(&copy);
    Parser parser = {.vocabulary = vocabulary, .source = source, .found = found};
    size_t start = slice_is_at(source, "\xEF\xBB\xBF") ? sizeof "\xEF\xBB\xBF" - 1 : 0;
    int outcome = md_parse(source.text + start, (MD_SIZE)(source.end - start), &callbacks, &parser);
    if (outcome == GO_ON)
        read_marks_before(&parser, (Slice){source.text, source.end, source.end});
    if (parser.has_bare_backslash)
        keep_backslashes(&found->marks);
    buffer_free(&copy);
    return outcome == GO_ON && !found->marks.failed && !found->code.failed;
}

void markdown_free(MarkdownMarks *found)
{
    LIST_FREE(&found->marks);
    LIST_FREE(&found->code);
}

bool markdown_is_code(const MarkdownMarks *found, size_t offset, size_t *next)
{
    while (*next < found->code.count && span_end(found->code.items[*next]) <= offset)
        ++*next;
    return *next < found->code.count && found->code.items[*next].offset <= offset;
}
