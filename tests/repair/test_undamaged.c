/* A listing that shows no sign of damage is spared the search, and that must change no result. A
 * prompt after the listing makes it be searched. */
#include <glob.h>
#include <stdio.h>
#include <string.h>

#include "base/buffer.h"
#include "support/random.h"
#include "support/repair.h"
#include "support/testing.h"

enum {
    ROUNDS = 40,
    MAX_FILE_SIZE = 4096
};

/* Each character, and one that it may be read as. Most leave the line BASIC. */
static const char *const look_alikes[] = {"O0", "0O", "I1", "1I", "1l", "S5", "5S",  "$S", "B8",
                                          "8B", "08", "09", "Z2", "MN", ":;", ";:",  ",.", "=-",
                                          "(C", "{(", "{[", "{<", "})", "}3", "\"'", " .", ", "};

static void misread_one_character(char *text, Random *random)
{
    for (;;) {
        char *character = text + random_below(random, (uint32_t)strlen(text));
        const char *pair = look_alikes[random_below(random, COUNT_OF(look_alikes))];
        if (*character == pair[0]) {
            *character = pair[1];
            return;
        }
    }
}

/* The program and its findings, as text. */
static Buffer outcome_of(TypeinKind kind, const char *text)
{
    Buffer outcome = {0};
    TypeinListing *listing = read_repaired(kind, text);
    size_t count;
    const TypeinLine *lines = typein_listing_lines(listing, &count);
    for (size_t i = 0; i < count; i++)
        buffer_printf(&outcome, "%s\n", lines[i].text);
    const TypeinFinding *findings = typein_listing_findings(listing, &count);
    for (size_t i = 0; i < count; i++)
        buffer_printf(&outcome, "%d %s\n", (int)findings[i].level, findings[i].message);
    typein_listing_free(listing);
    return outcome;
}

static void assert_search_agrees(TypeinKind kind, const char *text)
{
    Buffer with_prompt = {0};
    buffer_printf(&with_prompt, "%sREADY\n", text);
    Buffer plain = outcome_of(kind, text), searched = outcome_of(kind, buffer_text(&with_prompt));
    assert_string_equal(buffer_text(&plain), buffer_text(&searched));
    buffer_free(&plain);
    buffer_free(&searched);
    buffer_free(&with_prompt);
}

static void try_file(const char *path, Random *random)
{
    char clean[MAX_FILE_SIZE] = "", text[MAX_FILE_SIZE];
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    assert_in_range(fread(clean, 1, sizeof clean - 1, file), 1, sizeof clean - 2);
    fclose(file);
    TypeinKind kind = strstr(path, "/pet/") ? TYPEIN_PET : TYPEIN_ATARI;
    assert_search_agrees(kind, clean);
    for (int round = 0; round < ROUNDS; round++) {
        memcpy(text, clean, sizeof text);
        misread_one_character(text, random);
        assert_search_agrees(kind, text);
    }
}

static void one_misreading_is_judged_as_the_search_judges_it(void **state)
{
    (void)state;
    glob_t found;
    assert_int_equal(glob(PROJECT_ROOT "/tests/repair/*/*.lst", 0, NULL, &found), 0);
    Random random = {1};
    for (size_t i = 0; i < found.gl_pathc; i++)
        try_file(found.gl_pathv[i], &random);
    globfree(&found);
}

static void damage_that_the_checks_cannot_see_is_still_found(void **state)
{
    (void)state;
    assert_finds(TYPEIN_PET, "10 READ A:PRINT A:IF A THEN 10\n20 DATA 12,1O,14,5,200,7,0\n",
                 TYPEIN_REPAIR, 20, "'1O'");
    assert_finds(TYPEIN_PET, "10 PRINT \"{CLR)HELLO\"\n", TYPEIN_REPAIR, 10, "{CLR}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_misreading_is_judged_as_the_search_judges_it),
        cmocka_unit_test(damage_that_the_checks_cannot_see_is_still_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
