/* An Atari's disk as sectors: .atr, which has a header, and .xfd, which has none. */
#ifndef PROGRAM_DISK_ATR_H
#define PROGRAM_DISK_ATR_H

#include "program/disk/disk.h"

enum {
    SHORT_SECTOR = 128,
    LONG_SECTOR = 256,
    BOOT_SECTORS = 3,
    STANDARD_SECTORS = 720,
    ENHANCED_SECTORS = 1040
};

bool atr_recognize(const uint8_t *bytes, size_t size);
bool xfd_recognize(const uint8_t *bytes, size_t size);

/* Whether it has DOS 2's table of sectors where an .xfd would, whatever its size. */
bool xfd_resembles(const uint8_t *bytes, size_t size);

/* Each finds the sectors in the disk's image, and the file system on them. */
bool atr_mount(TypeinDisk *disk, TypeinError *error);
bool xfd_mount(TypeinDisk *disk, TypeinError *error);

/* The nearest of the three. */
TypeinDensity atr_density(const TypeinDisk *disk);

static inline bool atr_has_sector(const TypeinDisk *disk, unsigned sector)
{
    return sector >= 1 && sector <= disk->sectors.count;
}

/* These three are for a sector that the disk has. */
size_t atr_sector_at(const TypeinDisk *disk, unsigned sector);
size_t atr_sector_size(const TypeinDisk *disk, unsigned sector);

static inline uint8_t *atr_sector(const TypeinDisk *disk, unsigned sector)
{
    return disk->image.data + atr_sector_at(disk, sector);
}

#endif
