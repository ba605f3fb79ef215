#include "chips/antic.h"

#include "chips/antic_events.h"

enum {
    NMIST_UNUSED = 0x1F,
    NO_REGISTER = 0xFF,
    MAX_LINE_LIST_BYTES = 3
};

/* Works out what follows from the lines, once those from `first_line` on have changed. */
static void index_lines(Antic *antic, unsigned first_line)
{
    antic_dma_update(&antic->dma, antic->lines, first_line);
    antic_find_bands(antic->bands, antic->lines, first_line);
    antic->next_nmi[ANTIC_VBLANK_LINE] = ANTIC_VBLANK_LINE;
    for (unsigned y = ANTIC_VBLANK_LINE; y-- > 0;)
        antic->next_nmi[y] = antic->lines[y].interrupts ? y : antic->next_nmi[y + 1];
}

void antic_power_on(Antic *antic, unsigned frame_lines)
{
    antic->frame_lines = frame_lines;
    antic_dma_init(&antic->dma);
    index_lines(antic, 0);
    antic_go_to_top(antic);
}

uint64_t antic_wsync_clock(const Antic *antic, uint64_t clock)
{
    Beam beam = antic_beam(antic, clock);
    uint64_t release = antic_clock_of_mark(antic, beam.line, MARK_WSYNC);
    if (clock >= release)
        release = antic_clock_of_mark(antic, beam.line + 1, MARK_WSYNC);
    /* The processor stops a cycle late. Unless DMA takes that one, it fetches its next opcode. */
    return release - antic_dma_leaves_next_cycle(&antic->dma, beam);
}

void antic_plan(Antic *antic, const uint8_t *memory, uint64_t clock)
{
    Beam beam = antic_beam(antic, clock);
    antic_list_follow(&antic->record, antic->lines, antic->next_line, &antic->current, memory);
    index_lines(antic, antic->next_line);
    antic->frame_clock = clock - antic_dma_cycles_before(&antic->dma, beam);
    antic_find_event_from(antic, antic->event_line);
}

uint8_t antic_read(const Antic *antic, uint16_t address, uint64_t clock)
{
    switch (address) {
    case VCOUNT: {
        unsigned line = antic_line_short_of(antic, clock, MARK_VCOUNT);
        return (line < antic->frame_lines ? line : line % antic->frame_lines) / 2;
    }
    case PENH:
    case PENV:
        return 0;
    case NMIST:
        return antic->nmist | NMIST_UNUSED;
    default:
        return NO_REGISTER;
    }
}

static void archive_line(AnticLine *line, Archive *archive)
{
    archive_u16(archive, &line->list);
    archive_u16(archive, &line->screen);
    archive_u16(archive, &line->next_screen);
    archive_u8(archive, &line->dmactl);
    archive_u8(archive, &line->hscrol);
    archive_u8(archive, &line->vscrol);
    archive_u8(archive, &line->instruction);
    archive_u8(archive, &line->row);
    archive_u8(archive, &line->list_bytes);
    archive_bool(archive, &line->is_first);
    archive_bool(archive, &line->is_last);
    archive_bool(archive, &line->in_scroll);
    archive_bool(archive, &line->ends_scroll);
    archive_bool(archive, &line->waits);
    archive_bool(archive, &line->interrupts);
    archive_require(archive, (line->hscrol | line->vscrol | line->row) <= ANTIC_SCROLL_BITS &&
                                 line->list_bytes <= MAX_LINE_LIST_BYTES);
}

void antic_archive(Antic *antic, Archive *archive, uint64_t clock)
{
    archive_section(archive, "antic", 1);
    archive_u64(archive, &antic->frame_cycle);
    archive_u64(archive, &antic->frame_clock);
    ARCHIVE_BELOW(archive, antic->next_line, ANTIC_VBLANK_LINE + 1);
    ARCHIVE_BELOW(archive, antic->event_line, ANTIC_VBLANK_LINE + 2);
    archive_line(&antic->current, archive);
    for (unsigned y = ANTIC_TOP_LINE; y < ANTIC_VBLANK_LINE; y++)
        archive_line(&antic->lines[y], archive);
    archive_u8(archive, &antic->chactl);
    archive_u8(archive, &antic->pmbase);
    archive_u8(archive, &antic->chbase);
    archive_u8(archive, &antic->nmien);
    archive_u8(archive, &antic->nmist);

    bool is_in_frame =
        antic->frame_clock <= clock && clock - antic->frame_clock < 2 * antic_frame_cycles(antic);
    bool is_far_from_wrapping = clock <= INT64_MAX && antic->frame_cycle <= INT64_MAX;
    archive_require(archive, is_in_frame && is_far_from_wrapping &&
                                 antic->frame_cycle % antic_frame_cycles(antic) == 0 &&
                                 antic->next_line >= ANTIC_TOP_LINE);
    if (archive_is_restoring(archive) && !archive->failed) {
        antic->record.is_valid = false;
        index_lines(antic, ANTIC_TOP_LINE);
        antic_find_event_from(antic, antic->event_line);
    }
}
