/* What authors get wrong in Commodore BASIC. See also check/common_mistakes.c. */
#include "dialect/describing.h"

#define NO_PRINT_AT                                                                                \
    "PRINT takes no place in Commodore BASIC; print {HOME} and {DOWN}s, and use TAB( for the "     \
    "column"

static const BasicMistake mistakes[] = {
    /* Jumps */
    {"jump", "line operator number", MISTAKE_UNNOTICED,
     "Commodore BASIC cannot compute a line number, and ignores what follows the digits; choose a "
     "line with ON N GOTO 100,200,300"},
    {"statement", "('GOTO' | 'GO TO' | 'GOSUB') word operations", MISTAKE_PLAIN,
     "Commodore BASIC takes only a line's number here, not a variable or a label; choose a line "
     "with ON N GOTO 100,200,300"},
    {"statements", "'IF' condition 'GOSUB' jump more", MISTAKE_LIKE_DAMAGE,
     "only GOTO can do without THEN; write IF ... THEN GOSUB"},
    {"statement", "'RESTORE' line", MISTAKE_PLAIN,
     "RESTORE takes no line number in Commodore BASIC; RESTORE, and READ past the items that come "
     "before"},
    {"statement", "'FOR' integer-variable '=' ignored", MISTAKE_PLAIN,
     "FOR cannot count in an integer variable; leave out the %"},

    /* Input and files */
    {"statement", "'INPUT' string ',' targets", MISTAKE_LIKE_DAMAGE,
     "INPUT needs a semicolon after its prompt, as in INPUT \"NAME\";A$"},
    {"statement", "'INPUT' text ';' targets", MISTAKE_LIKE_DAMAGE,
     "INPUT's prompt must be one string in quotes; PRINT anything else first, as in PRINT "
     "P$;:INPUT A$"},
    {"statement", "('PRINT' | '?') '#' number [(',' | ';') printed]", MISTAKE_PLAIN,
     "PRINT# is one word; write it in full, with no space before the #, as in PRINT#1,A$"},
    {"statement", "'INPUT' '#' number (',' | ';') targets", MISTAKE_PLAIN,
     "INPUT# is one word; write it with no space before the #, as in INPUT#1,A$"},
    {"statement", "('PRINT#' | 'INPUT#') number ';' printed", MISTAKE_LIKE_DAMAGE,
     "a comma must follow the file's number, as in PRINT#1,A$"},
    {"statement", "'OPEN' '#' ignored", MISTAKE_PLAIN,
     "OPEN takes no # in Commodore BASIC; write OPEN file,device,channel,\"NAME\", as in OPEN "
     "1,8,2,\"NAME\""},
    {"statement", "'CLOSE' ['#' number]", MISTAKE_PLAIN,
     "CLOSE takes the file's number with no #, as in CLOSE 1"},
    {"statement", "'RUN' string", MISTAKE_PLAIN,
     "RUN takes no file's name in Commodore BASIC; within a program, LOAD \"NAME\",8 loads another "
     "and starts it"},
    {"statement", "'PRINT' 'AT' numeral ',' numeral ';' ignored", MISTAKE_UNNOTICED, NO_PRINT_AT},
    {"statement", "'PRINT' 'TAB(' condition ',' ignored", MISTAKE_PLAIN,
     "TAB takes only a column in Commodore BASIC; for the row, print {HOME} and {DOWN}s"},
    {"statement", "'PRINT' ('@' | 'AT') number ',' ignored", MISTAKE_LIKE_DAMAGE, NO_PRINT_AT},

    /* Strings and functions */
    {"text", "('LEFT$' | 'RIGHT$' | 'MID$') '(' condition ',' condition [',' condition] ')'",
     MISTAKE_LIKE_DAMAGE,
     "this function takes a string first, not a number; end the name with $, or put the number in "
     "STR$( )"},
    {"statement", "'MID$' '(' text ',' condition [',' condition] ')' '=' text", MISTAKE_PLAIN,
     "MID$ cannot be set in Commodore BASIC; build the string anew, as in "
     "A$=LEFT$(A$,I-1)+B$+MID$(A$,I+1)"},
    {"assignment", "text-target '=' text '+' number ['+' text]", MISTAKE_LIKE_DAMAGE,
     "a number cannot be added to a string; put the number in STR$( )"},
    {"text", "text-term '&' text", MISTAKE_PLAIN, "Commodore BASIC joins strings with +, not &"},
    {"statement", "'DEF' 'FN' set-text-array ignored", MISTAKE_PLAIN,
     "DEF FN gives only numbers in Commodore BASIC; make a string in a subroutine"},
    {"statement", "'DEF' 'FN' set-function set-variable ',' ignored", MISTAKE_PLAIN,
     "DEF FN takes exactly one variable in Commodore BASIC; set the others before you call it"},
    {"statement", "'DEF' 'FN' set-variable '=' ignored", MISTAKE_PLAIN,
     "DEF FN needs one variable, even if it is not used, as in DEF FN A(X)="},
};

static const BasicSubstitute substitutes[] = {
    {WORD_STATEMENT, "CLS HOME", "clear the screen with PRINT CHR$(147)"},
    {WORD_STATEMENT, "LOCATE POSITION HTAB VTAB",
     "move the cursor by printing {HOME} and {DOWN}s, and use TAB( for the column"},
    {WORD_STATEMENT, "INVERSE NORMAL FLASH", "print {RVS} before the text, and {OFF} after it"},
    {WORD_STATEMENT, "GRAPHICS SCREEN MODE TEXT HGR",
     "the PET has only its text screen; POKE 59468,12 gives it graphics characters"},
    {WORD_STATEMENT, "PLOT DRAWTO PSET PRESET HPLOT HLIN VLIN DRAW CIRCLE PAINT",
     "draw with characters, as in POKE 32768+40*Y+X,81"},
    {WORD_STATEMENT, "COLOR COLOUR SETCOLOR INK PAPER BORDER",
     "leave it out, since the PET has no colours"},
    {WORD_STATEMENT, "LINE",
     "draw with characters, or read a line of text with GET, a key at a time"},
    {WORD_STATEMENT, "SOUND BEEP PLAY",
     "make a tone with POKE 59467,16:POKE 59466,15:POKE 59464,pitch, and end it with POKE 59467,0"},
    {WORD_STATEMENT, "RANDOMIZE", "write X=RND(-TI)"},
    {WORD_STATEMENT, "CALL", "write SYS"},
    {WORD_STATEMENT, "LPRINT", "write OPEN 4,4 once, and then PRINT#4,"},
    {WORD_STATEMENT, "TRAP RESUME", "errors cannot be caught, so test for the cause beforehand"},
    {WORD_STATEMENT, "POP EXIT",
     "leave a loop by setting its variable to the last value, and a subroutine with RETURN"},
    {WORD_STATEMENT, "GETKEY", "wait with a line such as 100 GET A$:IF A$=\"\" THEN 100"},
    {WORD_STATEMENT, "PUT", "write PRINT#1,CHR$(B);"},
    {WORD_STATEMENT, "DEG RAD",
     "angles are always in radians, so multiply degrees by 3.14159265/180"},
    {WORD_STATEMENT, "CHAIN", "write LOAD \"NAME\",8"},
    {WORD_FUNCTION, "INKEY$", "write GET A$"},
    {WORD_FUNCTION, "CHR STR LEFT RIGHT MID", "end the word with $"},
    {WORD_FUNCTION, "TAB SPC", "write its bracket with no space before it"},
    {WORD_FUNCTION, "INSTR", "compare MID$(A$,I,1) with the character in a FOR loop"},
    {WORD_FUNCTION, "STICK STRIG PADDLE PTRIG JOY PDL",
     "read the keys with GET A$, or the one that is held with PEEK(151)"},
    {WORD_FUNCTION, "RAND", "write INT(RND(1)*N)"},
    {WORD_FUNCTION, "CLOG", "write LOG(X)/LOG(10)"},
    {WORD_FUNCTION, "SCRN", "write PEEK(32768+40*Y+X)"},
    {WORD_VARIABLE, "PI", "set it first, with PI=3.14159265"},
    {WORD_VARIABLE, "TRUE FALSE", "write -1 for true and 0 for false"},
};

const BasicPitfalls commodore_pitfalls = {mistakes, COUNT_OF(mistakes), substitutes,
                                          COUNT_OF(substitutes)};
