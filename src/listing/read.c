/* Telling what kind of source the bytes are, and reading each kind into a listing. */
#include <string.h>

#include "check/check.h"
#include "check/needs_800.h"
#include "find/version.h"
#include "listing/listing.h"
#include "listing/source_form.h"
#include "listing/trailer.h"
#include "listing/warnings.h"
#include "mlx/listings.h"
#include "page/encoding.h"
#include "page/mail.h"
#include "program/disk/disk.h"
#include "program/disk/programs.h"
#include "program/enter.h"
#include "program/formats/bas.h"
#include "program/formats/binary_formats.h"
#include "program/formats/other_formats.h"
#include "program/formats/prg.h"
#include "program/formats/rows.h"
#include "repair/repair.h"

typedef struct {
    TypeinListing *listing;
    const TypeinReadOptions *options;
    TypeinError *error;
    const BasicDialect *named_version; /* by a ;typein row */
    bool has_mlx;
} Reading;

static void note(const Reading *reading, const char *message)
{
    findings_add(&reading->listing->findings, TYPEIN_NOTE, TYPEIN_NO_LINE, (Span){0}, "", "%s",
                 message);
}

static bool require_machine(const Reading *reading, TypeinKind kind)
{
    TypeinKind wanted = reading->options->machine;
    return wanted == TYPEIN_ANY_MACHINE || wanted == kind ||
           error_set(reading->error, "this file is for the %s, not the %s",
                     dialect_of_machine(kind)->machine_name,
                     dialect_of_machine(wanted)->machine_name);
}

/* A program that a machine wrote is checked, but never changed. */
static bool check_unchanged(const Reading *reading)
{
    TypeinListing *listing = reading->listing;
    if (!image_is_in_order(&listing->image)) {
        note(reading, "the lines are out of order; reading them back from text would sort them");
        return true;
    }
    if (!reading->options->no_repair)
        check_image(&listing->image, &listing->findings);
    return true;
}

static uint32_t first_number_too_high(const Program *program)
{
    for (size_t i = 0; i < program_count(program); i++)
        if (program_line(program, i).number > program->dialect->limits.max_line_number)
            return program_line(program, i).number;
    return 0;
}

static bool enter(const Reading *reading, const Program *program, EnterOptions options)
{
    if (program->codes.size > TYPEIN_MAX_SOURCE_SIZE)
        return error_set(reading->error,
                         "with its braces spelt out, it is larger than the limit of %d MB",
                         TYPEIN_MAX_SOURCE_SIZE >> 20);

    Image *image = &reading->listing->image;
    image->dialect = program->dialect;
    options.findings = &reading->listing->findings;
    if (!reading->listing->was_tokenized)
        reading->listing->number_too_high = first_number_too_high(program);
    if (!enter_program(program, &options, image))
        return error_out_of_memory(reading->error);
    return program_count(program) > 0 ||
           error_set(reading->error,
                     "there is no BASIC program here: no row starts with a line number");
}

/* ---- Files that a machine wrote ---- */

static bool read_bas(const Reading *reading, const uint8_t *bytes, size_t size)
{
    TypeinListing *listing = reading->listing;
    listing->was_tokenized = true;
    buffer_append(&listing->saved_file, bytes, size);
    return require_machine(reading, TYPEIN_ATARI) &&
           bas_read(bytes, size, &listing->image, &listing->findings, reading->error) &&
           check_unchanged(reading);
}

static bool read_prg(const Reading *reading, const uint8_t *bytes, size_t size)
{
    TypeinListing *listing = reading->listing;
    const char *other = prg_other_machine(bytes);
    if (other && reading->options->machine != TYPEIN_PET)
        return error_set(reading->error,
                         "this program was saved on a %s, which typein does not "
                         "run; --machine pet tries its lines on a PET",
                         other);

    listing->was_tokenized = true;
    if (prg_is_native(bytes))
        buffer_append(&listing->saved_file, bytes, size);
    if (!require_machine(reading, TYPEIN_PET) ||
        !prg_read(bytes, size, &listing->image, reading->error))
        return false;
    return check_unchanged(reading);
}

static bool read_atascii(const Reading *reading, const uint8_t *bytes, size_t size)
{
    if (!require_machine(reading, TYPEIN_ATARI))
        return false;
    if (!reading->options->atascii && !rows_end_with_eol(bytes, size))
        note(reading, "read as ATASCII with the host's line ends; if it is text in some other "
                      "encoding, name that with --encoding");

    Program program = {0};
    rows_read_atascii(bytes, size, &program, &reading->listing->findings);
    bool entered = enter(reading, &program, (EnterOptions){.reports_syntax = true});
    program_free(&program);
    return entered && check_unchanged(reading);
}

static bool read_file_from_disk(const Reading *reading, TypeinKind machine, const Buffer *file)
{
    if (machine == TYPEIN_PET)
        return read_prg(reading, file->data, file->size);
    return bas_recognize(file->data, file->size) ? read_bas(reading, file->data, file->size)
                                                 : read_atascii(reading, file->data, file->size);
}

static bool read_disk(const Reading *reading, const uint8_t *bytes, size_t size)
{
    const char *wanted = reading->options->program;
    TypeinDisk *disk = typein_disk_open(bytes, size, reading->error);
    Buffer file = {0};
    bool read = disk && disk_read_program(disk, wanted, &reading->listing->found,
                                          &reading->listing->findings, &file, reading->error);
    read = read && read_file_from_disk(reading, typein_disk_machine(disk), &file);
    buffer_free(&file);
    typein_disk_free(disk);
    return read;
}

/* ---- Text ---- */

static bool require_utf8(const char *text, size_t size, TypeinError *error)
{
    /* UTF-16 without a byte order mark would pass for UTF-8. */
    const char *zero = memchr(text, 0, size < 2 ? size : 2);
    size_t valid = zero ? (size_t)(zero - text) : source_valid_size(text, size);
    if (valid == size)
        return true;

    SourcePlace place = {0};
    source_locate(text, size, valid, &place);
    return error_set(error,
                     "byte 0x%02X at row %u, column %u is not UTF-8 text, and this is no tokenized "
                     "program or disk; if it is text, name its encoding with --encoding, such as "
                     "windows-1252, utf-16 or atascii",
                     (uint8_t)text[valid], (unsigned)place.row, (unsigned)place.column);
}

static bool require_unpacked(Slice text, TypeinError *error)
{
    if (mail_has_headers(text))
        return error_set(error, "this is a letter or a saved page, which typein_text_open unpacks");
    if (!slice_holds(text, "=3D"))
        return true;
    Vocabulary vocabulary = {0};
    bool is_built = vocabulary_build(&vocabulary);
    bool is_packed = is_built && mail_is_bare_quoted_printable(&vocabulary, text);
    vocabulary_free(&vocabulary);
    if (!is_built)
        return error_out_of_memory(error);
    return !is_packed ||
           error_set(error, "this is part of a letter in quoted-printable, with =3D for each =: "
                            "save the whole letter, or its text from a mail reader");
}

/* The version of BASIC that the caller asks for, or else the one that a ;typein row names. NULL if
 * neither is for this machine. */
static const BasicDialect *version_asked(const Reading *reading, TypeinKind machine)
{
    const TypeinModel *model = reading->options->model;
    const BasicDialect *version = model ? dialect_of_model(*model) : NULL;
    version = version ? version : reading->named_version;
    return version && version->machine == machine ? version : NULL;
}

static void choose_version(const Reading *reading, Program *program)
{
    const BasicDialect *asked = version_asked(reading, program->dialect->machine);
    if (asked)
        program->dialect = asked;
    else if (!reading->options->no_repair)
        program->dialect = version_needed(program);
}

static bool read_lines_of_text(const Reading *reading, TypeinReadOptions options, Program *program)
{
    Findings *findings = &reading->listing->findings;
    if (options.no_repair) {
        program->dialect = dialect_of_machine(options.machine);
        rows_read_text(program, options.fold_case, findings);
    } else if (!repair_text(&options, program, &reading->listing->found, findings,
                            reading->error)) {
        return false;
    }
    warnings_report(&options, program, findings);
    choose_version(reading, program);
    return true;
}

/* Our own text of a tokenized program is that program, odd lines and all, unless someone has since
 * added what does not read cleanly, or it was written with checksums. */
static bool is_faithful_copy(const Reading *reading, TypeinKind kind, const Program *exact_lines)
{
    const TypeinListing *listing = reading->listing;
    Findings doubts = {.source = listing->findings.source, .size = listing->findings.size};
    if (!listing->was_tokenized || strstr(doubts.source, " :rem "))
        return false;

    Program program = {.dialect = dialect_of_machine(kind)};
    rows_read_text(&program, false, &doubts);
    choose_version(reading, &program);
    Image image = image_without_lines(&listing->image);
    image.dialect = program.dialect;
    bool faithful = enter_program(&program, &(EnterOptions){exact_lines, &doubts, true}, &image) &&
                    findings_so_far(&doubts) == 0;

    image_free(&image);
    program_free(&program);
    findings_free(&doubts);
    return faithful;
}

static bool read_text(Reading *reading, const uint8_t *bytes, size_t size, Buffer *copy)
{
    TypeinListing *listing = reading->listing;
    if (!require_unpacked((Slice){(const char *)bytes, 0, size}, reading->error) ||
        !require_utf8((const char *)bytes, size, reading->error))
        return false;
    buffer_append(copy, bytes, size);
    if (copy->failed)
        return error_out_of_memory(reading->error);
    listing->findings.source = (const char *)copy->data;
    listing->findings.size = size;
    listing->findings.original = (const char *)bytes;

    if (!mlx_blank_rows((char *)copy->data, size, &reading->has_mlx, reading->error))
        return false;

    Program exact_lines = {0};
    Trailer trailer =
        trailer_take((char *)copy->data, size, &listing->image, &exact_lines, &listing->findings);
    listing->was_tokenized = trailer.has_rows;
    reading->named_version = trailer.version;
    listing->model = trailer.model;
    listing->model_is_named = trailer.names_model;
    TypeinReadOptions options = *reading->options;
    if (!options.model && trailer.version)
        options.model = &trailer.version->model;
    if (options.machine == TYPEIN_ANY_MACHINE && listing->image.dialect)
        options.machine = listing->image.dialect->machine;
    if (options.machine == TYPEIN_ANY_MACHINE && (options.no_repair || listing->was_tokenized))
        options.machine = repair_tell_machine(listing->findings.source, size);
    options.no_repair =
        options.no_repair || is_faithful_copy(reading, options.machine, &exact_lines);

    Program program = {0};
    bool read =
        read_lines_of_text(reading, options, &program) &&
        enter(reading, &program,
              (EnterOptions){.exact_lines = &exact_lines, .reports_syntax = options.no_repair});
    program_free(&program);
    program_free(&exact_lines);
    return read && (!options.no_repair || check_unchanged(reading));
}

static bool read_source_form(const Reading *reading, const char *text, size_t size)
{
    TypeinListing *listing = reading->listing;
    return require_utf8(text, size, reading->error) &&
           source_form_read(listing, text, size, reading->options, reading->error) &&
           require_machine(reading, listing->image.dialect->machine);
}

/* ---- Any source ---- */

bool typein_is_text(const void *bytes, size_t size)
{
    if (size == 0 || encoding_of_byte_order_mark((Slice){bytes, 0, size}))
        return true;
    return !typein_is_disk(bytes, size) && !disk_extension_if_damaged(bytes, size) &&
           !bas_recognize(bytes, size) && !prg_recognize(bytes, size) &&
           !other_format_name(bytes, size) &&
           !(rows_are_atascii(bytes, size) && rows_end_with_eol(bytes, size));
}

static bool read_by_content(Reading *reading, const uint8_t *bytes, size_t size, Buffer *text)
{
    if (typein_is_disk(bytes, size))
        return read_disk(reading, bytes, size);
    const char *extension = disk_extension_if_damaged(bytes, size);
    if (extension)
        return error_set(reading->error,
                         "this seems to be a disk image (%s) that is cut short or has bytes added: "
                         "no disk has %zu bytes",
                         extension, size);
    if (bas_recognize(bytes, size))
        return read_bas(reading, bytes, size);
    if (prg_recognize(bytes, size))
        return read_prg(reading, bytes, size);
    if (typein_is_source_form(bytes, size))
        return read_source_form(reading, (const char *)bytes, size);
    if (reading->options->atascii || rows_are_atascii(bytes, size))
        return read_atascii(reading, bytes, size);
    const char *format = other_format_name(bytes, size);
    if (!format)
        format = binary_format_name(bytes, size);
    return format ? error_set(reading->error, "this is %s", format)
                  : read_text(reading, bytes, size, text);
}

/* For a source that was not searched for programs. */
static bool offer_only_program(const Reading *reading)
{
    TypeinListing *listing = reading->listing;
    const char *wanted = reading->options->program;
    if (wanted && strcmp(wanted, "1") != 0)
        return error_set(reading->error,
                         "there is no program '%.60s': this is read as a single one", wanted);

    FoundProgram only = {.kind = listing->image.dialect->machine,
                         .row = listing->findings.source != NULL,
                         .line_count = (uint32_t)image_count(&listing->image),
                         .chosen = true};
    LIST_ADD(&listing->found, only);
    return true;
}

static void choose_model(TypeinListing *listing, const TypeinReadOptions *options)
{
    bool is_atari = listing->image.dialect->machine == TYPEIN_ATARI;
    listing->model_is_named &= is_atari;
    if (is_atari && options->model && typein_model_kind(*options->model) == TYPEIN_ATARI) {
        listing->model = typein_model_with_tv(*options->model, TYPEIN_NTSC);
        listing->model_is_named |= listing->model == TYPEIN_ATARI_800;
    }
    if (listing->model_is_named)
        return;
    bool may_choose = is_atari && !options->model && !options->no_repair;
    listing->model = may_choose && check_needs_800(&listing->image, &listing->findings)
                         ? TYPEIN_ATARI_800
                         : listing->image.dialect->model;
}

static bool refuse_mlx(TypeinError *error)
{
    return error_set(error, "this is an MLX listing of machine code, with no BASIC program that "
                            "can be read: typein convert writes it as .prg, .xex or .bin");
}

bool listing_read_source(TypeinListing *listing, const uint8_t *bytes, size_t size,
                         const TypeinReadOptions *options, Buffer *text, TypeinError *error)
{
    if ((unsigned)options->machine > TYPEIN_PET)
        return error_set(error, "there is no such machine");
    if (size == 0)
        return error_set(error, "there is no BASIC program here: it is empty");
    if (size > TYPEIN_MAX_SOURCE_SIZE)
        return error_set(error, "it is larger than the limit of %d MB",
                         TYPEIN_MAX_SOURCE_SIZE >> 20);

    Reading reading = {.listing = listing, .options = options, .error = error};
    if (!read_by_content(&reading, bytes, size, text))
        return reading.has_mlx && !options->program ? refuse_mlx(error) : false;
    choose_model(listing, options);
    check_size(&listing->image, &listing->findings);
    return listing->found.count > 0 || offer_only_program(&reading);
}
