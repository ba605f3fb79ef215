#include "program/disk/disk.h"

#include <stdio.h>
#include <string.h>

#include "program/disk/atr.h"
#include "program/disk/cas.h"
#include "program/disk/d64.h"
#include "program/disk/t64.h"

typedef struct {
    bool (*recognize)(const uint8_t *bytes, size_t size);
    TypeinKind kind;
    /* Its file system, or for a format that may hold several, what sets the disk up. */
    const FileSystem *system;
    bool (*mount)(TypeinDisk *disk, TypeinError *error);
} ImageFormat;

/* Those that have no signature come last. */
static const ImageFormat formats[] = {
    {atr_recognize, TYPEIN_ATARI, NULL, atr_mount},
    {cas_recognize, TYPEIN_ATARI, &cas_system, NULL},
    {t64_recognize, TYPEIN_PET, &t64_system, NULL},
    {p00_recognize, TYPEIN_PET, &p00_system, NULL},
    {d64_recognize, TYPEIN_PET, &d64_system, NULL},
    {xfd_recognize, TYPEIN_ATARI, NULL, xfd_mount},
};

static const ImageFormat *format_of(const uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (formats[i].recognize(bytes, size))
            return &formats[i];
    return NULL;
}

bool typein_is_disk(const void *bytes, size_t size)
{
    return format_of(bytes, size) != NULL;
}

const char *disk_extension_if_damaged(const uint8_t *bytes, size_t size)
{
    if (typein_is_disk(bytes, size))
        return NULL;
    if (d64_resembles(bytes, size))
        return ".d64";
    return xfd_resembles(bytes, size) ? ".xfd" : NULL;
}

TypeinDisk *disk_from_image(Buffer image, TypeinError *error)
{
    TypeinDisk *disk = image.failed ? NULL : malloc(sizeof *disk);
    if (!disk) {
        buffer_free(&image);
        error_out_of_memory(error);
        return NULL;
    }
    const ImageFormat *format = format_of(image.data, image.size);
    *disk = (TypeinDisk){.image = image, .kind = format->kind, .system = format->system};
    if (format->system || format->mount(disk, error))
        return disk;
    typein_disk_free(disk);
    return NULL;
}

TypeinDisk *typein_disk_open(const void *bytes, size_t size, TypeinError *error)
{
    if (!typein_is_disk(bytes, size)) {
        error_set(error, "this is not an .atr, .xfd, .cas, .d64, .t64 or .p00 image");
        return NULL;
    }
    if (size > TYPEIN_MAX_SOURCE_SIZE) {
        error_set(error, "the disk image is larger than %d MB", TYPEIN_MAX_SOURCE_SIZE >> 20);
        return NULL;
    }
    Buffer image = {0};
    buffer_append(&image, bytes, size);
    return disk_from_image(image, error);
}

void typein_disk_free(TypeinDisk *disk)
{
    if (!disk)
        return;
    buffer_free(&disk->image);
    LIST_FREE(&disk->catalog);
    LIST_FREE(&disk->extents);
    free(disk);
}

const uint8_t *typein_disk_bytes(const TypeinDisk *disk, size_t *size)
{
    *size = disk->image.size;
    return disk->image.data;
}

TypeinKind typein_disk_machine(const TypeinDisk *disk)
{
    return disk->kind;
}

const char *typein_disk_protection(const TypeinDisk *disk)
{
    if (disk->write_protected)
        return "the disk is write-protected";
    if (!disk->system->protection && disk->folder[0])
        return "typein reads the files in a disk's folders, but does not write them";
    return disk->system->protection;
}

void typein_disk_choose(TypeinDisk *disk, const char *program)
{
    const DiskFileList *catalog = disk_catalog(disk);
    for (size_t i = 0; i < catalog->count; i++)
        if (strcmp(catalog->items[i].path, program) == 0)
            disk->tape_position = catalog->items[i].number;

    const char *mark = disk->sectors.count > 0 ? strrchr(program, DISK_FOLDER_MARK) : NULL;
    snprintf(disk->folder, sizeof disk->folder, "%.*s", mark ? (int)(mark - program) + 1 : 0,
             program);
    disk_changed(disk);
}

/* ---- Files ---- */

void disk_list_file(DiskFileList *files, const DiskFile *file)
{
    if (files->count < DISK_MOST_FILES)
        LIST_ADD(files, *file);
}

const DiskFileList *disk_catalog(TypeinDisk *disk)
{
    if (!disk->has_catalog) {
        LIST_FREE(&disk->catalog);
        disk->traced = NULL;
        disk->system->list(disk, &disk->catalog);
        disk->has_catalog = true;
    }
    return &disk->catalog;
}

TypeinFileResult disk_trace(TypeinDisk *disk, const DiskFile *file)
{
    if (disk->traced != file) {
        disk->extents.count = 0;
        disk->extents.failed = false;
        disk->trace_result = disk->system->trace(disk, file, &disk->extents);
        disk->traced = file;
    }
    return disk->extents.failed ? TYPEIN_FILE_FAILED : disk->trace_result;
}

void disk_changed(TypeinDisk *disk)
{
    disk->has_catalog = false;
    disk->traced = NULL;
}

size_t disk_file_size(TypeinDisk *disk, const DiskFile *file)
{
    size_t size = 0;
    disk_trace(disk, file);
    for (size_t i = 0; i < disk->extents.count; i++)
        size += disk->extents.items[i].size;
    return size;
}

TypeinFileResult disk_load(TypeinDisk *disk, const DiskFile *file, Buffer *bytes)
{
    TypeinFileResult result = disk_trace(disk, file);
    for (size_t i = 0; i < disk->extents.count; i++) {
        Extent extent = disk->extents.items[i];
        buffer_append(bytes, disk->image.data + extent.at, extent.size);
    }
    bytes->failed |= disk->extents.failed;
    return result;
}
