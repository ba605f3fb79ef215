/* An author's mistake is named, with what to write instead; sound and misread lines are not. */
#include <string.h>

#include "base/compiler.h"
#include "check/mistakes.h"
#include "support/testing.h"

typedef struct {
    const char *line;
    const char *words; /* of the explanation */
} Case;

static bool explain(const BasicDialect *dialect, const char *line, Mistake *mistake)
{
    LineParser *parser = line_parser_new(dialect);
    assert_non_null(parser);
    Codes text = {(const uint8_t *)line, strlen(line)};
    ParsedLine parsed = line_parser_parse(parser, text);
    bool found = mistake_explain_parsed(dialect, text, &parsed, mistake);
    line_parser_free(parser);
    return found;
}

static void assert_explained(const BasicDialect *dialect, const Case *cases, size_t count,
                             bool could_be_damage)
{
    size_t wrong = 0;
    for (size_t i = 0; i < count; i++) {
        Mistake mistake;
        bool found = explain(dialect, cases[i].line, &mistake);
        if (found && strstr(mistake.message, cases[i].words) &&
            mistake.could_be_damage == could_be_damage)
            continue;
        print_error("%s -> %s%s\n", cases[i].line, found ? mistake.message : "nothing",
                    found && mistake.could_be_damage ? " (or damage)" : "");
        wrong++;
    }
    assert_int_equal(wrong, 0);
}

static void assert_not_blamed(const BasicDialect *dialect, const char *const *lines, size_t count,
                              bool is_sound)
{
    size_t wrong = 0;
    for (size_t i = 0; i < count; i++) {
        Mistake mistake;
        if (explain(dialect, lines[i], &mistake) && (is_sound || !mistake.could_be_damage)) {
            print_error("%s -> %s\n", lines[i], mistake.message);
            wrong++;
        }
    }
    assert_int_equal(wrong, 0);
}

static void atari_mistakes_are_explained(void **state)
{
    (void)state;
    static const Case cases[] = {
        {"PRINT 1:", "ends in a colon"},
        {"POKE $2C6,$0F", "710 for $2C6, 15 for $0F"},
        {"X=SIN(Y)+&HFF", "255 for &HFF"},
        {"POKE 1536,%00001111", "15 for"},
        {"CATALOG", "no CATALOG"},
        {"X=1:CLS:PRINT X", "CHR$(125)"},
        {"WHILE X<5", "IF and GOTO"},
        {"SYS 1536", "USR"},
        {"DEF FN A(X)=X*2", "no DEF"},
        {"VERIFY \"X\"", "Commodore BASIC"},
        {"FOR I=1 TO 3:READ A(I):NEXT I", "READ X:A(I)=X"},
        {"INPUT N,A(I)", "INPUT X:A(I)=X"},
        {"INPUT \"NAME\";A$", "no prompt"},
        {"GET A$", "\"K:\""},
        {"GET #1,A(1)", "plain variable"},
        {"DIM A$(10,20)", "no arrays of strings"},
        {"DIM A(2,2,2)", "two subscripts"},
        {"B$=MID$(A$,2,1)", "A$(FIRST,LAST)"},
        {"IF LEFT$(A$,1)=\"Y\" THEN 10", "A$(1,N)"},
        {"A$=A$+\"X\"+B$", "A$(LEN(A$)+1)"},
        {"A%=A%+1", "integer"},
        {"NEXT I%", "integer"},
        {"SET COLOR 2,0,0", "one word"},
        {"DRAW TO 5,5", "one word"},
        {"IF A THEN PRINT \"Y\" ELSE PRINT \"N\"", "no ELSE"},
        {"IF A THEN 10 ELSE 20", "no ELSE"},
        {"IF A THEN X=1:ELSE X=2", "no ELSE"},
        {"IF A GOTO 10", "needs THEN"},
        {"NEXT", "NEXT I"},
        {"NEXT J,I", "NEXT J:NEXT I"},
        {"PRINT 2::PRINT 3", "extra colon"},
        {"POINTS=0", "write LET before it"},
        {"COLOR=5", "statement COLOR"},
        {"NOTES=1", "NOTE; choose another name"},
        {"PADDLE = PEEK(624)", "keyword of Atari BASIC"},
        {"HIGH_SCORE=1", "leave out the _"},
        {"IF A=>1 THEN END", ">="},
        {"IF A==1 THEN END", "one ="},
        {"IF A$!=\"Y\" THEN END", "<>"},
        {"X=A MOD 2", "A-B*INT(A/B)"},
        {"X+=1", "X=X+1"},
        {"X=2**3", "^"},
        {"X=RND*6", "RND(1)"},
        {"X=1 'SET IT", "REM"},
        {"PRINT USING \"##\";X", "PRINT USING"},
        {"PRINT \"X=\"+X", "added to a string"},
        {"RUN 100", "CLR:GOTO"},
        {"X=2(3+4)", "needs its *"},
        {"A$=\"X\"+5", "=STR$(X)"},
        {"PRINT AT 1,2;\"A\"", "POSITION"},
    };
    assert_explained(&atari_basic, cases, COUNT_OF(cases), false);
}

static void pet_mistakes_are_explained(void **state)
{
    (void)state;
    static const Case cases[] = {
        {"BONUS=100", "keyword ON"},
        {"PRINT BONUS", "BONUS cannot"},
        {"SCORE=SCORE+10", "keyword OR"},
        {"IFA>1THENTOTAL=5", "keyword TO"},
        {"FORM=1", "keyword FOR"},
        {"FORCE=MASS*2", "keyword FOR"},
        {"INPUT \"WORD\";WORD$", "keyword OR"},
        {"DIM WORLD(5)", "keyword OR"},
        {"FOR MONTH=1 TO 12", "keyword ON"},
        {"LENGTH=5", "keyword LEN"},
        {"TO=5", "TO is a keyword"},
        {"TIME=0", "TIME is TI"},
        {"START=1", "START is ST"},
        {"FOR ST=1 TO 2", "ST is reserved"},
        {"TITLE$=\"PONG\"", "six digits"},
        {"POKE $8000,1", "32768 for $8000"},
        {"CLS", "CHR$(147)"},
        {"WHILE X=1", "IF and GOTO"},
        {"GRAPHICS 8", "text screen"},
        {"RANDOMIZE", "RND(-TI)"},
        {"LOCATE 1,2", "TAB("},
        {"DOPEN#1,\"F\"", "BASIC 4.0"},
        {"X=SQRT(2)", "write SQR"},
        {"IF A THEN 10 ELSE 20", "no ELSE"},
        {"IF A THEN X=B ELSE X=C", "no ELSE"},
        {"IFATHENPRINT\"Y\"ELSEPRINT\"N\"", "no ELSE"},
        {"X=A MOD B", "remainder"},
        {"PRINT X MOD 2", "remainder"},
        {"PRINT \"X=\"+X", "added to a string"},
        {"GOTO X", "ON N GOTO"},
        {"GOTO 100+X*10", "cannot compute"},
        {"RESTORE 100", "no line number"},
        {"FOR I%=1 TO 2", "integer"},
        {"PRINT TAB(1,2);\"A\"", "only a column"},
        {"PRINT #1,A$", "one word"},
        {"CLOSE #1", "no #"},
        {"MID$(A$,1,1)=\"X\"", "cannot be set"},
        {"DEF FN A(X,Y)=X+Y", "one variable"},
        {"IF A$=\"Y\" OR \"N\" THEN 10", "whole comparison"},
        {"X=(1+2)(3)", "needs its *"},
        {"PRINT AT 1,2;\"A\"", "no place"},
    };
    assert_explained(&commodore_upgrade_basic, cases, COUNT_OF(cases), false);
    static const Case later[] = {{"DS=1", "DS is reserved"}};
    assert_explained(&commodore_basic_4, later, COUNT_OF(later), false);
}

static void some_mistakes_could_be_a_scanners(void **state)
{
    (void)state;
    static const Case cases[] = {
        {"AS=\"X\"", "end the name with $"},
        {"A$=5", "STR$"},
        {"Y=2X", "needs its *"},
        {"PRINT A B", "between the items"},
        {"HIGH SCORE=5", "a space"},
        {"PRINT \"SCORE\"S", "between the items"},
        {"IF A=1 PRINT \"X\"", "needs THEN"},
        {"IF A=1 THEN", "nothing follows THEN"},
        {"IF A$=1 THEN END", "compared with a number"},
        {"PRINT 'HELLO'", "double quotes"},
        {"PRINT ABS(A$)", "takes a number"},
        {"A$=CHR$(\"A\")", "takes a number"},
        {"PRINT ASC(A)", "takes a string"},
        {"X=RND()", "in its brackets"},
        {"X=PEEK 764", "brackets"},
        {"CLS:P0KE 710,0", "no CLS"},
    };
    assert_explained(&atari_basic, cases, COUNT_OF(cases), true);

    static const char *const unlike[] = {"IF TEST=5", "X=1 Y=2"};
    assert_not_blamed(&atari_basic, unlike, COUNT_OF(unlike), true);
}

static void sound_lines_have_no_mistake(void **state)
{
    (void)state;
    static const char *const atari[] = {"LET POINTS=0",           "A=B=C=0",
                                        "GR.0:?#6;A$(1,2):.HI",   "DATA $FF,ELSE:CLS",
                                        "PRINT \"ELSE\":REM $FF", "IF NOT A THEN GOTO 100+X",
                                        "TEXT=1:LEN=2:ST=3"};
    static const char *const pet[] = {"FORI=1TO9:NEXT",
                                      "IFAORBTHENPRINTA$B$",
                                      "TI$=\"000000\":ST$=\"\":TI%=1:DS=2",
                                      "GOSUB 100 DRAW THE BOARD",
                                      "A B=1 0::PRINT TI",
                                      "GO TO 10",
                                      "IFA=<BGOTO10",
                                      "HOME=1:SYS(826)"};
    assert_not_blamed(&atari_basic, atari, COUNT_OF(atari), true);
    assert_not_blamed(&commodore_upgrade_basic, pet, COUNT_OF(pet), true);
}

static void damage_is_not_laid_at_the_authors_door(void **state)
{
    (void)state;
    static const char *const atari[] = {"P0KE 710,0", "GOT0 10",  "FOR I=1 T0 9", "IF A THEN I00",
                                        "X-5",        "PRINT A*", "POKE 7$2,1",   "TEXT-5"};
    static const char *const pet[] = {"FORI=1T09",     "FORI=IT09",    "IFA=BTHEM10", "GOTO I00",
                                      "GOSUB IOO",     "IFVM50G0T010", "X=AGOTO10",   "A*=\"X\"",
                                      "PRINTCHR$147)", "NEXTIPRINT"};
    assert_not_blamed(&atari_basic, atari, COUNT_OF(atari), false);
    assert_not_blamed(&commodore_upgrade_basic, pet, COUNT_OF(pet), false);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(atari_mistakes_are_explained),
        cmocka_unit_test(pet_mistakes_are_explained),
        cmocka_unit_test(some_mistakes_could_be_a_scanners),
        cmocka_unit_test(sound_lines_have_no_mistake),
        cmocka_unit_test(damage_is_not_laid_at_the_authors_door),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
