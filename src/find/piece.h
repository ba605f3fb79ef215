/* A piece is a row of the page, or a part of one, that may belong to a listing. */
#ifndef FIND_PIECE_H
#define FIND_PIECE_H

#include "find/line_number.h"
#include "find/prose.h"
#include "page/page.h"

enum {
    PIECES_MAX = 400000
};

typedef enum {
    PIECE_LINE,        /* a row that starts with a number and a statement */
    PIECE_MAYBE_LINE,  /* a number in mid-row or before something odd, which fits the order */
    PIECE_LONE_NUMBER, /* one of a column of numbers, whose statements come after the column */
    PIECE_CONTINUATION /* may carry on the line before it */
} PieceKind;

/* What lies between a piece and the one before. */
typedef enum {
    GAP_NONE,
    GAP_NEW_ROW, /* and perhaps one blank row, on a page that has one after nearly every row */
    GAP_BLANK_ROWS,
    GAP_PROSE
} Gap;

/* What ties a line to the lines before it, where prose lies between. */
typedef enum {
    SEAM_NONE,   /* there is no prose, or the text says that the listing goes on */
    SEAM_LIKELY, /* the step of its numbers, or a jump */
    SEAM_GUESSED /* only that its number is higher */
} Seam;

/* Its spans are in the page's text. */
typedef struct {
    Span whole;           /* with its number, and any checksum before that */
    LineNumber number;    /* a continuation may have one too, that did not fit */
    Span checksum_remark; /* a ":rem 123" just after `whole` */
    uint32_t program;
    uint16_t indent, width, trailing; /* of its row: blanks, the row up to its last mark, blanks */
    PieceKind kind;
    Gap gap;
    Seam seam;
    TextKind text_kind;
    bool follows_blank_row, follows_page_break;
    bool is_in_code_block;
    bool is_under_numbers; /* a continuation that has statements for a column of numbers */
    bool has_prose_before, has_prose_after; /* in its row */
    bool is_by_assembly;                    /* the row before or after it is assembly language */
    bool may_be_garbled_line;               /* see find/garbled_row.h */
    bool has_missing_number; /* of such a row: the one that the lines around it lack */
    bool is_moved;           /* the end of a line, which a scanner has put elsewhere */
    bool lacks_comma;        /* before it, in DATA */
    bool is_after_splice;    /* a patch put it after a piece that is elsewhere on the page */
} Piece;

typedef LIST_OF(Piece) PieceList;

static inline Span piece_body(const Piece *piece)
{
    return span_between(span_end(piece->number.text), span_end(piece->whole));
}

/* Its body, without the blanks after the number. */
static inline Slice piece_statements(const Page *page, const Piece *piece)
{
    return slice_skip_blanks(page_slice(page, piece_body(piece)));
}

static inline bool piece_is_head(const Piece *piece)
{
    return piece->kind != PIECE_CONTINUATION;
}

/* Whether it starts a line, with nothing before it in its row. */
static inline bool piece_starts_row(const Piece *piece)
{
    return piece_is_head(piece) && piece->gap != GAP_NONE && !piece->has_prose_before;
}

static inline bool piece_has_checksum_letters(const Piece *piece)
{
    return piece_is_head(piece) && piece->number.text.offset > piece->whole.offset;
}

static inline size_t piece_end(const Piece *piece)
{
    return span_end(piece->whole) + piece->checksum_remark.length;
}

/* Whether nothing, not even a space, parts it from the piece before it. There must be one. */
static inline bool piece_is_glued(const Piece *piece)
{
    return piece_end(piece - 1) == piece->whole.offset;
}

/* The first head after `piece`, or `end`. */
const Piece *piece_next_head(const Piece *piece, const Piece *end);

/* The last head of a list that is not empty, or else its first piece. */
const Piece *pieces_last_head(const PieceList *pieces);

/* Whether it starts with a number, and not just with a short word, as THE NEXT CHAPTER does. */
bool piece_may_be_numbered(const Page *page, const Piece *piece);

/* Whether a line is written in small letters. */
bool piece_is_lower_case(const Page *page, const Piece *piece);

#endif
