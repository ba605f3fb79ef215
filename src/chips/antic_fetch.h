/* What ANTIC reads from memory for a line: its playfield, and the rows of players and missiles. */
#ifndef CHIPS_ANTIC_FETCH_H
#define CHIPS_ANTIC_FETCH_H

#include <string.h>

#include "chips/antic.h"
#include "chips/playfield.h"

/* The part of scan line `y` that lies from colour clock `left` up to `right`. */
void antic_fetch_playfield(const Antic *antic, const uint8_t *memory, unsigned y, unsigned left,
                           unsigned right, Playfield *playfield);

/* True only if scan line `y` is text, and its mode line has nothing but empty characters there. */
bool antic_text_is_blank(const Antic *antic, const uint8_t *memory, unsigned y, unsigned left,
                         unsigned right);

/* Whether line `y` has the playfield of the line before, as long as memory stays the same. */
static inline bool antic_repeats_playfield(const Antic *antic, unsigned y)
{
    const AnticLine *line = &antic->lines[y];
    if (antic_line_width(line) == 0)
        return antic_line_width(&antic->lines[y - 1]) == 0;
    return !line->is_first && !antic_line_mode(line)->is_text;
}

/* Channels 0 to 3 carry the players, and the last carries all four missiles. */
enum {
    MISSILE_CHANNEL = 4,
    OBJECT_CHANNELS = 5,
    PLAYER_CHANNEL_BITS = 0x0F,
    MISSILE_CHANNEL_BIT = 1 << MISSILE_CHANNEL
};

typedef struct {
    unsigned channels;   /* a bit for each that DMA is on for */
    unsigned line_shift; /* scan line y shows row y >> line_shift */
    const uint8_t *rows[OBJECT_CHANNELS];
} ObjectMemory;

/* The area at PMBASE has eight parts, and the first three are unused. */
enum {
    MISSILES_PART = 3,
    FIRST_PLAYER_PART = 4,
    AREA_PARTS = 8,
    SINGLE_LINE_PART_SIZE = 256
};

typedef struct {
    const uint8_t *start;
    size_t line_shift; /* scan line y shows row y >> line_shift */
} ObjectArea;

static inline ObjectArea antic_object_area(const Antic *antic, const uint8_t *memory)
{
    unsigned line_shift = antic->current.dmactl & DMACTL_SINGLE_LINE ? 0 : 1;
    unsigned size = AREA_PARTS * SINGLE_LINE_PART_SIZE >> line_shift;
    return (ObjectArea){memory + ((unsigned)antic->pmbase << 8 & ~(size - 1)), line_shift};
}

static inline const uint8_t *object_area_rows(ObjectArea area, unsigned channel)
{
    unsigned part = channel == MISSILE_CHANNEL ? MISSILES_PART : FIRST_PLAYER_PART + channel;
    return area.start + part * (SINGLE_LINE_PART_SIZE >> area.line_shift);
}

static inline void antic_find_object_memory(const Antic *antic, const uint8_t *memory,
                                            ObjectMemory *objects)
{
    uint8_t dmactl = antic->current.dmactl;
    if (dmactl & DMACTL_PLAYERS)
        objects->channels = PLAYER_CHANNEL_BITS | MISSILE_CHANNEL_BIT;
    else
        objects->channels = dmactl & DMACTL_MISSILES ? MISSILE_CHANNEL_BIT : 0;

    ObjectArea area = antic_object_area(antic, memory);
    objects->line_shift = area.line_shift;
    for (unsigned channel = 0; channel < OBJECT_CHANNELS; channel++)
        objects->rows[channel] = object_area_rows(area, channel);
}

/* The first row from `first` up to `end` that is not zero, or else `end`. It may read seven bytes
 * past `end`. */
static inline unsigned skip_empty_rows(const uint8_t *rows, size_t first, size_t end)
{
    for (uint64_t eight; first < end; first += sizeof eight) {
        memcpy(&eight, rows + first, sizeof eight);
        if (eight != 0) {
            while (rows[first] == 0)
                first++;
            break;
        }
    }
    return first < end ? first : end;
}

/* The first line from `y` on where one of `channels` has a row that is not empty, or else `end`. */
unsigned antic_next_object_line(const ObjectMemory *objects, unsigned channels, unsigned y,
                                unsigned end);

#endif
