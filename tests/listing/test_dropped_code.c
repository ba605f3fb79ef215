/* Text that may be code is kept, or else left out with a guess or a problem. */
#include <string.h>

#include "support/repair.h"
#include "support/testing.h"

static void a_wordy_first_or_last_line_is_kept(void **state)
{
    (void)state;
    assert_finds(TYPEIN_ATARI, "10 PRINT Welcome to my game\n20 X=1\n30 GOTO 20\n", TYPEIN_PROBLEM,
                 10, "PRINT");
    assert_finds(TYPEIN_ATARI, "100 input your name\n200 input your age\n300 X=1\n400 PRINT X\n",
                 TYPEIN_PROBLEM, 100, "stops being BASIC");
    assert_finds(TYPEIN_ATARI, "10 x=1\n20 print x\n30 if x is less than 10 then goto 20\n",
                 TYPEIN_PROBLEM, 30, "stops being BASIC");
}

static void a_numbered_instruction_is_still_no_line(void **state)
{
    (void)state;
    assert_repairs_to(TYPEIN_ATARI, "1 Load your tape first\n\n10 X=1\n20 PRINT X\n",
                      "10 X=1\n20 PRINT X\n", TYPEIN_NOTE);
    assert_repairs_to(TYPEIN_ATARI, "10 X=1\n20 PRINT X\n2 Save your work often\n",
                      "10 X=1\n20 PRINT X\n", TYPEIN_NOTE);
}

static void words_that_a_statement_may_take_stay_in_it(void **state)
{
    (void)state;
    assert_finds(TYPEIN_ATARI, "10 X=1\n20 PRINT Thanks for playing the game\n30 PRINT X\n",
                 TYPEIN_PROBLEM, 20, "PRINT");
    assert_finds(TYPEIN_ATARI, "10 X=1\n20 IF X<5 THEN 10 else go to the end\n", TYPEIN_PROBLEM, 20,
                 "no ELSE");
    assert_repairs_to(TYPEIN_ATARI, "10 lives=3\n20 IF lives=0  or lives=9 then end\n30 END\n",
                      "10 LIVES=3\n20 IF LIVES=0 OR LIVES=9 THEN END\n30 END\n", TYPEIN_NOTE);
}

static void abbreviated_data_and_remarks_keep_their_words(void **state)
{
    (void)state;
    assert_repairs_to(
        TYPEIN_ATARI, "10 D.S,Outer Space Attack\n20 ? 1:. Show the first one\n30 END\n",
        "10 DATA S,Outer Space Attack\n20 ? 1:REM Show the first one\n30 END\n", TYPEIN_NOTE);
    assert_repairs_to(TYPEIN_ATARI, "10 GOTO 100\n\n100 . Play the first tune... twice!\n101 END\n",
                      "10 GOTO 100\n100 REM Play the first tune... twice!\n101 END\n", TYPEIN_NOTE);
}

static void words_that_nothing_sets_off_are_left_out_as_a_guess(void **state)
{
    (void)state;
    static const char clean[] = "10 X=1\n20 PRINT X\n30 END\n";
    assert_repairs_to(TYPEIN_PET, "10 X=1\n20 PRINT X - the result\n30 END\n", clean, TYPEIN_GUESS);
    assert_repairs_to(TYPEIN_PET, "10 X=1 sets the count\n20 PRINT X\n30 END\n", clean,
                      TYPEIN_GUESS);
    assert_repairs_to(TYPEIN_PET, "10 X=1   sets the count\n20 PRINT X\n30 END\n", clean,
                      TYPEIN_NOTE);
}

static void the_end_of_a_short_line_is_joined_as_a_guess(void **state)
{
    (void)state;
    assert_repairs_to(TYPEIN_PET, "10 FOR I=1 TO 9\nSTEP 2\n20 NEXT I\n",
                      "10 FOR I=1 TO 9 STEP 2\n20 NEXT I\n", TYPEIN_GUESS);
    assert_repairs_to(TYPEIN_PET, "10 PRINT \"AGE\"\n;\n20 INPUT A\n30 PRINT A\n",
                      "10 PRINT \"AGE\";\n20 INPUT A\n30 PRINT A\n", TYPEIN_GUESS);
}

static void a_row_under_an_unfinished_line_is_a_problem(void **state)
{
    (void)state;
    assert_finds(TYPEIN_PET, "10 PRINT \"WELCOME. PRESS\nany key to start the game\n20 END\n",
                 TYPEIN_PROBLEM, 10, "left out");
}

static void data_and_remarks_do_not_swallow_other_rows(void **state)
{
    (void)state;
    assert_finds(TYPEIN_PET, "10 READ A:PRINT A\n20 DATA 1,2\nDATA 3,4\n30 END\n", TYPEIN_PROBLEM,
                 20, "has no line number");
    assert_finds(TYPEIN_PET,
                 "10 PRINT \"A\":REM FIRST\nPRESS RETURN AFTER EACH LINE\n20 READ A:PRINT A\n"
                 "30 DATA 1,2,3\nPRESS RETURN AFTER EACH LINE\n40 END\n",
                 TYPEIN_GUESS, 10, "took this row");
}

static void in_a_file_of_numbered_rows_each_is_a_line(void **state)
{
    (void)state;
    const char *text = "2 REM The rule is another BASIC's.\n"
                       "4 ------------------------------\n10 MODE=3\n11 EXEC SHOW_MODE\n"
                       "20 PRINT MODE\n21 PRINT\n30 END\n";
    assert_repairs_to(TYPEIN_ATARI, text, text, TYPEIN_PROBLEM);
    assert_finds(TYPEIN_ATARI, text, TYPEIN_PROBLEM, 4, "");
    assert_finds(TYPEIN_ATARI, text, TYPEIN_PROBLEM, 11, "EXEC");
}

static void a_line_that_is_commented_out_does_not_come_back(void **state)
{
    (void)state;
    assert_repairs_to(TYPEIN_ATARI,
                      "10 X=1\nREM 15 POKE 85,5*X: REM PRINT TAB(15*X);\n20 PRINT X\n",
                      "10 X=1\n20 PRINT X\n", TYPEIN_PROBLEM);
}

static void a_number_that_may_belong_to_its_line_is_not_dropped_for_certain(void **state)
{
    (void)state;
    assert_finds(TYPEIN_ATARI, "10 X=1\n20 PRINT \"HELLO\":POKE 710,1\n\n48\n\n:GOTO 10\n30 END\n",
                 TYPEIN_GUESS, 20, "may belong");
    assert_finds(TYPEIN_ATARI,
                 "10 READ A\n20 DATA 169,0,141,198,2,169,14,141,\n\n197\n\n,2,96\n30 END\n",
                 TYPEIN_GUESS, 20, "may belong");
    assert_finds(TYPEIN_ATARI, "10 INPUT A\n20 A=A+1\n30 ON A GOTO 10      20\n40 END\n",
                 TYPEIN_GUESS, 30, "the number beside");
}

static void garbled_code_is_not_lost_on_a_scanned_page(void **state)
{
    (void)state;
    assert_finds(TYPEIN_ATARI,
                 "10 P0KE 752,1:P0KE 710,0:P0KE 712,0:PR\n   INT \"A\"\n"
                 "20 P0KE 752,1:P0KE 710,0:P0KE 712,0:PO\n   KE 709,1\n"
                 "30 P0KE 752,1:P0KE 710,0:POKE 712,4444\n   Crp N ten rye NEAT\n"
                 "40 P0KE 1,2\n50.2227\" TIMES UP:\n60 END\n",
                 TYPEIN_PROBLEM, 30, "left out");
    assert_finds(
        TYPEIN_ATARI,
        "1O P0KE 752,1\n2O P0KE 71O,O\n3O P0KE 712,O\n4O P0KE 1,2\n50.2 \"TIME\":END\n6O END\n",
        TYPEIN_GUESS, 50, "kept '.'");
}

static void markup_that_changes_a_line_is_reported(void **state)
{
    (void)state;
    assert_finds(TYPEIN_PET, "<pre>10 X=1\n20 POKE 710,148<sup>1</sup>\n</pre>", TYPEIN_GUESS, 20,
                 "power");
    assert_repairs_to(TYPEIN_PET, "<pre>10 Z=10<sup>-3</sup>\n20 PRINT Z\n</pre>",
                      "10 Z=10^-3\n20 PRINT Z\n", TYPEIN_GUESS);
    assert_repairs_to(TYPEIN_PET, "<p>10 Y=2<em>3+4</em>-1<br>20 PRINT Y</p>",
                      "10 Y=2*3+4*-1\n20 PRINT Y\n", TYPEIN_GUESS);
    assert_repairs_to(TYPEIN_PET, "<pre>10 POKE 32<em>7</em>68,1\n20 END\n</pre>",
                      "10 POKE 32768,1\n20 END\n", TYPEIN_NOTE);
    assert_finds(TYPEIN_PET, "<pre>10 A=1\n<s>20 A=2\n30 A=A+1</s>\n40 PRINT A\n</pre>",
                 TYPEIN_NOTE, 10, "struck out");
    assert_finds(TYPEIN_PET, "<pre>10 PRINT \"<S>TART\"\n20 GOTO 5\n30 PRINT \"END</S>\"\n</pre>",
                 TYPEIN_PROBLEM, 20, "no line 5");
}

static void a_program_may_start_in_mid_row(void **state)
{
    (void)state;
    TypeinListing *listing = read_repaired(TYPEIN_ATARI, "10 A=\nProgram 1\n5 X\n7 20 END\n");
    size_t count;
    typein_listing_lines(listing, &count);
    assert_true(count > 0);
    typein_listing_free(listing);
}

static void a_letter_in_angle_brackets_stays_in_its_string(void **state)
{
    (void)state;
    assert_repairs_to(TYPEIN_ATARI, "<P><S>old</S></P><PRE>10 PRINT \"<S>TART OR <P>LAY\"\n</PRE>",
                      "10 PRINT \"<S>TART OR <P>LAY\"\n", TYPEIN_NOTE);
    assert_repairs_to(TYPEIN_ATARI, "<PRE>10 PRINT \"<B>GO</B>\"\n</PRE>", "10 PRINT \"GO\"\n",
                      TYPEIN_NOTE);
    assert_finds(TYPEIN_ATARI, "<pre>10 PRINT \"<u>GO</u>\"\n</pre>", TYPEIN_GUESS, 10,
                 "inverse video");
}

static void a_row_with_the_missing_number_is_a_line(void **state)
{
    (void)state;
    assert_repairs_to(TYPEIN_ATARI, "30 DIM T(9)\n\n40 D=1\n\nSO T(D)=T(D)+4\n\n60 PRINT T(D)\n",
                      "30 DIM T(9)\n40 D=1\n50 T(D)=T(D)+4\n60 PRINT T(D)\n", TYPEIN_REPAIR);
    assert_finds(TYPEIN_ATARI,
                 "1O X=1\n\n2O P0KE 752,X\n\n30 Saag Wales ie\n\n40 PRINT X\n\n50 END\n",
                 TYPEIN_PROBLEM, 30, "");
}

static void numbers_that_have_lost_their_zeros_start_no_other_program(void **state)
{
    (void)state;
    assert_repairs_to(
        TYPEIN_ATARI,
        "1@ X=1\n\n2@ Y=2\n\n30 Z=3\n\n40 PRINT X\n\n5 PRINT Y\n\n6 PRINT Z\n\n7@ END\n",
        "10 X=1\n20 Y=2\n30 Z=3\n40 PRINT X\n50 PRINT Y\n60 PRINT Z\n70 END\n", TYPEIN_REPAIR);
}

static void a_line_that_is_left_keeps_the_small_letters_of_its_strings(void **state)
{
    (void)state;
    const char *text = "10 DIM A$(9)\n20 INPUT \"Your name\";A$\n";
    TypeinListing *listing = read_repaired(TYPEIN_ATARI, text);
    size_t count;
    const TypeinLine *lines = typein_listing_lines(listing, &count);
    assert_int_equal(count, 2);
    assert_non_null(strstr(lines[1].text, "Your name"));
    typein_listing_free(listing);
}

#define LOOP "10 FOR I=1 TO 9\n20 PRINT I\n30 NEXT I\n"

static void a_word_that_looks_like_the_next_number_starts_no_line(void **state)
{
    (void)state;
    assert_repairs_to(TYPEIN_ATARI,
                      LOOP "40 PRINT\nSo what does it do? It counts.\nAdd this line:\n60 GOTO 10\n",
                      LOOP "40 PRINT\n", TYPEIN_NOTE);
}

static void the_foot_of_a_page_is_no_line_though_its_number_is_due(void **state)
{
    (void)state;
    assert_repairs_to(TYPEIN_ATARI, LOOP "40 COMPUTE! May, 1983. Issue 36\n50 END\n",
                      LOOP "50 END\n", TYPEIN_NOTE);
    assert_repairs_to(TYPEIN_ATARI, LOOP "40 / Games in BASIC\n40 END\n", LOOP "40 END\n",
                      TYPEIN_NOTE);
}

static void output_with_numbers_is_no_part_of_the_program(void **state)
{
    (void)state;
    assert_repairs_to(TYPEIN_ATARI, LOOP "RUN\n40 C=104\n50 C=122\n60 C=140\n70 C=158\n", LOOP,
                      TYPEIN_NOTE);
    assert_repairs_to(TYPEIN_ATARI, LOOP "RUN\n40 PRINT\n50 C=122\n", LOOP "40 PRINT\n50 C=122\n",
                      TYPEIN_NOTE);
}

static void lines_may_go_on_after_the_output(void **state)
{
    (void)state;
    assert_repairs_to(
        TYPEIN_PET,
        LOOP "RUN\n 10 POINTS\n 20 POINTS\n 30 POINTS\n 40 POINTS\n\nREADY.\n40 PRINT\n50 END\n",
        LOOP "40 PRINT\n50 END\n", TYPEIN_NOTE);
}

static void a_column_of_corrections_keeps_all_its_lines(void **state)
{
    (void)state;
    assert_repairs_to(TYPEIN_ATARI,
                      "In last month's game, line 40 should read:\n\n40 X=X+1\n\nand line 90 "
                      "should be:\n\n90 POKE 710,X\n",
                      "40 X=X+1\n90 POKE 710,X\n", TYPEIN_NOTE);
}

static void two_powers_are_no_bold_type(void **state)
{
    (void)state;
    assert_finds(TYPEIN_ATARI,
                 "# Powers\n\nWhy is **this** wrong?\n\n10 X=3\n20 PRINT 2**8\n30 PRINT 3**2\n",
                 TYPEIN_PROBLEM, 20, "is ^, not **");
}

static void a_line_in_the_same_sentence_is_not_dropped_for_certain(void **state)
{
    (void)state;
    assert_finds(TYPEIN_PET,
                 "Here is a program: 10 FOR I=1 TO 5 20 PRINT I 30 NEXT I and if you want a pause, "
                 "end with 40 GET A$:IF A$=\"\" THEN 40 as usual.\n",
                 TYPEIN_GUESS, 30, "has a line 40");
}

static void what_list_shows_outweighs_what_was_typed(void **state)
{
    (void)state;
    assert_repairs_to(TYPEIN_PET,
                      "10 FOR I=1 TO 9\n20 PRINT I\n25 PRINT 0\n30 NEXT I\n25\nLIST\n\n" LOOP
                      "READY.\n",
                      LOOP, TYPEIN_NOTE);
}

static void a_parting_word_is_no_part_of_the_last_line(void **state)
{
    (void)state;
    assert_repairs_to(TYPEIN_PET,
                      "is this right?\n" LOOP "40 PRINT \"THE LAST NUMBER WAS\";I/5\nthanks\n",
                      LOOP "40 PRINT \"THE LAST NUMBER WAS\";I/5\n", TYPEIN_NOTE);
}

static void split_numbers_are_no_margin_of_row_numbers(void **state)
{
    (void)state;
    assert_repairs_to(TYPEIN_PET, "110 FOR I=1 TO 8\n12 0 PRINT I;\n13 0 PRINT\n140 NEXT I\n",
                      "110 FOR I=1 TO 8\n120 PRINT I;\n130 PRINT\n140 NEXT I\n", TYPEIN_REPAIR);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wordy_first_or_last_line_is_kept),
        cmocka_unit_test(a_numbered_instruction_is_still_no_line),
        cmocka_unit_test(words_that_a_statement_may_take_stay_in_it),
        cmocka_unit_test(abbreviated_data_and_remarks_keep_their_words),
        cmocka_unit_test(words_that_nothing_sets_off_are_left_out_as_a_guess),
        cmocka_unit_test(the_end_of_a_short_line_is_joined_as_a_guess),
        cmocka_unit_test(a_row_under_an_unfinished_line_is_a_problem),
        cmocka_unit_test(data_and_remarks_do_not_swallow_other_rows),
        cmocka_unit_test(in_a_file_of_numbered_rows_each_is_a_line),
        cmocka_unit_test(a_line_that_is_commented_out_does_not_come_back),
        cmocka_unit_test(a_number_that_may_belong_to_its_line_is_not_dropped_for_certain),
        cmocka_unit_test(garbled_code_is_not_lost_on_a_scanned_page),
        cmocka_unit_test(markup_that_changes_a_line_is_reported),
        cmocka_unit_test(a_program_may_start_in_mid_row),
        cmocka_unit_test(a_letter_in_angle_brackets_stays_in_its_string),
        cmocka_unit_test(a_row_with_the_missing_number_is_a_line),
        cmocka_unit_test(numbers_that_have_lost_their_zeros_start_no_other_program),
        cmocka_unit_test(a_line_that_is_left_keeps_the_small_letters_of_its_strings),
        cmocka_unit_test(a_word_that_looks_like_the_next_number_starts_no_line),
        cmocka_unit_test(the_foot_of_a_page_is_no_line_though_its_number_is_due),
        cmocka_unit_test(output_with_numbers_is_no_part_of_the_program),
        cmocka_unit_test(lines_may_go_on_after_the_output),
        cmocka_unit_test(a_column_of_corrections_keeps_all_its_lines),
        cmocka_unit_test(two_powers_are_no_bold_type),
        cmocka_unit_test(a_line_in_the_same_sentence_is_not_dropped_for_certain),
        cmocka_unit_test(what_list_shows_outweighs_what_was_typed),
        cmocka_unit_test(a_parting_word_is_no_part_of_the_last_line),
        cmocka_unit_test(split_numbers_are_no_margin_of_row_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
