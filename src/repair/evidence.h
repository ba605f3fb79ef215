/* What a whole program says about any one of its lines: its names, its line numbers, its DATA and
 * the phrases that it repeats. */
#ifndef REPAIR_EVIDENCE_H
#define REPAIR_EVIDENCE_H

#include "repair/names.h"
#include "repair/usage.h"

enum {
    LINE_NUMBER_COUNT = 1 << 16
};

typedef enum {
    DATUM_BYTE,
    DATUM_WHOLE_NUMBER,
    DATUM_FRACTION,
    DATUM_WORD,
    DATUM_KIND_COUNT
} DatumKind;

/* The last two tokens, the nearer first, by their phrase keys. */
typedef struct {
    uint64_t keys[2];
} Phrase;

/* How often the program has a phrase, and its last token alone. */
typedef struct {
    float of_two, of_one;
} PhraseCounts;

typedef struct {
    const Grammar *grammar;
    Usage usage; /* which the first search initializes, as a sound listing can do without */
    NameTable names;
    bool is_complete;  /* every line has been counted, so what is absent counts too */
    bool is_fragment;  /* it changes a listing that we do not have, so what is absent does not */
    bool uses_phrases; /* which would only repeat the misreadings of lines not yet mended */

    Table phrases;                /* counts */
    int numerals;                 /* among the phrases */
    int number_reads, text_reads; /* the variables in READ statements */
    int data[DATUM_KIND_COUNT];
    int data_in_line[DATUM_KIND_COUNT];     /* that is being read */
    int open_strings, closed_strings;       /* among those that end a line */
    int spaced_keywords, touching_keywords; /* where a letter or a digit is next to a keyword */

    size_t line_count;
    uint8_t lines[LINE_NUMBER_COUNT / 8];
} Evidence;

/* For a zeroed Evidence. */
void evidence_init(Evidence *evidence, const Grammar *grammar);
bool evidence_failed(const Evidence *evidence);
void evidence_free(Evidence *evidence);

void evidence_forget_lines(Evidence *evidence);
void evidence_add_line(Evidence *evidence, uint32_t number);
bool evidence_has_line(const Evidence *evidence, long number);

/* Counts all that a line's reading shows; a `change` of -1 takes it back. */
void evidence_count(Evidence *evidence, const Line *line, int change);

/* Notes what stands in and before a line that is about to be read again. Its counts must have been
 * taken back. */
void evidence_focus(Evidence *evidence, const Line *lines, size_t index);

DatumKind datum_kind(const char *spelling);

/* Counts only a reading's phrases, for when they come into use. */
void evidence_count_phrases(Evidence *evidence, const Reading *reading, int change);

/* What stands for a token in a phrase. All strings are alike there, and so are all remarks. */
uint64_t phrase_key(const Terminal *terminal, uint64_t key);

static inline Phrase phrase_after(Phrase phrase, uint64_t key)
{
    return (Phrase){{key, phrase.keys[0]}};
}

/* How often the phrase is followed by anything, and how often by this. */
PhraseCounts evidence_of_phrase(const Evidence *evidence, Phrase phrase);
PhraseCounts evidence_of_sequel(const Evidence *evidence, Phrase phrase, uint64_t key);

/* How often the program has this numeral. */
float evidence_of_numeral(const Evidence *evidence, uint64_t key);

#endif
