#include "repair/report.h"

#include <string.h>

#include "base/slice.h"
#include "repair/printed_checksums.h"
#include "repair/reporter.h"
#include "repair/telltales.h"

/* ---- What is not mended ---- */

/* Whether all that is wrong with the line is a mistake that the checks explain. They take long
 * over junk, which is no one's mistake. */
static bool is_explained(const Reporter *reporter)
{
    const Line *line = reporter->line;
    Mistake mistake;
    return !telltale_has_foreign_marks(line, 0, line->glyphs.count) &&
           draft_find_mistake(reporter->draft, line, 0, line->glyphs.count, &mistake) &&
           !mistake.could_be_damage;
}

/* The checks explain an author's mistakes, and report any other line that does not parse. */
static void report_unreadable(Reporter *reporter, size_t from, size_t to)
{
    const Line *line = reporter->line;
    bool is_typed = from < to && line->glyphs.items[to - 1].is_as_typed;
    if (reporter->draft->damage.origin == PAGE_SCANNED && !is_typed) {
        if (is_explained(reporter))
            return;
        buffer_append_text(&reporter->message, "this statement is too garbled to read");
        reporter_add(reporter, TYPEIN_PROBLEM, line_place(line, from, to), "");
    } else if (is_typed && line->suggestion.size > 0 && line->stuck_at >= from &&
               line->stuck_at <= to &&
               !draft_find_mistake(reporter->draft, line, 0, line->glyphs.count, &(Mistake){0})) {
        buffer_append(&reporter->codes, line->suggestion.data, line->suggestion.size);
        buffer_printf(&reporter->message, "the line stops being BASIC here; perhaps %s was meant",
                      reporter_write_codes(reporter, &reporter->after));
        reporter_add(reporter, TYPEIN_PROBLEM, line_place(line, line->stuck_at, line->stuck_at),
                     "");
    }
}

/* The keyword that starts the token's statement, or NULL. */
static const BasicKeyword *statement_of(const Reporter *reporter, const Token *token)
{
    const Token *first = reporter->line->reading.tokens.items;
    while (token > first && !token_is(token - 1, ":") &&
           !token_has(token - 1, TRAIT_BEFORE_STATEMENT))
        token--;
    const BasicKeyword *keyword =
        token_is_a(token, TERMINAL_WORD)
            ? dialect_keyword(reporter->draft->dialect, token->terminal->word)
            : NULL;
    return keyword && keyword->role == WORD_STATEMENT ? keyword : NULL;
}

static void report_unmended(Reporter *reporter, const Token *token)
{
    Buffer *message = &reporter->message;
    if (token->damage == DAMAGE_UNREADABLE) {
        report_unreadable(reporter, token->from, token->to);
        return;
    }
    if (token->damage != DAMAGE_UNDECIDED && is_explained(reporter))
        return;
    if (token->damage == DAMAGE_UNDECIDED)
        buffer_append_text(message,
                           "a character here is illegible, and nothing tells which it was");
    else if (token->damage == DAMAGE_CUT_OFF)
        buffer_append_text(message, "the line ends in mid-statement: the rest is lost");
    else
        buffer_printf(message, "a %s is missing here, and nothing tells what it was",
                      token_is_a(token, TERMINAL_NAME) ? "name" : "value");
    const BasicKeyword *statement = statement_of(reporter, token);
    if (statement && token->damage != DAMAGE_UNDECIDED && !reporter->draft->has_misreadings)
        buffer_printf(message, "; the statement's form is %s", statement->usage);
    reporter_add(reporter, TYPEIN_PROBLEM, line_place(reporter->line, token->from, token->to), "");
}

static void report_unread_line(Reporter *reporter)
{
    const Line *line = reporter->line;
    const char *reason =
        line_was_refused(line, reporter->draft->dialect) ? "the line was saved with a syntax error"
        : line->glyphs.count > LINE_MAX_GLYPHS           ? "the line is far too long for BASIC"
        : line->was_passed_over
            ? "the line is not BASIC, and there is too much damage before it to "
              "try to mend it"
            : NULL;
    if (!reason) {
        report_unreadable(reporter, 0, line->glyphs.count);
        return;
    }
    buffer_append_text(&reporter->message, reason);
    reporter_add(reporter, TYPEIN_PROBLEM, line_place(line, 0, 0), "");
}

static void report_checksum(Reporter *reporter)
{
    const Line *line = reporter->line;
    Draft *draft = reporter->draft;
    const GlyphList *glyphs = &line->checksum_glyphs;
    Span printed = span_between(glyphs->items[0].source.offset,
                                span_end(glyphs->items[glyphs->count - 1].source));
    char computed[CHECKSUM_TEXT_SIZE];
    checksum_of_reading(draft, line, &line->reading, computed);
    buffer_printf(&reporter->message, "the checksum is printed as %s, but the line gives %s",
                  reporter_quote_source(reporter, printed), computed);
    if (draft->dialect->charset->has_inverse_codes && strchr(buffer_text(&draft->codes), '"'))
        buffer_append_text(&reporter->message, "; a string may have lost its inverse video");
    reporter_add(reporter, TYPEIN_PROBLEM, line->checksum_source, "");
}

/* ---- Row breaks and notations ---- */

/* Moves `*next` on to the token that holds the glyph, and returns it; NULL between tokens. */
static const Token *token_holding(const Reading *reading, size_t glyph, size_t *next)
{
    const Token *tokens = reading->tokens.items;
    while (*next < reading->tokens.count && tokens[*next].to <= glyph)
        ++*next;
    return *next < reading->tokens.count && tokens[*next].from <= glyph ? &tokens[*next] : NULL;
}

static void report_break(Reporter *reporter, size_t at, const Token *token)
{
    const Line *line = reporter->line;
    Glyph glyph = line->glyphs.items[at];
    bool is_space = token ? line_break_is_space(line, &line->reading, token, at)
                          : line->reading.tokens.count > 0 || glyph.kind == GLYPH_LOOSE_BREAK;
    bool is_guess = token && token_is_a(token, TERMINAL_STRING) && line->has_unsure_breaks;
    buffer_printf(&reporter->message, "joined the next row to line %u, which was wrapped",
                  (unsigned)line->number);
    if (is_guess)
        buffer_printf(&reporter->message, "; the string may have had %s space here",
                      is_space ? "no" : "a");
    reporter_add(reporter, is_guess ? TYPEIN_GUESS : TYPEIN_REPAIR, glyph.source,
                 is_space ? " " : "");
}

static bool is_in_edit(const Line *line, Span span)
{
    for (size_t i = 0; i < line->reading.tokens.count; i++)
        if (report_edit_covers(line, &line->reading.tokens.items[i], span))
            return true;
    return false;
}

/* Returns the last glyph of the run. */
static size_t report_illegible(Reporter *reporter, size_t from, const Token *token)
{
    const Line *line = reporter->line;
    size_t to = from + 1;
    while (to < line->glyphs.count && line->glyphs.items[to].kind == GLYPH_ILLEGIBLE)
        to++;
    Span span = line_place(line, from, to);
    if (token && token_is_a(token, TERMINAL_REMARK))
        findings_add(reporter->findings, TYPEIN_NOTE, (int32_t)line->number, span, "",
                     "the machine has no such character; '?' stands for it in the remark");
    else
        notation_report((NotationDoubt){.kind = NOTATION_ILLEGIBLE, .span = span},
                        (int32_t)line->number, reporter->findings);
    return to - 1;
}

static void report_glyphs(Reporter *reporter)
{
    const Line *line = reporter->line;
    for (size_t i = 0; i < line->notation_doubts.count; i++) {
        NotationDoubt doubt = line->notation_doubts.items[i];
        if (doubt.kind != NOTATION_ILLEGIBLE && !is_in_edit(line, doubt.span))
            notation_report(doubt, (int32_t)line->number, reporter->findings);
    }
    for (size_t at = 0, next = 0; at < line->glyphs.count; at++) {
        Glyph glyph = line->glyphs.items[at];
        if (glyph.kind == GLYPH_PLAIN)
            continue;
        const Token *token = token_holding(&line->reading, at, &next);
        if (token && report_edit_covers(line, token, glyph.source))
            continue;
        if (glyph_is_break(glyph))
            report_break(reporter, at, token);
        else if (!token || !token_is_unmended(token))
            at = report_illegible(reporter, at, token);
    }
}

/* ---- Line numbers ---- */

static void report_number(Reporter *reporter)
{
    const Line *line = reporter->line;
    const Reading *reading = &line->number_reading;
    const Token *token = reading->tokens.items;
    if (reading->tokens.count == 0 || (token->damage == DAMAGE_NONE && !token->is_guess))
        return;
    const char *printed = reporter_quote_source(reporter, line->number_source);
    const char *number = reading_text(reading, token->spelling);
    if (token->damage == DAMAGE_NONE)
        buffer_printf(&reporter->message, "kept the line number %s", printed);
    else
        buffer_printf(&reporter->message, "read the line number '%s' as %s: that fits the order",
                      printed, number);
    if (token->is_guess)
        reporter_say_rival(reporter, reading, token);
    reporter_add(reporter, token->is_guess ? TYPEIN_GUESS : TYPEIN_REPAIR, line->number_source,
                 number);
}

static void report_order(Reporter *reporter)
{
    const Line *line = reporter->line;
    Evidence *evidence = &reporter->draft->evidence;
    if (evidence_has_line(evidence, line->number)) {
        buffer_printf(&reporter->message, "there is another line %u, which this one replaces",
                      (unsigned)line->number);
        reporter_add(reporter, TYPEIN_PROBLEM, line->number_source, "");
    } else if (line > reporter->draft->lines.items && line->number < line[-1].number) {
        buffer_printf(&reporter->message, "line %u is printed after line %u",
                      (unsigned)line->number, (unsigned)line[-1].number);
        reporter_add(reporter, TYPEIN_NOTE, line->number_source, "");
    }
    evidence_add_line(evidence, line->number);
}

/* ---- Lines ---- */

static void report_line(Reporter *reporter)
{
    const Line *line = reporter->line;
    const Reading *reading = &line->reading;
    report_number(reporter);
    report_order(reporter);
    report_glyphs(reporter);
    for (size_t i = 0; i < reading->tokens.count; i++) {
        const Token *token = &reading->tokens.items[i];
        if (token_is_edit(token))
            i = report_edit(reporter, token) - reading->tokens.items;
        else if (token_is_unmended(token))
            report_unmended(reporter, token);
        else
            report_unchanged(reporter, token);
    }
    if (reading->tokens.count == 0 && !line->is_beyond_grammar)
        report_unread_line(reporter);
    else if (reading_damage(reading) < DAMAGE_UNDECIDED &&
             checksum_fails(reporter->draft, line, reading))
        report_checksum(reporter);
}

static void count_printed_names(Reporter *reporter)
{
    const Draft *draft = reporter->draft;
    for (Cursor at = {0}; draft_seek(draft, &at); at.token++) {
        const Token *token = draft_token(draft, at);
        if (!token_is_a(token, TERMINAL_NAME) || token_is_edit(token))
            continue;
        if (table_get(&reporter->first_lines, token->key) == 0)
            table_set(&reporter->first_lines, token->key, draft->lines.items[at.line].number + 1);
        table_add_to_count(&reporter->printed_names, token->key, +1);
    }
}

void report_lines(Draft *draft, Findings *findings)
{
    Reporter reporter = {.draft = draft, .findings = findings};
    evidence_forget_lines(&draft->evidence);
    count_printed_names(&reporter);
    for (size_t i = 0; i < draft->lines.count; i++) {
        reporter.line = &draft->lines.items[i];
        report_line(&reporter);
    }
    draft->has_failed |= reporter.printed_names.failed || reporter.first_lines.failed;
    table_free(&reporter.printed_names);
    table_free(&reporter.first_lines);
    Buffer *buffers[] = {&reporter.codes, &reporter.before, &reporter.after, &reporter.rival,
                         &reporter.message};
    for (size_t i = 0; i < COUNT_OF(buffers); i++) {
        draft->has_failed |= buffers[i]->failed;
        buffer_free(buffers[i]);
    }
}
