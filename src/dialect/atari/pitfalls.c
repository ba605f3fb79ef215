/* What authors get wrong in Atari BASIC. See also check/common_mistakes.c. */
#include "dialect/describing.h"

#define NO_PRINT_AT "PRINT takes no place in Atari BASIC; write POSITION column,row before it"

static const BasicMistake mistakes[] = {
    /* Input */
    {"statement", "'INPUT' string [';' | ','] ignored", MISTAKE_PLAIN,
     "INPUT takes no prompt in Atari BASIC; print it first, as in PRINT \"NAME\";:INPUT A$"},
    {"statement", "'READ' (number-target | text-target) {',' (number-target | text-target)}",
     MISTAKE_PLAIN,
     "READ cannot fill an array element, or anything else with a subscript; read into a plain "
     "variable first, as in READ X:A(I)=X"},
    {"statement",
     "'INPUT' [channel (',' | ';')] (number-target | text-target) {',' (number-target | "
     "text-target)}",
     MISTAKE_PLAIN,
     "INPUT cannot fill an array element, or anything else with a subscript; use a plain variable "
     "first, as in INPUT X:A(I)=X"},
    {"statement", "('GET' channel | 'LOCATE' pair) ',' set-array subscripts", MISTAKE_PLAIN,
     "GET and LOCATE cannot fill an array element; use a plain variable first, as in GET "
     "#1,X:A(I)=X"},
    {"statement", "'GET' [channel ','] set-text-variable", MISTAKE_PLAIN,
     "GET reads a number from a channel; for a key, write OPEN #1,4,0,\"K:\" once, and then GET "
     "#1,K:A$=CHR$(K)"},
    {"statement", "'GET' set-variable", MISTAKE_PLAIN,
     "GET needs a channel; for a key, write OPEN #1,4,0,\"K:\" once, and then GET #1,K"},
    {"statement", "'OPEN' (number ',' | text) ignored", MISTAKE_LIKE_DAMAGE,
     "OPEN needs a # and four operands in Atari BASIC, as in OPEN #1,4,0,\"D:NAME\"; mode 4 reads "
     "and 8 writes"},
    {"statement", "'CLOSE' [number]", MISTAKE_LIKE_DAMAGE,
     "CLOSE needs a # and a channel, as in CLOSE #1"},

    /* Strings and arrays */
    {"dimension", "dim-text-variable '(' number ',' number {',' number} ')'", MISTAKE_PLAIN,
     "Atari BASIC has no arrays of strings; keep them in one long string, as in DIM A$(N*L), with "
     "the Ith at A$(I*L-L+1,I*L)"},
    {"dimension", "set-text-variable", MISTAKE_LIKE_DAMAGE,
     "DIM needs the string's greatest length, as in DIM A$(20)"},
    {"dimension", "set-variable", MISTAKE_LIKE_DAMAGE,
     "DIM is only for arrays and strings, and needs a size, as in DIM A(10); a plain number needs "
     "none"},
    {"subscripts", "condition ',' condition ',' condition {',' condition} ')'", MISTAKE_PLAIN,
     "an array has at most two subscripts in Atari BASIC; fold the others into one, as in "
     "A(X,Y*10+Z)"},
    {"text", "(string | text-variable ['(' subscripts] | text-function) ('+' | '&') text",
     MISTAKE_PLAIN,
     "Atari BASIC cannot join strings with + or &; add to the end of one with A$(LEN(A$)+1)=B$, or "
     "PRINT them with ; between"},
    {"value", "(string | text-variable) '+' number", MISTAKE_PLAIN,
     "a number cannot be added to a string; PRINT the two with ; between, as in PRINT \"X=\";X"},
    {"assignment", "text-target '=' text '+' number", MISTAKE_PLAIN,
     "a number cannot be added to a string; add its digits to the end with A$(LEN(A$)+1)=STR$(X)"},
    {"operand", "variable '%' | integer-array subscripts", MISTAKE_PLAIN,
     "Atari BASIC has no integer variables; leave out the %"},
    {"number-target", "set-variable '%' | integer-array subscripts", MISTAKE_PLAIN,
     "Atari BASIC has no integer variables; leave out the %"},
    {"dimension", "integer-array subscripts", MISTAKE_PLAIN,
     "Atari BASIC has no integer arrays; leave out the %"},
    {"statement", "('FOR' for-variable | 'NEXT' next-variable) '%' ignored", MISTAKE_PLAIN,
     "Atari BASIC has no integer variables; leave out the %"},
    {"statement",
     "('PRINT' | '?') [channel (',' | ';')] {',' | ';' | value (',' | ';')} value value "
     "{',' | ';' | value}",
     MISTAKE_LIKE_DAMAGE,
     "Atari BASIC needs a ; or a comma between the items of PRINT, as in PRINT \"SCORE \";S"},

    /* Names */
    {"statements", "implied-let word (number-target '=' number | text-target '=' text) more",
     MISTAKE_LIKE_DAMAGE,
     "a name cannot have a space in it; write it as one word, as in HIGHSCORE=5"},

    /* Loops and jumps */
    {"statement", "'NEXT' next-variable ',' next-variable {',' next-variable}", MISTAKE_PLAIN,
     "NEXT takes one variable in Atari BASIC; write NEXT J:NEXT I"},
    {"statement", "'NEXT'", MISTAKE_PLAIN,
     "NEXT needs the name of its loop's variable in Atari BASIC, as in NEXT I"},
    {"statements", "'IF' condition 'GOTO' jump more", MISTAKE_PLAIN,
     "IF needs THEN in Atari BASIC; write IF ... THEN and the line's number"},
    {"statements", "'IF' condition 'THEN' word more", MISTAKE_LIKE_DAMAGE,
     "only a plain line number can stand alone after THEN; to compute one, write THEN GOTO"},
    {"statements", "'IF' text 'THEN' (line more | statements)", MISTAKE_LIKE_DAMAGE,
     "a string is no condition in Atari BASIC; compare it, as in IF A$<>\"\" THEN"},
    {"statements", "'IF' condition 'THEN' end", MISTAKE_LIKE_DAMAGE,
     "nothing follows THEN; all that depends on an IF must stand on its line"},
    {"statements", "':' (statements | end)", MISTAKE_PLAIN,
     "Atari BASIC allows no empty statement; take out the extra colon"},
    {"statements", "last-colon end", MISTAKE_PLAIN,
     "Atari BASIC refuses a line that ends in a colon; take it out, or add the statement that was "
     "to follow"},
    {"statement", "'RUN' line", MISTAKE_PLAIN,
     "RUN takes no line number in Atari BASIC; write CLR:GOTO and the number"},

    /* Comparisons */
    {"inequality", "'=<'", MISTAKE_PLAIN, "Atari BASIC does not know =<; write <="},
    {"inequality", "'=>'", MISTAKE_PLAIN, "Atari BASIC does not know =>; write >="},
    {"inequality", "'><'", MISTAKE_PLAIN, "Atari BASIC does not know ><; write <>"},
    {"inequality", "'<' ('>' | '=') | '>' '='", MISTAKE_LIKE_DAMAGE,
     "Atari BASIC allows no space within <>, <= or >=; take it out"},

    /* The screen */
    {"statement", "'SET' spaced 'COLOR' ignored", MISTAKE_UNNOTICED,
     "SETCOLOR is one word; take out the space"},
    {"statement", "'DRAW' spaced 'TO' ignored", MISTAKE_UNNOTICED,
     "DRAWTO is one word; take out the space"},
    {"statement", "'LOCATE' pair", MISTAKE_LIKE_DAMAGE,
     "LOCATE reads the screen in Atari BASIC; to move the cursor, write POSITION column,row"},
    {"statement", "'PLOT' pair 'TO' pair {'TO' pair}", MISTAKE_PLAIN,
     "PLOT draws one point; for a line, write PLOT X,Y:DRAWTO X2,Y2"},
    {"statement", "('PRINT' | '?') 'AT' numeral ',' numeral ';' ignored", MISTAKE_PLAIN,
     NO_PRINT_AT},
    {"statement", "('PRINT' | '?') ('@' | 'AT') number ',' ignored", MISTAKE_LIKE_DAMAGE,
     NO_PRINT_AT},
};

static const BasicSubstitute substitutes[] = {
    {WORD_STATEMENT, "CLS HOME", "clear the screen with PRINT CHR$(125)"},
    {WORD_STATEMENT, "HTAB VTAB", "move the cursor with POSITION column,row"},
    {WORD_STATEMENT, "INVERSE NORMAL FLASH", "type the text itself in inverse video"},
    {WORD_STATEMENT, "TEXT", "write GRAPHICS 0"},
    {WORD_STATEMENT, "SCREEN MODE GR HGR", "choose a mode with GRAPHICS"},
    {WORD_STATEMENT, "PSET PRESET SET RESET HPLOT", "draw a point with COLOR and PLOT"},
    {WORD_STATEMENT, "COLOUR INK PAPER BORDER",
     "set a colour with SETCOLOR register,hue,luminance"},
    {WORD_STATEMENT, "GO", "write GOTO or GOSUB"},
    {WORD_STATEMENT, "DRAW HLIN VLIN", "draw a line with PLOT and DRAWTO"},
    {WORD_STATEMENT, "LINE",
     "draw a line with PLOT and DRAWTO, and read a line of text with INPUT"},
    {WORD_STATEMENT, "CIRCLE", "draw it with SIN, COS and DRAWTO in a FOR loop"},
    {WORD_STATEMENT, "PAINT FILLTO", "fill a shape with XIO 18,#6,0,0,\"S:\""},
    {WORD_STATEMENT, "BEEP", "write PRINT CHR$(253);"},
    {WORD_STATEMENT, "PLAY", "play each note with SOUND"},
    {WORD_STATEMENT, "RANDOMIZE", "leave it out, since RND is different in every run"},
    {WORD_STATEMENT, "DEF", "write the formula out, or put it in a subroutine"},
    {WORD_STATEMENT, "SYS CALL", "call machine code with X=USR(address), and start it with PLA"},
    {WORD_STATEMENT, "WAIT", "wait with a line such as 100 IF PEEK(764)=255 THEN 100"},
    {WORD_STATEMENT, "CATALOG DIRECTORY DIR FILES",
     "read the directory after OPEN #1,6,0,\"D:*.*\""},
    {WORD_STATEMENT, "KILL SCRATCH DELETE", "delete a file with XIO 33,#1,0,0,\"D:NAME\""},
    {WORD_STATEMENT, "RENAME", "rename a file with XIO 32,#1,0,0,\"D:OLD,NEW\""},
    {WORD_STATEMENT, "CHAIN DLOAD", "write RUN \"D:NAME\""},
    {WORD_STATEMENT, "MERGE", "write ENTER \"D:NAME\""},
    {WORD_STATEMENT, "RESUME", "go on with GOTO, and set TRAP again"},
    {WORD_STATEMENT, "EXIT", "leave a loop with POP:GOTO and a line's number"},
    {WORD_STATEMENT, "MOVE", "copy the bytes with PEEK and POKE in a FOR loop"},
    {WORD_STATEMENT, "BGET BPUT", "read or write each byte with GET or PUT"},
    {WORD_FUNCTION, "LEFT$", "write A$(1,N) for the first N characters"},
    {WORD_FUNCTION, "RIGHT$", "write A$(LEN(A$)-N+1) for the last N characters"},
    {WORD_FUNCTION, "MID$", "write A$(FIRST,LAST) for a part of a string"},
    {WORD_FUNCTION, "CHR STR", "end the word with $"},
    {WORD_FUNCTION, "INSTR", "compare A$(I,I) with the character in a FOR loop"},
    {WORD_FUNCTION, "INKEY$",
     "PEEK(764) is the last key's code, or 255 for none; GET #1,K waits for a key after OPEN "
     "#1,4,0,\"K:\""},
    {WORD_FUNCTION, "TAB SPC", "move the cursor with POSITION column,row, or with POKE 85,column"},
    {WORD_FUNCTION, "POS", "write PEEK(85)"},
    {WORD_FUNCTION, "TAN", "write SIN(X)/COS(X)"},
    {WORD_FUNCTION, "RAND", "write INT(RND(0)*N)"},
    {WORD_FUNCTION, "PDL", "write PADDLE"},
    {WORD_FUNCTION, "JOY", "write STICK(0)"},
    {WORD_FUNCTION, "SCRN", "read a point with LOCATE X,Y,C"},
    {WORD_FUNCTION, "VARPTR", "write ADR for a string"},
    {WORD_VARIABLE, "PI", "set it first, with PI=3.14159265"},
    {WORD_VARIABLE, "TI TI$ TIME$ TIMER",
     "the clock is PEEK(20)+256*PEEK(19), in sixtieths of a second"},
    {WORD_VARIABLE, "TRUE FALSE", "write 1 for true and 0 for false"},
    {WORD_VARIABLE, "ERROR ERR ERL",
     "catch errors with TRAP and a line's number; PEEK(195) is then the error"},
    {WORD_VARIABLE, "RND", "for a random number, write RND(0)"},
};

const BasicPitfalls atari_pitfalls = {mistakes, COUNT_OF(mistakes), substitutes,
                                      COUNT_OF(substitutes)};
