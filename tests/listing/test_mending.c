/* What repair does with one kind of damage at a time, and how sure it says it is. The kinds and
 * the levels are those of docs/repair.md. */
#include <stdio.h>
#include <string.h>

#include "support/repair.h"
#include "support/testing.h"

enum {
    PAGE_SIZE = 1000
};

/* Lines that show a scanner's work, and what they were. */
#define SCANNED "1 P0KE 752,1\n2 P0KE 710,0\n3 P0KE 712,0\n"
#define UNSCANNED "1 POKE 752,1\n2 POKE 710,0\n3 POKE 712,0\n"
#define ARTICLE "This program was printed in a magazine, and here it is.\n\n"

static void assert_atari(const char *text, const char *clean, TypeinLevel level)
{
    assert_repairs_to(TYPEIN_ATARI, text, clean, level);
}

static void assert_no_edit_in(TypeinKind kind, const char *text, int32_t line)
{
    TypeinListing *listing = read_repaired(kind, text);
    size_t count;
    const TypeinFinding *findings = typein_listing_findings(listing, &count);
    for (size_t i = 0; i < count; i++)
        if (findings[i].line == line && strcmp(findings[i].after, "") != 0 &&
            strcmp(findings[i].after, findings[i].before) != 0)
            fail_msg("%s\nwas edited: %s", text, findings[i].message);
    typein_listing_free(listing);
}

static void lookalikes_are_read_as_the_grammar_needs(void **state)
{
    (void)state;
    assert_atari("l0 P0KE 7O4,l2\\FOR 1=1 TO 5;PRINT *6;I:NEXT I\n",
                 "10 POKE 704,12:FOR I=1 TO 5:PRINT #6;I:NEXT I\n", TYPEIN_REPAIR);
    assert_repairs_to(TYPEIN_PET, "10 GETAS:IFA$=\"\"THEM1O\n", "10 GETA$:IFA$=\"\"THEN10\n",
                      TYPEIN_REPAIR);
}

static void spaces_are_taken_out_and_put_in(void **state)
{
    (void)state;
    assert_atari("10 TOP=9:FOR I=1 TO TOPSTEP 2:PO KE 7 04,I:NEXT I\n110 END\n1 20 END\n",
                 "10 TOP=9:FOR I=1 TO TOP STEP 2:POKE 704,I:NEXT I\n110 END\n120 END\n",
                 TYPEIN_REPAIR);
}

static void a_misread_remark_keeps_its_text(void **state)
{
    (void)state;
    assert_atari("10 END\n20 RE M Small letters\n", "10 END\n20 REM Small letters\n",
                 TYPEIN_REPAIR);
}

static void the_rarer_spelling_of_a_name_gives_way(void **state)
{
    (void)state;
    assert_atari("10 SC0RE=5\n20 PRINT SCORE\n", "10 SCORE=5\n20 PRINT SCORE\n", TYPEIN_REPAIR);
    /* Where one letter stands for another, the commoner spelling is often the misread one. */
    assert_atari(SCANNED "10 DIM SHIF(3)\n20 SHIP(1)=2:PRINT SHIP(1)\n",
                 UNSCANNED "10 DIM SHIP(3)\n20 SHIP(1)=2:PRINT SHIP(1)\n", TYPEIN_GUESS);
}

static void a_name_that_starts_with_a_keyword_gets_let_on_a_damaged_page(void **state)
{
    (void)state;
    assert_atari(SCANNED "10 POINTS=5:PRINT POINTS\n", UNSCANNED "10 LET POINTS=5:PRINT POINTS\n",
                 TYPEIN_REPAIR);
    assert_no_edit_in(TYPEIN_ATARI, "10 POINTS=5:PRINT POINTS\n", 10);
}

static void a_lost_bracket_with_two_places_is_a_guess(void **state)
{
    (void)state;
    assert_finds(TYPEIN_ATARI, ARTICLE "10 A=1:PRINT PEEK(A+1\n", TYPEIN_GUESS, 10, "a lost ')'");
    assert_atari(SCANNED "10 PRINT INT(RND(0*6)\n", UNSCANNED "10 PRINT INT(RND(0)*6)\n",
                 TYPEIN_REPAIR);
}

static void a_sign_that_the_author_may_have_forgotten_is_a_guess(void **state)
{
    (void)state;
    assert_atari(ARTICLE "10 PRINT INT(RND(0*6)\n", "10 PRINT INT(RND(0)*6)\n", TYPEIN_GUESS);
    assert_atari(ARTICLE "10 X=PEEK 764):? X\n", "10 X=PEEK(764):? X\n", TYPEIN_GUESS);
    assert_atari(ARTICLE "10 X=1:POKE 710 X\n", "10 X=1:POKE 710,X\n", TYPEIN_GUESS);
    assert_atari(ARTICLE "10 X=2 PRINT X\n", "10 X=2:PRINT X\n", TYPEIN_GUESS);
    assert_atari(ARTICLE "10 PRINT HI THERE\"\n", "10 PRINT \"HI THERE\"\n", TYPEIN_GUESS);
}

static void a_similar_line_settles_it(void **state)
{
    (void)state;
    assert_atari(ARTICLE "10 A=1:PRINT PEEK(A)+1,2\n20 PRINT PEEK(A+1,2\n",
                 "10 A=1:PRINT PEEK(A)+1,2\n20 PRINT PEEK(A)+1,2\n", TYPEIN_GUESS);
    assert_finds(TYPEIN_ATARI, ARTICLE "10 POKE 710,40:END\n20 POKE 710,:END\n", TYPEIN_GUESS, 20,
                 "line 10 has the same");
}

static void a_lost_limit_comes_from_the_dim_and_the_data(void **state)
{
    (void)state;
    assert_atari(ARTICLE "10 DIM A(3):FOR I=1 TO READ B:A(I)=B:NEXT\n20 DATA 7,8,9\n",
                 "10 DIM A(3):FOR I=1 TO 3:READ B:A(I)=B:NEXT I\n20 DATA 7,8,9\n", TYPEIN_REPAIR);
    assert_atari(ARTICLE "10 FOR I=0 TO :READ B:PRINT B:NEXT I\n20 DATA 7,8,9\n",
                 "10 FOR I=0 TO 2:READ B:PRINT B:NEXT I\n20 DATA 7,8,9\n", TYPEIN_GUESS);
}

static void what_the_text_cannot_decide_is_left(void **state)
{
    (void)state;
    assert_finds(TYPEIN_ATARI, ARTICLE "10 POKE 710,:END\n", TYPEIN_PROBLEM, 10,
                 "value is missing");
    assert_finds(TYPEIN_ATARI, ARTICLE "10 SOUND 1,13\n", TYPEIN_PROBLEM, 10, "the rest is lost");
    assert_finds(TYPEIN_ATARI, "10 POKE 710,1■\n", TYPEIN_PROBLEM, 10, "illegible");
    assert_finds(TYPEIN_PET, SCANNED "10 X=))A$(*,,(+\n", TYPEIN_PROBLEM, 10, "too garbled");
    assert_finds(TYPEIN_ATARI, "10 ERROR- PRNT 1\n", TYPEIN_PROBLEM, 10, "saved with");
    assert_repairs_to(TYPEIN_PET, "10 PRINT TOT\n", "10 PRINT TOT\n", TYPEIN_PROBLEM);
}

static void a_garbled_statement_does_not_spoil_its_neighbours(void **state)
{
    (void)state;
    assert_repairs_to(TYPEIN_PET, SCANNED "10 X=))A$(*,,(+:G0T0 10\n",
                      UNSCANNED "10 X=))A$(*,,(+:GOTO 10\n", TYPEIN_PROBLEM);
}

/* With no sign of a scanner, each is what someone typed. */
static void an_author_s_slip_is_left_and_explained(void **state)
{
    (void)state;
    static const char *const lines[] = {
        "20 PRINT PEEK(X+1",    "20 PRNT X",        "20 IF X=1 PRINT X",
        "20 FOR I=1 TO 5:NEXT", "20 PRINT 'HELLO'", "20 POKE 710.0",
        "20 PRINT X;GOTO 10",   "20 GOSBU 10",      "20 FOR I=1,5",
        "20 PRINT \"A\" X",     "20 X=2X",          "20 ENDING=1",
        "20 GET #1,A$",
    };
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        char text[PAGE_SIZE];
        snprintf(text, sizeof text, "10 X=1\n%s\n30 PRINT X\n", lines[i]);
        assert_no_edit_in(TYPEIN_ATARI, text, 20);
        assert_finds(TYPEIN_ATARI, text, TYPEIN_PROBLEM, 20, "");
    }
    assert_finds(TYPEIN_ATARI, "10 X=1\n20 SETCOLR 2,0,0\n", TYPEIN_PROBLEM, 20, "SETCOLOR");
}

/* Prose around a listing is no sign of a scanner. */
static void what_a_person_might_type_is_left_in_an_article_too(void **state)
{
    (void)state;
    static const char *const lines[] = {
        "PRINT \"A\" \"B\"",
        "PRINT 'HI'",
        "DIM A[5]",
        "PRINT A B",
        "X=2(3+4)",
        "X=3X+1",
        "DEF FNA(X)=X*2",
        "HIGH SCORE=5",
        "LET 5=X",
        "PRINT 50%",
        "X=5!",
        "I=2:X=2I",
        "POKE 710,1A",
        "SUM=1:SUM=SUM+1:PRINT SUN",
        "X:=1",
        "FOR I=1 TO 10 DO",
        "X=1;A=2",
        "IF X=1 PRINT A",
        "PRNT A",
        "IF A<B AND X>D THEN END",
    };
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        char text[PAGE_SIZE];
        snprintf(text, sizeof text, ARTICLE "10 X=0:A=1:B=2\n20 %s\n30 PRINT X;A;B\n", lines[i]);
        assert_no_edit_in(TYPEIN_ATARI, text, 20);
        assert_no_edit_in(TYPEIN_ATARI, text + strlen(ARTICLE), 20);
        assert_no_edit_in(TYPEIN_PET, text, 20);
    }
}

static void a_listing_full_of_mistakes_is_still_basic(void **state)
{
    (void)state;
    assert_finds(TYPEIN_PET, "10 SCORE=0\n20 BONUS=100\n30 TOTAL=SCORE+BONUS\n40 PRINT TOTAL\n",
                 TYPEIN_PROBLEM, 20, "the keyword ON");
    assert_finds(TYPEIN_ATARI,
                 "10 DIM A$(5)\n20 X=INT(A$)\n30 Y=LEN(X)\n40 Z=ASC(X)\n50 ? CHR$(A$)\n",
                 TYPEIN_PROBLEM, 30, "takes a string");
}

static void assert_declined(const char *row_after_number)
{
    char text[PAGE_SIZE] = ARTICLE "1 A=B+1\n";
    for (int line = 2; line <= 14; line++)
        snprintf(text + strlen(text), sizeof text - strlen(text), "%d%s\n", line, row_after_number);
    assert_finds(0, text, TYPEIN_PROBLEM, TYPEIN_NO_LINE, "hardly any");
}

static void other_languages_are_not_taken_for_a_basic(void **state)
{
    (void)state;
    assert_declined(" IF 7F AND DO I @ LOOP ENDIF ;");
    assert_declined(" DO DUP C@ UNTIL ELSE DROP ENDIF");
    assert_finds(TYPEIN_ATARI, ARTICLE "0 D. LOAD #D2:FMS.M65\n", TYPEIN_PROBLEM, TYPEIN_NO_LINE,
                 "hardly any");
}

static void an_author_may_end_every_number_in_nine(void **state)
{
    (void)state;
    assert_is_sound(TYPEIN_ATARI, "19 PRINT \"A\"\n29 X=X+1\n39 IF X<9 THEN 19\n49 A=9\n59 B=2\n"
                                  "69 C=3\n79 PRINT A,B,C\n89 GOTO 19\n99 END\n");
}

static void a_last_quote_comes_back_where_the_others_are_closed(void **state)
{
    (void)state;
    assert_repairs_to(TYPEIN_PET, SCANNED "10 PRINT \"ONE\"\n20 PRINT \"TWO\n30 PRINT \"THREE\"\n",
                      UNSCANNED "10 PRINT \"ONE\"\n20 PRINT \"TWO\"\n30 PRINT \"THREE\"\n",
                      TYPEIN_GUESS);
    assert_no_edit_in(TYPEIN_PET, SCANNED "10 PRINT \"ONE\n20 PRINT \"TWO\n30 PRINT \"SIX\"\n", 20);
}

static void a_classic_mistake_is_left_even_on_a_scanned_page(void **state)
{
    (void)state;
    assert_no_edit_in(TYPEIN_PET, SCANNED "20 BONUS=100\n", 20);
    assert_no_edit_in(TYPEIN_PET, SCANNED "20 COST=1:PRINT COST\n", 20);
    assert_no_edit_in(TYPEIN_PET, SCANNED "20 CLS\n", 20);
    assert_no_edit_in(TYPEIN_ATARI, SCANNED "20 X=2**3\n", 20);
    assert_no_edit_in(TYPEIN_ATARI, SCANNED "20 X=5:Y=2X\n", 20);
    assert_no_edit_in(TYPEIN_ATARI, SCANNED "20 POKE $2C6,$0F\n", 20);
    assert_no_edit_in(TYPEIN_ATARI, SCANNED "10 DIM A(3)\n20 READ A(1)\n30 DATA 5\n", 20);
}

static void a_page_s_habit_is_learnt_from_its_line_numbers(void **state)
{
    (void)state;
    const char *text = "19 GRAPHICS 9\n29 POKE 719,9\n39 POKE 795,14\n49 X=PEEK(196)\n"
                       "59 SOUND 9,X,19,8\n69 X=X+1\n79 PRINT X\n89 GOTO 59\n99 END\n";
    assert_finds(TYPEIN_ATARI, text, TYPEIN_REPAIR, 20, "read the line number '29' as 20");
    TypeinListing *listing = read_repaired(TYPEIN_ATARI, text);
    size_t count;
    const TypeinLine *lines = typein_listing_lines(listing, &count);
    assert_string_equal(lines[3].text, "X=PEEK(106)");
    assert_string_equal(lines[7].text, "GOTO 50");
    typein_listing_free(listing);
}

static void a_name_that_is_always_misread_is_put_right(void **state)
{
    (void)state;
    assert_repairs_to(TYPEIN_PET, SCANNED "10 J0B=1\n20 J0B=J0B+1\n30 PRINT J0B:G0T0 20\n",
                      UNSCANNED "10 JOB=1\n20 JOB=JOB+1\n30 PRINT JOB:GOTO 20\n", TYPEIN_REPAIR);
}

static void a_name_that_is_set_outweighs_its_look_alike(void **state)
{
    (void)state;
    assert_no_edit_in(TYPEIN_ATARI, SCANNED "10 O=4:S=7:B=9\n20 POKE 710,O+S*B\n", 20);
}

#define DLI_SOURCE                                                                                 \
    ARTICLE "0100 COLBK = $D01A\n0110 WSYNC = $D40A\n0120 COUNT = $CB\n0130  *= $0600\n"           \
            "0140 DLI PHA SAVE A\n0150  LDX COUNT\n0160 LOOP LDA TABLE,X\n0170  STA WSYNC ;WAIT\n" \
            "0180  STA COLBK\n0190  INX\n0200  CPX #4\n0210  BNE LOOP\n0220  PLA\n0230  RTI\n"     \
            "0240 TABLE .BYTE 18,38,58,88\n\nThe loader follows.\n\n"
#define DLI_LOADER "10 FOR I=0 TO 22:READ B:POKE 1536+I,B:NEXT I\n20 DATA 72,166,203,189,"

static void assembly_source_with_names_is_evidence_for_data(void **state)
{
    (void)state;
    assert_finds(TYPEIN_ATARI,
                 DLI_SOURCE DLI_LOADER
                 "19,6,147,10,212,141,26,208,232,224,4,208,242,104,64,18,38,58,88\n",
                 TYPEIN_REPAIR, 20, "read '147' as '141'");
    assert_finds(TYPEIN_ATARI,
                 DLI_SOURCE DLI_LOADER
                 "19,6,141,10,212,141,26,208,232,224,4,208,248,104,64,18,38,58,88\n",
                 TYPEIN_GUESS, 20, "read '248' as '242'");
    assert_finds(
        TYPEIN_PET,
        ARTICLE
        "screen = $8000\n      ldx #0\n      lda #42\nloop: sta screen,x\n      inx\n"
        "      bne loop\n      rts\n\nThe loader follows.\n\n"
        "10 FOR I=826 TO 836:READ A:POKE I,A:NEXT\n20 DATA 162,0,169,42,157,0,128,282,208,250,96\n",
        TYPEIN_REPAIR, 20, "read '282' as '232'");
}

static void a_number_in_the_source_may_be_the_misread_one(void **state)
{
    (void)state;
    assert_finds(TYPEIN_ATARI,
                 DLI_SOURCE DLI_LOADER
                 "19,6,141,10,212,141,26,208,232,224,4,208,242,104,64,18,38,53,88\n",
                 TYPEIN_GUESS, 20, "read '53' as '58'");
    assert_finds(TYPEIN_ATARI,
                 DLI_SOURCE "10 FOR I=0 TO 22:READ B:POKE 1536+I,B:NEXT I\n20 DATA 72,166,203,185,"
                            "19,6,141,10,212,141,26,208,232,224,4,208,242,104,64,18,38,58,88\n",
                 TYPEIN_GUESS, 20, "read '185' as '189'"); /* TABLE,Y for TABLE,X */
}

static void code_for_another_address_or_another_routine_is_left(void **state)
{
    (void)state;
    assert_no_edit_in(TYPEIN_ATARI,
                      DLI_SOURCE DLI_LOADER
                      "19,8,141,10,212,141,26,208,232,224,4,208,242,104,64,18,38,58,88\n",
                      20);
    assert_no_edit_in(TYPEIN_ATARI,
                      DLI_SOURCE DLI_LOADER
                      "19,6,142,10,212,141,24,208,200,224,4,240,242,104,96,18,30,58,80\n",
                      20);
}

static void an_assembly_listing_is_evidence_for_data(void **state)
{
    (void)state;
    const char *text =
        ARTICLE "      PLA\n      PLA\n      STA $CC\n      PLA\n      STA $CB\n"
                "      LDY #$00\nLOOP  LDA ($CB),Y\n      INY\n      BNE LOOP\n"
                "      CPY #8\n      RTS\n\nThe loader follows.\n\n"
                "10 FOR I=0 TO 16:READ B:POKE 1536+I,B:NEXT I\n"
                "20 DATA 104,104,133,204,104,138,203,160,0,177,203,200,208,251,192,8,96\n";
    assert_finds(TYPEIN_ATARI, text, TYPEIN_REPAIR, 20,
                 "read '138' as '133': the article's assembly");
    const char *bare = "10 FOR I=826 TO 836:READ A:POKE I,A:NEXT\n"
                       "20 DATA 162,0,169,42,157,0,128,282,208,250,96\n30 SYS 826\n\n"
                       "., 033A A2 00    LDX #$00\n., 033C A9 2A    LDA #$2A\n"
                       "., 033E 9D 00 80 STA $8000,X\n., 0341 E8       INX\n"
                       "., 0342 D0 FA    BNE $033E\n., 0344 60       RTS\n";
    assert_finds(TYPEIN_PET, bare, TYPEIN_REPAIR, 20, "read '282' as '232'");
}

static void a_line_number_is_put_back_in_order(void **state)
{
    (void)state;
    assert_atari(ARTICLE "110 END\n120 END\n180 STOP\n140 END\n",
                 "110 END\n120 END\n130 STOP\n140 END\n", TYPEIN_GUESS);
    assert_atari(ARTICLE "110 END\n12O END\n180 STOP\n140 END\n",
                 "110 END\n120 END\n130 STOP\n140 END\n", TYPEIN_REPAIR);
    assert_finds(TYPEIN_ATARI, "10 END\n20 END\n10 STOP\n", TYPEIN_PROBLEM, 10, "replaces");
}

/* The sums of "10PRINT1", "20PRINT2" and "30POKE1,96" are 31, 33 and 94. */
static void a_checksum_mends_what_parses(void **state)
{
    (void)state;
    const char *clean = "10 PRINT 1\n20 PRINT 2\n30 POKE 1,96\n";
    assert_repairs_to(TYPEIN_PET, "10 PRINT 1 :rem 31\n20 PRINT 2 :rem 33\n30 POKE 1,98 :rem 94\n",
                      clean, TYPEIN_REPAIR);
    assert_atari("BP 10 PRINT 1\nCB 20 PRINT 2\nFP 30 POKE 1,BB\n",
                 "10 PRINT 1\n20 PRINT 2\n30 POKE 1,88\n", TYPEIN_REPAIR);
    assert_atari("BP 10 PRINT 1\nCB 20 PRINT 2\nFO 30 POKE 1,9■\n", clean, TYPEIN_REPAIR);
    assert_repairs_to(TYPEIN_PET, "10 PRINT 1 :rem 31\n20 PRINT 2 :rem 92\n",
                      "10 PRINT 1\n20 PRINT 2;\n", TYPEIN_GUESS);
    assert_finds(TYPEIN_ATARI, "BP 10 PRINT 1\nKB 20 PRINT 2\n", TYPEIN_PROBLEM, 20,
                 "printed as KB");
}

static void odd_but_legal_programs_are_left_alone(void **state)
{
    (void)state;
    assert_is_sound(TYPEIN_ATARI, "0 REA.N0,N1,N5,NS:PRINT N0,N1,NS:D.0,1,5,6\n"
                                  "10 P0=1:PO=2:ROW1=3:ROW2=ROW1=P0:?PO;ROW2:.DONE\n"
                                  "20 TRAP 40000:RESTORE 25:GOTO 10*ROW1\n"
                                  "30 DIM H$(2):READ H$:DATA 10,B0,8D,20,1O\n");
    assert_is_sound(TYPEIN_PET, "10 FORI=.TO9:FORJ=1TO2:A%(I)=I=>J:NEXTJ,I:GO TO20\n"
                                "20 ::SPEED=1:PRINTTI$SP\"A\"TAB(3)A%(1)π\"OPEN\n"
                                "30 GOSUB 4 0 TIDY UP:IFSTGOTO10\n40 ONIGOTO10,,20:RETURN\n");
}

static void a_variable_kept_at_zero_is_not_made_a_digit(void **state)
{
    (void)state;
    const char *text = "10 POKE 752,O:POKE 710,Z\n";
    assert_atari(text, text, TYPEIN_NOTE);
}

static void an_edit_has_its_place_in_the_source(void **state)
{
    (void)state;
    const char *text = "<pre>10 ? &quot;é&quot;:<b>P0KE</b> 1,2</pre>";
    TypeinListing *listing = read_repaired(TYPEIN_ATARI, text);
    size_t count;
    const TypeinFinding *findings = typein_listing_findings(listing, &count);
    const TypeinFinding *edit = &findings[count - 1];
    assert_int_equal(edit->level, TYPEIN_REPAIR);
    assert_int_equal(edit->offset, strstr(text, "P0KE") - text);
    assert_int_equal(edit->column, 28);
    assert_string_equal(edit->before, "P0KE");
    assert_string_equal(edit->after, "POKE");
    typein_listing_free(listing);
}

static void a_scanner_s_usual_signs_are_read(void **state)
{
    (void)state;
    assert_atari("10 DIM A*(9)s A*=CHR*(65)s? A$j\n20 IF PEEK(764)O255 THEN 10\n",
                 "10 DIM A$(9):A$=CHR$(65):? A$;\n20 IF PEEK(764)<>255 THEN 10\n", TYPEIN_REPAIR);
    assert_atari("10 K=1:IF K > = 3 THEN GRAPHICS 0:POKE 752,1:POSI-\nTION 2,3\n",
                 "10 K=1:IF K>=3 THEN GRAPHICS 0:POKE 752,1:POSITION 2,3\n", TYPEIN_GUESS);
}

static void a_legal_line_is_not_changed_for_its_neighbour_s_damage(void **state)
{
    (void)state;
    assert_no_edit_in(TYPEIN_ATARI, "10 P0KE 1,2:X=1\n20 IF X-5 THEN 10\n", 20);
    assert_is_sound(TYPEIN_ATARI, "10 X=1\n20 IF X-5 THEN 10\n");
}

static void quotes_are_put_right(void **state)
{
    (void)state;
    assert_atari(SCANNED "10 ? 'IT'S\":END\n", UNSCANNED "10 ? \"IT'S\":END\n", TYPEIN_REPAIR);
    assert_atari(SCANNED "20 ? \"A'':GOTO 20\n30 ? \"B:GOTO 20\n",
                 UNSCANNED "20 ? \"A\":GOTO 20\n30 ? \"B\":GOTO 20\n", TYPEIN_REPAIR);
    assert_is_sound(TYPEIN_PET, "10 PRINT \"NOW:RETURN\n");
}

static void a_misread_key_is_put_right(void **state)
{
    (void)state;
    assert_atari(SCANNED "10 PRINT \"€DOWN3 GO\"\n", UNSCANNED "10 PRINT \"{DOWN} GO\"\n",
                 TYPEIN_REPAIR);
    assert_atari("10 ? \"{CLEAR)A\":? \"C2 DOWN}{R1GHT}\"\n",
                 "10 ? \"{CLEAR}A\":? \"{2 DOWN}{RIGHT}\"\n", TYPEIN_REPAIR);
    assert_finds(TYPEIN_PET, SCANNED "20 PRINT \"<CLR>\"\n", TYPEIN_GUESS, 20, "{CLR}");
    assert_is_sound(TYPEIN_PET, "10 PRINT \"(UP) OR <DOWN>, THEN PRESS [HOME] NOW\"\n");
}

static void a_point_among_bytes_is_a_comma_on_a_scanned_page(void **state)
{
    (void)state;
    assert_atari(SCANNED "20 DATA 1,2,3,4,141.198,2\n", UNSCANNED "20 DATA 1,2,3,4,141,198,2\n",
                 TYPEIN_REPAIR);
    assert_is_sound(TYPEIN_ATARI, "20 DATA 1,2,3,4,141.198,2\n");
}

/* Each has a fault, and a cheap edit that would hide it. */
static void a_fault_is_not_edited_away(void **state)
{
    (void)state;
    static const char *const lines[] = {
        "20 PRINT \"HI\";A$", "20 S(1)=S(1)+2",       "20 Y=32, 768:END",
        "20 ? LEFT$(A$,1)",   "20 INPUT \"AGE\";A,B", "20 READ A:? A:DATA A,B,C,D",
    };
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        char text[PAGE_SIZE];
        snprintf(text, sizeof text, ARTICLE "10 P0KE 1,2\n%s\n", lines[i]);
        assert_no_edit_in(TYPEIN_ATARI, text, 20);
    }
    assert_finds(TYPEIN_ATARI, "10 ? MID$(A$,2,1)\n", TYPEIN_PROBLEM, 10, "has no MID$");
}

static void a_first_reading_does_not_mislead_the_second(void **state)
{
    (void)state;
    assert_repairs_to(TYPEIN_PET, "10 F0RI=1T01O:PRINTI:NEXT\n", "10 FORI=1TO10:PRINTI:NEXT\n",
                      TYPEIN_REPAIR);
}

static void a_digit_for_a_counter_shows_a_scanner(void **state)
{
    (void)state;
    assert_atari(ARTICLE "10 FOR 1=0 TO 9\n20 FOR J=O TO 5:NEXT J\n30 NEXT\n",
                 "10 FOR I=0 TO 9\n20 FOR J=0 TO 5:NEXT J\n30 NEXT I\n", TYPEIN_REPAIR);
}

static void a_lost_value_may_be_the_idle_counter(void **state)
{
    (void)state;
    assert_atari(ARTICLE "10 FOR I=0 TO 9\n20 POKE 1536,\n30 NEXT I\n",
                 "10 FOR I=0 TO 9\n20 POKE 1536,I\n30 NEXT I\n", TYPEIN_GUESS);
    assert_finds(TYPEIN_ATARI, ARTICLE "10 FOR I=0 TO 9\n20 POKE 1536+I,\n30 NEXT I\n",
                 TYPEIN_PROBLEM, 20, "a value is missing");
}

static void a_one_in_a_loop_that_ignores_its_counter_is_doubted(void **state)
{
    (void)state;
#define FILLS_ARRAY "10 DIM T(9)\n20 FOR I=0 TO 9\n30 T(1)=7\n40 NEXT I\n50 PRINT T(5)\n"
    assert_finds(TYPEIN_ATARI, ARTICLE FILLS_ARRAY, TYPEIN_GUESS, 30, "it could be 'I'");
    assert_no_edit_in(TYPEIN_ATARI, ARTICLE FILLS_ARRAY, 30);
    assert_is_sound(TYPEIN_ATARI, FILLS_ARRAY);
    assert_is_sound(TYPEIN_ATARI, ARTICLE "10 DIM T(9):T(1)=0\n20 FOR I=0 TO 9\n30 T(1)=T(1)+2\n"
                                          "40 NEXT I\n50 PRINT T(1)\n");
}

static void a_loop_is_followed_past_its_inner_loops(void **state)
{
    (void)state;
    assert_finds(TYPEIN_PET,
                 ARTICLE "10 FOR I=0 TO 9:FOR J=0 TO 9\n20 T(1)=J\n30 NEXT J,I\n40 PRINT T(5)\n",
                 TYPEIN_GUESS, 20, "it could be 'I'");
    assert_finds(TYPEIN_PET, ARTICLE "10 FOR =0 TO 9:FOR J=0 TO 9\n20 PRINT J*K\n30 NEXT J,K\n",
                 TYPEIN_GUESS, 10, "a lost 'K'");
}

static void a_misread_digit_is_followed_through_a_run_of_line_numbers(void **state)
{
    (void)state;
#define STATEMENTS(a, b, c, d)                                                                     \
    "70 X=5\n80 Y=6\n90 Z=7\n" a " ? X\n" b " ? Y\n" c " ? Z\n" d " ? X+Y\n140 GOTO 110\n"
    assert_atari(SCANNED STATEMENTS("400", "410", "420", "430"),
                 UNSCANNED STATEMENTS("100", "110", "120", "130"), TYPEIN_REPAIR);
}

static void a_name_does_not_lose_its_last_zero_for_certain(void **state)
{
    (void)state;
    assert_finds(TYPEIN_ATARI, SCANNED "10 NO=5:? NO:? NO+1\n20 POKE 709,NO:? NO\n30 POKE 708,N0\n",
                 TYPEIN_GUESS, 30, "'N0'");
}

static void a_computed_target_is_kept_on_a_scanned_page(void **state)
{
    (void)state;
    assert_no_edit_in(TYPEIN_ATARI, SCANNED "50 RESTORE 100+20\n60 END\n120 DATA 1\n", 50);
}

static void a_statement_that_is_left_still_sets_its_names(void **state)
{
    (void)state;
    assert_finds(TYPEIN_ATARI, ARTICLE "10 A=1;B=2\n20 PRINT (A+B\n30 END\n", TYPEIN_GUESS, 20,
                 "a lost ')'");
    assert_no_edit_in(TYPEIN_ATARI, ARTICLE "10 A=1;B=2\n20 PRINT A+B\n30 END\n", 20);
}

static void a_lone_edit_that_could_be_typed_is_not_made(void **state)
{
    (void)state;
    static const char *const lines[] = {
        "IF A#2 THEN END", "USR(1536)", "PRINT XSPEED,YSPEED", "GOSUB 10()", "A=1D5", "INPUT (A)",
        "POKE 1B00,1",     "A=0FF",     "IF A#2 THEN A=A#3",   "PRINT A=;A",
    };
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        char text[PAGE_SIZE];
        snprintf(text, sizeof text,
                 ARTICLE "10 DIM B(9):B(1)=1:A=B(1):XSPEED=5:XSPEED=XSPEED+1\n20 %s\n", lines[i]);
        assert_no_edit_in(TYPEIN_ATARI, text, 20);
        assert_no_edit_in(TYPEIN_PET, text, 20);
        assert_no_edit_in(TYPEIN_PET, text + strlen(ARTICLE), 20);
        assert_finds(TYPEIN_ATARI, text, TYPEIN_PROBLEM, 20, "");
    }
}

static void a_known_mistake_is_no_sign_of_a_scanner(void **state)
{
    (void)state;
    const char *text =
        "10 P0KE 1,2:A=1\n20 IF A#2 THEN END\n30 POKE 1B00,1\n40 A=1D5\n50 GOSUB 10()\n";
    for (int32_t line = 20; line <= 50; line += 10)
        assert_no_edit_in(TYPEIN_ATARI, text, line);
}

static void an_authors_habit_is_no_sign_of_a_scanner(void **state)
{
    (void)state;
    static const char *const habits[] = {
        "FOR I%=1 TO 9:NEXT I%", "NEXT I%", "PRINT DIM(A())", "PRINT X \"- A WINNER.\"",
        "PRINT TAB(X) \"X X\"",
    };
    for (size_t i = 0; i < sizeof habits / sizeof *habits; i++) {
        char text[PAGE_SIZE] = "1 DIM A(9):X=1\n";
        for (int line = 10; line <= 60; line += 10)
            snprintf(text + strlen(text), sizeof text - strlen(text), "%d %s\n%d X=X+1\n", line,
                     habits[i], line + 5);
        assert_no_edit_in(TYPEIN_ATARI, text, 30);
        assert_finds(TYPEIN_ATARI, text, TYPEIN_PROBLEM, 30, "");
    }
}

static void another_basics_signs_are_no_sign_of_a_scanner(void **state)
{
    (void)state;
    const char *text = "10 PRINT@5,\"A\"\n20 Y=5%\n30 PRINT Y\n";
    assert_finds(TYPEIN_PET, text, TYPEIN_PROBLEM, 10, "PRINT takes no place");
    assert_no_edit_in(TYPEIN_PET, text, 20);
}

static void quotes_that_are_in_pairs_stay_so(void **state)
{
    (void)state;
    assert_no_edit_in(TYPEIN_PET, ARTICLE "10 LET A=1\n20 LET C=CODE(\"0\")\n30 PRINT A,C\n", 20);
    assert_no_edit_in(TYPEIN_PET,
                      "10 F0R I=1 TO 2:READ MS(I):NEXT I\n20 P0KE 32768,1O\n"
                      "30 DATA \"0000000000000\"\n40 DATA \"0 0     0 0\"\n",
                      30);
}

static void a_common_look_alike_needs_more_signs_to_be_certain(void **state)
{
    (void)state;
#define HAS_PS "10 INPUT P$\n20 PRINT P$;PS\n"
#define HAS_THEM "10 INPUT Y\n20 IF Y THEM 10\n"
    assert_no_edit_in(TYPEIN_PET, HAS_PS, 20);
    assert_finds(TYPEIN_PET, ARTICLE HAS_PS, TYPEIN_GUESS, 20, "read 'PS' as 'P$'");
    assert_finds(TYPEIN_PET, HAS_THEM, TYPEIN_PROBLEM, 20, "perhaps IF Y THEN 10");
    assert_finds(TYPEIN_PET, ARTICLE HAS_THEM, TYPEIN_GUESS, 20, "read 'THEM'");
    assert_finds(TYPEIN_PET, HAS_THEM "30 P0KE 1,2\n", TYPEIN_REPAIR, 20, "read 'THEM'");
}

static void a_sign_is_not_changed_to_leave_nonsense(void **state)
{
    (void)state;
    assert_no_edit_in(TYPEIN_ATARI, ARTICLE "10 X=2\n20 PRINT X)\n", 20);
    assert_no_edit_in(TYPEIN_ATARI, ARTICLE "10 X=2\n20 PRINT X=;X\n", 20);
    assert_no_edit_in(TYPEIN_ATARI, ARTICLE "10 X=2:P0KE 1,2\n20 PRINT X=;X\n", 20);
}

static void an_unknown_statement_is_not_made_an_assignment(void **state)
{
    (void)state;
    assert_no_edit_in(TYPEIN_PET, SCANNED "20 INK 2\n", 20);
    assert_no_edit_in(TYPEIN_ATARI, SCANNED "20 ZAP 2\n", 20);
    assert_atari(SCANNED "20 ZAP 2\n30 PRINT ZAP\n", UNSCANNED "20 ZAP=2\n30 PRINT ZAP\n",
                 TYPEIN_REPAIR);
}

static void a_name_is_no_evidence_for_itself(void **state)
{
    (void)state;
    assert_finds(TYPEIN_ATARI, "10 SC0RE=5\n20 PRINT SCORE\n", TYPEIN_REPAIR, 10,
                 "the program has SCORE in line 20");
}

static void a_variable_after_a_string_is_not_taken_for_a_semicolon(void **state)
{
    (void)state;
    assert_finds(TYPEIN_ATARI, "10 S=5\n20 PRINT \"SCORE\" S\n30 P0KE 710,0\n", TYPEIN_PROBLEM, 20,
                 "between the items of PRINT");
}

static void a_statement_that_is_too_short_is_given_its_form(void **state)
{
    (void)state;
    assert_finds(TYPEIN_ATARI, ARTICLE "10 IF PEEK(20) THEN SETCOLOR 2,0\n", TYPEIN_PROBLEM, 10,
                 "form is SETCOLOR register,hue,luminance");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lookalikes_are_read_as_the_grammar_needs),
        cmocka_unit_test(spaces_are_taken_out_and_put_in),
        cmocka_unit_test(a_misread_remark_keeps_its_text),
        cmocka_unit_test(the_rarer_spelling_of_a_name_gives_way),
        cmocka_unit_test(a_name_that_starts_with_a_keyword_gets_let_on_a_damaged_page),
        cmocka_unit_test(a_lost_bracket_with_two_places_is_a_guess),
        cmocka_unit_test(a_sign_that_the_author_may_have_forgotten_is_a_guess),
        cmocka_unit_test(a_similar_line_settles_it),
        cmocka_unit_test(a_lost_limit_comes_from_the_dim_and_the_data),
        cmocka_unit_test(what_the_text_cannot_decide_is_left),
        cmocka_unit_test(a_garbled_statement_does_not_spoil_its_neighbours),
        cmocka_unit_test(an_author_s_slip_is_left_and_explained),
        cmocka_unit_test(what_a_person_might_type_is_left_in_an_article_too),
        cmocka_unit_test(a_listing_full_of_mistakes_is_still_basic),
        cmocka_unit_test(other_languages_are_not_taken_for_a_basic),
        cmocka_unit_test(an_author_may_end_every_number_in_nine),
        cmocka_unit_test(a_last_quote_comes_back_where_the_others_are_closed),
        cmocka_unit_test(a_classic_mistake_is_left_even_on_a_scanned_page),
        cmocka_unit_test(a_page_s_habit_is_learnt_from_its_line_numbers),
        cmocka_unit_test(a_name_that_is_always_misread_is_put_right),
        cmocka_unit_test(a_name_that_is_set_outweighs_its_look_alike),
        cmocka_unit_test(an_assembly_listing_is_evidence_for_data),
        cmocka_unit_test(assembly_source_with_names_is_evidence_for_data),
        cmocka_unit_test(a_number_in_the_source_may_be_the_misread_one),
        cmocka_unit_test(code_for_another_address_or_another_routine_is_left),
        cmocka_unit_test(a_line_number_is_put_back_in_order),
        cmocka_unit_test(a_checksum_mends_what_parses),
        cmocka_unit_test(odd_but_legal_programs_are_left_alone),
        cmocka_unit_test(a_variable_kept_at_zero_is_not_made_a_digit),
        cmocka_unit_test(an_edit_has_its_place_in_the_source),
        cmocka_unit_test(a_scanner_s_usual_signs_are_read),
        cmocka_unit_test(a_legal_line_is_not_changed_for_its_neighbour_s_damage),
        cmocka_unit_test(quotes_are_put_right),
        cmocka_unit_test(a_misread_key_is_put_right),
        cmocka_unit_test(a_point_among_bytes_is_a_comma_on_a_scanned_page),
        cmocka_unit_test(a_fault_is_not_edited_away),
        cmocka_unit_test(a_first_reading_does_not_mislead_the_second),
        cmocka_unit_test(a_digit_for_a_counter_shows_a_scanner),
        cmocka_unit_test(a_lost_value_may_be_the_idle_counter),
        cmocka_unit_test(a_one_in_a_loop_that_ignores_its_counter_is_doubted),
        cmocka_unit_test(a_loop_is_followed_past_its_inner_loops),
        cmocka_unit_test(a_misread_digit_is_followed_through_a_run_of_line_numbers),
        cmocka_unit_test(a_name_does_not_lose_its_last_zero_for_certain),
        cmocka_unit_test(a_computed_target_is_kept_on_a_scanned_page),
        cmocka_unit_test(a_statement_that_is_left_still_sets_its_names),
        cmocka_unit_test(a_lone_edit_that_could_be_typed_is_not_made),
        cmocka_unit_test(a_known_mistake_is_no_sign_of_a_scanner),
        cmocka_unit_test(an_authors_habit_is_no_sign_of_a_scanner),
        cmocka_unit_test(another_basics_signs_are_no_sign_of_a_scanner),
        cmocka_unit_test(quotes_that_are_in_pairs_stay_so),
        cmocka_unit_test(a_common_look_alike_needs_more_signs_to_be_certain),
        cmocka_unit_test(a_sign_is_not_changed_to_leave_nonsense),
        cmocka_unit_test(an_unknown_statement_is_not_made_an_assignment),
        cmocka_unit_test(a_name_is_no_evidence_for_itself),
        cmocka_unit_test(a_variable_after_a_string_is_not_taken_for_a_semicolon),
        cmocka_unit_test(a_statement_that_is_too_short_is_given_its_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
