/* POKEY: the Atari's timers, keyboard, paddles and random numbers. Its sound is in pokey_sound.h.
 *
 * Nothing here ticks. Each call carries `now`, in machine cycles since power-on and never
 * decreasing, and the chip works out what happened in between. Serial I/O is not modelled. */
#ifndef CHIPS_POKEY_H
#define CHIPS_POKEY_H

#include "base/archive.h"
#include "chips/atari_registers.h"
#include "chips/pokey_noise.h"

enum {
    POKEY_VOICES = 4,
    POKEY_POTS = 8,
    POKEY_POT_MAX = 228,
    POKEY_TIMER_IRQS = IRQ_TIMER_1 | IRQ_TIMER_2 | IRQ_TIMER_4
};

#define POKEY_NEVER UINT64_MAX

typedef struct {
    uint8_t audf[POKEY_VOICES], audc[POKEY_VOICES];
    uint8_t audctl, skctl, irqen;
    uint8_t requests;                 /* IRQs that wait to be cleared */
    uint64_t next_tick[POKEY_VOICES]; /* when each timer next runs out, as of the last update */

    uint64_t noise_epoch; /* when SKCTL last released the shift registers */
    uint32_t noise_phase; /* where the seed starts them */

    uint8_t kbcode;
    bool key_is_down, shift_is_down, key_overrun;

    uint8_t pots[POKEY_POTS];
    uint64_t pot_epoch; /* of the last POTGO */

    PokeyNoise noise; /* not state */
} Pokey;

/* For a zeroed struct. */
void pokey_power_on(Pokey *pokey, uint32_t seed);
void pokey_archive(Pokey *pokey, Archive *archive);

/* Addresses are those of the first copy of the registers. A read changes nothing. */
uint8_t pokey_read(const Pokey *pokey, uint16_t address, uint64_t now);
void pokey_write(Pokey *pokey, uint16_t address, uint8_t value, uint64_t now);

/* True only if that write would change nothing, whenever it came. */
static inline bool pokey_holds(const Pokey *pokey, uint16_t address, uint8_t value)
{
    if (address >= AUDCTL)
        return (address == AUDCTL && value == pokey->audctl) ||
               (address == SKCTL && value == pokey->skctl);
    unsigned offset = address - AUDF1;
    return value == (offset % 2 ? pokey->audc : pokey->audf)[offset / 2];
}

/* Reads POT0 and the seven after it, and then writes POTGO. */
void pokey_scan_pots(Pokey *pokey, uint8_t pots[POKEY_POTS], uint64_t now);

/* ---- Timers ---- */

/* Machine cycles from one tick of a voice's timer to the next; 0 while it is stopped. */
uint32_t pokey_period(const Pokey *pokey, unsigned voice);

/* The voice's first tick after `cycle`, which is no earlier than the last write or update. */
uint64_t pokey_tick_after(const Pokey *pokey, unsigned voice, uint64_t cycle);

/* The timers' IRQs that are enabled and not yet requested. */
static inline uint8_t pokey_awaited_timers(const Pokey *pokey)
{
    return pokey->irqen & ~pokey->requests & POKEY_TIMER_IRQS;
}

/* When a timer next adds to `requests`, or POKEY_NEVER. Call pokey_update_timers then. */
uint64_t pokey_next_request(const Pokey *pokey);
void pokey_update_timers(Pokey *pokey, uint64_t now);

/* ---- Noise ---- */

/* How far the shift registers have stepped. */
uint64_t pokey_noise_step(const Pokey *pokey, uint64_t now);

/* Eight bits of the 17-bit register, or of the 9-bit one if AUDCTL chooses that. */
uint8_t pokey_long_noise(const Pokey *pokey, uint64_t step);

/* ---- Keyboard ---- */

void pokey_press_key(Pokey *pokey, uint8_t kbcode);
void pokey_press_break(Pokey *pokey);

#endif
