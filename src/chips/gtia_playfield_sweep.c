#include "chips/gtia_playfield_sweep.h"

#include "base/big_endian.h"
#include "chips/gtia_signal.h"

/* In a direct band, one word of the screen holds all that is under an object of up to WORD_CLOCKS.
 */
enum {
    WORD_CLOCKS = 16,
    WORD_BITS = WORD_CLOCKS * CLOCK_BITS
};

#define EACH_CLOCK_OF_WORD UINT32_C(0x55555555)

/* Where the word under an object lies on each line of a direct band. */
typedef struct {
    const uint8_t *cells; /* add a line's `screen` */
    unsigned bits_before;
    uint32_t bits_under;
    unsigned left; /* the colour clock of its highest bits */
} Footprint;

static uint8_t playfields_in_word(uint32_t bits, bool is_hires)
{
    uint32_t low = bits & EACH_CLOCK_OF_WORD;
    uint32_t high = bits >> 1 & EACH_CLOCK_OF_WORD;
    if (is_hires)
        return bits ? PF2 : 0;
    return (low & ~high ? PF0 : 0) | (high & ~low ? PF1 : 0) | (low & high ? PF2 : 0);
}

/* The playfields that some of several words might hold, given the bits that any of them has. */
static uint8_t possible_playfields(uint32_t any_bits, bool is_hires)
{
    uint8_t playfields = playfields_in_word(any_bits, is_hires);
    return playfields & PF2 && !is_hires ? PF0 | PF1 | PF2 : playfields;
}

static uint32_t word_under(const Footprint *footprint, const uint8_t cells[8])
{
    return big_endian_load(cells) << footprint->bits_before >> WORD_BITS & footprint->bits_under;
}

/* The bits that are set on any of the lines from `line` to `last`. */
static ALWAYS_INLINE uint32_t any_bits_under(const Footprint *footprint, const AnticLine *line,
                                             const AnticLine *last, unsigned height)
{
    uint64_t any, cells;
    memcpy(&any, footprint->cells + last->screen, sizeof any);
    for (; line < last; line += height) {
        memcpy(&cells, footprint->cells + line->screen, sizeof cells);
        any |= cells;
    }
    return word_under(footprint, (const uint8_t *)&any);
}

/* Stops as soon as the collision register has every playfield that lies under the object. */
static NEVER_INLINE void collide_by_words(const Sweep *sweep, unsigned object, Footprint footprint,
                                          uint32_t any_bits, unsigned y, unsigned end)
{
    const AnticLine *lines = sweep->antic->lines;
    bool is_hires = sweep->antic->bands[y].is_hires;
    uint8_t possible = possible_playfields(any_bits, is_hires);
    uint8_t *hits = gtia_collision_register(sweep->gtia, object, P0PF, M0PF);
    while (y < end && (possible & ~*hits)) {
        uint32_t bits = word_under(&footprint, footprint.cells + lines[y].screen);
        uint8_t graphics = sweep_graphics(sweep, object, y++);
        if (y < end && !lines[y].is_first)
            graphics |= sweep_graphics(sweep, object, y++);
        if (bits == 0)
            continue;
        Shape shape = gtia_whole_shape(sweep->gtia, object, graphics);
        uint32_t covered = double_width(shape.clocks << (footprint.left - shape.left));
        *hits |= playfields_in_word(bits & covered, is_hires);
    }
}

static ALWAYS_INLINE void collide_in_band(const Sweep *sweep, unsigned object, unsigned y,
                                          unsigned end)
{
    const AnticBand *band = &sweep->antic->bands[y];
    ClockSpan span = clock_span_within(sweep->gtia->spans[object], band->shown);
    if (clock_span_is_empty(span))
        return;
    unsigned clocks_before = span.left - band->origin;
    Footprint footprint = {
        .cells = sweep->memory + clocks_before / CELL_CLOCKS,
        .bits_before = clocks_before % CELL_CLOCKS * CLOCK_BITS,
        .bits_under = ~((uint64_t)UINT32_MAX >> (span.right - span.left) * CLOCK_BITS),
        .left = span.left,
    };
    const AnticLine *lines = sweep->antic->lines;
    uint32_t any_bits = any_bits_under(&footprint, &lines[y], &lines[end - 1], band->height);
    if (any_bits != 0)
        collide_by_words(sweep, object, footprint, any_bits, y, end);
}

static void collide_on_line(const Sweep *sweep, unsigned object, unsigned y)
{
    Shape shape;
    if (!gtia_find_shape(sweep->gtia, object, sweep_graphics(sweep, object, y), &shape))
        return;
    Playfield playfield;
    antic_fetch_playfield(sweep->antic, sweep->memory, y, shape.left - 1, shape.right, &playfield);
    gtia_collide_playfield(sweep->gtia, &shape, &playfield);
}

static bool repeats_line_before(const Sweep *sweep, unsigned object, unsigned y)
{
    return sweep_graphics(sweep, object, y) == sweep_graphics(sweep, object, y - 1) &&
           antic_repeats_playfield(sweep->antic, y);
}

/* For the lines from `y` up to `end`, which are of one mode line. */
static void collide_by_cells(const Sweep *sweep, unsigned object, unsigned y, unsigned end)
{
    ClockSpan span = sweep->gtia->spans[object];
    if (antic_text_is_blank(sweep->antic, sweep->memory, y, span.left - 1, span.right))
        return;
    collide_on_line(sweep, object, y);
    for (y++; y < end; y++)
        if (!repeats_line_before(sweep, object, y))
            collide_on_line(sweep, object, y);
}

static bool fits_word(const Gtia *gtia, unsigned object)
{
    ClockSpan span = gtia->spans[object];
    return span.right - span.left <= WORD_CLOCKS && !(gtia_setting(gtia, PRIOR) & PRIOR_GTIA_MODE);
}

static NEVER_INLINE void collide_in_parts(const Sweep *sweep, unsigned object, unsigned y,
                                          unsigned end)
{
    for (unsigned next; y < end; y = next) {
        const AnticBand *band = &sweep->antic->bands[y];
        unsigned band_end = band->end < end ? band->end : end;
        if (band->is_direct && fits_word(sweep->gtia, object)) {
            next = band_end;
            collide_in_band(sweep, object, y, next);
        } else {
            next = y + 1;
            while (next < band_end && !sweep->antic->lines[next].is_first)
                next++;
            collide_by_cells(sweep, object, y, next);
        }
    }
}

void gtia_sweep_playfield(const Sweep *sweep, unsigned object, unsigned y, unsigned end)
{
    const AnticBand *band = &sweep->antic->bands[y];
    if (band->is_direct && end <= band->end && fits_word(sweep->gtia, object))
        collide_in_band(sweep, object, y, end);
    else
        collide_in_parts(sweep, object, y, end);
}
