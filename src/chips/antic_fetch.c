#include "chips/antic_fetch.h"

#include <limits.h>
#include <string.h>

enum {
    GLYPH_ROWS = 8,
    DESCENDER_ROWS = 2,
    MODE_WITH_DESCENDERS = 3
};

/* A character's name. Modes 6 and 7 have half a font, and two bits for a colour. */
enum {
    NAME_GLYPH = 0x7F,
    NAME_HIGH_BIT = 0x80,
    DESCENDER_NAMES = 0x60, /* the last quarter of the font */
    LARGE_NAME_GLYPH = 0x3F,
    LARGE_NAME_COLOUR_SHIFT = 6
};

/* The bits of CHBASE that count. */
enum {
    FONT_PAGE = 0xFC,
    HALF_FONT_PAGE = 0xFE
};

enum {
    INK_PF0 = 0,
    INK_PF2 = 2,
    INK_PF3 = 3
};

/* The bytes of a mode line, from `first` up to `end`. */
typedef struct {
    const uint8_t *bytes; /* indexed from the start of the line */
    unsigned first, end;
} LineData;

static const uint8_t *font_of(const Antic *antic, const uint8_t *memory, const AnticMode *mode)
{
    return memory + ((antic->chbase & (mode->byte_shift ? HALF_FONT_PAGE : FONT_PAGE)) << 8);
}

/* Where the first character of the font has its bits for this scan line. */
static const uint8_t *glyph_row(const Antic *antic, const uint8_t *memory, const AnticLine *line)
{
    const AnticMode *mode = antic_line_mode(line);
    unsigned row = (mode->height == 2 * GLYPH_ROWS ? line->row / 2 : line->row) % GLYPH_ROWS;
    if (antic->chactl & CHACTL_REFLECT)
        row = GLYPH_ROWS - 1 - row;
    return font_of(antic, memory, mode) + row;
}

/* Mode 3 has ten rows. A descender shows its top two at the bottom, and others show none there. */
static bool is_row_hidden(const AnticLine *line, bool is_descender)
{
    if (is_descender)
        return line->row < DESCENDER_ROWS && (line->instruction & DL_MODE) == MODE_WITH_DESCENDERS;
    return line->row >= GLYPH_ROWS && line->row < GLYPH_ROWS + DESCENDER_ROWS;
}

static void fetch_hires_text(const Antic *antic, const AnticLine *line, const uint8_t *glyphs,
                             LineData names, uint8_t *bits)
{
    uint8_t any_names = 0;
    for (unsigned i = names.first; i < names.end; i++) {
        unsigned name = names.bytes[i];
        bits[i] = glyphs[(name & NAME_GLYPH) * GLYPH_ROWS];
        any_names |= name;
    }
    if (!(any_names & NAME_HIGH_BIT) && !is_row_hidden(line, true) && !is_row_hidden(line, false))
        return;

    for (unsigned i = names.first; i < names.end; i++) {
        unsigned name = names.bytes[i];
        uint8_t effects = name & NAME_HIGH_BIT ? antic->chactl : 0;
        if ((effects & CHACTL_BLANK) ||
            is_row_hidden(line, (name & DESCENDER_NAMES) == DESCENDER_NAMES))
            bits[i] = 0;
        if (effects & CHACTL_INVERT)
            bits[i] ^= 0xFF;
    }
}

static void fetch_multicolour_text(const uint8_t *glyphs, LineData names, Playfield *playfield)
{
    for (unsigned i = names.first; i < names.end; i++) {
        unsigned name = names.bytes[i];
        playfield->bits[i] = glyphs[(name & NAME_GLYPH) * GLYPH_ROWS];
        playfield->ink[i] = name & NAME_HIGH_BIT ? INK_PF3 : INK_PF2;
    }
}

/* A cell's bits for the two or four bits of data that it shows, by the bits to a pixel. */
static const uint8_t quarter_byte_cells[2][4] = {{0x00, 0x0F, 0xF0, 0xFF},
                                                 {0x00, 0x55, 0xAA, 0xFF}};
static const uint8_t half_byte_cells[2][16] = {{0x00, 0x03, 0x0C, 0x0F, 0x30, 0x33, 0x3C, 0x3F,
                                                0xC0, 0xC3, 0xCC, 0xCF, 0xF0, 0xF3, 0xFC, 0xFF},
                                               {0x00, 0x05, 0x0A, 0x0F, 0x50, 0x55, 0x5A, 0x5F,
                                                0xA0, 0xA5, 0xAA, 0xAF, 0xF0, 0xF5, 0xFA, 0xFF}};

static void fetch_large_text(const uint8_t *glyphs, LineData names, Playfield *playfield)
{
    for (unsigned i = names.first; i < names.end; i++) {
        unsigned name = names.bytes[i];
        unsigned glyph = glyphs[(name & LARGE_NAME_GLYPH) * GLYPH_ROWS];
        playfield->bits[2 * i] = half_byte_cells[0][glyph >> 4];
        playfield->bits[2 * i + 1] = half_byte_cells[0][glyph & 0x0F];
        playfield->ink[2 * i] = playfield->ink[2 * i + 1] = name >> LARGE_NAME_COLOUR_SHIFT;
    }
}

/* Takes the bytes as a run of fields of `bits` bits, the highest of each byte first. */
static unsigned nth_field(const uint8_t *bytes, unsigned index, unsigned bits)
{
    unsigned per_byte = CHAR_BIT / bits;
    unsigned shift = CHAR_BIT - bits - index % per_byte * bits;
    return bytes[index / per_byte] >> shift & ((1U << bits) - 1);
}

static void fetch_bitmap(const AnticMode *mode, LineData data, Playfield *playfield)
{
    unsigned depth = mode->pixel_bits - 1U;
    memset(playfield->ink, depth ? INK_PF2 : INK_PF0, sizeof playfield->ink);

    uint8_t *bits = playfield->bits;
    const uint8_t *bytes = data.bytes;
    unsigned first = playfield->first_cell;
    unsigned end = playfield->end_cell;
    if (mode->byte_shift == 0) {
        memcpy(bits + first, bytes + first, end - first);
    } else if (mode->byte_shift == 1) {
        for (unsigned i = first; i < end; i++)
            bits[i] = half_byte_cells[depth][nth_field(bytes, i, 4)];
    } else {
        for (unsigned i = first; i < end; i++)
            bits[i] = quarter_byte_cells[depth][nth_field(bytes, i, 2)];
    }
}

/* The line's bytes where they lie, or in `copy` if they may wrap round their 4K. */
static const uint8_t *screen_bytes(const AnticLine *line, const uint8_t *memory,
                                   uint8_t copy[MAX_LINE_CELLS])
{
    if (!antic_line_may_wrap(line))
        return memory + line->screen;
    for (unsigned i = 0; i < MAX_LINE_CELLS; i++)
        copy[i] = memory[antic_screen_address(line->screen, i)];
    return copy;
}

static unsigned larger(unsigned a, unsigned b)
{
    return a > b ? a : b;
}

/* Fills in all but the cells' bits and ink. False if there is no playfield between those clocks. */
static bool place_playfield(const AnticBand *band, unsigned left, unsigned right,
                            Playfield *playfield)
{
    left = larger(left, band->shown.left);
    if (right > band->shown.right)
        right = band->shown.right;
    bool is_shown = left < right;

    playfield->origin = band->origin;
    playfield->is_hires = band->is_hires;
    playfield->left = left;
    playfield->right = is_shown ? right : left;
    playfield->first_cell = is_shown ? (left - band->origin) / CELL_CLOCKS : 0;
    playfield->end_cell = is_shown ? (right - 1 - band->origin) / CELL_CLOCKS + 1 : 0;
    return is_shown;
}

void antic_fetch_playfield(const Antic *antic, const uint8_t *memory, unsigned y, unsigned left,
                           unsigned right, Playfield *playfield)
{
    const AnticLine *line = &antic->lines[y];
    if (!place_playfield(&antic->bands[y], left, right, playfield))
        return;

    const AnticMode *mode = antic_line_mode(line);
    uint8_t copy[MAX_LINE_CELLS];
    LineData data = {screen_bytes(line, memory, copy), playfield->first_cell >> mode->byte_shift,
                     ((playfield->end_cell - 1) >> mode->byte_shift) + 1};
    if (!mode->is_text)
        fetch_bitmap(mode, data, playfield);
    else if (mode->is_hires)
        fetch_hires_text(antic, line, glyph_row(antic, memory, line), data, playfield->bits);
    else if (mode->pixel_bits == 2)
        fetch_multicolour_text(glyph_row(antic, memory, line), data, playfield);
    else
        fetch_large_text(glyph_row(antic, memory, line), data, playfield);
}

bool antic_text_is_blank(const Antic *antic, const uint8_t *memory, unsigned y, unsigned left,
                         unsigned right)
{
    const AnticLine *line = &antic->lines[y];
    const AnticMode *mode = antic_line_mode(line);
    if (!mode->is_text)
        return false;
    Playfield place;
    place_playfield(&antic->bands[y], left, right, &place);

    const uint8_t *font = font_of(antic, memory, mode);
    unsigned glyph_bits = mode->byte_shift ? LARGE_NAME_GLYPH : NAME_GLYPH;
    for (unsigned cell = place.first_cell; cell < place.end_cell; cell++) {
        unsigned name = memory[antic_screen_address(line->screen, cell >> mode->byte_shift)];
        uint64_t glyph;
        memcpy(&glyph, font + (name & glyph_bits) * GLYPH_ROWS, GLYPH_ROWS);
        if (glyph != 0 || (name & NAME_HIGH_BIT))
            return false;
    }
    return true;
}

unsigned antic_next_object_line(const ObjectMemory *objects, unsigned channels, unsigned y,
                                unsigned end)
{
    unsigned shift = objects->line_shift;
    unsigned row = ((end - 1) >> shift) + 1;
    for (unsigned channel = 0; channel < OBJECT_CHANNELS; channel++)
        if (channels >> channel & 1)
            row = skip_empty_rows(objects->rows[channel], y >> shift, row);
    return row << shift < end ? larger(row << shift, y) : end;
}
