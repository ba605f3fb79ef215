#include "repair/page_damage.h"

#include <string.h>

#include "base/ascii.h"
#include "base/utf8.h"

static const float unlisted_rates[] = {
    [UNLISTED_SUBSTITUTE] = 3e-5F, [UNLISTED_SUBSTITUTE_FOR_JUNK] = 3e-4F, [UNLISTED_LOSS] = 3e-4F,
    [UNLISTED_STRAY] = 2e-5F,      [UNLISTED_STRAY_JUNK] = 6e-4F,
};

static const float USUAL_DOUBLING_RATE = 0.007F;
static const float LEAST_SEVERITY = 0.1F, MOST_SEVERITY = 2, MOST_SEVERITY_FOR_CHARACTER = 4;

/* The page's severity weighs as much as this many faults of one character. */
static const float WEIGHT_OF_PAGE = 2;

/* The usual rate of a misreading weighs as much as this many chances on the page itself. Every
 * character is a chance for a stray mark, so that takes more. */
static const float WEIGHT_OF_USUAL_RATE = 14, WEIGHT_OF_USUAL_STRAYS = 200;

/* However many chances a misreading has passed up, it keeps this share of its usual rate. */
static const float LEAST_SHARE = 0.25F;

/* One digit for another is a matter of the typeface, and doubling of the scanner, so a page has
 * them often or hardly at all. As they mostly parse, they are taken to be this much rarer until the
 * page proves them. */
static const float SHARE_UNPROVED = 0.12F;
static const float MOST_PROVED_BY_OTHERS = 0.45F; /* misreadings of the same digit */

/* A page that reads O as 0 is likely to read 0 as O. */
static const float WEIGHT_OF_REVERSE = 0.25F;

/* So many of one misreading make a habit, and more of it say little about the rest. */
static const float HABIT = 4;

/* A misreading that was seen once is more often an accident than a habit. */
static const float DISCOUNT = 0.5F;

static const float MOST_FAULTY = 0.9F; /* the share of a character's chances */

/* ---- Rows ---- */

uint16_t page_damage_first_row(const PageDamage *damage, uint32_t read)
{
    return table_get(&damage->first_rows, read);
}

static uint16_t find_row(const PageDamage *damage, const DamageRow *wanted)
{
    if (wanted->read[0] == 0)
        return damage->loss_rows[(uint8_t)wanted->printed[0]];
    uint16_t index = page_damage_first_row(damage, wanted->read[0]);
    for (; index != 0; index = damage->rows.items[index].next) {
        const DamageRow *row = &damage->rows.items[index];
        if (row->read[1] == wanted->read[1] && strcmp(row->printed, wanted->printed) == 0)
            break;
    }
    return index;
}

/* Returns the row's index, or 0 if there is no room for it. */
static uint16_t enter_row(PageDamage *damage, DamageRow row)
{
    uint16_t index = find_row(damage, &row);
    if (index != 0) {
        DamageRow *known = &damage->rows.items[index];
        known->usual_rate = greater(known->usual_rate, row.usual_rate);
        return index;
    }
    if (damage->rows.count == UINT16_MAX)
        return 0;
    index = damage->rows.count;
    row.next = page_damage_first_row(damage, row.read[0]);
    LIST_ADD(&damage->rows, row);
    if (damage->rows.failed)
        return 0;
    if (row.read[0] == 0)
        damage->loss_rows[(uint8_t)row.printed[0]] = index;
    else
        table_set(&damage->first_rows, row.read[0], index);
    return index;
}

void page_damage_init(PageDamage *damage)
{
    damage->severity = 1;
    LIST_ADD(&damage->rows, (DamageRow){0});
    const Misreading *misreading;
    for (size_t i = 0; (misreading = misreading_at(i)); i++) {
        DamageRow row = {.usual_rate = 1.0F / (float)misreading->one_in};
        memcpy(row.printed, misreading->printed, sizeof row.printed);
        size_t size = strlen(misreading->read);
        size_t first = size > 0 ? utf8_decode(misreading->read, size, &row.read[0]) : 0;
        if (first < size)
            utf8_decode(misreading->read + first, size - first, &row.read[1]);
        enter_row(damage, row);
    }
    for (size_t i = 0; i < damage->rows.count; i++)
        if (!damage->rows.items[i].printed[1])
            damage->usual_faults[(uint8_t)damage->rows.items[i].printed[0]] +=
                damage->rows.items[i].usual_rate;
    damage->doubling_row = damage->rows.count;
    LIST_ADD(&damage->rows, (DamageRow){.usual_rate = USUAL_DOUBLING_RATE});
}

bool page_damage_failed(const PageDamage *damage)
{
    return damage->rows.failed || damage->first_rows.failed;
}

void page_damage_free(PageDamage *damage)
{
    LIST_FREE(&damage->rows);
    table_free(&damage->first_rows);
}

/* ---- Counting ---- */

static void count_change(PageDamage *damage, Change change, float weight)
{
    uint16_t index = change.row;
    if (index == 0) {
        UnlistedDamage kind = !change.read      ? UNLISTED_LOSS
                              : !change.printed ? UNLISTED_STRAY
                                                : UNLISTED_SUBSTITUTE;
        index = enter_row(damage, (DamageRow){.printed = {change.printed},
                                              .read = {change.read},
                                              .usual_rate = unlisted_rates[kind]});
    }
    if (index == 0)
        return;
    DamageRow *row = &damage->rows.items[index];
    row->count += weight;
    if (row->printed[0])
        damage->faults[(uint8_t)row->printed[0]] += weight;
    if (is_letter(row->printed[0]) && ascii_is_digit((int)row->read[0])) {
        DamageRow reverse = {.printed = {(char)row->read[0]}, .read = {(uint8_t)row->printed[0]}};
        damage->rows.items[find_row(damage, &reverse)].count += WEIGHT_OF_REVERSE * weight;
    }
}

/* The characters of a string or a remark are never found wrong, so they are no chances. */
static bool is_checked(const Reading *reading, const Token *token)
{
    if (token_is_a(token, TERMINAL_DATUM))
        return reading_value(reading, token) >= 0;
    return !token_is_text(token) && !token_is_unmended(token);
}

void page_damage_count(PageDamage *damage, const Reading *reading, int sign)
{
    uint8_t before = 0;
    for (size_t i = 0; i < reading->tokens.count; i++) {
        const Token *token = &reading->tokens.items[i];
        for (size_t k = 0; k < token->change_count && !token_is_unmended(token); k++)
            count_change(damage, token->changes[k], (float)sign * token->certainty);

        const char *text = is_checked(reading, token) ? reading_text(reading, token->spelling)
                           : token_is_a(token, TERMINAL_STRING) ? "\"\""
                                                                : "";
        for (; *text && (uint8_t)*text < ASCII_COUNT; before = *text++) {
            damage->chances[0][0] += (float)sign;
            damage->chances[(uint8_t)*text][0] += (float)sign;
            if (before)
                damage->chances[before][(uint8_t)*text] += (float)sign;
        }
    }
}

static float chances_of(const PageDamage *damage, const DamageRow *row)
{
    return damage->chances[(uint8_t)row->printed[0]][(uint8_t)row->printed[1]];
}

static float damped(float count)
{
    return count > 0 ? HABIT * logf(1 + count / HABIT) : 0;
}

void page_damage_assess(PageDamage *damage, float more_faults)
{
    const float least_expected = 4; /* so that a few characters prove little */
    float expected = least_expected, found = more_faults;
    for (size_t i = 1; i < damage->rows.count; i++) {
        const DamageRow *row = &damage->rows.items[i];
        expected += damped(row->usual_rate * chances_of(damage, row));
        found += damped(row->count);
    }
    damage->severity = lesser(greater(found / expected, LEAST_SEVERITY), MOST_SEVERITY);
}

bool page_damage_confuses_digits(const PageDamage *damage)
{
    for (size_t i = 1; i < damage->rows.count; i++) {
        const DamageRow *row = &damage->rows.items[i];
        if (ascii_is_digit(row->printed[0]) && ascii_is_digit((int)row->read[0]) && row->count > 1)
            return true;
    }
    return false;
}

/* ---- Costs ---- */

/* A character that the page misreads in one way is likelier to be misread in others. */
static float severity_for(const PageDamage *damage, uint8_t printed)
{
    float usual = damage->usual_faults[printed] * damage->chances[printed][0];
    float faults = greater(damage->faults[printed] - DISCOUNT, 0);
    float own = (faults + WEIGHT_OF_PAGE * damage->severity) / (usual + WEIGHT_OF_PAGE);
    return printed ? lesser(greater(own, damage->severity), MOST_SEVERITY_FOR_CHARACTER)
                   : damage->severity;
}

/* An O for a 9 is as much a matter of the typeface as a 0 for it is. */
static bool is_digit_for_another(const DamageRow *row)
{
    bool is_like_zero = row->read[0] == 'O' && row->printed[0] != '0';
    return ascii_is_digit(row->printed[0]) && (ascii_is_digit((int)row->read[0]) || is_like_zero);
}

DamageCost page_damage_of_row(const PageDamage *damage, uint16_t index)
{
    const DamageRow *row = &damage->rows.items[index];
    uint8_t printed = row->printed[0];
    float least = row->usual_rate * damage->severity * LEAST_SHARE;
    float expected = row->usual_rate * severity_for(damage, printed);
    if (is_digit_for_another(row)) {
        float faults = greater(damage->faults[printed], 0);
        float proved = faults / (faults + damage->chances[printed][0] * SHARE_UNPROVED + 1);
        least *= SHARE_UNPROVED;
        expected *= greater(lesser(proved, MOST_PROVED_BY_OTHERS), SHARE_UNPROVED);
    }
    if (index == damage->doubling_row)
        least *= SHARE_UNPROVED;
    float weight = printed ? WEIGHT_OF_USUAL_RATE : WEIGHT_OF_USUAL_STRAYS;
    float seen = row->count - lesser(DISCOUNT, row->count * (1 + DISCOUNT) / 2);
    float rate = greater((seen + weight * expected) / (chances_of(damage, row) + weight), least);
    Cost cost = cost_of(lesser(rate, 1));
    return (DamageCost){cost, rate > row->usual_rate ? cost : cost_of(row->usual_rate)};
}

DamageCost page_damage_unlisted(const PageDamage *damage, UnlistedDamage kind)
{
    float rate = unlisted_rates[kind];
    return (DamageCost){cost_of(rate * damage->severity), cost_of(rate)};
}

DamageCost page_damage_of_loss(const PageDamage *damage, uint8_t printed)
{
    uint16_t row = printed < ASCII_COUNT ? damage->loss_rows[printed] : 0;
    return row ? page_damage_of_row(damage, row) : page_damage_unlisted(damage, UNLISTED_LOSS);
}

Cost page_damage_of_none(const PageDamage *damage, uint8_t printed)
{
    if (printed == 0 || printed >= ASCII_COUNT || damage->faults[printed] < DISCOUNT)
        return 0;
    float faulty = damage->faults[printed] / (damage->chances[printed][0] + WEIGHT_OF_USUAL_RATE);
    return cost_of(1 - lesser(faulty, MOST_FAULTY));
}

Cost page_damage_between(const PageDamage *damage, uint8_t printed, uint32_t read)
{
    uint16_t row = find_row(damage, &(DamageRow){.printed = {(char)printed}, .read = {read}});
    return row && read ? page_damage_of_row(damage, row).cost
                       : page_damage_unlisted(damage, UNLISTED_SUBSTITUTE).cost;
}
