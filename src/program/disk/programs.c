#include "program/disk/programs.h"

#include <stdio.h>
#include <string.h>

#include "base/ascii.h"
#include "program/disk/cas.h"
#include "program/disk/loader.h"
#include "program/disk/t64.h"
#include "program/formats/bas.h"
#include "program/formats/prg.h"
#include "program/formats/tokenized.h"

/* How likely a file is to be the one that a person would run, least first. */
typedef enum {
    NO_PROGRAM,
    NOT_RUNNABLE, /* it is still offered, so that choosing it gives the reason */
    LISTED,
    TOKENIZED,
    NAMED_BAS,
    NAMED_AS_START,
    STARTED_BY_LOADER
} Rank;

typedef struct {
    Rank rank;
    uint32_t line_count;
} Survey;

static bool starts_with(const char *name, const char *start)
{
    return strncmp(name, start, strlen(start)) == 0;
}

static Rank atari_rank(const TypeinDisk *disk, const char *name, const Buffer *file,
                       bool is_readable)
{
    if (!bas_recognize(file->data, file->size))
        return is_readable ? LISTED : NO_PROGRAM;
    if (!is_readable)
        return NOT_RUNNABLE;
    if (loader_starts(disk, name))
        return STARTED_BY_LOADER;
    if (starts_with(name, "AUTORUN") || starts_with(name, "MENU"))
        return NAMED_AS_START;
    return strstr(name, ".BAS") ? NAMED_BAS : TOKENIZED;
}

static Rank pet_rank(const Buffer *file, bool is_readable)
{
    if (!prg_recognize(file->data, file->size))
        return NO_PROGRAM;
    return is_readable && !prg_other_machine(file->data) ? TOKENIZED : NOT_RUNNABLE;
}

static Survey survey_file(const TypeinDisk *disk, const char *name, const Buffer *file)
{
    Image image = {0};
    bool is_readable = tokenized_read_any(disk->kind, file->data, file->size, &image);
    Survey survey = {disk->kind == TYPEIN_PET ? pet_rank(file, is_readable)
                                              : atari_rank(disk, name, file, is_readable),
                     (uint32_t)image_count(&image)};
    image_free(&image);
    return survey;
}

/* ---- The program that the user names ---- */

typedef enum {
    MATCH_NONE,
    MATCH_STEM, /* the name without its extension */
    MATCH_NAME, /* without its folder */
    MATCH_WHOLE
} Match;

static Match match_text(const char *wanted, const char *name)
{
    for (; *wanted; wanted++, name++)
        if (ascii_to_upper(*wanted == '/' && *name != '/' ? DISK_FOLDER_MARK : *wanted) !=
            ascii_to_upper(*name))
            return MATCH_NONE;
    if (*name == '\0')
        return MATCH_WHOLE;
    return *name == '.' ? MATCH_STEM : MATCH_NONE;
}

static Match match_path(const char *wanted, const char *path)
{
    Match match = match_text(wanted, path);
    const char *mark = strrchr(path, DISK_FOLDER_MARK);
    if (match != MATCH_NONE || !mark)
        return match;
    match = match_text(wanted, mark + 1);
    return match == MATCH_WHOLE ? MATCH_NAME : match;
}

static Match match_wanted(const char *wanted, const char *path, size_t number)
{
    char digits[TYPEIN_FILE_NAME_SIZE];
    snprintf(digits, sizeof digits, "%zu", number);
    return strcmp(wanted, digits) == 0 ? MATCH_WHOLE : match_path(wanted, path);
}

/* ---- Choosing ---- */

/* Of equals, an Atari's disk is taken to be about its largest program. A tape and a PET's disk are
 * meant to be loaded from the start. */
static uint64_t likelihood(const TypeinDisk *disk, Rank rank, size_t size)
{
    return (uint64_t)rank << 32 | (disk->sectors.count > 0 ? size : 0);
}

static const char *medium_of(const TypeinDisk *disk)
{
    return disk->system == &cas_system || disk->system == &t64_system ? "tape" : "disk";
}

/* `start` is as much of the file as could be read. A tape may have lost even that. */
static bool may_be_program(const TypeinDisk *disk, const char *name, const Buffer *start)
{
    if (disk->kind == TYPEIN_PET)
        return prg_recognize(start->data, start->size);
    return disk->system == &cas_system || bas_recognize(start->data, start->size) ||
           strstr(name, ".BAS") || strstr(name, ".LST");
}

static void describe_damage(const TypeinDisk *disk, const DiskFile *file, TypeinFileResult fault,
                            TypeinError *damage)
{
    const char *cause = disk->system == &cas_system ? "a record on the tape is damaged"
                        : fault == TYPEIN_FILE_MISMATCH
                            ? "its sectors belong to another file (error 164)"
                            : "a part of it is missing, or its chain of sectors is broken";
    error_set(damage, "%s cannot be read: %s", file->path, cause);
}

static bool explain_absence(TypeinDisk *disk, TypeinError *error)
{
    const DiskFileList *catalog = disk_catalog(disk);
    if (disk->is_cut_short)
        return error_set(error,
                         "the disk image is cut short, and its %u sectors have no BASIC program",
                         disk->sectors.count);
    if (catalog->count == 1)
        return error_set(
            error,
            "there is no BASIC program on the %s: its one file, %.40s, is machine code "
            "or data",
            medium_of(disk), catalog->items[0].path);
    if (catalog->count > 1)
        return error_set(error,
                         "there is no BASIC program on the %s: its %zu files, such as %.40s, are "
                         "machine code or data",
                         medium_of(disk), catalog->count, catalog->items[0].path);
    if (typein_disk_boots(disk))
        return error_set(error, "this is a boot disk with no BASIC program: it can only be run");
    if (!disk->system->trace)
        return error_set(error, "the disk is blank, or in a format that typein does not read");
    return error_set(error, "there is no BASIC program on the %s, nor any file", medium_of(disk));
}

bool disk_read_program(TypeinDisk *disk, const char *wanted, FoundProgramList *found,
                       Findings *findings, Buffer *file, TypeinError *error)
{
    const DiskFileList *catalog = disk_catalog(disk);
    const DiskFile *best = NULL;
    uint64_t best_score = 0;
    size_t best_index = 0;
    size_t count = 0;
    TypeinError damage = {
        0}; /* of the last program that was damaged, and might be the one wanted */

    /* Only on a damaged disk do the files hold more than the disk. */
    size_t bytes_left = 2 * disk->image.size;
    for (size_t i = 0; i < catalog->count && file->size <= bytes_left; i++) {
        const DiskFile *candidate = &catalog->items[i];
        bytes_left -= file->size;
        buffer_truncate(file, 0);
        TypeinFileResult fault = disk_load(disk, candidate, file);
        if (fault != TYPEIN_FILE_OK) {
            if (wanted ? match_path(wanted, candidate->path) != MATCH_NONE
                       : may_be_program(disk, candidate->path, file)) {
                describe_damage(disk, candidate, fault, &damage);
                findings_add(findings, TYPEIN_NOTE, TYPEIN_NO_LINE, (Span){0}, "", "%s",
                             damage.message);
            }
            continue;
        }
        Survey survey = survey_file(disk, candidate->path, file);
        if (survey.rank == NO_PROGRAM)
            continue;
        FoundProgram program = {.kind = disk->kind, .line_count = survey.line_count};
        snprintf(program.name, sizeof program.name, "%s", candidate->path);
        LIST_ADD(found, program);
        count++;

        uint64_t score = wanted ? match_wanted(wanted, candidate->path, count)
                                : likelihood(disk, survey.rank, file->size);
        if (score > best_score) {
            best = candidate;
            best_score = score;
            best_index = count - 1;
        }
    }

    if (found->failed || file->failed || catalog->failed)
        return error_out_of_memory(error);
    if (!best && damage.message[0])
        return error_set(error, "%s", damage.message);
    if (count == 0)
        return explain_absence(disk, error);
    if (!best)
        return error_set(error, "the %s has no BASIC program '%.60s'; it has %zu, such as %s",
                         medium_of(disk), wanted, count, found->items[0].name);
    if (disk->is_cut_short)
        findings_add(findings, TYPEIN_NOTE, TYPEIN_NO_LINE, (Span){0}, "",
                     "the disk image is cut short: it ends at sector %u", disk->sectors.count);
    if (!wanted && count > 1)
        findings_add(findings, TYPEIN_NOTE, TYPEIN_NO_LINE, (Span){0}, "",
                     "of the %zu programs on the %s, this is %s; --program picks another", count,
                     medium_of(disk), best->path);
    found->items[best_index].chosen = true;
    buffer_truncate(file, 0);
    disk_load(disk, best, file);
    return !file->failed || error_out_of_memory(error);
}
