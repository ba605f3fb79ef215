#include "drive/image_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "drive/unfinished.h"
#include "drive/whole_files.h"
#include "host/terminal.h"

typedef struct {
    char text[TYPEIN_FILE_NAME_SIZE];
} FileName;

struct ImageFile {
    char *path;
    char *program; /* may be NULL */
    bool is_own, has_announced, has_told_protection, has_kept_copy;
    bool is_behind; /* the last writing of the host's file failed */

    TypeinDisk *stored;  /* as the host's file has it */
    TypeinDisk *working; /* the same, with the files that are being written */
    FileName *unclosed;  /* those files */
    size_t unclosed_count, unclosed_capacity;
};

/* ---- The two disks ---- */

static TypeinDisk *open_disk(const ImageFile *image, const void *bytes, size_t size)
{
    TypeinError error;
    TypeinDisk *disk = typein_disk_open(bytes, size, &error);
    if (!disk)
        complain("%s: %s", image->path, error.message);
    else if (image->program)
        typein_disk_choose(disk, image->program);
    return disk;
}

static TypeinDisk *copy_of(const ImageFile *image, const TypeinDisk *disk)
{
    size_t size = 0;
    const uint8_t *bytes = typein_disk_bytes(disk, &size);
    return allocated(open_disk(image, bytes, size));
}

static TypeinFileResult copy_file(TypeinDisk *from, TypeinDisk *to, const char *name)
{
    TypeinFiles source = typein_disk_files(from);
    TypeinFiles target = typein_disk_files(to);
    return files_copy(&source, &target, name);
}

/* Takes over the disk as the stored one, and carries the unclosed files on to a copy of it. */
static void start_from(ImageFile *image, TypeinDisk *disk)
{
    TypeinDisk *working = copy_of(image, disk);
    for (size_t i = 0; i < image->unclosed_count; i++)
        if (copy_file(image->working, working, image->unclosed[i].text) != TYPEIN_FILE_OK)
            inform("%s: another run has left no room for %s", image->path, image->unclosed[i].text);
    typein_disk_free(image->stored);
    typein_disk_free(image->working);
    image->stored = disk;
    image->working = working;
}

static bool is_stored(const ImageFile *image, Contents contents)
{
    size_t size = 0;
    const uint8_t *bytes = image->stored ? typein_disk_bytes(image->stored, &size) : NULL;
    return bytes && size == contents.size && memcmp(bytes, contents.data, size) == 0;
}

/* Takes in what another run has stored. False after telling the user. */
static bool catch_up(ImageFile *image)
{
    Contents contents;
    if (image->is_behind)
        return true;
    if (!file_read(image->path, &contents))
        return errno == ENOENT || complain("%s: %s", image->path, file_read_failure());

    bool is_current = is_stored(image, contents);
    TypeinDisk *disk = is_current ? NULL : open_disk(image, contents.data, contents.size);
    if (disk)
        start_from(image, disk);
    free(contents.data);
    return is_current || disk;
}

static bool store(ImageFile *image)
{
    size_t size = 0;
    const uint8_t *bytes = typein_disk_bytes(image->stored, &size);
    image->is_behind = !file_write(image->path, bytes, size);
    if (image->is_behind)
        return complain_of_writing(image->path);
    if (image->is_own && !image->has_announced)
        inform("the sectors that the program writes are kept in a disk image; if it is one that "
               "boots, this runs it: typein run %s --boot",
               image->path);
    image->has_announced = true;
    return true;
}

/* ---- Unclosed files ---- */

static FileName *find_unclosed(const ImageFile *image, const char *name)
{
    for (size_t i = 0; i < image->unclosed_count; i++)
        if (strcasecmp(image->unclosed[i].text, name) == 0)
            return &image->unclosed[i];
    return NULL;
}

static void note_unclosed(ImageFile *image, const char *name)
{
    if (find_unclosed(image, name))
        return;
    image->unclosed = reserve(image->unclosed, &image->unclosed_capacity, image->unclosed_count + 1,
                              sizeof *image->unclosed);
    snprintf(image->unclosed[image->unclosed_count++].text, sizeof(FileName), "%s", name);
}

static void note_closed(ImageFile *image, const char *name)
{
    FileName *unclosed = find_unclosed(image, name);
    if (unclosed)
        *unclosed = image->unclosed[--image->unclosed_count];
}

/* ---- Changes ---- */

typedef enum {
    CHANGE_COMMIT,
    CHANGE_REMOVE,
    CHANGE_RENAME,
    CHANGE_LOCK,
    CHANGE_SECTOR,
    CHANGE_ERASE,
    CHANGE_FORMAT
} ChangeKind;

typedef struct {
    ChangeKind kind;
    const char *name, *new_name;
    bool locked;
    unsigned sector;
    const uint8_t *bytes;
} Change;

static TypeinFileResult apply(const ImageFile *image, TypeinDisk *disk, Change change)
{
    TypeinFiles files = typein_disk_files(disk);
    switch (change.kind) {
    case CHANGE_COMMIT:
        return disk == image->working ? files.commit(disk, change.name)
                                      : copy_file(image->working, disk, change.name);
    case CHANGE_REMOVE:
        return files.remove(disk, change.name);
    case CHANGE_RENAME:
        return files.rename(disk, change.name, change.new_name);
    case CHANGE_LOCK:
        return files.lock(disk, change.name, change.locked);
    case CHANGE_SECTOR:
        return typein_disk_sectors(disk).write(disk, change.sector, change.bytes);
    case CHANGE_ERASE:
        return typein_disk_sectors(disk).erase(disk);
    default:
        return typein_disk_sectors(disk).format(disk);
    }
}

/* With no file unclosed the working disk is stored as it is, so that each file stays in the sectors
 * that NOTE has named. */
static TypeinFileResult apply_and_store(ImageFile *image, Change change)
{
    TypeinFileResult result = apply(image, image->working, change);
    if (result != TYPEIN_FILE_OK)
        return result;
    if (change.kind == CHANGE_COMMIT)
        note_closed(image, change.name);

    TypeinDisk *next = copy_of(image, image->unclosed_count > 0 ? image->stored : image->working);
    if (image->unclosed_count > 0)
        result = apply(image, next, change);
    if (result != TYPEIN_FILE_OK) {
        typein_disk_free(next);
        return result;
    }
    typein_disk_free(image->stored);
    image->stored = next;
    return store(image) ? TYPEIN_FILE_OK : TYPEIN_FILE_FAILED;
}

static bool is_source(const ImageFile *image, const char *name)
{
    if (!image->program || strcasecmp(name, image->program) != 0)
        return false;
    inform("%s on %s is the source, which typein never rewrites", name, image->path);
    return true;
}

/* The program sees only an error number. */
static TypeinFileResult explained(ImageFile *image, TypeinFileResult result)
{
    if (result != TYPEIN_FILE_PROTECTED || image->has_told_protection)
        return result;
    const char *reason = typein_disk_protection(image->working);
    inform("%s: the program tried to change the disk and got an error: %s", image->path,
           reason ? reason : "typein changes only the files in a disk's top directory");
    image->has_told_protection = true;
    return result;
}

static TypeinFileResult make_change(ImageFile *image, Change change)
{
    if (image->is_own)
        make_parent_directories(image->path); /* if it fails, so does the storing, which says why */
    int lock = lock_directory_of(image->path);
    TypeinFileResult result = catch_up(image) ? apply_and_store(image, change) : TYPEIN_FILE_FAILED;
    unlock_directory(lock);
    return explained(image, result);
}

/* ---- TypeinFiles ---- */

static TypeinFiles working_files(void *user)
{
    return typein_disk_files(((ImageFile *)user)->working);
}

static bool list_file(void *user, unsigned index, TypeinFileInfo *info)
{
    TypeinFiles files = working_files(user);
    return files.list(files.user, index, info);
}

static TypeinFileResult read_file(void *user, const char *name, uint32_t offset, uint8_t *bytes,
                                  size_t size, size_t *got)
{
    TypeinFiles files = working_files(user);
    return files.read(files.user, name, offset, bytes, size, got);
}

static void prepare_file(void *user, const char *name, TypeinFileUse use)
{
    catch_up(user);
    TypeinFiles files = working_files(user);
    files.prepare(files.user, name, use);
}

static TypeinFileResult create_file(void *user, const char *name)
{
    if (is_source(user, name))
        return TYPEIN_FILE_LOCKED;
    catch_up(user);
    TypeinFiles files = working_files(user);
    TypeinFileResult result = files.create(files.user, name);
    if (result == TYPEIN_FILE_OK)
        note_unclosed(user, name);
    return explained(user, result);
}

static TypeinFileResult write_file(void *user, const char *name, uint32_t offset,
                                   const uint8_t *bytes, size_t size)
{
    if (is_source(user, name))
        return TYPEIN_FILE_LOCKED;
    TypeinFiles files = working_files(user);
    TypeinFileResult result = files.write(files.user, name, offset, bytes, size);
    if (result == TYPEIN_FILE_OK || result == TYPEIN_FILE_FULL)
        note_unclosed(user, name);
    return explained(user, result);
}

static TypeinFileResult commit_file(void *user, const char *name)
{
    ImageFile *image = user;
    if (!find_unclosed(image, name))
        return TYPEIN_FILE_OK;
    TypeinFileResult result = make_change(image, (Change){CHANGE_COMMIT, .name = name});

    TypeinFiles files = working_files(image);
    Contents file;
    if (files_load(&files, name, &file) == TYPEIN_FILE_OK && result == TYPEIN_FILE_OK &&
        typein_is_binary_program(file.data, file.size))
        inform("%s is a binary program, which this runs: typein run %s --program %s", name,
               image->path, name);
    free(file.data);
    return result;
}

static TypeinFileResult change_closed_file(ImageFile *image, Change change)
{
    if (change.kind != CHANGE_LOCK && is_source(image, change.name))
        return TYPEIN_FILE_LOCKED;
    TypeinFileResult result = commit_file(image, change.name);
    return result == TYPEIN_FILE_OK ? make_change(image, change) : result;
}

static TypeinFileResult remove_file(void *user, const char *name)
{
    return change_closed_file(user, (Change){CHANGE_REMOVE, .name = name});
}

static TypeinFileResult rename_file(void *user, const char *name, const char *new_name)
{
    return change_closed_file(user, (Change){CHANGE_RENAME, .name = name, .new_name = new_name});
}

static TypeinFileResult lock_file(void *user, const char *name, bool locked)
{
    return change_closed_file(user, (Change){CHANGE_LOCK, .name = name, .locked = locked});
}

TypeinFiles image_file_files(ImageFile *image)
{
    return (TypeinFiles){image,       list_file,   read_file,   create_file, write_file,
                         commit_file, remove_file, rename_file, lock_file,   prepare_file};
}

/* ---- TypeinSectors ---- */

static TypeinSectors working_sectors(void *user)
{
    return typein_disk_sectors(((ImageFile *)user)->working);
}

static TypeinDiskShape shape_of(void *user)
{
    TypeinSectors sectors = working_sectors(user);
    return sectors.shape(sectors.user);
}

static size_t read_sector(void *user, unsigned sector, uint8_t bytes[TYPEIN_MAX_SECTOR_SIZE])
{
    TypeinSectors sectors = working_sectors(user);
    return sectors.read(sectors.user, sector, bytes);
}

static bool has_files(ImageFile *image)
{
    TypeinFileInfo info;
    return list_file(image, 0, &info);
}

/* `deed` is what the program does to the disk. */
static bool keep_copy(ImageFile *image, const char *deed)
{
    size_t size = 0;
    const uint8_t *bytes = typein_disk_bytes(image->stored, &size);
    char *path = path_beside(image->path, "earlier");
    bool is_kept = (make_parent_directories(path) && file_write(path, bytes, size)) ||
                   complain_of_writing(path);
    if (is_kept)
        inform("the program %s %s; the disk as it was is kept in %s", deed, image->path, path);
    image->has_kept_copy |= is_kept;
    free(path);
    return is_kept;
}

/* Whether the first disk has a file that the second lacks, or has with other contents. */
static bool lacks_file_of(TypeinDisk *first, TypeinDisk *second)
{
    TypeinFiles files = typein_disk_files(first), others = typein_disk_files(second);
    TypeinFileInfo info;
    bool lacks = false;
    for (unsigned i = 0; !lacks && files.list(files.user, i, &info); i++) {
        Contents file, other;
        TypeinFileResult result = files_load(&files, info.name, &file);
        lacks = files_load(&others, info.name, &other) != result || file.size != other.size ||
                (file.size > 0 && memcmp(file.data, other.data, file.size) != 0);
        free(file.data);
        free(other.data);
    }
    return lacks;
}

static bool spoils_file(const ImageFile *image, Change change)
{
    TypeinDisk *changed = copy_of(image, image->stored);
    bool spoils =
        apply(image, changed, change) == TYPEIN_FILE_OK && lacks_file_of(image->stored, changed);
    typein_disk_free(changed);
    return spoils;
}

/* A loader that makes a boot disk expects the user to have put a blank one in. */
static TypeinFileResult write_sector(void *user, unsigned sector, const uint8_t *bytes)
{
    ImageFile *image = user;
    Change change = {CHANGE_SECTOR, .sector = sector, .bytes = bytes};
    bool needs_copy =
        !image->is_own && !image->has_kept_copy && catch_up(image) && spoils_file(image, change);
    if (needs_copy && !keep_copy(image, "writes over a file's sectors on"))
        return TYPEIN_FILE_FAILED;
    return make_change(image, change);
}

/* So does a program that formats a disk. */
static TypeinFileResult wipe(ImageFile *image, ChangeKind kind)
{
    if (image->program) {
        inform("the program formats the disk that it came from, which typein leaves as it is");
        return TYPEIN_FILE_OK;
    }
    if (!catch_up(image) ||
        (has_files(image) && !shape_of(image).write_protected && !keep_copy(image, "formats")))
        return TYPEIN_FILE_FAILED;
    return make_change(image, (Change){.kind = kind});
}

static TypeinFileResult erase_sectors(void *user)
{
    return wipe(user, CHANGE_ERASE);
}

static TypeinFileResult format_disk(void *user)
{
    return wipe(user, CHANGE_FORMAT);
}

static TypeinFileResult note_place(void *user, const char *name, uint32_t offset,
                                   TypeinSectorPlace *place)
{
    TypeinSectors sectors = working_sectors(user);
    return sectors.note(sectors.user, name, offset, place);
}

static TypeinFileResult point_to_place(void *user, const char *name, TypeinSectorPlace place,
                                       uint32_t *offset)
{
    TypeinSectors sectors = working_sectors(user);
    return sectors.point(sectors.user, name, place, offset);
}

TypeinSectors image_file_sectors(ImageFile *image)
{
    return (TypeinSectors){image,         shape_of,    read_sector, write_sector,
                           erase_sectors, format_disk, note_place,  point_to_place};
}

/* ---- Opening and closing ---- */

static TypeinDisk *first_disk(const ImageFile *image, Contents start)
{
    if (start.size > 0)
        return open_disk(image, start.data, start.size);
    return allocated(strcasecmp(path_extension(image->path), ".d64") == 0
                         ? typein_disk_new_d64(NULL)
                         : typein_disk_new(TYPEIN_SINGLE_DENSITY, NULL));
}

ImageFile *image_file_open(const char *path, ImageFileOptions options)
{
    ImageFile *image = allocate(sizeof *image);
    image->path = copy_text(path);
    image->program = options.program ? copy_text(options.program) : NULL;
    image->is_own = options.is_own;
    if (catch_up(image) && !image->stored) {
        TypeinDisk *disk = first_disk(image, options.start);
        if (disk)
            start_from(image, disk);
    }
    if (image->stored)
        return image;
    image_file_close(image);
    return NULL;
}

TypeinDisk *image_file_disk(const ImageFile *image)
{
    return image->working;
}

/* False if the file is lost. */
static bool close_unfinished(ImageFile *image, FileName name)
{
    TypeinFiles stored = typein_disk_files(image->stored);
    TypeinFiles working = typein_disk_files(image->working);
    Contents old;
    Contents unfinished;
    bool has_old = files_load(&stored, name.text, &old) == TYPEIN_FILE_OK;
    files_load(&working, name.text, &unfinished);

    bool is_kept = false;
    if (has_old && unfinished_would_spoil(name.text, unfinished, old)) {
        char *path = format_text("%s.%s", image->path, name.text);
        for (char *slash; (slash = strchr(path + strlen(image->path), '/'));)
            *slash = '-';
        is_kept = unfinished_set_aside(name.text, unfinished, path);
        free(path);
    } else {
        is_kept = commit_file(image, name.text) == TYPEIN_FILE_OK;
    }
    free(old.data);
    free(unfinished.data);
    return is_kept;
}

bool image_file_close(ImageFile *image)
{
    if (!image)
        return true;
    bool all_kept = true;
    /* From the last, since committing a file takes it off the list. */
    for (size_t i = image->unclosed_count; i > 0; i--)
        all_kept = close_unfinished(image, image->unclosed[i - 1]) && all_kept;
    all_kept = (!image->is_behind || store(image)) && all_kept;

    typein_disk_free(image->stored);
    typein_disk_free(image->working);
    free(image->unclosed);
    free(image->program);
    free(image->path);
    free(image);
    return all_kept;
}
