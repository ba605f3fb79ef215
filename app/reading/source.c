#include "reading/source.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "host/terminal.h"
#include "host/words.h"
#include "reading/mlx.h"
#include "reading/scan_text.h"

enum {
    UTF8_BYTES_PER_BYTE = 4
};

TAKES_FORMAT(2, 3) static bool fail(Source *source, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(source->error.message, sizeof source->error.message, format, arguments);
    va_end(arguments);
    return false;
}

static bool decode(Source *source, const char *encoding)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return fail(source, "there is no encoding '%s'; --encoding takes those of `iconv -l`",
                    encoding);

    Contents raw = source->contents;
    char *in = (char *)raw.data;
    size_t in_left = raw.size;
    size_t out_left = raw.size * UTF8_BYTES_PER_BYTE;
    char *text = allocate(out_left + 1);
    char *out = text;
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);

    source->contents = (Contents){(uint8_t *)text, (size_t)(out - text)};
    free(raw.data);
    return in_left == 0 ||
           fail(source, "byte %zu is not %s; name the right encoding with --encoding",
                raw.size - in_left + 1, encoding);
}

/* Leaves the contents as UTF-8. The user's word for the encoding outweighs the file's. */
static bool open_text(Source *source, const char *asked)
{
    Contents *contents = &source->contents;
    TypeinText text = typein_text_open(contents->data, contents->size, &source->error);
    if (!text.bytes.data)
        return false;
    free(contents->data);
    *contents = (Contents){allocate(text.bytes.size + 1), text.bytes.size};
    memcpy(contents->data, text.bytes.data, text.bytes.size + 1);
    typein_bytes_free(text.bytes);

    bool states_another = text.encoding[0] && strcmp(text.encoding, "UTF-8") != 0;
    return (!asked && !states_another) || decode(source, asked ? asked : text.encoding);
}

static bool read_file(Source *source)
{
    source->is_file = strcmp(source->name, "-") != 0;
    if (file_read(source->name, &source->contents))
        return true;
    if (errno == ENOENT)
        return fail(source, "no such file or bundled program; typein --help lists the programs");
    return fail(source, "%s", file_read_failure());
}

static bool names_a_file(const char *name)
{
    return access(name, F_OK) == 0 && !is_directory(name);
}

static bool snapshot_suits(Source *source, const Options *options)
{
    if (!options->runs_program)
        return fail(source, "this is a snapshot, which only run, profile and inspect take");
    TypeinKind machine = options->reading.machine;
    TypeinModel asked = options->has_model ? options->model : source->model;
    TypeinTv tv = options->has_tv ? options->tv : typein_model_tv(source->model);
    if (typein_model_with_tv(asked, tv) != source->model || tv != typein_model_tv(source->model) ||
        (machine != TYPEIN_ANY_MACHINE && machine != typein_model_kind(source->model)))
        return fail(source, "this is a snapshot of --model %s, and runs on no other",
                    word_for(model_words, source->model));
    return true;
}

static bool choose_model(Source *source, TypeinModel needed, const Options *options)
{
    source->model = options->has_model ? options->model : needed;
    if (!options->has_tv)
        return true;
    source->model = typein_model_with_tv(source->model, options->tv);
    return typein_model_tv(source->model) == options->tv ||
           fail(source, "--tv pal is for the Atari: the PET has its own monitor");
}

static bool read_listing(Source *source, TypeinKind machine, const Options *options)
{
    TypeinReadOptions reading = options->reading;
    reading.machine = machine;
    if (source->scan) {
        reading.marks = source->scan->marks;
        reading.mark_count = source->scan->mark_count;
    }
    reading.model = options->has_model ? &options->model : NULL;
    TypeinIncludes includes = includes_open(&source->includes, source->name);
    reading.includes = &includes;
    const Contents *contents = &source->contents;
    source->listing = typein_listing_read(contents->data, contents->size, &reading, &source->error);
    mlx_choose(source, &reading, options->mlx_use);
    if (!source->listing)
        return source->mlx != NULL;
    return choose_model(source, typein_listing_model(source->listing), options);
}

/* What inverse video and underlining mean depends on the machine, which the text may decide. */
static bool read_scanned_listing(Source *source, const Options *options)
{
    if (!source->scan)
        return false;
    TypeinKind machine = options->reading.machine;
    free(source->contents.data);
    source->contents = scan_write_text(source->scan, machine, !options->reading.no_repair);
    if (!read_listing(source, machine, options))
        return false;
    if (source->mlx || machine != TYPEIN_ANY_MACHINE || !scan_has_styles(source->scan))
        return true;

    machine = typein_listing_machine(source->listing);
    typein_listing_free(source->listing);
    includes_close(&source->includes);
    free(source->contents.data);
    source->contents = scan_write_text(source->scan, machine, !options->reading.no_repair);
    return read_listing(source, machine, options);
}

static bool open_scanned_files(Source *source, const char *name, const Options *options)
{
    bool is_several = options->scan.has_several_files && name == options->sources[0];
    source->is_file = true;
    source->scan =
        scan_read_files(is_several ? options->sources : &source->name,
                        is_several ? options->source_count : 1, &options->scan, &source->error);
    return read_scanned_listing(source, options);
}

bool source_open_bundled(Source *source, const BundledProgram *program, const Options *options)
{
    *source = (Source){.name = copy_text(program->name)};
    TypeinKind asked = options->reading.machine;
    if (asked != TYPEIN_ANY_MACHINE && asked != program->machine)
        return fail(source, "this bundled program has no version for the %s", machine_title(asked));
    if (!program->text) {
        if (!choose_model(source, typein_default_model(program->machine), options))
            return false;
        return options->runs_program ||
               fail(source,
                    "this is a machine with no program: only run, profile and inspect take it");
    }
    source->contents = (Contents){allocate(program->size + 1), program->size};
    memcpy(source->contents.data, program->text, program->size);
    return read_listing(source, program->machine, options);
}

/* Runs a binary program, or boots a disk, where there is no listing or the user asks for that. */
static bool use_machine_code(Source *source, const Options *options)
{
    bool has_listing = source->listing != NULL;
    bool may_run = options->runs_program && options->reading.machine != TYPEIN_PET;
    if (!may_run ||
        !machine_code_find(&source->machine_code, source->contents, has_listing, options))
        return options->boot ? fail(source, "--boot needs an Atari's disk or tape that boots")
                             : false;
    if (source->machine_code.boots && !options->boot)
        inform("%s: booting the %s, since %s", source->name,
               source->machine_code.tape[0] ? "tape" : "disk", source->error.message);
    if (machine_code_is_cut_short(&source->machine_code))
        inform("%s: the binary program seems to be cut short: its last segment is not whole",
               source->name);
    typein_listing_free(source->listing);
    source->listing = NULL;
    return choose_model(source, typein_default_model(TYPEIN_ATARI), options);
}

bool source_open(Source *source, const char *name, const Options *options)
{
    const BundledProgram *bundled = bundled_find(name, options->reading.machine);
    if (bundled && !names_a_file(name))
        return source_open_bundled(source, bundled, options);

    *source = (Source){.name = copy_text(name)};
    if (file_is_scan(name))
        return open_scanned_files(source, name, options);
    if (!read_file(source))
        return false;
    if (is_scan(source->contents.data, source->contents.size)) {
        source->scan = scan_read_bytes(&source->contents, name, &options->scan, &source->error);
        return read_scanned_listing(source, options);
    }
    if (typein_snapshot_model(source->contents.data, source->contents.size, &source->model))
        return snapshot_suits(source, options);
    if (typein_is_binary_program(source->contents.data, source->contents.size))
        return use_machine_code(source, options) ||
               fail(source, "this is an Atari binary program (.xex), with no BASIC lines: it can "
                            "only be run, on an Atari");
    bool is_text =
        !options->reading.atascii && typein_is_text(source->contents.data, source->contents.size);
    if (is_text && !open_text(source, options->encoding))
        return false;
    bool has_listing = read_listing(source, options->reading.machine, options);
    return (has_listing && !options->boot) || use_machine_code(source, options);
}

bool source_open_for_text(Source *source, const char *name, const Options *options)
{
    return source_open_or_complain(source, name, options) || (source->scan && !source->listing);
}

bool source_open_or_complain(Source *source, const char *name, const Options *options)
{
    return source_open(source, name, options) || complain("%s: %s", name, source->error.message);
}

void source_close(Source *source)
{
    typein_listing_free(source->listing);
    typein_mlx_free(source->mlx);
    includes_close(&source->includes);
    free(source->machine_code.binary.data);
    free(source->contents.data);
    scan_free(source->scan);
    free(source->name);
    *source = (Source){0};
}

bool source_is_snapshot(const Source *source)
{
    return !source->listing && source->contents.data &&
           !machine_code_is_found(&source->machine_code);
}

bool source_is_empty(const Source *source)
{
    return !source->contents.data;
}

bool source_is_safe_from(const Source *source, const char *path)
{
    bool is_piped = strcmp(source->name, "-") == 0;
    if (path && (source->is_file || is_piped) &&
        same_file(is_piped ? "/dev/stdin" : source->name, path))
        return complain("%s is the source, which typein never rewrites: name another file", path);
    for (size_t i = 0; path && source->is_file && source->scan && i < source->scan->page_count;
         i++) {
        if (same_file(source->scan->pages[i].file, path))
            return complain("%s is a page of the source: name another file", path);
    }
    for (size_t i = 0; path && i < source->includes.count; i++)
        if (same_file(source->includes.paths[i], path))
            return complain("%s is included by the source: name another file", path);
    return true;
}
