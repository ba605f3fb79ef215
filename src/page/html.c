#include "page/html.h"

#include <stdio.h>

#include "page/html_inline.h"

enum {
    LONGEST_FLOWING_ROW = 256,
    CLOSER_SIZE = 16,
    HASH_FACTOR = 131
};

static const char PREFORMATTED_TAGS[] =
    " LISTING NOWIKI PLAINTEXT PRE SYNTAXHIGHLIGHT TEXTAREA XMP ";
static const char LITERAL_TAGS[] = " NOWIKI SYNTAXHIGHLIGHT TEXTAREA XMP ";
static const char PARAGRAPH_TAGS[] = " P DIV ";

/* Case counts, so that a page's </select> does not make a tag of "PRESS <SELECT>". */
static size_t slot_of(Slice name)
{
    size_t slot = 0;
    for (; name.at < name.end; name.at++)
        slot = (slot * HASH_FACTOR + slice_peek(name, 0)) % HTML_NAME_SLOTS;
    return slot;
}

void html_start(HtmlReader *reader, const Vocabulary *vocabulary, Slice source)
{
    for (; source.at < source.end; source.at++) {
        if (!slice_is_at(source, "</"))
            continue;
        HtmlTag tag = html_tag_read(vocabulary, source);
        reader->is_closed[slot_of(tag.name)] |= tag.length > 0;
    }
}

/* As <S> is in "<S>TART": the string ends in this row, with no closing tag in it or just after. */
static bool is_alone_in_string(Slice rest)
{
    while (rest.at < rest.end && !is_line_end(slice_peek(rest, 0)) && !slice_is_at(rest, "</") &&
           slice_peek(rest, 0) != '"')
        rest.at++;
    if (slice_peek(rest, 0) != '"')
        return false;
    while (rest.at < rest.end && !is_line_end(slice_peek(rest, 0)) && slice_peek(rest, 0) != '<')
        rest.at++;
    return !slice_is_at(rest, "</");
}

static bool is_markup(const HtmlReader *reader, const HtmlTag *tag, const PageWriter *writer)
{
    if (tag->closes || tag->has_quoted_value)
        return true;
    bool may_name_key = writer->in_string && !tag->has_attributes &&
                        ascii_is_upper(slice_peek(tag->name, 0)) && !html_tag_is_among(tag, " BR ");
    if (reader->is_closed[slot_of(tag->name)])
        return !may_name_key ||
               !is_alone_in_string(slice_limit(writer->source, LONGEST_FLOWING_ROW));
    return tag->role != TAG_OTHER && !may_name_key;
}

/* ---- Tags ---- */

static void replace_up_to(PageWriter *writer, Slice after, const char *text)
{
    writer_replace(writer, after.at - writer->source.at, text);
}

/* As in a browser, what is never closed runs to the end. */
static void drop_through(PageWriter *writer, const char *closer)
{
    Slice slice = writer->source;
    while (slice.at < slice.end && !slice_is_at(slice, closer))
        slice.at++;
    while (slice.at < slice.end && slice_peek(slice, 0) != '>')
        slice.at++;
    replace_up_to(writer, slice_skip(slice, 1), "");
}

static void drop_hidden(PageWriter *writer, const HtmlTag *tag)
{
    char closer[CLOSER_SIZE];
    snprintf(closer, sizeof closer, "</%.*s", (int)(tag->name.end - tag->name.at),
             tag->name.text + tag->name.at);
    drop_through(writer, closer);
}

static bool has_written_bare_number(const PageWriter *writer)
{
    const char *text = buffer_text(&writer->page->text);
    size_t at = writer->page->text.size, digits = 0;
    for (; at > 0 && (ascii_is_digit(text[at - 1]) || is_blank(text[at - 1])); at--)
        digits += ascii_is_digit(text[at - 1]);
    return digits > 0 && at > 0 && is_line_end(text[at - 1]);
}

/* The cells of a table's row stay in one row, even if each is a paragraph. A cell that is a column
 * of numbers ends its row. */
static void read_cell_edge(HtmlReader *reader, PageWriter *writer, const HtmlTag *tag)
{
    Slice after = slice_skip_spaces(slice_skip(writer->source, tag->length));
    HtmlTag next = html_tag_read(&writer->page->vocabulary, after);
    if (html_tag_is_among(&next, PARAGRAPH_TAGS) && !next.closes && !tag->closes)
        after = slice_skip(after, next.length);
    bool ends_column = reader->has_break_in_cell && has_written_bare_number(writer);
    replace_up_to(writer, after, ends_column ? "\n" : " ");
    reader->has_break_in_cell = false;
}

static void read_block_edge(HtmlReader *reader, PageWriter *writer, const HtmlTag *tag)
{
    Slice after = slice_skip(writer->source, tag->length);
    if (html_tag_is_among(tag, PARAGRAPH_TAGS) && tag->closes &&
        slice_is_at(slice_skip_spaces(after), "</td")) {
        replace_up_to(writer, slice_skip_spaces(after), "");
        return;
    }
    if (html_tag_is_among(tag, PREFORMATTED_TAGS))
        reader->is_preformatted = !tag->closes;
    reader->is_literal = html_tag_is_among(tag, LITERAL_TAGS) && !tag->closes;
    reader->has_break_in_cell = html_tag_is_among(tag, " BR ");
    reader->is_in_paragraph = html_tag_is_among(tag, " BR P ") && !tag->closes;
    after = slice_skip(after, slice_peek(after, 0) == '\r');
    replace_up_to(writer, slice_skip(after, slice_peek(after, 0) == '\n'), "\n");
}

static bool read_tag(HtmlReader *reader, PageWriter *writer)
{
    Slice here = writer->source;
    HtmlTag tag = html_tag_read(&writer->page->vocabulary, here);
    if (reader->is_literal && !(tag.closes && html_tag_is_among(&tag, LITERAL_TAGS)))
        return false;

    bool is_comment = slice_is_at(here, "<!--");
    if (is_comment || slice_is_at(here, "<!DOCTYPE") || slice_is_at(here, "<?XML")) {
        drop_through(writer, is_comment ? "-->" : ">");
        return true;
    }

    if (tag.length == 0 || !is_markup(reader, &tag, writer))
        return false;
    if (tag.role == TAG_BLOCK)
        read_block_edge(reader, writer, &tag);
    else if (tag.role == TAG_CELL)
        read_cell_edge(reader, writer, &tag);
    else if (tag.role == TAG_HIDDEN && !tag.closes)
        drop_hidden(writer, &tag);
    else
        html_inline_read(writer, &tag, reader->is_preformatted, &reader->in_product);
    return true;
}

/* ---- The ends of the source's rows ---- */

static Slice next_row(Slice line_end)
{
    return slice_skip_blanks(slice_skip(line_end, slice_is_at(line_end, "\r\n") ? 2 : 1));
}

static bool is_numbered_line(const Vocabulary *vocabulary, Slice row)
{
    size_t digits = slice_count(row, ascii_is_digit);
    Slice statement = slice_skip_blanks(slice_skip(row, digits));
    bool carries_on = trait_is_at(vocabulary, statement, TRAIT_BEFORE_STATEMENT) ||
                      word_alone_at(vocabulary, statement).role == WORD_CONNECTIVE;
    return digits > 0 && !carries_on &&
           (is_letter(slice_peek(statement, 0)) || slice_peek(statement, 0) == '?');
}

/* Careless pages leave a listing's rows with no tags, so a tag must come before any blank row or
 * line of BASIC. */
static void search_for_row_tag(HtmlReader *reader, const Vocabulary *vocabulary, Slice slice)
{
    size_t end = slice_skip(slice, LONGEST_FLOWING_ROW).at;
    reader->is_flowing = false;
    while (slice.at < end && !reader->is_flowing) {
        bool ends_row = is_line_end(slice_peek(slice, 0));
        slice = ends_row ? next_row(slice) : slice_skip(slice, 1);
        if (ends_row && (slice_peek(slice, 0) < ' ' || is_numbered_line(vocabulary, slice)))
            break;
        reader->is_flowing = slice_is_at(slice, "<br") || slice_is_at(slice, "</p>");
    }
    reader->searched_to = slice.at;
}

/* Where tags end the rows, the end of a row of the source is only a space. */
static bool read_line_end(HtmlReader *reader, PageWriter *writer)
{
    if (reader->is_preformatted || !reader->is_in_paragraph || writer_is_at_row_start(writer))
        return false;
    if (writer->source.at >= reader->searched_to)
        search_for_row_tag(reader, &writer->page->vocabulary, writer->source);
    if (reader->is_flowing)
        replace_up_to(writer, next_row(writer->source), " ");
    return reader->is_flowing;
}

bool html_read(HtmlReader *reader, PageWriter *writer)
{
    uint8_t character = slice_peek(writer->source, 0);
    if (character == '<')
        return read_tag(reader, writer);
    return is_line_end(character) && read_line_end(reader, writer);
}
