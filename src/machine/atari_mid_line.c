/* Registers that change while the beam is on a line.
 *
 * atari_video.c has shown the whole line by then, as if nothing would change. So the rest of it is
 * shown again, and its collisions are found afresh. */
#include "machine/atari.h"

#include <string.h>

/* The colour clocks that pass between the start of a write's cycle and its effect. */
enum {
    COLOUR_DELAY = 1,
    OBJECT_DELAY = 5,
    FONT_DELAY = 10
};

enum {
    CLOCKS_IN_CYCLE = 2,
    NO_EFFECT = GTIA_END_CLOCK
};

/* Where a write now would take effect on the beam's line, which has then been shown; or NO_EFFECT
 * if it is outside the picture, and so counts for whole lines. */
static unsigned clock_of_effect(Atari *atari, unsigned delay)
{
    Beam beam = antic_beam(&atari->antic, atari_clock(atari));
    unsigned clock = CLOCKS_IN_CYCLE * beam.cycle + delay;
    if (beam.line < ANTIC_TOP_LINE || beam.line >= ANTIC_VBLANK_LINE || clock <= PAINT_LEFT ||
        clock >= GTIA_END_CLOCK)
        return NO_EFFECT;
    if (beam.line == atari->antic.next_line)
        atari_show_line_early(atari, beam.line);
    return clock;
}

static bool places_or_shapes(uint16_t address, unsigned object)
{
    return address == HPOSP0 + object ||
           address == (object < GTIA_PLAYERS ? GRAFP0 + object : GRAFM);
}

/* GTIA reads an object's position and graphics as it begins to show it. So a change waits for the
 * end of one that has begun. */
static unsigned past_begun_object(const Gtia *gtia, uint16_t address, unsigned clock)
{
    if (!gtia_has_graphics(gtia))
        return clock;
    Shapes shapes;
    gtia_find_shapes(gtia, &shapes);
    unsigned end = clock;
    for (const Shape *shape = shapes.shapes; shape < shapes.shapes + shapes.count; shape++)
        if (places_or_shapes(address, shape->object) && shape->left < clock && shape->right > end)
            end = shape->right;
    return end;
}

/* A change of font waits for the next character. */
static unsigned past_begun_character(const Atari *atari, unsigned clock)
{
    const AnticLine *line = &atari->antic.lines[atari->antic.next_line - 1];
    unsigned width = CELL_CLOCKS << antic_line_mode(line)->byte_shift;
    unsigned begun = (clock - antic_line_scroll(line)) % width;
    return begun > 0 ? clock + width - begun : clock;
}

static unsigned later(unsigned a, unsigned b)
{
    return a > b ? a : b;
}

/* A write must wait for an object that has begun, whether in its old place and shape or its new. */
static unsigned past_changed_object(const Gtia *gtia, uint16_t address, uint8_t value,
                                    unsigned clock)
{
    if (address < GRAFP0 && !gtia_has_graphics(gtia))
        return clock;
    Gtia changed = *gtia;
    gtia_write(&changed, address, value);
    return later(past_begun_object(gtia, address, clock),
                 past_begun_object(&changed, address, clock));
}

static void fetch_playfield(const Atari *atari, unsigned left, unsigned right, Playfield *playfield)
{
    antic_fetch_playfield(&atari->antic, atari->machine.board.bus.memory,
                          atari->antic.next_line - 1, left, right, playfield);
}

/* Adds the collisions from the line's last change up to `right`. */
static void collide_up_to(Atari *atari, unsigned right)
{
    Gtia *gtia = &atari->gtia;
    if (!gtia_has_graphics(gtia))
        return;
    Shapes shapes;
    gtia_find_shapes(gtia, &shapes);
    gtia_clip_shapes(&shapes, gtia->passed_clock, right);
    gtia_collide_objects(gtia, &shapes);
    for (const Shape *shape = shapes.shapes; shape < shapes.shapes + shapes.count; shape++) {
        Playfield playfield;
        fetch_playfield(atari, shape->left - 1, shape->right, &playfield);
        gtia_collide_playfield(gtia, shape, &playfield);
    }
}

static void repaint_from(Atari *atari, unsigned clock)
{
    if (!atari->machine.drawing || clock >= PAINT_RIGHT)
        return;
    Playfield playfield;
    Shapes shapes;
    uint8_t row[PAINT_WIDTH];
    fetch_playfield(atari, PAINT_LEFT, PAINT_RIGHT, &playfield);
    gtia_find_shapes(&atari->gtia, &shapes);
    gtia_paint_playfield(&atari->gtia, &atari->paint_masks, &playfield, row);
    gtia_paint_objects(&atari->gtia, &shapes, &playfield, row);

    unsigned x = clock > PAINT_LEFT ? 2 * (clock - PAINT_LEFT) : 0;
    memcpy(atari_canvas_row(atari, atari->antic.next_line - 1) + x, row + x, PAINT_WIDTH - x);
}

static void write_register(Atari *atari, uint16_t address, uint8_t value)
{
    if (address >= ANTIC_BASE)
        antic_write(&atari->antic, address, value);
    else
        gtia_write(&atari->gtia, address, value);
}

static void change_colour(Atari *atari, uint16_t address, uint8_t value)
{
    const Antic *antic = &atari->antic;
    bool is_line_shown = atari_clock(atari) < antic_clock_of_line(antic, antic->next_line);
    bool needs_place = atari->machine.drawing || !is_line_shown; /* colours do not collide */
    unsigned clock = needs_place ? clock_of_effect(atari, COLOUR_DELAY) : NO_EFFECT;
    gtia_write(&atari->gtia, address, value);
    repaint_from(atari, clock);
}

static void change_shapes(Atari *atari, uint16_t address, uint8_t value, unsigned delay)
{
    unsigned clock = clock_of_effect(atari, delay);
    if (clock == NO_EFFECT) {
        write_register(atari, address, value);
        return;
    }
    if (address >= ANTIC_BASE)
        clock = past_begun_character(atari, clock);
    else if (address < COLPM0)
        clock = past_changed_object(&atari->gtia, address, value, clock);
    clock = later(clock, atari->gtia.passed_clock);

    gtia_take_back_collisions(&atari->gtia);
    collide_up_to(atari, clock);
    write_register(atari, address, value);
    gtia_pass_to(&atari->gtia, (uint8_t)clock);
    collide_up_to(atari, GTIA_END_CLOCK);
    repaint_from(atari, clock);
}

void atari_write_picture_register(Atari *atari, uint16_t address, uint8_t value)
{
    if (address == CHBASE || address == CHACTL)
        change_shapes(atari, address, value, FONT_DELAY);
    else if (address >= COLPM0 && address <= COLBK)
        change_colour(atari, address, value);
    else if (address < COLPM0 || address == PRIOR || address == HITCLR)
        change_shapes(atari, address, value, OBJECT_DELAY);
    else
        gtia_write(&atari->gtia, address, value);
}
