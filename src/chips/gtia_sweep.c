#include "chips/gtia_sweep.h"

#include "base/bits.h"
#include "chips/gtia_playfield_sweep.h"

static NEVER_INLINE void collide_pair(const Sweep *sweep, unsigned player, unsigned other,
                                      unsigned first, unsigned end)
{
    Gtia *gtia = sweep->gtia;
    unsigned within_row = (1U << sweep->area.line_shift) - 1;
    for (unsigned y = first; y < end; y = (y | within_row) + 1) {
        Shapes pair;
        pair.count = 2;
        if (gtia_find_shape(gtia, player, sweep_graphics(sweep, player, y), &pair.shapes[0]) &&
            gtia_find_shape(gtia, other, sweep_graphics(sweep, other, y), &pair.shapes[1]))
            gtia_collide_objects(gtia, &pair);
    }
}

/* Each pair is taken once, with the runs of the one that has the higher number. */
static ALWAYS_INLINE void collide_on_lines(const Sweep *sweep, const ObjectRuns *runs,
                                           unsigned first, unsigned end)
{
    const ObjectRun *after_last = runs->items + runs->count;
    for (const ObjectRun *run = runs->items; run < after_last; run++) {
        unsigned top = run->first > first ? run->first : first;
        unsigned bottom = run->end < end ? run->end : end;
        if (top >= bottom)
            continue;
        gtia_sweep_playfield(sweep, run->object, top, bottom);

        const ClockSpan *spans = sweep->gtia->spans;
        unsigned players = runs->objects & PLAYER_OBJECT_BITS & ((1U << run->object) - 1);
        for (; players != 0; players &= players - 1)
            if (clock_spans_overlap(spans[run->object], spans[lowest_bit(players)]))
                collide_pair(sweep, lowest_bit(players), run->object, top, bottom);
    }
}

static void load_graphics(Gtia *restrict gtia, ObjectArea area, unsigned y)
{
    uint8_t *graphics = &gtia->written[GRAFP0 - GTIA_BASE];
    uint8_t gractl = gtia_setting(gtia, GRACTL);
    unsigned row = y >> area.line_shift;
    if (gractl & GRACTL_PLAYERS)
        for (unsigned player = 0; player < GTIA_PLAYERS; player++)
            graphics[player] = object_area_rows(area, player)[row];
    if (gractl & GRACTL_MISSILES)
        graphics[MISSILE_CHANNEL] = object_area_rows(area, MISSILE_CHANNEL)[row];
}

/* The last line is apart, since a later change in it takes its collisions back. */
void gtia_sweep(Gtia *gtia, ObjectRuns *runs, const Antic *antic, const uint8_t *memory,
                unsigned end)
{
    Sweep sweep = {gtia, antic, memory, antic_object_area(antic, memory)};
    object_runs_renew(runs, sweep.area, gtia->objects_in_view & gtia_open_objects(gtia));
    unsigned last = end - 1;
    collide_on_lines(&sweep, runs, antic->next_line, last);
    gtia_pass_to(gtia, 0);
    load_graphics(gtia, sweep.area, last);
    if (UNLIKELY(gtia_has_graphics(gtia)))
        collide_on_lines(&sweep, runs, last, end);
}
