/* The Atari's address space: the chips, and the ROMs, which an XL's PORTB switches in and out. */
#include "machine/atari.h"

#include <string.h>

enum {
    PAGE_MASK = 0xFF00,
    STICKS_IN_PORTA = 2,
    NO_CHIP = 0xFF /* what the pulled-up data bus reads as */
};

static bool is_in(const RomBank *bank, uint8_t portb)
{
    return (portb & bank->mask) == bank->selected;
}

/* A model with more ports than PORTA serves needs PORTB for sticks. Only its cartridge slot
 * switches a ROM. */
static uint8_t bank_lines(const Atari *atari)
{
    if (atari->machine.board.model.ports <= STICKS_IN_PORTA)
        return pia_lines(&atari->pia.b);
    return atari->cartridge_is_out ? PORTB_NO_BASIC : 0;
}

static void switch_banks(Atari *atari, uint8_t old_portb)
{
    Board *board = &atari->machine.board;
    uint8_t portb = bank_lines(atari);
    const RomMap *map = &board->model.rom;
    for (const RomBank *bank = map->banks; bank < map->banks + map->count; bank++) {
        uint8_t *ram = atari->covered_ram + (bank->image - ROM_START);
        if (is_in(bank, portb) && !is_in(bank, old_portb)) {
            memcpy(ram, board->bus.memory + bank->address, bank->size);
            board_map_rom(board, bank);
        } else if (is_in(bank, old_portb) && !is_in(bank, portb)) {
            memcpy(board->bus.memory + bank->address, ram, bank->size);
            bus_route(&board->bus, bank->address, bank->size, PAGE_RAM);
        }
    }
}

/* The address of a chip's register in the first of its copies. */
static uint16_t unmirrored(uint16_t address, unsigned registers)
{
    return address & (PAGE_MASK | (registers - 1));
}

static uint8_t read_chip(const Atari *atari, const Gtia *gtia, uint16_t address)
{
    switch (address & PAGE_MASK) {
    case GTIA_BASE:
        return gtia_read(gtia, unmirrored(address, GTIA_REGISTERS));
    case POKEY_BASE:
        return pokey_read(&atari->pokey, unmirrored(address, POKEY_REGISTERS), atari_now(atari));
    case PIA_BASE:
        return pia_read(&atari->pia, unmirrored(address, PIA_REGISTERS));
    case ANTIC_BASE:
        return antic_read(&atari->antic, unmirrored(address, ANTIC_REGISTERS), atari_clock(atari));
    default:
        return NO_CHIP;
    }
}

static uint8_t read_routed(Bus *bus, uint16_t address)
{
    Atari *atari = (Atari *)bus;
    if ((address & PAGE_MASK) == GTIA_BASE || (address & PAGE_MASK) == ANTIC_BASE)
        atari_catch_up(atari);
    return read_chip(atari, &atari->gtia, address);
}

uint8_t atari_peek(const Atari *atari, uint16_t address)
{
    if (address < CHIPS_START || address >= CHIPS_END)
        return atari->machine.board.bus.memory[address];
    Gtia gtia = atari_gtia_now(atari);
    return read_chip(atari, &gtia, address);
}

static void write_gtia(Atari *atari, uint16_t address, uint8_t value)
{
    atari_catch_up(atari);
    if (address == CONSOL && value != gtia_setting(&atari->gtia, CONSOL))
        atari_play_sound(atari, atari_now(atari));
    atari_write_picture_register(atari, address, value);
}

static void write_pokey(Atari *atari, uint16_t address, uint8_t value)
{
    if (pokey_holds(&atari->pokey, address, value))
        return;
    uint64_t now = atari_now(atari);
    atari_play_sound(atari, now);
    pokey_write(&atari->pokey, address, value, now);
    atari_drive_irq(atari);
    if (pokey_awaited_timers(&atari->pokey))
        atari_reschedule(atari);
}

static void write_pia(Atari *atari, uint16_t address, uint8_t value)
{
    uint8_t old_portb = bank_lines(atari);
    pia_write(&atari->pia, address, value);
    switch_banks(atari, old_portb);
}

/* On a spare line, the display to come is the next frame's. */
static void plan_coming_display(Atari *atari)
{
    Antic *antic = &atari->antic;
    if (atari_clock(atari) >= antic_clock_of_line(antic, antic->frame_lines))
        antic_begin_frame(antic);
    atari_plan_display(atari);
}

static void write_antic(Atari *atari, uint16_t address, uint8_t value)
{
    atari_catch_up(atari);
    if (address == WSYNC)
        atari->machine.board.cpu.clock = antic_wsync_clock(&atari->antic, atari_clock(atari));
    else if (address == CHBASE || address == CHACTL)
        atari_write_picture_register(atari, address, value);
    else if (antic_write(&atari->antic, address, value))
        plan_coming_display(atari);
}

static void write_routed(Bus *bus, uint16_t address, uint8_t value)
{
    Atari *atari = (Atari *)bus;
    switch (address & PAGE_MASK) {
    case GTIA_BASE:
        write_gtia(atari, unmirrored(address, GTIA_REGISTERS), value);
        break;
    case POKEY_BASE:
        write_pokey(atari, unmirrored(address, POKEY_REGISTERS), value);
        break;
    case PIA_BASE:
        write_pia(atari, unmirrored(address, PIA_REGISTERS), value);
        break;
    case ANTIC_BASE:
        write_antic(atari, unmirrored(address, ANTIC_REGISTERS), value);
        break;
    default: /* ROM, or no chip */
        break;
    }
}

void atari_wire_bus(Atari *atari)
{
    Board *board = &atari->machine.board;
    Bus *bus = &board->bus;
    bus->read = read_routed;
    bus->write = write_routed;
    bus_route(bus, 0, BUS_SIZE, PAGE_ROUTES_WRITES);
    bus_route(bus, 0, board->model.ram_size, PAGE_RAM);
    bus_route(bus, CHIPS_START, CHIPS_END - CHIPS_START, PAGE_ROUTES_READS | PAGE_ROUTES_WRITES);
    memset(bus->memory + CHIPS_START, NO_CHIP, CHIPS_END - CHIPS_START);
    const RomMap *map = &board->model.rom;
    for (const RomBank *bank = map->banks; bank < map->banks + map->count; bank++)
        if (is_in(bank, bank_lines(atari)))
            board_map_rom(board, bank);
}

void atari_set_cartridge(Atari *atari, bool is_inserted)
{
    uint8_t old_portb = bank_lines(atari);
    atari->cartridge_is_out = !is_inserted;
    switch_banks(atari, old_portb);
}

/* The reset line reaches ANTIC and the PIA, but neither GTIA nor POKEY. */
void atari_reset_chips(Atari *atari)
{
    write_antic(atari, NMIEN, 0);
    write_antic(atari, DMACTL, 0);
    uint8_t old_portb = bank_lines(atari);
    pia_reset(&atari->pia);
    switch_banks(atari, old_portb);
}
