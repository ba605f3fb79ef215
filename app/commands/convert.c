#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "commands/commands.h"
#include "commands/convert_mlx.h"
#include "export/disk.h"
#include "export/page.h"
#include "host/terminal.h"
#include "host/words.h"
#include "reading/findings.h"
#include "reading/places.h"
#include "reading/scan_places.h"
#include "reading/scan_text.h"

static const Word format_words[] = {
    {".txt", TYPEIN_FORMAT_TXT},
    {".lst", TYPEIN_FORMAT_LST},
    {".bas", TYPEIN_FORMAT_BAS},
    {".prg", TYPEIN_FORMAT_PRG},
    {".atr", TYPEIN_FORMAT_ATR},
    {".d64", TYPEIN_FORMAT_D64},
    {0},
};

static bool is_standard_output(const char *path)
{
    return strcmp(path, "-") == 0;
}

static bool is_page(const char *path)
{
    return strcasecmp(path_extension(path), ".html") == 0;
}

static bool choose_format(const char *output, TypeinFormat *format)
{
    if (!output)
        return complain("convert needs -o OUT, or -o - for text on standard output");
    if (mlx_use_for_output(output) == MLX_ONLY)
        return true;
    if (is_page(output))
        return page_is_built(player_page);
    uint32_t value = TYPEIN_FORMAT_TXT;
    if (!is_standard_output(output) && !word_value(format_words, path_extension(output), &value))
        return complain("%s: the name must end in .txt, .lst, .bas, .prg, .atr, .d64 or .html, "
                        "or for an MLX listing in .prg, .xex or .bin",
                        output);
    *format = value;
    return true;
}

/* The page has the tokenized program, and a disk with the files that it can open. */
static bool deliver_page(const Source *source, TypeinBytes program,
                         const TypeinWriteOptions *writing, const Options *options)
{
    Contents disk;
    if (!export_files(source, writing, options, &disk))
        return false;
    char *title = options->title ? copy_text(options->title)
                                 : path_stem(source->is_file ? source->name : options->output);
    json_t *embedded = page_program(title, source->model, program.data, program.size);
    if (disk.data)
        json_object_set_new(embedded, "disk", page_pack(disk.data, disk.size));
    free(disk.data);
    free(title);
    return page_write(options->output, player_page, embedded);
}

static bool deliver(TypeinBytes bytes, const char *output)
{
    if (is_standard_output(output))
        return fwrite(bytes.data, 1, bytes.size, stdout) == bytes.size;
    return file_write(output, bytes.data, bytes.size) || complain_of_writing(output);
}

static bool write_program(const Source *source, TypeinWriteOptions writing, const Options *options)
{
    const char *output = options->output;
    if (is_page(output))
        writing.format = typein_model_kind(source->model) == TYPEIN_ATARI ? TYPEIN_FORMAT_BAS
                                                                          : TYPEIN_FORMAT_PRG;
    TypeinError error;
    TypeinBytes bytes = typein_listing_write(source->listing, &writing, &error);
    if (!bytes.data) {
        char *reason = places_reword(source, error.message);
        complain("%s: %s", source->name, reason);
        free(reason);
        return false;
    }
    bool written =
        is_page(output) ? deliver_page(source, bytes, &writing, options) : deliver(bytes, output);
    typein_bytes_free(bytes);
    return written;
}

static bool loses_model(const Source *source, TypeinFormat format, const char *output)
{
    return typein_model_with_tv(source->model, TYPEIN_NTSC) == TYPEIN_ATARI_800 &&
           format != TYPEIN_FORMAT_TXT && !is_page(output);
}

static bool convert(const Source *source, TypeinWriteOptions writing, const Options *options)
{
    if (source->mlx)
        return convert_mlx(source, options->output);
    findings_print_and_go_on(source);
    char *stem = path_stem(options->output);
    writing.name = stem;
    writing.basic_4 = source->model == TYPEIN_PET_BASIC_4;
    TypeinFormat disk_format =
        typein_model_kind(source->model) == TYPEIN_ATARI ? TYPEIN_FORMAT_ATR : TYPEIN_FORMAT_D64;
    bool written = writing.format == disk_format ? export_disk(source, &writing, options)
                                                 : write_program(source, writing, options);
    free(stem);
    if (written && loses_model(source, writing.format, options->output))
        inform(
            "such a file cannot say that it is for the 400/800; --model 800 asks for that machine");
    return written;
}

static bool can_carry_files(const char *output, TypeinFormat format)
{
    return is_page(output) || format == TYPEIN_FORMAT_ATR || format == TYPEIN_FORMAT_D64;
}

/* Repair would bend a listing in another BASIC toward ours, so that is written as it was read. */
static bool is_foreign_scan(const Source *source, TypeinFormat format, const Options *options)
{
    if (!source->scan || !source->listing)
        return source->scan && !source->mlx;
    return format == TYPEIN_FORMAT_TXT && !is_page(options->output) && source->scan->is_foreign &&
           options->reading.machine == TYPEIN_ANY_MACHINE && !options->reading.program &&
           findings_count(source, TYPEIN_PROBLEM) > 0;
}

static bool convert_foreign_scan(const Source *source, TypeinFormat format, const char *output)
{
    if (format != TYPEIN_FORMAT_TXT || is_page(output))
        return complain("it can be written only as text: name a .txt file");
    scan_print_doubts(source->scan);
    inform("this is no Atari or PET program, so all its lines are written as they were read; "
           "with --machine it is repaired as one");
    Contents text = scan_write_text(source->scan, TYPEIN_ANY_MACHINE, false);
    bool is_delivered = deliver((TypeinBytes){text.data, text.size}, output);
    free(text.data);
    return is_delivered;
}

static void print_line_lengths(const Source *source, const TypeinWriteOptions *writing)
{
    TypeinBytes report = typein_listing_minify_report(source->listing, writing, NULL);
    if (!report.data)
        return;
    char *reworded = places_reword(source, (const char *)report.data);
    for (char *row = strtok(reworded, "\n"); row; row = strtok(NULL, "\n"))
        print_line(stderr, "%s", row);
    free(reworded);
    typein_bytes_free(report);
}

ExitStatus command_convert(const Options *options)
{
    TypeinWriteOptions writing = options->writing;
    if (!choose_format(options->output, &writing.format))
        return EXIT_BAD_CALL;
    if (options->included_count > 0 && !can_carry_files(options->output, writing.format)) {
        complain("--include needs an output that holds files: .atr, .d64 or .html");
        return EXIT_BAD_CALL;
    }
    if (options->title && !is_page(options->output)) {
        complain("--title needs an .html output");
        return EXIT_BAD_CALL;
    }

    Options opening = *options;
    opening.mlx_use = mlx_use_for_output(options->output);
    Source source;
    bool opened = opening.mlx_use == MLX_ONLY
                      ? source_open_or_complain(&source, options->sources[0], &opening)
                      : source_open_for_text(&source, options->sources[0], &opening);
    bool converted = opened && source_is_safe_from(&source, options->output) &&
                     (is_foreign_scan(&source, writing.format, options)
                          ? convert_foreign_scan(&source, writing.format, options->output)
                          : convert(&source, writing, options));
    if (converted && writing.minify && source.listing)
        print_line_lengths(&source, &writing);
    source_close(&source);
    return converted ? EXIT_FINE : EXIT_BAD_CALL;
}
