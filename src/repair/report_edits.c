/* The findings for edits: what was changed, and why. */
#include "repair/reporter.h"

#include <string.h>

#include "base/slice.h"

enum {
    MAX_CHANGED_GLYPHS = 16, /* in one part of a text */
    MATCH_AFTER_CHANGE = 3
};

/* ---- The parts of a text that change ---- */

/* What is left of a string or a remark: its glyphs, and the codes that they become. */
typedef struct {
    const Glyph *glyphs;
    size_t at, end;
    const uint8_t *codes;
    size_t next, size;
} TextEdit;

static bool step_over_same(TextEdit *edit)
{
    if (edit->at == edit->end)
        return false;
    Glyph glyph = edit->glyphs[edit->at];
    bool is_same = edit->next < edit->size && glyph.in_text == edit->codes[edit->next];
    if (glyph.kind != GLYPH_TIGHT_BREAK && !is_same)
        return false;
    edit->next += glyph.kind != GLYPH_TIGHT_BREAK;
    edit->at++;
    return true;
}

static bool is_finished(TextEdit edit)
{
    return edit.at == edit.end && edit.next == edit.size;
}

static bool is_back_in_step(TextEdit edit)
{
    size_t matched = 0;
    while (matched < MATCH_AFTER_CHANGE && step_over_same(&edit))
        matched++;
    return matched == MATCH_AFTER_CHANGE || is_finished(edit);
}

/* The codes of {3 DOWN} have one place in the source, and cannot be edited apart. */
static bool is_within_source(TextEdit edit, size_t first)
{
    return edit.at > first && edit.at < edit.end &&
           edit.glyphs[edit.at].source.offset == edit.glyphs[edit.at - 1].source.offset;
}

static TextEdit past_change(TextEdit edit)
{
    for (size_t glyphs = 0; glyphs <= MAX_CHANGED_GLYPHS && edit.at + glyphs <= edit.end;
         glyphs++) {
        for (size_t codes = 0; codes <= glyphs + 1 && edit.next + codes <= edit.size; codes++) {
            TextEdit after = edit;
            after.at += glyphs;
            after.next += codes;
            if (is_back_in_step(after) && !is_within_source(after, edit.at))
                return after;
        }
    }
    edit.at = edit.end;
    edit.next = edit.size;
    return edit;
}

static TextEdit text_edit_of(const Line *line, const Token *token)
{
    const char *codes = reading_text(&line->reading, token->spelling);
    return (TextEdit){line->glyphs.items,     token->from, token->to,
                      (const uint8_t *)codes, 0,           token->spelling.length};
}

/* Narrows a copy of the token to the next part that changes. False if there is none. */
static bool next_change(TextEdit *edit, const Token *token, Token *part)
{
    size_t first = edit->at;
    while (step_over_same(edit))
        continue;
    if (is_finished(*edit))
        return false;
    TextEdit start = *edit;
    *edit = past_change(start);
    for (; is_within_source(start, first); start.at--)
        start.next--;
    *part = *token;
    part->from = start.at;
    part->to = edit->at;
    part->spelling = (Spelling){token->spelling.start + start.next, edit->next - start.next};
    return true;
}

static bool is_edited_in_parts(const Token *token)
{
    return (token_is_a(token, TERMINAL_STRING) || token_is_a(token, TERMINAL_REMARK)) &&
           !token->shares_glyph;
}

static bool covers(const Line *line, const Token *token, Span span)
{
    Span place = line_place(line, token->from, token->to);
    return span.offset < span_end(place) && place.offset < span_end(span);
}

bool report_edit_covers(const Line *line, const Token *token, Span span)
{
    if (!token_is_edit(token) || !covers(line, token, span))
        return false;
    TextEdit edit = text_edit_of(line, token);
    for (Token part; is_edited_in_parts(token) && next_change(&edit, token, &part);)
        if (covers(line, &part, span))
            return true;
    return !is_edited_in_parts(token);
}

/* ---- What and why ---- */

static void say_what(Reporter *reporter, const Token *token, const char *after)
{
    Buffer *message = &reporter->message;
    const char *before = reporter_quote(reporter, token->from, token->to);
    int length = (int)strlen(after) - (after[0] && after[strlen(after) - 1] == ' ');
    if (token->damage == DAMAGE_ADDED_SPACE)
        buffer_printf(message, "closed up '%s'", before);
    else if (token->damage == DAMAGE_LOST_SPACE)
        buffer_printf(message, "put a space after '%s'", before);
    else if (token->to == token->from)
        buffer_printf(message, "put back a lost '%.*s'", length, after);
    else if (token->spelling.length == 0)
        buffer_printf(message, "left out '%s'", before);
    else
        buffer_printf(message, "read '%s' as '%.*s'", before, length, after);
}

static bool say_support(Buffer *message, const Token *token)
{
    static const char *const reasons[] = {
        [SUPPORT_CHECKSUM] = "the checksum then holds",
        [SUPPORT_OPEN_LOOP] = "that is the loop which is open here",
        [SUPPORT_IDLE_COUNTER] = "the loop has no other use for its counter",
        [SUPPORT_DIM] = "that is the size of the array which the loop runs through",
        [SUPPORT_DATA] = "the loop then READs just the DATA that follows",
        [SUPPORT_DIM_AND_DATA] = "the array's DIM and the number of DATA items both say so",
        [SUPPORT_ASSEMBLY] = "the article's assembly listing has that",
    };
    if (token->support == SUPPORT_SIMILAR_LINE)
        buffer_printf(message, "line %u has the same", token->support_line);
    else if (token->support != SUPPORT_NONE)
        buffer_append_text(message, reasons[token->support]);
    return token->support != SUPPORT_NONE;
}

static bool say_name(Reporter *reporter, const Token *token)
{
    if (!token_is_a(token, TERMINAL_NAME) || token->damage == DAMAGE_LOST_SPACE)
        return false;
    uint32_t uses = table_count(&reporter->printed_names, token->key);
    if (uses == 0)
        return false;
    const char *name = reading_text(&reporter->line->reading, token->spelling);
    uint32_t line = table_get(&reporter->first_lines, token->key) - 1;
    buffer_printf(&reporter->message, "the program has %.*s ", (int)strcspn(name, "("), name);
    if (uses == 1)
        buffer_printf(&reporter->message, "in line %u", (unsigned)line);
    else
        buffer_printf(&reporter->message, "in %u other places, as in line %u", (unsigned)uses,
                      (unsigned)line);
    return true;
}

/* A misreading that the page has again and again. */
static bool say_habit(Reporter *reporter, const Token *token)
{
    const float least_count = 4;
    const DamageRow *row = &reporter->draft->damage.rows.items[token->changes[0].row];
    if (token->change_count == 0 || row->count < least_count || !row->printed[0] || !row->read[0])
        return false;
    buffer_printf(&reporter->message, "%s is often misread in this way on this page", row->printed);
    return true;
}

/* Whether it is a number that was printed as another number, or as a name. */
static bool was_legal_operand(const Line *line, const Token *token)
{
    const Glyph *glyphs = line->glyphs.items;
    for (size_t at = token->from; at < token->to; at++)
        if (!ascii_is_digit(glyphs[at].code) &&
            !(is_letter(glyphs[at].code) && is_letter(glyphs[token->from].code)))
            return false;
    return token_is_numeral(token) && token->to > token->from;
}

static void say_why(Reporter *reporter, const Token *token)
{
    Buffer *message = &reporter->message;
    if (say_support(message, token) || say_name(reporter, token) || say_habit(reporter, token))
        return;
    if (token->damage == DAMAGE_PROSE)
        buffer_append_text(message, "it belongs to the article's next sentence");
    else if (token->damage == DAMAGE_MISREAD_KEY)
        buffer_append_text(message, "that is how a key is named in a listing");
    else if (token_is_a(token, TERMINAL_LINE))
        buffer_append_text(message, "a line number must stand here");
    else if (token_is_a(token, TERMINAL_DATUM))
        buffer_append_text(message, "this DATA is read as numbers");
    else if (!reporter->line->parses_as_printed && was_legal_operand(reporter->line, token))
        buffer_append_text(message, "that is the likelier value here");
    else if (!reporter->line->parses_as_printed)
        buffer_append_text(message, "the line is not BASIC as it is printed");
    else
        buffer_append_text(message, "as printed the line parses, but does not fit the program");
}

/* ---- Findings ---- */

/* The reporter's codes hold what the token's glyphs become. */
static void report_change(Reporter *reporter, const Token *token)
{
    const char *after = reporter_write_codes(reporter, &reporter->after);
    bool is_space_lost = token->spelling.length == 0 && token->to == token->from + 1 &&
                         reporter->line->glyphs.items[token->from].code == ' ';
    if (is_space_lost && reporter->line->has_doubled_spaces) {
        buffer_append_text(&reporter->message,
                           "left out a space: this listing was scanned with each doubled");
    } else if (token->damage != DAMAGE_NEEDS_LET) {
        say_what(reporter, token, after);
        buffer_append_text(&reporter->message, ": ");
        say_why(reporter, token);
    }
    if (token->is_guess)
        reporter_say_rival(reporter, &reporter->line->reading, token);
    reporter_add(reporter, token->is_guess ? TYPEIN_GUESS : TYPEIN_REPAIR,
                 line_place(reporter->line, token->from, token->to), after);
}

const Token *report_edit(Reporter *reporter, const Token *token)
{
    const Reading *reading = &reporter->line->reading;
    if (is_edited_in_parts(token)) {
        TextEdit edit = text_edit_of(reporter->line, token);
        for (Token part; next_change(&edit, token, &part);) {
            buffer_append(&reporter->codes, reading_text(reading, part.spelling),
                          part.spelling.length);
            part.rival = (Spelling){0}; /* which is for the whole text */
            report_change(reporter, &part);
        }
        return token;
    }
    if (token->damage == DAMAGE_NEEDS_LET) {
        const char *name = reading_text(reading, token[1].spelling);
        buffer_printf(&reporter->message,
                      "put %sbefore %.*s: BASIC would take its start for a keyword",
                      reading_text(reading, token->spelling), (int)strcspn(name, "("), name);
    }
    Token whole = *token;
    reading_edit(reading, token, &reporter->codes);
    while (token[1].shares_glyph && token_is_edit(token + 1)) {
        reading_edit(reading, ++token, &reporter->codes);
        whole.to = token->to;
        whole.is_guess |= token->is_guess;
    }
    report_change(reporter, &whole);
    return token;
}
