/* What every image of a disk or tape has in common: its bytes, and a file system that tells where
 * in them each file lies. The image may hold any bytes, so every file system checks what it reads.
 */
#ifndef PROGRAM_DISK_DISK_H
#define PROGRAM_DISK_DISK_H

#include "base/buffer.h"
#include "base/list.h"

enum {
    DISK_PATH_SIZE = 96,
    DISK_MOST_FILES = 2048, /* any more are not seen */
    DISK_FOLDER_MARK = '>'
};

/* A run of a file's bytes in the image. */
typedef struct {
    size_t at, size;
    unsigned sector; /* on an Atari's disk, the one that holds them */
} Extent;

typedef LIST_OF(Extent) ExtentList;

typedef struct {
    char path[DISK_PATH_SIZE]; /* printable ASCII: "GAMES>PONG.BAS" */
    bool locked;

    /* For the file system's own use. */
    size_t entry_at; /* where the image describes the file */
    unsigned number; /* its place in its directory */
    unsigned start;  /* its first sector */
    size_t stated_size;
} DiskFile;

typedef LIST_OF(DiskFile) DiskFileList;

/* The changes that a file system can make. Names are those of TypeinFiles. */
typedef struct {
    bool (*is_name)(const char *name);
    TypeinFileResult (*create)(TypeinDisk *disk, const char *name);
    /* `last` is the file's last extent. Adds what fits, even if the disk fills. */
    TypeinFileResult (*append)(TypeinDisk *disk, const DiskFile *file, Extent last,
                               const uint8_t *bytes, size_t size);
    /* `extents` are those that the file is known to own. */
    void (*remove)(TypeinDisk *disk, const DiskFile *file, const ExtentList *extents);
    void (*rename)(TypeinDisk *disk, const DiskFile *file, const char *name);
    void (*lock)(TypeinDisk *disk, const DiskFile *file, bool locked);
} FileWriter;

typedef struct {
    void (*list)(const TypeinDisk *disk, DiskFileList *files);
    /* Appends the file's extents as far as they are sound, and returns the fault that ended them.
     */
    TypeinFileResult (*trace)(const TypeinDisk *disk, const DiskFile *file, ExtentList *extents);
    const FileWriter *writer; /* NULL if we only read it */
    const char *protection;   /* then the reason, for the user */
} FileSystem;

/* Where the sectors of an Atari's disk lie in its image. Zeroed for any other image. */
typedef struct {
    size_t first_at;
    unsigned size, count;
    bool short_boot_sectors; /* in double density, the first three may take 128 bytes each */
} SectorLayout;

struct TypeinDisk {
    Buffer image;
    TypeinKind kind;
    SectorLayout sectors;
    bool write_protected;
    bool is_cut_short; /* its header says that there is more */
    const FileSystem *system;

    char folder[DISK_PATH_SIZE]; /* the current one: "" or "GAMES>" */
    unsigned tape_position;      /* the number of the file that C: reads */

    /* What was last worked out from the image; see disk_catalog and disk_trace. */
    DiskFileList catalog;
    bool has_catalog;
    const DiskFile *traced;
    ExtentList extents;
    TypeinFileResult trace_result;
};

/* The kind of image that the bytes would be, but for their size; NULL if there is none. */
const char *disk_extension_if_damaged(const uint8_t *bytes, size_t size);

/* Every file, in the disk's order. They are good until disk_changed. */
const DiskFileList *disk_catalog(TypeinDisk *disk);

/* Leaves the extents of one of those files in `disk->extents`, and returns its fault, if any. */
TypeinFileResult disk_trace(TypeinDisk *disk, const DiskFile *file);

/* Forgets the catalog and the extents. */
void disk_changed(TypeinDisk *disk);

/* As far as the file is sound. */
size_t disk_file_size(TypeinDisk *disk, const DiskFile *file);

/* Appends the whole file to `bytes`. */
TypeinFileResult disk_load(TypeinDisk *disk, const DiskFile *file, Buffer *bytes);

/* By its name among the disk's TypeinFiles; NULL if there is none. */
const DiskFile *disk_find(TypeinDisk *disk, const char *name);

/* Makes or replaces a file. */
TypeinFileResult disk_put(TypeinDisk *disk, const char *name, const void *bytes, size_t size);

/* Takes over the image, which one of the formats must recognize. */
TypeinDisk *disk_from_image(Buffer image, TypeinError *error);

/* For file systems: adds the file unless the list is full. */
void disk_list_file(DiskFileList *files, const DiskFile *file);

#endif
