/* Telling the edits that betray a scanner from those that would only hide a typist's slip. */
#ifndef REPAIR_TELLTALES_H
#define REPAIR_TELLTALES_H

#include "repair/draft.h"

/* Whether the edit only exchanges signs that people type for one another, such as ; and :. */
bool telltale_is_mistyped_sign(const Draft *draft, const Token *token);

/* Whether those are quotes, brackets or separators, which other languages use in other ways. */
bool telltale_is_foreign_sign(const Draft *draft, const Token *token);

/* Whether a person could have typed the token as it is printed, by a slip or in another BASIC's
 * way: A#2, THEM, PS for P$, 1D5. Nobody types P0KE, 1O or SC0RE. */
bool telltale_could_be_typed(const Draft *draft, const GlyphList *glyphs, const Token *token);

/* Whether it makes a colon of a number's last digit, as of the 5 in TO 125 NEXT. The author may
 * simply have forgotten the colon. */
bool telltale_takes_last_digit(const GlyphList *glyphs, const Token *token);

/* Whether it has only such look-alikes as most scanned pages have. */
bool telltale_is_common_misreading(const Draft *draft, const Token *token);

/* A rare misreading that a person could have typed may be the author's habit, as A() is in some
 * BASICs. This is how often the page has it; for any other edit it is 1. */
float telltale_times_as_habit(const Draft *draft, const GlyphList *glyphs, const Token *token);

/* Whether the edit is likelier to undo a scanner's work than a typist's. It may be so even where
 * the token could be typed. */
bool telltale_betrays_scanner(const Draft *draft, const Line *line, const Reading *reading,
                              const Token *token);

/* Whether the glyph is a capital that the reading has as a name, or that the program sets. */
bool telltale_is_variable(const Draft *draft, const Reading *reading, Glyph glyph);

/* Whether it is a sign that does away with the digit before it, as in reading 1002: as 100:. */
bool telltale_drops_last_digit(const GlyphList *glyphs, const Token *token);

/* Whether it is a number that was printed as a name, as S60 is, in a line that parses. */
bool telltale_is_name_for_number(const Line *line, const Token *token);

/* Whether glyphs `from` up to `to` have junk outside strings, or small letters among capitals. */
bool telltale_has_foreign_marks(const Line *line, size_t from, size_t to);

#endif
