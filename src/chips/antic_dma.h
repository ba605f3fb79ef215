/* Which machine cycles of a frame are left for the processor by ANTIC's fetches and by refresh.
 *
 * This turns a count of processor cycles since the top of the frame into a place of the beam, and
 * back. Lines past the end of the frame are taken as blank, as the first of the next frame are.
 * Everything here follows from the lines, so none of it is state. */
#ifndef CHIPS_ANTIC_DMA_H
#define CHIPS_ANTIC_DMA_H

#include "base/compiler.h"
#include "chips/antic_line.h"

typedef struct {
    unsigned line;
    unsigned cycle; /* within the line */
} Beam;

/* Cycles of a line that are asked about so often that each line knows where they fall. */
typedef enum {
    MARK_NMI,    /* the first on which the processor can begin to take one */
    MARK_SHOWN,  /* a normal playfield begins */
    MARK_WSYNC,  /* a processor that waits goes on */
    MARK_VCOUNT, /* it counts the next line */
    MARK_COUNT
} LineMark;

/* A line's playfield fetches and refresh. */
typedef struct {
    uint8_t free_before[ANTIC_LINE_CYCLES + 1];
    uint8_t nth_free[ANTIC_LINE_CYCLES];
    uint8_t free_before_mark[MARK_COUNT];
} DmaPattern;

typedef struct {
    uint16_t free_before; /* in the frame */
    uint8_t pattern;
    uint8_t opening; /* cycles at the start of the line for the list, players and missiles */
    uint8_t free_before_mark[MARK_COUNT];
} DmaLine;

enum {
    DMA_FETCH_KINDS = 3,
    DMA_BYTE_SHIFTS = 3,
    DMA_WIDTHS = 3,
    DMA_DELAYS = 8,
    DMA_PATTERNS = 1 + DMA_FETCH_KINDS * DMA_BYTE_SHIFTS * DMA_WIDTHS * DMA_DELAYS
};

_Static_assert(DMA_PATTERNS <= UINT8_MAX, "a byte names a pattern");

enum {
    DMA_BLANK_PATTERN = 0,
    DMA_REFRESHES = 9,
    DMA_BLANK_LINE_FREE = ANTIC_LINE_CYCLES - DMA_REFRESHES,
    DMA_INDEX_STEP = 32, /* processor cycles */
    DMA_INDEX_STEPS = ANTIC_VBLANK_LINE * ANTIC_LINE_CYCLES / DMA_INDEX_STEP
};

/* The line that a step of the index starts on. */
typedef struct {
    uint16_t line;
    uint16_t end; /* the next line's `free_before` */
} DmaIndexStep;

typedef struct {
    DmaLine lines[ANTIC_VBLANK_LINE + 1];
    DmaIndexStep line_index[DMA_INDEX_STEPS];
    DmaPattern patterns[DMA_PATTERNS];
} AnticDma;

/* For a zeroed struct. Follow it with an update from line 0. */
void antic_dma_init(AnticDma *dma);

/* Takes account of `lines` from `first_line` on. */
void antic_dma_update(AnticDma *dma, const AnticLine lines[ANTIC_VBLANK_LINE], unsigned first_line);

/* The processor cycles in the frame before this line. */
static inline uint32_t antic_dma_cycles_before_line(const AnticDma *dma, unsigned line)
{
    unsigned y = line < ANTIC_VBLANK_LINE ? line : ANTIC_VBLANK_LINE;
    return dma->lines[y].free_before + (line - y) * DMA_BLANK_LINE_FREE;
}

/* The same before any place. */
static inline uint32_t antic_dma_cycles_before(const AnticDma *dma, Beam beam)
{
    unsigned y = beam.line < ANTIC_VBLANK_LINE ? beam.line : ANTIC_VBLANK_LINE;
    const DmaLine *line = &dma->lines[y];
    unsigned in_line = dma->patterns[line->pattern].free_before[beam.cycle];
    in_line = in_line > line->opening ? in_line - line->opening : 0;
    return antic_dma_cycles_before_line(dma, beam.line) + in_line;
}

/* Whether the processor gets the machine cycle after one that it has. */
static inline bool antic_dma_leaves_next_cycle(const AnticDma *dma, Beam beam)
{
    bool ends_line = beam.cycle + 1 == ANTIC_LINE_CYCLES;
    unsigned y = beam.line + ends_line;
    const DmaLine *line = &dma->lines[y < ANTIC_VBLANK_LINE ? y : ANTIC_VBLANK_LINE];
    const uint8_t *free_before = dma->patterns[line->pattern].free_before;
    return ends_line ? line->opening == 0
                     : free_before[beam.cycle + 2] > free_before[beam.cycle + 1];
}

/* The processor cycles in the frame before a mark. */
static inline uint32_t antic_dma_cycles_before_mark(const AnticDma *dma, unsigned line,
                                                    LineMark mark)
{
    if (UNLIKELY(line > ANTIC_VBLANK_LINE))
        return antic_dma_cycles_before_line(dma, line) +
               dma->lines[ANTIC_VBLANK_LINE].free_before_mark[mark];
    return dma->lines[line].free_before + dma->lines[line].free_before_mark[mark];
}

/* The line that the beam is on during the processor cycle that follows `count` others. */
static inline unsigned antic_dma_line(const AnticDma *dma, uint32_t count)
{
    uint32_t in_display = dma->lines[ANTIC_VBLANK_LINE].free_before;
    if (count >= in_display)
        return ANTIC_VBLANK_LINE + (count - in_display) / DMA_BLANK_LINE_FREE;
    DmaIndexStep step = dma->line_index[count / DMA_INDEX_STEP];
    unsigned y = step.line + (count >= step.end); /* too often for a branch to foresee */
    while (UNLIKELY(count >= dma->lines[y + 1].free_before))
        y++;
    return y;
}

/* The same with its cycle. */
static inline Beam antic_dma_beam(const AnticDma *dma, uint32_t count)
{
    unsigned y = antic_dma_line(dma, count);
    const DmaLine *line = &dma->lines[y < ANTIC_VBLANK_LINE ? y : ANTIC_VBLANK_LINE];
    unsigned in_line = count - antic_dma_cycles_before_line(dma, y) + line->opening;
    return (Beam){y, dma->patterns[line->pattern].nth_free[in_line]};
}

#endif
