#include "page/html_inline.h"

#include <stdio.h>
#include <string.h>

enum {
    LONGEST_STRUCK_TEXT = 2000,
    LONGEST_IN_LINE = 300, /* bytes of an element within a line, with any link */
    LONGEST_SMILEY = 3
};

/* From the end of the tag that the source is at, up to the one that closes it within `reach` bytes.
 * Empty if there is none. */
static Slice contents_of(const PageWriter *writer, const HtmlTag *tag, size_t reach)
{
    Slice contents = slice_limit(slice_skip(writer->source, tag->length), reach);
    for (Slice rest = contents; !tag->closes && rest.at < rest.end; rest.at++) {
        HtmlTag next = html_tag_read(&writer->page->vocabulary, rest);
        if (next.length > 0 && slice_equals(next.name, tag->name))
            return (Slice){rest.text, contents.at, next.closes ? rest.at : contents.at};
    }
    return slice_limit(contents, 0);
}

/* Text that is struck out has been taken back. Returns its length, or 0. In a string, <S> is
 * likelier to name a key. */
static size_t length_struck_out(const PageWriter *writer, const HtmlTag *tag)
{
    if (!html_tag_is_among(tag, " DEL S STRIKE ") ||
        (writer->in_string && ascii_is_upper(slice_peek(tag->name, 0))))
        return 0;
    Slice contents = contents_of(writer, tag, LONGEST_STRUCK_TEXT);
    return contents.end - contents.at;
}

/* A raised link or [1] marks a footnote. Returns its length, or 0. */
static size_t length_of_footnote_mark(const PageWriter *writer, const HtmlTag *tag)
{
    if (!html_tag_is_among(tag, " SUP "))
        return 0;
    Slice contents = contents_of(writer, tag, LONGEST_IN_LINE);
    bool is_mark = slice_is_at(contents, "<a ") || slice_is_at(contents, "[");
    return is_mark ? contents.end - contents.at : 0;
}

static bool follows_value(const PageWriter *writer)
{
    const Buffer *text = &writer->page->text;
    uint8_t last = text->size > 0 ? text->data[text->size - 1] : 0;
    return !writer->in_string && (ascii_is_upper(last) || ascii_is_digit(last) || last == ')');
}

static bool starts_value(uint8_t character)
{
    return ascii_is_upper(character) || ascii_is_digit(character) || character == '(';
}

static bool is_power(const PageWriter *writer, const HtmlTag *tag)
{
    if (!html_tag_is_among(tag, " SUP ") || !follows_value(writer))
        return false;
    Slice contents = contents_of(writer, tag, LONGEST_IN_LINE);
    contents = slice_skip(contents, slice_peek(contents, 0) == '-');
    size_t length = contents.end - contents.at;
    return length == 1 ? starts_value(slice_peek(contents, 0))
                       : length > 0 && slice_is_all(contents, ascii_is_digit);
}

/* A site that reads Markdown makes A<em>B</em>C of A*B*C. */
static bool is_product(const PageWriter *writer, const HtmlTag *tag)
{
    if (!html_tag_is_among(tag, " EM ") || !follows_value(writer))
        return false;
    Slice contents = contents_of(writer, tag, LONGEST_IN_LINE);
    uint8_t after =
        slice_peek((Slice){contents.text, contents.end, writer->source.end}, strlen("</em>"));
    return starts_value(slice_peek(contents, 0)) && (starts_value(after) || after == '-');
}

/* A forum makes a picture of the :P in X=1:PRINT, or of the 8) in A(8), and keeps those characters
 * as its `alt`. Empty for any other tag. */
static Slice smiley_of(const PageWriter *writer, const HtmlTag *tag)
{
    Slice rest = slice_limit(writer->source, html_tag_is_among(tag, " IMG ") ? tag->length : 0);
    while (rest.at < rest.end && !slice_is_at(rest, " alt=\""))
        rest.at++;
    Slice alt = slice_skip(rest, strlen(" alt=\""));
    size_t length = 0;
    while (length <= LONGEST_SMILEY && slice_peek(alt, length) > '"' &&
           slice_peek(alt, length) <= 'z')
        length++;
    bool is_smiley = length > 1 && length <= LONGEST_SMILEY && slice_peek(alt, length) == '"' &&
                     (is_one_of(slice_peek(alt, 0), ":;") || slice_peek(alt, length - 1) == ')');
    return slice_limit(alt, is_smiley ? length : 0);
}

static void replace(PageWriter *writer, size_t length, const char *text, bool is_guess,
                    const char *message)
{
    Span source = span_between(writer->source.at, writer->source.at + length);
    LIST_ADD(&writer->page->remarks, (PageRemark){source, is_guess, message});
    writer_replace(writer, length, text);
}

void html_inline_read(PageWriter *writer, const HtmlTag *tag, bool is_preformatted,
                      bool *in_product)
{
    size_t struck = length_struck_out(writer, tag), mark = length_of_footnote_mark(writer, tag);
    Slice smiley = smiley_of(writer, tag);
    if (struck > 0) {
        replace(writer, tag->length + struck, "", false,
                "this text is left out, since it is struck out");
    } else if (mark > 0) {
        replace(writer, tag->length + mark, "", false, "this footnote's mark is left out");
    } else if (smiley.at < smiley.end) {
        char text[LONGEST_SMILEY + 1] = "";
        memcpy(text, smiley.text + smiley.at, smiley.end - smiley.at);
        replace(writer, tag->length, text, false,
                "read this smiley as the characters that it was made of");
    } else if (is_power(writer, tag)) {
        replace(writer, tag->length, "^", true,
                "read the raised text as a power; but it may mark a footnote");
    } else if (*in_product && tag->closes && html_tag_is_among(tag, " EM ")) {
        writer_replace(writer, tag->length, "*");
        *in_product = false;
    } else if (!is_preformatted && is_product(writer, tag)) {
        replace(writer, tag->length, "*", true,
                "read the italics as text between two '*'; but they may only be italics");
        *in_product = true;
    } else if (writer->in_string && !tag->closes && html_tag_is_among(tag, " U ")) {
        replace(writer, tag->length, "", true,
                "left out the underlining; but it may stand for inverse video, or for SHIFT");
    } else {
        writer_replace(writer, tag->length, "");
    }
}
