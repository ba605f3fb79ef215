#include "reading/machine_code.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "host/memory.h"

/* Takes over the file if it is a binary program, and otherwise frees it. */
static bool take_binary(MachineCode *code, Contents file)
{
    if (typein_is_binary_program(file.data, file.size))
        code->binary = file;
    else
        free(file.data);
    return code->binary.data != NULL;
}

static bool is_wanted(const char *name, const char *wanted)
{
    size_t length = wanted ? strlen(wanted) : 0;
    return !wanted || (strncasecmp(name, wanted, length) == 0 &&
                       (name[length] == '\0' || name[length] == '.'));
}

static Contents read_whole(const TypeinFiles *files, const TypeinFileInfo *info)
{
    Contents file = {allocate(info->size + 1), 0};
    files->read(files->user, info->name, 0, file.data, info->size, &file.size);
    return file;
}

/* The first that has the name, or the first of all. */
static bool find_binary(MachineCode *code, TypeinDisk *disk, const char *wanted)
{
    TypeinFiles files = typein_disk_files(disk);
    TypeinFileInfo info;
    for (unsigned i = 0; files.list(files.user, i, &info); i++) {
        if (is_wanted(info.name, wanted) && take_binary(code, read_whole(&files, &info)))
            return true;
    }
    return false;
}

static bool find_boot_tape(MachineCode *code, TypeinDisk *tape, const char *wanted)
{
    TypeinFiles files = typein_disk_files(tape);
    TypeinFileInfo info;
    for (unsigned i = 0; !code->boots && files.list(files.user, i, &info); i++) {
        Contents file = read_whole(&files, &info);
        code->boots = is_wanted(info.name, wanted) && typein_is_boot_tape(file.data, file.size);
        free(file.data);
    }
    if (code->boots)
        memcpy(code->tape, info.name, sizeof code->tape);
    return code->boots;
}

bool machine_code_find(MachineCode *code, Contents source, bool has_listing, const Options *options)
{
    if (!typein_is_disk(source.data, source.size)) {
        Contents copy = {memcpy(allocate(source.size + 1), source.data, source.size), source.size};
        return take_binary(code, copy);
    }
    TypeinDisk *disk = typein_disk_open(source.data, source.size, NULL);
    if (disk && typein_disk_machine(disk) == TYPEIN_ATARI) {
        const char *wanted = options->boot ? NULL : options->reading.program;
        bool is_tape = typein_disk_sectors(disk).shape(disk).sector_count == 0;
        code->boots =
            is_tape ? find_boot_tape(code, disk, wanted) : !wanted && typein_disk_boots(disk);
        code->with_basic = has_listing;
        if (!code->boots && !options->boot)
            find_binary(code, disk, wanted);
    }
    typein_disk_free(disk);
    return machine_code_is_found(code);
}

static size_t word_at(const uint8_t *bytes)
{
    return (size_t)(bytes[0] | bytes[1] << CHAR_BIT);
}

/* Each segment has its first address, its last and its bytes, perhaps after two of $FF. */
bool machine_code_is_cut_short(const MachineCode *code)
{
    const size_t word = 2;
    Contents file = code->binary;
    size_t at = 0;
    while (at + 2 * word <= file.size) {
        size_t first = word_at(file.data + at), last = word_at(file.data + at + word);
        if (first == UINT16_MAX)
            at += word;
        else if (first <= last)
            at += 2 * word + last - first + 1;
        else
            return false;
    }
    return at != file.size;
}

bool machine_code_start(const MachineCode *code, TypeinMachine *machine, TypeinError *error)
{
    if (code->tape[0])
        return typein_boot_tape(machine, code->tape, error);
    return code->boots ? typein_boot(machine, code->with_basic, error)
                       : typein_start_binary(machine, code->binary.data, code->binary.size, error);
}
