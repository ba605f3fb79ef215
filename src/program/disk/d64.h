/* A .d64 image: the disk of Commodore's 2031, 4040 and 1541 drives.
 *
 * A file is a chain of blocks. Each starts with the track and sector of the next; in the last the
 * track is 0, and the sector is the place of its last byte. d64.c reads, and d64_write.c makes
 * changes. */
#ifndef PROGRAM_DISK_D64_H
#define PROGRAM_DISK_D64_H

#include "program/disk/disk.h"

enum {
    D64_TRACKS = 35,
    D64_BLOCKS = 683,
    D64_BLOCK_SIZE = 256,
    D64_LINK_SIZE = 2,
    D64_DIRECTORY_TRACK = 18, /* sector 0 has the map of free blocks, and 1 starts the directory */
    D64_BLOCKS_BEFORE_MAP = 357,

    D64_ENTRY_SIZE = 32,
    D64_ENTRY_TYPE_AT = 2,
    D64_ENTRY_START_AT = 3,
    D64_ENTRY_NAME_AT = 5,
    D64_ENTRY_SIDE_SECTOR_AT = 21,
    D64_ENTRY_RECORD_SIZE_AT = 23,
    D64_ENTRY_BLOCKS_AT = 30,

    /* An entry's type. */
    D64_SEQ = 1,
    D64_PRG = 2,
    D64_USR = 3,
    D64_REL = 4,
    D64_TYPE_BITS = 0x07,
    D64_LOCKED = 0x40,
    D64_CLOSED = 0x80
};

typedef struct {
    uint8_t track, sector;
} BlockPlace;

bool d64_recognize(const uint8_t *bytes, size_t size);

/* Whether it has a map of blocks where a .d64 would, whatever its size. */
bool d64_resembles(const uint8_t *bytes, size_t size);

extern const FileSystem d64_system;
extern const FileWriter d64_writer;

unsigned d64_sectors_on(unsigned track);

/* NULL if the disk has no such block. */
uint8_t *d64_block(const TypeinDisk *disk, BlockPlace place);

static inline BlockPlace d64_place_in(const uint8_t *link)
{
    return (BlockPlace){link[0], link[1]};
}

/* The directory's block after `block`, or for NULL its first; NULL at its end. `steps` starts at 0,
 * and stops a chain that loops. */
uint8_t *d64_next_directory_block(const TypeinDisk *disk, const uint8_t *block, unsigned *steps);

#endif
