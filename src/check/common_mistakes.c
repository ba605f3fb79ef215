#include "check/common_mistakes.h"

#include "base/compiler.h"

#define ARGUMENTS " '(' (condition | text) {',' (condition | text)} ')'"
#define NO_TIMES "a product needs its *, as in 2*X or 2*(X+1)"
#define TAKES_NUMBER "this function takes a number, not a string; take the string's VAL or ASC"
#define NO_COMMENT                                                                                 \
    "only REM starts a remark, and after a statement it needs a colon before it, as in X=1:REM "   \
    "ONE"

const BasicMistake common_mistakes[] = {
    /* Other BASICs' words */
    {"more", "'ELSE' (line more | statements)", MISTAKE_UNNOTICED,
     "this BASIC has no ELSE; end the line with a GOTO past the other case, and put that on the "
     "next line"},
    {"statement", "'END' 'IF'", MISTAKE_PLAIN,
     "this BASIC has no END IF; put all that depends on an IF on its line, or jump over it with "
     "GOTO"},
    {"statement", "('PRINT' | '?') 'USING' string ignored", MISTAKE_UNNOTICED,
     "this BASIC has no PRINT USING; round with INT(X*100+0.5)/100, and pad the result of STR$ "
     "with spaces"},
    {"statement", "'ON' 'ERROR' 'GOTO' line", MISTAKE_PLAIN,
     "this BASIC has no ON ERROR; test for the cause of the error beforehand"},
    {"statement", "lacked-statement ignored", MISTAKE_UNNOTICED, NULL},
    {"operand", "lacked-function" ARGUMENTS, MISTAKE_PLAIN, NULL},
    {"text", "lacked-function" ARGUMENTS, MISTAKE_PLAIN, NULL},
    {"statement", "lacked-function" ARGUMENTS " '=' text", MISTAKE_PLAIN, NULL},

    /* Other languages' notations */
    {"computed", "other-base operations", MISTAKE_PLAIN, NULL},
    {"term", "other-base", MISTAKE_PLAIN, NULL},
    {"term", "numeral adjoining double-exponent", MISTAKE_LIKE_DAMAGE,
     "this BASIC has no double precision; write an exponent with E, as in 1E5"},
    {"computed", "bare-hexadecimal operations", MISTAKE_LIKE_DAMAGE, NULL},
    {"term", "bare-hexadecimal", MISTAKE_LIKE_DAMAGE, NULL},
    {"operator", "'MOD' | '%'", MISTAKE_UNNOTICED,
     "this BASIC has no operator for the remainder; write A-B*INT(A/B)"},
    {"operator", "'DIV' | '\\'", MISTAKE_UNNOTICED,
     "this BASIC has no division of whole numbers; write INT(A/B)"},
    {"operator", "'XOR' | 'EXOR'", MISTAKE_UNNOTICED,
     "this BASIC has no XOR; for two conditions, write (A<>0)<>(B<>0)"},
    {"operator", "'**'", MISTAKE_PLAIN, "the sign for a power is ^, not **"},
    {"operator", "'&&' | '||'", MISTAKE_PLAIN, "write AND in place of &&, and OR in place of ||"},
    {"operator", "'<<' | '>>'", MISTAKE_PLAIN,
     "this BASIC cannot shift bits; multiply or divide by a power of 2"},
    {"operator", "'&' | '!'", MISTAKE_LIKE_DAMAGE, "this BASIC has no & or ! to work on bits"},
    {"inequality", "'=='", MISTAKE_PLAIN, "one = is enough to compare, as in IF A=1 THEN"},
    {"inequality", "'!='", MISTAKE_PLAIN, "the sign for \"is not\" is <>, not !="},
    {"inequality", "'#'", MISTAKE_LIKE_DAMAGE, "the sign for \"is not\" is <>, not #"},
    {"assignment", "number-target (('+=' | '-=' | '*=' | '/=') number | '++' | '--')",
     MISTAKE_PLAIN, "this BASIC has no short way to change a variable; name it again, as in X=X+1"},
    {"operand", "variable '[' condition {',' condition} ']'", MISTAKE_LIKE_DAMAGE,
     "subscripts stand in round brackets, as in A(1)"},
    {"number-target", "set-variable '[' condition {',' condition} ']'", MISTAKE_LIKE_DAMAGE,
     "subscripts stand in round brackets, as in A(1)"},
    {"text", "single-quoted", MISTAKE_LIKE_DAMAGE,
     "a string stands in double quotes, as in \"HELLO\""},
    {"more", "(apostrophe | '//' | '!') prose end", MISTAKE_PLAIN, NO_COMMENT},
    {"statements", "(apostrophe | '//' | '!' | '#' | ';') prose end", MISTAKE_PLAIN, NO_COMMENT},
    {"more", "rem remark end", MISTAKE_LIKE_DAMAGE, NO_COMMENT},

    /* Slips */
    {"statement", "missing-let assignment", MISTAKE_PLAIN, NULL},
    {"assignment", "number-target '=' text", MISTAKE_LIKE_DAMAGE,
     "a string cannot go into a numeric variable; end the name with $, or take the string's VAL"},
    {"assignment", "number-target '=' numeral ',' numeral {',' numeral}", MISTAKE_LIKE_DAMAGE,
     "a number has no commas in it; write 10000, or 1.5 with a point"},
    {"assignment", "text-target '=' number", MISTAKE_LIKE_DAMAGE,
     "a number cannot go into a string variable; put it in STR$( ), or in quotes"},
    {"condition",
     "(text (inequality | '=') number | term (inequality | '=') text) {(operator | '=') term}",
     MISTAKE_LIKE_DAMAGE,
     "a string cannot be compared with a number; use VAL or ASC on the string, or put the number "
     "in quotes"},
    {"statements", "'IF' text '=' text ('OR' | 'AND') string 'THEN' ignored", MISTAKE_PLAIN,
     "each side of OR or AND is a whole comparison, as in IF A$=\"Y\" OR A$=\"N\" THEN"},
    {"term", "(numeral | '(' condition ')') '(' condition ')'", MISTAKE_PLAIN, NO_TIMES},
    {"term", "numeral adjoining (variable | number-function)", MISTAKE_LIKE_DAMAGE, NO_TIMES},
    {"operand", "'RND'", MISTAKE_PLAIN, "RND needs a number in brackets, as in RND(1)"},
    {"operand", "function-of-number '(' ')'", MISTAKE_LIKE_DAMAGE,
     "this function needs a number in its brackets, as in RND(1)"},
    {"operand", "function-of-number '(' text ')'", MISTAKE_LIKE_DAMAGE, TAKES_NUMBER},
    {"text", "function-of-number '(' text ')'", MISTAKE_LIKE_DAMAGE, TAKES_NUMBER},
    {"operand", "function-of-text '(' condition ')'", MISTAKE_LIKE_DAMAGE,
     "this function takes a string, not a number; end the name with $, or put the number in "
     "STR$( )"},
    {"operand", "function-word term", MISTAKE_LIKE_DAMAGE,
     "a function needs brackets round its operand, as in INT(X)"},
    {"statement", "'FOR' set-array subscripts '=' ignored", MISTAKE_PLAIN,
     "FOR must count in a plain variable, not in an element of an array"},
    {"statement", "'ON' condition 'THEN' ignored", MISTAKE_PLAIN,
     "ON takes GOTO or GOSUB, not THEN, as in ON N GOTO 100,200"},
    {"statement", "'GO' 'SUB' jump", MISTAKE_LIKE_DAMAGE, "GOSUB is one word; take out the space"},
    {"statement", "'GOSUB' line '(' [condition {',' condition}] ')'", MISTAKE_UNNOTICED,
     "GOSUB takes no brackets and passes no values; set variables before it"},
    {"statement", "number-function", MISTAKE_PLAIN,
     "a function cannot stand alone; give its value to a variable, as in X=USR(1536)"},
    {"statement", "('INPUT' | 'READ') '(' (number-target | text-target) ignored", MISTAKE_PLAIN,
     "INPUT and READ take their variables without brackets, as in INPUT X"},
    {"statement", "'RETURN' line", MISTAKE_LIKE_DAMAGE,
     "RETURN takes no line number; it always goes back to the statement after the GOSUB"},
    {"statements", "'IF' condition statement more", MISTAKE_LIKE_DAMAGE,
     "IF needs THEN after its condition"},
    {"operations", "('+' | '-' | '*' | '/') text", MISTAKE_LIKE_DAMAGE,
     "a string cannot be used in arithmetic; take its VAL, or PRINT it after a ;"},
};

const size_t common_mistake_count = COUNT_OF(common_mistakes);

const BasicSubstitute common_substitutes[] = {
    {WORD_STATEMENT, "WHILE WEND REPEAT UNTIL DO LOOP", "make the loop with IF and GOTO"},
    {WORD_STATEMENT, "ELSE",
     "end the line with a GOTO past the other case, and put that on the next line"},
    {WORD_STATEMENT, "ENDIF",
     "put all that depends on an IF on its line, or jump over it with GOTO"},
    {WORD_STATEMENT, "PROC ENDPROC EXEC SUB",
     "call a subroutine with GOSUB, and end it with RETURN"},
    {WORD_STATEMENT, "SELECT CASE", "choose with ON N GOTO, or with an IF for each case"},
    {WORD_STATEMENT, "SWAP", "write T=A:A=B:B=T"},
    {WORD_STATEMENT, "DPOKE DOKE",
     "POKE the two bytes, as in H=INT(V/256):POKE A,V-256*H:POKE A+1,H"},
    {WORD_STATEMENT, "PAUSE SLEEP DELAY", "wait with an empty loop, as in FOR T=1 TO 500:NEXT T"},
    {WORD_STATEMENT, "DEFINT DEFSNG DEFDBL DEFSTR OPTION", "leave it out"},
    {WORD_STATEMENT, "CLEAR", "CLR clears the variables, and PRINT \"{CLEAR}\" the screen"},
    {WORD_FUNCTION, "DPEEK DEEK", "write PEEK(A)+256*PEEK(A+1)"},
    {WORD_FUNCTION, "SQRT", "write SQR"},
    {WORD_FUNCTION, "LN", "write LOG"},
    {WORD_FUNCTION, "FIX TRUNC", "write SGN(X)*INT(ABS(X))"},
    {WORD_FUNCTION, "ROUND CINT", "write INT(X+0.5)"},
    {WORD_FUNCTION, "FRAC", "write X-INT(X)"},
    {WORD_FUNCTION, "MIN MAX", "compare the numbers with IF"},
    {WORD_FUNCTION, "MOD", "write A-B*INT(A/B)"},
    {WORD_FUNCTION, "STRING$ SPACE$", "repeat the character with a FOR loop"},
    {WORD_FUNCTION, "HEX$", "work out the digits by dividing by 16"},
};

const size_t common_substitute_count = COUNT_OF(common_substitutes);
