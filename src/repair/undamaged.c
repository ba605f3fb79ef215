#include "repair/undamaged.h"

#include "base/slice.h"
#include "check/check.h"
#include "misreading/misreadings.h"
#include "repair/line_numbers.h"

/* Only the search tells a small letter that is text from one that stands for a capital. */
static bool is_plain_text(const Line *line)
{
    for (size_t i = 0; i < line->glyphs.count; i++) {
        Glyph glyph = line->glyphs.items[i];
        if (glyph.kind != GLYPH_PLAIN || glyph.code != glyph.in_text)
            return false;
    }
    return line->glyphs.count > 0 && !line_shows_typesetting(line) &&
           line->notation_doubts.count == 0;
}

static size_t skip_spaces(Codes source, size_t at)
{
    while (at < source.size && ascii_is_space(source.bytes[at]))
        at++;
    return at;
}

/* Anything else, such as an assembly listing, might be evidence against it. */
static bool is_all_of_source(const Draft *draft, Codes source)
{
    size_t at = skip_spaces(source, 0);
    for (size_t i = 0; i < draft->lines.count; i++) {
        Span line = draft->lines.items[i].source;
        if (line.offset != at)
            return false;
        at = skip_spaces(source, span_end(line));
    }
    return at == source.size;
}

/* It is left open, or has what may be a brace round a key's name. */
static bool is_doubtful_string(const Glyph *glyphs, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint32_t read = glyphs[i].read;
        if (read == '{' || read == '}' ||
            (!is_letter(glyphs[i].code) && misreading_is_likely('{', read)))
            return true;
    }
    return count < 2 || glyphs[count - 1].code != '"';
}

/* As in SC0RE and GO SUB. */
static bool is_doubtful_word(const Glyph *glyphs, size_t count)
{
    for (size_t i = 1; i < count; i++)
        if (glyphs[i].code == ' ' ||
            (ascii_is_digit(glyphs[i - 1].code) && is_letter(glyphs[i].code)))
            return true;
    return false;
}

static bool may_hide_misreading(const Line *line, const CheckedToken *token)
{
    const Glyph *glyphs = line->glyphs.items + token->from;
    size_t count = token->to - token->from;
    switch (token->terminal->class) {
    case TERMINAL_STRING:
        return is_doubtful_string(glyphs, count);
    case TERMINAL_DATUM:
        return token->value == NOT_A_WHOLE_NUMBER;
    case TERMINAL_REM:
        return glyphs[count - 1].code == '.'; /* which may be a speck */
    case TERMINAL_REMARK:
        return false;
    case TERMINAL_IGNORED:
        return count > 0;
    default:
        return is_doubtful_word(glyphs, count);
    }
}

static bool is_plain_basic(void *context, const CheckedLine *checked, const ParsedLine *parsed)
{
    Draft *draft = context;
    const Line *line = &draft->lines.items[checked->order];
    for (size_t i = 0; i < parsed->token_count; i++)
        if (may_hide_misreading(line, &parsed->tokens[i]))
            return false;
    return parsed->outcome == PARSED_SOUND &&
           (!draft->dialect->habits.checks_lines_on_entry ||
            draft_tokenize(draft, line, &line->reading) == LINE_STORED);
}

bool undamaged_in_layout(const Draft *draft, Codes source)
{
    for (size_t i = 0; i < draft->lines.count; i++)
        if (!is_plain_text(&draft->lines.items[i]))
            return false;
    return draft->damage.origin == PAGE_TYPED && is_all_of_source(draft, source) &&
           line_numbers_are_plain(draft);
}

bool undamaged_as_program(Draft *draft, const Program *program)
{
    ParsedProgram parsed = {0};
    bool is_sound =
        parsed_program_read(&parsed, program, is_plain_basic, draft) && check_passes(&parsed);
    parsed_program_free(&parsed);
    return is_sound;
}
