#include "misreading/misreadings.h"

#include <string.h>

#include "base/ascii.h"
#include "base/compiler.h"
#include "base/utf8.h"

enum {
    LIKELY = 1000, /* one in so many */
    OFTEN = 100
};

/* Both parts of the table are in the order of `read`. */

static const Misreading counted[] = {
#include "misreading/counted.inc"
};

/* Seen in the archives' copies of magazines, but too seldom in the counted pages to have a rate
 * there. The rates are estimates. */
/* clang-format off */
static const Misreading reported[] = {
    {"\"", "", 170}, {"#", "", 500}, {"$", "", 400}, {"(", "", 300}, {")", "", 100},
    {"=", "", 1000}, {"", " ", 300}, {"1", "!", 300}, {"I", "!", 300}, {"^", "\"", 20},
    {"*", "#", 100}, {"\"", "'", 100}, {"\"", "''", 50}, {"<", "(", 300}, {"0", "()", 1000},
    {"O", "()", 2000}, {">", ")", 300}, {"#", "*", 20}, {";", ",", 200}, {"\"", ",,", 300},
    {"=", "-", 100}, {":", ".", 500}, {"6", "0", 500}, {"8", "0", 300}, {"9", "0", 500},
    {"<>", "0", 20}, {"O", "0", 8}, {"7", "1", 1000}, {"I", "1", 30}, {"L", "1", 1000},
    {"\"", "11", 1000}, {"8", "3", 100}, {"A", "4", 1000}, {"^", "4", 40}, {"$", "5", 300}, {"6", "5", 300},
    {"S", "5", 100}, {"5", "6", 300}, {"8", "6", 100}, {"1", "7", 1000}, {">", "7", 1000},
    {"T", "7", 500}, {"Z", "7", 1000}, {"#", "8", 500}, {"3", "8", 200}, {"6", "8", 200},
    {"9", "8", 300}, {"B", "8", 100}, {";", ":", 50}, {"=", ":", 1000}, {",", ";", 500},
    {":", ";", 50}, {"-", "=", 500}, {":", "=", 100}, {"0", "@", 40}, {"4", "A", 500},
    {"^", "A", 50}, {"8", "B", 100}, {"E", "B", 1000}, {"R", "B", 500}, {"O", "C", 1000},
    {"0", "D", 500}, {"1)", "D", 30}, {"B", "D", 1000}, {"O", "D", 300}, {"R", "D", 300},
    {"F", "E", 300}, {"E", "F", 300}, {"P", "F", 200}, {"6", "G", 200}, {"C", "G", 500},
    {"11", "H", 30}, {"N", "H", 150}, {"1", "I", 50}, {"L", "I", 1000}, {"T", "I", 500},
    {";", "J", 200}, {"R", "K", 500}, {"H", "M", 500}, {"H", "N", 300}, {"M", "N", 100},
    {"0", "O", 12}, {"C", "O", 1000}, {"G", "O", 1000}, {"U", "O", 1000}, {"D", "P", 1000},
    {"F", "P", 200}, {"R", "P", 300}, {"0", "Q", 300}, {"B", "R", 500}, {"D", "R", 1000},
    {"K", "R", 1000}, {"P", "R", 500}, {"$", "S", 15}, {"5", "S", 30}, {"6", "S", 400},
    {"1", "T", 1000}, {"O", "U", 1000}, {"U", "V", 300}, {"W", "VV", 500}, {"M", "W", 500},
    {"*", "X", 300}, {"K", "X", 500}, {"Y", "X", 1000}, {"<", "X", 2000}, {">", "X", 2000},
    {"T", "Y", 1000}, {"X", "Y", 1000},
    {"2", "Z", 200}, {"(", "[", 300}, {"1", "[", 2000}, {"{", "[", 50}, {":", "\\", 300},
    {")", "]", 300}, {"1", "]", 300}, {"I", "]", 1000}, {"}", "]", 50}, {"-", "_", 300},
    {"6", "b", 500}, {"#", "ft", 1000}, {"9", "g", 500}, {";", "j", 150}, {"1", "l", 40},
    {"I", "l", 60}, {"11", "n", 100}, {"0", "o", 100}, {"<>", "o", 50}, {"9", "q", 1000},
    {"M", "rn", 1000}, {"$", "s", 100}, {"#", "tt", 300}, {"<", "{", 1000}, {"1", "|", 200},
    {"I", "|", 200}, {">", "}", 1000}, {"^", "~", 8}, {"<=", "¢", 1000}, {"$", "§", 300},
    {"5", "§", 500}, {"S", "§", 500}, {"0", "©", 500}, {"<", "«", 100}, {"0", "®", 100},
    {"0", "°", 1000},
    {"^", "°", 30}, {")", "»", 300}, {">", "»", 100},
    {"0", "Ø", 50}, {"0", "ø", 100}, {"\"", "™", 400},
    {"0", "∅", 100},
};
/* clang-format on */

const Misreading *misreading_at(size_t index)
{
    if (index < COUNT_OF(counted))
        return &counted[index];
    index -= COUNT_OF(counted);
    return index < COUNT_OF(reported) ? &reported[index] : NULL;
}

/* The rows that turn one character from `first` to `last` into `read`. */
typedef struct {
    char read[MISREADING_READ_SIZE];
    char first, last;
} Query;

/* As strcmp. Nearly every pair differs in its first byte. */
static int compare_read(const Misreading *row, const Query *query)
{
    int difference = (uint8_t)row->read[0] - (uint8_t)query->read[0];
    return difference != 0 || (!row->read[1] && !query->read[1]) ? difference
                                                                 : strcmp(row->read, query->read);
}

static const Misreading *likeliest_in(const Misreading *rows, size_t count, const Query *query,
                                      const Misreading *best)
{
    size_t low = 0, high = count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (compare_read(&rows[middle], query) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    for (; low < count && compare_read(&rows[low], query) == 0; low++) {
        const Misreading *row = &rows[low];
        bool is_wanted =
            row->printed[0] >= query->first && row->printed[0] <= query->last && !row->printed[1];
        if (is_wanted && row->one_in <= (best ? best->one_in : LIKELY))
            best = row;
    }
    return best;
}

static const Misreading *likeliest_row(uint32_t read, char first, char last)
{
    if (read == 0)
        return NULL;
    Query query = {.first = first, .last = last};
    utf8_encode(read, query.read);
    const Misreading *best = likeliest_in(counted, COUNT_OF(counted), &query, NULL);
    return likeliest_in(reported, COUNT_OF(reported), &query, best);
}

/* The character from `first` to `last` that is likeliest to have been read so, or -1. */
static int likeliest(uint32_t read, char first, char last)
{
    const Misreading *row = likeliest_row(read, first, last);
    return row ? row->printed[0] : -1;
}

static bool is_often_read_as(char printed, char read)
{
    const Misreading *row = likeliest_row((uint8_t)read, printed, printed);
    return row && row->one_in <= OFTEN;
}

int misreading_digit(uint32_t read)
{
    int digit = ascii_is_digit((int)read) ? (int)read : likeliest(read, '0', '9');
    return digit < 0 ? -1 : digit - '0';
}

int misreading_letter(uint32_t read)
{
    return ascii_is_upper((int)read) ? (int)read : likeliest(read, 'A', 'Z');
}

bool misreading_are_alike(char a, char b)
{
    return is_often_read_as(a, b) && is_often_read_as(b, a);
}

bool misreading_is_like_digit(char letter)
{
    for (int digit = '0'; digit <= '9'; digit++)
        if (is_often_read_as((char)digit, letter) ||
            is_often_read_as((char)digit, (char)(letter - 'A' + 'a')))
            return true;
    return false;
}

bool misreading_is_likely(char printed, uint32_t read)
{
    return likeliest(read, printed, printed) >= 0;
}
