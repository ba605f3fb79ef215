/* What parses and is wrong. Each fault is one that stops or misleads the original when it runs. */
#include "support/listing.h"
#include "support/repair.h"
#include "support/testing.h"

#define LOADER "10 FOR I=0 TO 6:READ B:POKE 1536+I,B:NEXT I:X=USR(1536)\n20 DATA "

static void a_name_must_be_set_and_have_room(void **state)
{
    (void)state;
    assert_finds(TYPEIN_ATARI, "10 PRINT TOTAL\n", TYPEIN_PROBLEM, 10, "TOTAL is read but never");
    assert_finds(TYPEIN_ATARI, "10 A(1)=2\n", TYPEIN_PROBLEM, 10, "no DIM");
    assert_finds(TYPEIN_ATARI, "10 NEXT I\n", TYPEIN_PROBLEM, 10, "has no FOR");
    assert_finds(TYPEIN_PET, "10 PRINT FNA(1)\n", TYPEIN_PROBLEM, 10, "has no DEF");
    assert_is_sound(TYPEIN_ATARI, "10 PRINT FRE(X),RND(Y)\n");
    assert_is_sound(TYPEIN_PET, "10 A(1)=2:LIVES=3:PRINT A(1),LIMP,TI\n");
    assert_is_sound(TYPEIN_ATARI, "10 ENTER \"D:MORE\"\n20 PRINT TOTAL:GOTO 500\n");
    assert_is_sound(TYPEIN_PET, "10 PRINT SC:DLOAD \"MORE\"\n;typein basic 4.0\n");
}

static void a_name_that_is_never_set_may_have_a_plain_cause(void **state)
{
    (void)state;
    assert_finds(TYPEIN_ATARI, "10 GOTO LOOP\n", TYPEIN_PROBLEM, 10, "as a label");
    assert_finds(TYPEIN_PET, "10 REMAIN=5:PRINT REMAIN\n", TYPEIN_PROBLEM, 10, "starts with REM");
    assert_is_sound(TYPEIN_PET, "10 REMX=5:PRINTX\n");
}

static void a_jump_needs_its_line(void **state)
{
    (void)state;
    assert_finds(TYPEIN_PET, "10 ON TI GOSUB 10,30\n80 END\n", TYPEIN_PROBLEM, 10, "no line 30");
}

static void a_poke_takes_a_byte(void **state)
{
    (void)state;
    assert_finds(TYPEIN_ATARI, "10 POKE 710,256\n", TYPEIN_PROBLEM, 10, "not 256");
    assert_finds(TYPEIN_ATARI, LOADER "104,96,0,0,300,0,0\n", TYPEIN_PROBLEM, 20, "300 is POKEd");
    assert_finds(TYPEIN_ATARI, LOADER "68,A9,0B,8D,00,06,60\n", TYPEIN_PROBLEM, 20, "hexadecimal");
}

static void a_word_is_not_taken_for_a_number(void **state)
{
    (void)state;
    assert_finds(TYPEIN_PET, "10 READ A,B,C:PRINT A,B,C\n20 DATA 12,X,14\n", TYPEIN_PROBLEM, 20,
                 "READ wants a number");
    assert_finds(TYPEIN_PET, "10 FOR I=1 TO 3:READ A:PRINT A:NEXT\n20 DATA 1,2,THREE\n",
                 TYPEIN_PROBLEM, 20, "READ wants a number");
    assert_is_sound(TYPEIN_PET,
                    "10 FOR I=1 TO 2:READ A,B$:PRINT A,B$:NEXT\n20 DATA 1E3,ONE,2,TWO,SPARE\n");
    assert_finds(TYPEIN_PET, "10 PRINT LEFT$(5,1)\n", TYPEIN_PROBLEM, 10, "takes a string first");
}

static void reads_are_counted_through_loops_and_subroutines(void **state)
{
    (void)state;
    assert_finds(TYPEIN_ATARI,
                 "10 N=2:P=PEEK(106):GOSUB 30:GOSUB 30:END\n20 DATA 1,2,3,4,5\n"
                 "30 FOR I=P TO P+N:READ A:NEXT I:RETURN\n",
                 TYPEIN_PROBLEM, 30, "item 6, and there are 5");
}

static void reads_that_may_not_happen_are_not_counted(void **state)
{
    (void)state;
    assert_is_sound(TYPEIN_ATARI, "10 FOR I=1 TO 99:READ A:IF A<0 THEN END\n20 NEXT I:DATA 1,-1\n");
    assert_is_sound(TYPEIN_PET, "10 FOR I=1 TO 99:READ A:IF A<0 THEN NEW\n20 NEXT I:DATA 1,-1\n");
    assert_is_sound(TYPEIN_ATARI, "10 FOR I=1 TO 99:READ A:IF A<0 THEN DOS\n20 NEXT I:DATA 1,-1\n");
    assert_is_sound(TYPEIN_ATARI, "10 CLOAD\n20 READ A,B:DATA 1\n");
    assert_is_sound(TYPEIN_ATARI, "10 TRAP 20:FOR I=1 TO 99:READ A:NEXT I\n20 DATA 1\n");
    assert_is_sound(TYPEIN_PET, "10 FOR I=1 TO 9:RESTORE:READ A:NEXT:DATA 1\n");
}

/* PLA, LDX #5, DEX, BNE to the DEX, RTS; then each with one byte wrong. */
static void machine_code_must_hang_together(void **state)
{
    (void)state;
    assert_is_sound(TYPEIN_ATARI, LOADER "104,162,5,202,208,253,96\n");
    static const char *const faults[][2] = {
        {LOADER "104,162,5,202,208,253,98\n", "not a 6502 instruction"},
        {LOADER "104,162,5,202,208,252,96\n", "middle of an instruction"},
        {LOADER "104,162,5,202,208,153,96\n", "branches out"},
        {LOADER "104,162,5,202,208,253,136\n", "runs past"},
    };
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++)
        assert_finds(TYPEIN_ATARI, faults[i][0], TYPEIN_PROBLEM, 20, faults[i][1]);
}

static void a_tokenized_file_is_checked_and_not_changed(void **state)
{
    (void)state;
    TypeinBytes saved = convert_text(TYPEIN_ATARI, "10 SCORE=1:PRINT SC0RE\n", TYPEIN_FORMAT_BAS);
    TypeinListing *listing = typein_listing_read(saved.data, saved.size, NULL, NULL);
    size_t count;
    const TypeinFinding *findings = typein_listing_findings(listing, &count);
    assert_int_equal(count, 1);
    assert_int_equal(findings[0].level, TYPEIN_PROBLEM);
    assert_mentions(findings[0].message, "SC0RE is read but never set");
    assert_mentions(findings[0].message, "the program sets SCORE");
    TypeinWriteOptions options = {.format = TYPEIN_FORMAT_BAS};
    assert_bytes_are(typein_listing_write(listing, &options, NULL), saved.data, saved.size);
    typein_listing_free(listing);
    typein_bytes_free(saved);
}

static void a_name_that_basic_reads_otherwise_is_explained(void **state)
{
    (void)state;
    assert_finds(TYPEIN_PET, "10 HEIGHT=1\n20 HEALTH=2\n", TYPEIN_PROBLEM, 20,
                 "HEIGHT, in line 10");
    assert_is_sound(TYPEIN_PET, "10 SC=1:SCALE=2:SCREW$=\"\":PRINT SC,SCREW$\n");
    assert_finds(TYPEIN_PET, "10 PRINT SCORE\n", TYPEIN_PROBLEM, 10, "keyword OR in SCORE");
    assert_finds(TYPEIN_ATARI, "10 LET NOTE=5:PRINT NOTE\n", TYPEIN_PROBLEM, 10, "NOT in NOTE");
    assert_finds(TYPEIN_ATARI, "10 REMAIN=5\n20 PRINT REMAIN\n", TYPEIN_PROBLEM, 10,
                 "statement REM");
    assert_finds(TYPEIN_ATARI, "10 PRINT TAN(1)\n", TYPEIN_PROBLEM, 10, "SIN(X)/COS(X)");
}

static void subscripts_and_operands_must_be_in_range(void **state)
{
    (void)state;
    assert_finds(TYPEIN_ATARI, "10 DIM A(5):A(6)=1\n", TYPEIN_PROBLEM, 10, "no element 6");
    assert_finds(TYPEIN_PET, "10 A(11)=1\n", TYPEIN_PROBLEM, 10, "without a DIM");
    assert_finds(TYPEIN_PET, "10 DIM A$(5):PRINT A$(1,2)\n", TYPEIN_PROBLEM, 10, "number 2 here");
    assert_finds(TYPEIN_ATARI, "10 SOUND 4,1,1,1\n", TYPEIN_PROBLEM, 10, "0 to 3");
    assert_finds(TYPEIN_PET, "10 PRINT CHR$(300)\n", TYPEIN_PROBLEM, 10, "0 to 255");
    assert_finds(TYPEIN_ATARI, "10 POKE -16368,0\n", TYPEIN_PROBLEM, 10, "no address -16368");
}

static void what_never_runs_gets_a_note(void **state)
{
    (void)state;
    assert_finds(TYPEIN_PET, "10 FOR I=10 TO 1:NEXT\n", TYPEIN_NOTE, 10, "STEP -1");
    assert_finds(TYPEIN_PET, "10 IF TI THEN 10:END\n", TYPEIN_NOTE, 10, "never runs");
    assert_finds(TYPEIN_ATARI, "10 DATA 1,2:END\n", TYPEIN_NOTE, 10, "rest of the line");
}

static void habits_from_elsewhere_are_named(void **state)
{
    (void)state;
    static const char *const mistakes[][2] = {
        {"10 X=0FF\n", "255 for 0FF"},
        {"10 POKE 0D020H,1\n", "53280 for 0D020H"},
        {"10 POKE 1B00,1\n", "hexadecimal"},
        {"10 X=2A\n", "a product"},
        {"10 X=1D5\n", "exponent with E"},
        {"10 X=10,000\n", "no commas"},
        {"10 IF A#2 THEN END\n", "is <>, not #"},
        {"10 USR(1536)\n", "cannot stand alone"},
        {"10 GOSUB 10(1,2)\n", "passes no values"},
        {"10 INPUT (X)\n", "without brackets"},
        {"10 INK 2\n", "has no INK"},
        {"10 PRINTER=1\n", "PRINTER is never set"},
    };
    for (size_t i = 0; i < sizeof mistakes / sizeof *mistakes; i++) {
        assert_finds(TYPEIN_ATARI, mistakes[i][0], TYPEIN_PROBLEM, 10, mistakes[i][1]);
        assert_finds(TYPEIN_PET, mistakes[i][0], TYPEIN_PROBLEM, 10, mistakes[i][1]);
    }
    assert_finds(TYPEIN_PET, "10 A$=\"ABC\":PRINT A$(1,2)\n", TYPEIN_PROBLEM, 10, "MID$(A$,");
    assert_finds(TYPEIN_PET, "10 IFX=1THEN10\n", TYPEIN_PROBLEM, 10, "X is read but never set");
    assert_is_sound(TYPEIN_PET, "10 ER=1:PRINTER=1\n");
}

static void a_lacked_function_is_found_beside_a_faulty_line(void **state)
{
    (void)state;
    assert_finds(TYPEIN_PET, "10 IF TI THEN PRINT 1 ELSE PRINT 2\n20 PRINT INKEY$\n",
                 TYPEIN_PROBLEM, 20, "has no INKEY$");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_must_be_set_and_have_room),
        cmocka_unit_test(a_name_that_basic_reads_otherwise_is_explained),
        cmocka_unit_test(subscripts_and_operands_must_be_in_range),
        cmocka_unit_test(what_never_runs_gets_a_note),
        cmocka_unit_test(a_name_that_is_never_set_may_have_a_plain_cause),
        cmocka_unit_test(a_jump_needs_its_line),
        cmocka_unit_test(a_poke_takes_a_byte),
        cmocka_unit_test(a_word_is_not_taken_for_a_number),
        cmocka_unit_test(reads_are_counted_through_loops_and_subroutines),
        cmocka_unit_test(reads_that_may_not_happen_are_not_counted),
        cmocka_unit_test(machine_code_must_hang_together),
        cmocka_unit_test(a_tokenized_file_is_checked_and_not_changed),
        cmocka_unit_test(habits_from_elsewhere_are_named),
        cmocka_unit_test(a_lacked_function_is_found_beside_a_faulty_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
