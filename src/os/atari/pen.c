#include "os/atari/pen.h"

#include "os/atari/cursor.h"
#include "os/atari/handler.h"

enum {
    OS_VARIABLES_END = 0x400
};

typedef struct {
    uint8_t *screen;
    unsigned first_mask; /* of the leftmost cell in a byte */
    uint8_t ink;         /* a byte with the colour in every cell */
    uint32_t cycles[2];  /* of the leftmost cell, in a column below 256 and in a later one */
} Pen;

/* A move across the screen. One from its top left corner gives a point. */
typedef struct {
    int row, column;
    int bit;         /* how far it goes in the screen's memory */
    uint32_t cycles; /* of its last step */
} Move;

/* The long axis moves at every step, and the short one when its sum reaches `steps`. */
typedef struct {
    bool is_steep;
    unsigned steps, steps_left;
    unsigned short_length, short_sum;
} Slope;

/* Whether checking the cursor and plotting would do nothing but what a pen does. */
static bool pen_is_enough(const Board *board, const ScreenMode *mode)
{
    const uint8_t *ram = board->bus.memory;
    uint16_t screen = bus_word(&board->bus, SAVMSC);
    return ram[FILFLG] == 0 && ram[BRKKEY] == IO_BREAK && ram[RMARGN] < TEXT_COLUMNS &&
           !board->plain && screen >= OS_VARIABLES_END &&
           bus_is_ram(&board->bus, screen, mode->rows * screen_row_size(mode));
}

/* False if the variables are not as the start of a line and its steps leave them. */
static bool read_slope(const Bus *bus, Slope *slope)
{
    unsigned height = bus->memory[DELTAR], width = bus_word(bus, DELTAC);
    bool is_steep = height > width;
    *slope = (Slope){
        .is_steep = is_steep,
        .steps = is_steep ? height : width,
        .steps_left = bus_word(bus, COUNTR),
        .short_length = is_steep ? width : height,
        .short_sum = bus_word(bus, is_steep ? COLAC : ROWAC),
    };
    return slope->steps == bus_word(bus, ENDPT) && slope->steps <= INT16_MAX &&
           slope->short_sum < slope->steps && bus_word(bus, is_steep ? ROWAC : COLAC) == 0;
}

static bool is_on_screen(const ScreenMode *mode, int row, int column)
{
    return (unsigned)row < mode->rows && (unsigned)column < mode->columns;
}

static bool stays_on_screen(const ScreenMode *mode, const Slope *slope, Move start, Move diagonal)
{
    int long_moves = (int)slope->steps_left;
    int short_moves =
        (int)((slope->short_sum + slope->steps_left * slope->short_length) / slope->steps);
    return is_on_screen(mode, start.row, start.column) &&
           is_on_screen(
               mode, start.row + diagonal.row * (slope->is_steep ? long_moves : short_moves),
               start.column + diagonal.column * (slope->is_steep ? short_moves : long_moves));
}

static Move move_by(const ScreenMode *mode, int row, int column, uint32_t cycles)
{
    int bit = row * (int)screen_row_size(mode) * BITS_IN_BYTE + column * mode->cell_bits;
    return (Move){row, column, bit, cycles};
}

static Pen take_pen(Board *board, const ScreenMode *mode)
{
    static const uint8_t one_in_each_cell[] = {0x01, 0x11, 0x55, 0xFF};
    uint8_t *ram = board->bus.memory;
    Cell first = locate_cell(mode, bus_word(&board->bus, SAVMSC), 0, 0);
    uint8_t colour = atari_screen_code(ram[ATACHR]) & first.mask >> first.shift;
    uint32_t cycles =
        first.cycles + CYCLES_PLOT + CYCLES_WRITE_CELL + (is_os_b(board) ? CYCLES_OS_B_ADDRESS : 0);
    return (Pen){
        .screen = ram + first.address,
        .first_mask = first.mask,
        .ink = colour * one_in_each_cell[mode->column_shift],
        .cycles = {cycles + cycles_to_check_cursor(mode, 0),
                   cycles + cycles_to_check_cursor(mode, UINT8_MAX + 1)},
    };
}

/* Moves `point` on and plots it. Its cycles are then those of this step alone. */
static void take_step(const Pen *pen, const Move *way, Move *point)
{
    point->row += way->row;
    point->column += way->column;
    point->bit += way->bit;
    uint8_t *byte = &pen->screen[(unsigned)point->bit / BITS_IN_BYTE];
    unsigned bits_before = (unsigned)point->bit % BITS_IN_BYTE;
    unsigned mask = pen->first_mask >> bits_before;
    *byte = (*byte & ~mask) | (pen->ink & mask);
    point->cycles =
        way->cycles + pen->cycles[point->column >> BITS_IN_BYTE] - bits_before * CYCLES_PIXEL_SHIFT;
}

/* Leaves the OS's variables as the step to `point` would have. */
static void store_progress(Bus *bus, const Pen *pen, const Slope *slope, Move point)
{
    bus_set_word(bus, COUNTR, slope->steps_left);
    bus_set_word(bus, slope->is_steep ? COLAC : ROWAC, slope->short_sum);
    bus->memory[ROWCRS] = bus->memory[OLDROW] = point.row;
    bus_set_word(bus, COLCRS, point.column);
    bus_set_word(bus, OLDCOL, point.column);
    bus_set_word(bus, OLDADR, bus_word(bus, SAVMSC) + (unsigned)point.bit / BITS_IN_BYTE);
    bus->memory[TMPCHR] = pen->ink & pen->first_mask >> (unsigned)point.bit % BITS_IN_BYTE;
}

bool atari_draw_with_pen(Board *board, int down, int across)
{
    Bus *bus = &board->bus;
    const ScreenMode *mode = atari_screen_mode(bus->memory[DINDEX]);
    uint32_t row_cycles = CYCLES_DRAW_ROW_MOVE;
    uint32_t column_cycles = across < 0 ? CYCLES_DRAW_LEFT_MOVE : CYCLES_DRAW_COLUMN_MOVE;
    Move point = move_by(mode, bus->memory[ROWCRS], bus_word(bus, COLCRS), 0);
    Move diagonal = move_by(mode, down, across, CYCLES_DRAW_STEP + row_cycles + column_cycles);
    Slope slope;
    if (!pen_is_enough(board, mode) || !read_slope(bus, &slope) ||
        !stays_on_screen(mode, &slope, point, diagonal))
        return false;

    Move straight = slope.is_steep ? move_by(mode, down, 0, CYCLES_DRAW_STEP + row_cycles)
                                   : move_by(mode, 0, across, CYCLES_DRAW_STEP + column_cycles);
    const Move ways[] = {straight, diagonal};
    Pen pen = take_pen(board, mode);
    uint64_t clock = board->cpu.clock, deadline = board->cpu.deadline;
    do {
        clock += point.cycles;
        slope.short_sum += slope.short_length;
        bool is_diagonal = slope.short_sum >= slope.steps;
        slope.short_sum -= is_diagonal ? slope.steps : 0;
        take_step(&pen, &ways[is_diagonal], &point);
    } while (--slope.steps_left > 0 && clock + point.cycles < deadline);

    store_progress(bus, &pen, &slope, point);
    board_spend(board, ACTIVITY_IO, clock - board->cpu.clock);
    charge_io(board, point.cycles);
    return true;
}
