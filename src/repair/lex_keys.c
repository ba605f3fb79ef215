/* The names of keys in strings, where a scan has spoilt a brace or a letter: {D0WN}, {CLEAR). */
#include "repair/lex.h"

#include "base/ascii.h"
#include "dialect/keys.h"

enum {
    MAX_NAME = 12 /* with its count, as in "20 SPACES" */
};

static const Cost OF_KEY = 3;

/* People write (UP) or <DOWN> too, so without a brace a key's name is a word like any other. */
static const Cost OF_KEY_WITHOUT_BRACES = 5;

typedef struct {
    size_t length; /* in glyphs; 0 where there is none */
    Key key;
    Cost cost; /* of its misreadings */
} MisreadKey;

/* Of a brace having been read as the glyph; COST_IMPOSSIBLE if it is not much like one. */
static Cost cost_of_brace(const Lexer *lexer, char brace, Glyph glyph)
{
    if (glyph.read == (uint8_t)brace)
        return 0;
    return misreading_is_likely(brace, glyph.read)
               ? page_damage_between(lexer->graph.damage, brace, glyph.read)
               : COST_IMPOSSIBLE;
}

/* The key that is named in the brackets, if need be with one look-alike put right. */
static MisreadKey read_name(const Lexer *lexer, char *text, size_t size)
{
    const PageDamage *damage = lexer->graph.damage;
    TypeinKind machine = lexer_dialect(lexer)->machine;
    MisreadKey found = {size, keys_read_brackets(machine, text, size), 0};
    for (size_t at = 1; at + 1 < size && found.key.length == 0; at++) {
        char seen = text[at];
        uint16_t row = page_damage_first_row(damage, (uint8_t)seen);
        for (; row != 0 && found.key.length == 0; row = damage->rows.items[row].next) {
            text[at] = damage->rows.items[row].printed[0];
            if (is_alphanumeric(text[at]) && misreading_is_likely(text[at], (uint8_t)seen) &&
                (is_letter(text[at]) || !is_letter(text[at + 1])))
                found.key = keys_read_brackets(machine, text, size);
            if (found.key.length > 0)
                found.cost = page_damage_of_row(damage, row).cost;
        }
        text[at] = seen;
    }
    bool is_key = found.key.length > 0 && found.key.code <= UINT8_MAX && !found.key.is_initials;
    return is_key ? found : (MisreadKey){0};
}

/* Whether a true closing brace ends the name that goes on at this glyph. */
static bool is_closed_later(const Lexer *lexer, size_t at, size_t end)
{
    for (size_t last = at + MAX_NAME; at < end && at < last; at++) {
        Glyph glyph = lexer_glyph(lexer, at);
        if (!is_alphanumeric(glyph.code) && glyph.code != ' ')
            return glyph.read == '}';
    }
    return false;
}

static MisreadKey misread_key_at(const Lexer *lexer, size_t from, size_t end)
{
    Glyph opener = lexer_glyph(lexer, from);
    if (opener.code == ' ' || (is_alphanumeric(opener.code) && !lexer->evidence->is_complete))
        return (MisreadKey){0};
    Cost opening = cost_of_brace(lexer, '{', opener);
    char text[MAX_NAME + sizeof "[]"] = "[";
    for (size_t size = 1; opening < COST_IMPOSSIBLE && size <= MAX_NAME && from + size < end;
         size++) {
        Glyph glyph = lexer_glyph(lexer, from + size);
        bool has_brace = opener.read == '{' || opener.kind == GLYPH_ILLEGIBLE || glyph.read == '}';
        /* As in "(UP) TO CLIMB", or "[HOME]", which the notation has had its say about. */
        bool is_word = !has_brace && (lexer_glyph(lexer, from + size + 1).code == ' ' ||
                                      opener.read == '[' || is_letter(opener.code));
        bool is_count = (ascii_is_digit(glyph.code) && text[size - 1] == ' ') ||
                        (is_letter(glyph.code) && ascii_is_digit(text[size - 1]));
        bool is_in_name = lexer_glyph(lexer, from + size + 1).read == '}' ||
                          (is_letter(glyph.code) && is_closed_later(lexer, from + size, end));
        bool may_close = (size > 2 || (size == 2 && opener.kind == GLYPH_ILLEGIBLE)) && !is_word &&
                         !is_count && !is_in_name;
        Cost closing = may_close ? cost_of_brace(lexer, '}', glyph) : COST_IMPOSSIBLE;
        text[size] = ']';
        MisreadKey found =
            closing < COST_IMPOSSIBLE ? read_name(lexer, text, size + 1) : (MisreadKey){0};
        if (found.length > 0) {
            found.cost += opening + closing + (has_brace ? 0 : OF_KEY_WITHOUT_BRACES);
            return found;
        }
        if (!is_alphanumeric(glyph.code) && glyph.code != ' ')
            break;
        text[size] = (char)glyph.in_text;
    }
    return (MisreadKey){0};
}

Cost lex_misread_keys(Lexer *lexer, size_t from, size_t to, Cost *text_cost)
{
    Cost cost = 0;
    bool has_key = false;
    for (size_t at = from; at < to;) {
        MisreadKey misread = misread_key_at(lexer, at, to);
        if (misread.length == 0) {
            Glyph glyph = lexer_glyph(lexer, at++);
            if (glyph.kind != GLYPH_TIGHT_BREAK)
                buffer_append_byte(&lexer->scratch, glyph.in_text);
            continue;
        }
        for (unsigned i = 0; i < misread.key.count; i++)
            buffer_append_byte(&lexer->scratch, misread.key.code);
        *text_cost += OF_KEY - lexer_cost_of_text(lexer, at, at + misread.length);
        cost += misread.cost;
        at += misread.length;
        has_key = true;
    }
    return has_key ? cost : COST_IMPOSSIBLE;
}
