/* Which edits to a scanner's text are repairs, and which are only guesses. */
#include <stdio.h>
#include <string.h>

#include "support/repair.h"
#include "support/testing.h"

enum {
    PAGE_SIZE = 4000
};

#define SCANNED "1 P0KE 752,1\n2 P0KE 710,0\n3 P0KE 712,0\n4 G0SUB 1\n"
#define UNSCANNED "1 POKE 752,1\n2 POKE 710,0\n3 POKE 712,0\n4 GOSUB 1\n"

static void a_rare_misreading_does_not_vouch_for_itself(void **state)
{
    (void)state;
    const char *once = SCANNED "10 PUT #1;255\n";
    const char *often = SCANNED "10 PUT #1;255\n20 PUT #1;255\n30 PUT #1;0\n40 PUT #1;6\n"
                                "50 PUT #1;10\n60 PUT #1;6\n70 PUT #1;1\n80 PUT #1;2\n";
    assert_finds(TYPEIN_ATARI, once, TYPEIN_REPAIR, 10, "read ';' as ','");
    assert_finds(TYPEIN_ATARI, often, TYPEIN_GUESS, 10, "read ';' as ','");
}

static void one_short_name_for_another_is_a_guess(void **state)
{
    (void)state;
    assert_finds(TYPEIN_ATARI, SCANNED "10 DIM HF(3)\n20 HF(1)=2:HF(2)=HF(1)\n30 PRINT HP(1)\n",
                 TYPEIN_GUESS, 30, "read 'HP(' as 'HF('");
}

static void a_name_that_is_seen_once_is_a_guess(void **state)
{
    (void)state;
    assert_finds(TYPEIN_PET, SCANNED "10 INPUT 2%\n", TYPEIN_GUESS, 10, "read '2%' as 'Z%'");
    assert_finds(TYPEIN_PET, SCANNED "10 INPUT 2%\n20 PRINT Z%\n", TYPEIN_REPAIR, 10,
                 "read '2%' as 'Z%'");
}

static void a_risky_edit_is_a_guess_on_a_good_page_too(void **state)
{
    (void)state;
    char page[PAGE_SIZE] = "1 P0KE 752,1\n2 4 \" \"\n";
    for (int number = 10; number <= 200; number += 10)
        snprintf(page + strlen(page), sizeof page - strlen(page), "%d POKE 710,%d\n", number,
                 number);
    assert_finds(TYPEIN_ATARI, page, TYPEIN_REPAIR, 1, "read 'P0KE'");
    assert_finds(TYPEIN_ATARI, page, TYPEIN_GUESS, 2, "read '4' as '?'");
}

static void a_digit_is_no_slashed_zero_on_its_own_word(void **state)
{
    (void)state;
    assert_repairs_to(TYPEIN_PET, SCANNED "10 INPUT 2%\n", UNSCANNED "10 INPUT Z%\n", TYPEIN_GUESS);
}

static void an_edit_is_no_surer_than_the_start_of_its_line(void **state)
{
    (void)state;
    assert_finds(TYPEIN_ATARI, SCANNED "10 A=5 20 P0KE 709,A\n30 END\n", TYPEIN_REPAIR, 20,
                 "read 'P0KE'");
    const char *unsure = SCANNED "10\n20\n30\n40\n\nA=5\nP0KE 709,A\nPRINT A\n\n50 END\n";
    assert_finds(TYPEIN_ATARI, unsure, TYPEIN_GUESS, 20, "numbered this line 20");
    assert_finds(TYPEIN_ATARI, unsure, TYPEIN_GUESS, 20, "read 'P0KE'");
}

static void an_edit_beside_a_problem_is_a_guess(void **state)
{
    (void)state;
    assert_finds(TYPEIN_ATARI, SCANNED "10 POKE 709;4\n", TYPEIN_REPAIR, 10, "read ';' as ','");
    assert_finds(TYPEIN_ATARI, SCANNED "10 POKE 709;4:)&~K(=%%\n", TYPEIN_GUESS, 10,
                 "read ';' as ','");
}

static void a_long_listing_allows_each_repair_less_risk(void **state)
{
    (void)state;
    char page[PAGE_SIZE] = SCANNED "10 POKE 709,1Z\n";
    assert_finds(TYPEIN_ATARI, page, TYPEIN_REPAIR, 10, "read '1Z' as '12'");
    for (int number = 20; number <= 400; number += 10)
        snprintf(page + strlen(page), sizeof page - strlen(page), "%d P0KE 710,%d\n", number,
                 number / 10);
    assert_finds(TYPEIN_ATARI, page, TYPEIN_GUESS, 10, "read '1Z' as '12'");
}

static void a_part_of_a_program_may_end_at_99(void **state)
{
    (void)state;
    TypeinListing *listing =
        read_repaired(TYPEIN_ATARI, "3@0 GRAPHICS 9\n319 POKE 719,0\n320 POKE 712,0\n339 X=1\n"
                                    "345 PRINT X\n399 RETURN\n500 GOSUB 300\n519 END\n");
    size_t count;
    const TypeinLine *lines = typein_listing_lines(listing, &count);
    assert_int_equal(lines[3].number, 330);
    assert_int_equal(lines[5].number, 399);
    typein_listing_free(listing);
}

static void a_line_number_that_little_bears_out_is_a_guess(void **state)
{
    (void)state;
    assert_finds(TYPEIN_PET, "10 PRINT 1\n20 PRINT 2\n300 PRINT 3\n40 PRINT 4\n", TYPEIN_GUESS, 30,
                 "'300' as 30");
    assert_finds(TYPEIN_ATARI, "1O PRINT \"A\"\n2O PRINT \"B\"\n3O PRINT \"C\"\n?! PRINT \"D\"\n",
                 TYPEIN_GUESS, 71, "'?!' as 71");
}

static void a_condition_is_likelier_to_compare_than_to_multiply(void **state)
{
    (void)state;
    assert_finds(TYPEIN_ATARI, "10 X=1:Y=2\n20 IF X«Y THEN 10\n", TYPEIN_REPAIR, 20, "as '<'");
    assert_finds(TYPEIN_PET, "10 INPUT A(1)\n20 IF A(1)X0 THEN 1O\n", TYPEIN_PROBLEM, 20,
                 "stops being BASIC");
    assert_finds(TYPEIN_PET, SCANNED "10 INPUT A(1)\n20 IF A(1)X5 THEN 10\n", TYPEIN_GUESS, 20,
                 "read 'X' as '>'");
    assert_finds(TYPEIN_PET, "10 INPUT A(1)\n20 IF (A(1)X5) THEN 1O\n", TYPEIN_GUESS, 20,
                 "read 'X'");
    assert_finds(TYPEIN_PET, "10 INPUT A(1)\n20 IF A(1)X5>9 THEN 1O\n", TYPEIN_REPAIR, 20,
                 "as '*'");
}

static void a_minus_in_a_condition_stays_unless_the_page_has_the_habit(void **state)
{
    (void)state;
    const char *once = SCANNED "10 INPUT X\n20 IF X-5 THEN P0KE 710,0\n";
    assert_repairs_to(TYPEIN_ATARI, once,
                      "1 POKE 752,1\n2 POKE 710,0\n3 POKE 712,0\n4 GOSUB 1\n10 INPUT X\n20 IF X-5 "
                      "THEN POKE 710,0\n",
                      TYPEIN_GUESS);
    assert_finds(TYPEIN_ATARI, once, TYPEIN_GUESS, 20, "kept '-'; but it could be '='");
    assert_finds(TYPEIN_ATARI, SCANNED "10 X-PEEK(20)\n15 FOR I-1 TO X:NEXT I\n20 IF X-5 THEN 10\n",
                 TYPEIN_REPAIR, 20, "read '-' as '='");
}

static void an_operator_is_not_made_up(void **state)
{
    (void)state;
    assert_finds(TYPEIN_ATARI, "10 A=1:B=2\n30 C=A B\n40 FOR I=1 T0 C:NEXT I\n50 P0KE 752,1\n",
                 TYPEIN_PROBLEM, 30, "stops being BASIC");
}

static void a_name_for_a_number_is_a_guess(void **state)
{
    (void)state;
    assert_repairs_to(TYPEIN_ATARI, "10 POKE S3252,0\n", "10 POKE 53252,0\n", TYPEIN_GUESS);
    assert_repairs_to(TYPEIN_ATARI, "10 POKE 710,Z0\n", "10 POKE 710,Z0\n", TYPEIN_NOTE);
}

static void a_number_does_not_lose_its_last_digit_for_certain(void **state)
{
    (void)state;
    assert_finds(TYPEIN_PET, SCANNED "10 INPUT 2%\n20 FOR I=1 TO 1002:NEXT\n", TYPEIN_GUESS, 20,
                 "read '2:' as ':'");
}

static void lines_out_of_order_do_not_make_a_page_a_scan(void **state)
{
    (void)state;
    const char *page = "10 PRINT 1\n20 PRINT 2\n30 PRINT 3\n25 PRINT 4\n40 PRINT 5\n500 PRINT "
                       "6\n60 PRINT 7\n70 P0KE 710,0\n";
    assert_finds(TYPEIN_ATARI, page, TYPEIN_GUESS, 50, "could be '500'");
}

static void a_number_is_judged_by_its_place_in_its_statement(void **state)
{
    (void)state;
    assert_repairs_to(
        TYPEIN_ATARI, "19 PRINT\n29 SOUND 9,9,9,9\n39 SOUND 1,91,19,8\n49 P0KE 752,1\n59 END\n",
        "10 PRINT\n20 SOUND 0,0,0,0\n30 SOUND 1,91,10,8\n40 POKE 752,1\n50 END\n", TYPEIN_GUESS);
}

static void blemishes_help_to_show_a_scanner(void **state)
{
    (void)state;
    assert_finds(TYPEIN_ATARI, "10 FOR I=1 TO 9:POKE 1536+1I,0\n20 POKE 1600+1I,0:NEXT I\n",
                 TYPEIN_REPAIR, 10, "read '1I'");
    assert_finds(TYPEIN_ATARI, "10 FOR I=1 TO 9:POKE 1536+2I,0\n20 POKE 1600+2I,0:NEXT I\n",
                 TYPEIN_PROBLEM, 10, "a product needs");
}

static void an_untidy_typist_is_no_scanner(void **state)
{
    (void)state;
    assert_finds(TYPEIN_ATARI,
                 "Why does this not work?\n\n10 GRAPHICS 0 : POKE 752,1:POKE 710 ,0\n20 "
                 "x=10:y=10:POSITION X,Y:PRINT \"*\"\n"
                 "30 S=STICK(0):IF S=14 THEN Y=Y-1:IF Y<0 THEN Y=0:SOUND 0,100,\n10,8\n40 FOR T=1 "
                 "TO 125 NEXT T\n50 PRINT 'GAME OVER'\n60 SOUND 0,100,10.8\n",
                 TYPEIN_PROBLEM, 40, "perhaps FOR T=1 TO 125:NEXT T");
}

static void a_name_that_is_set_outweighs_its_look_alike(void **state)
{
    (void)state;
    assert_repairs_to(TYPEIN_ATARI, SCANNED "10 S2=PEEK(20)\n20 PRINT SZ\n",
                      UNSCANNED "10 S2=PEEK(20)\n20 PRINT S2\n", TYPEIN_GUESS);
    assert_finds(
        TYPEIN_PET,
        "Here is my program for three classes.\n\n10 INPUT S10,S20\n20 PRINT S10+S20+S30\n",
        TYPEIN_NOTE, 20, "S30 is read but never set");
}

static void a_wait_for_no_key_but_the_space_is_a_guess(void **state)
{
    (void)state;
    assert_finds(TYPEIN_PET, SCANNED "10 GET A$:IF A$=\" \" THEN 10\n", TYPEIN_GUESS, 10,
                 "could be '\"\"'");
}

static void single_quotes_beside_one_misreading_are_a_guess(void **state)
{
    (void)state;
    assert_finds(TYPEIN_ATARI, "10 PRINT 'DONE'\n20 GOTO 1O\n", TYPEIN_GUESS, 10, "as '\"'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rare_misreading_does_not_vouch_for_itself),
        cmocka_unit_test(one_short_name_for_another_is_a_guess),
        cmocka_unit_test(a_name_that_is_seen_once_is_a_guess),
        cmocka_unit_test(a_risky_edit_is_a_guess_on_a_good_page_too),
        cmocka_unit_test(a_digit_is_no_slashed_zero_on_its_own_word),
        cmocka_unit_test(an_edit_is_no_surer_than_the_start_of_its_line),
        cmocka_unit_test(an_edit_beside_a_problem_is_a_guess),
        cmocka_unit_test(a_long_listing_allows_each_repair_less_risk),
        cmocka_unit_test(a_part_of_a_program_may_end_at_99),
        cmocka_unit_test(a_line_number_that_little_bears_out_is_a_guess),
        cmocka_unit_test(a_condition_is_likelier_to_compare_than_to_multiply),
        cmocka_unit_test(a_minus_in_a_condition_stays_unless_the_page_has_the_habit),
        cmocka_unit_test(an_operator_is_not_made_up),
        cmocka_unit_test(a_name_for_a_number_is_a_guess),
        cmocka_unit_test(a_number_does_not_lose_its_last_digit_for_certain),
        cmocka_unit_test(lines_out_of_order_do_not_make_a_page_a_scan),
        cmocka_unit_test(a_number_is_judged_by_its_place_in_its_statement),
        cmocka_unit_test(blemishes_help_to_show_a_scanner),
        cmocka_unit_test(an_untidy_typist_is_no_scanner),
        cmocka_unit_test(a_name_that_is_set_outweighs_its_look_alike),
        cmocka_unit_test(a_wait_for_no_key_but_the_space_is_a_guess),
        cmocka_unit_test(single_quotes_beside_one_misreading_are_a_guess),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
