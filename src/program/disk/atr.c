#include "program/disk/atr.h"

#include <string.h>

#include "program/disk/dos2.h"
#include "program/disk/fields.h"
#include "program/disk/spartados.h"

enum {
    HEADER_SIZE = 16,
    MAGIC = 0x0296,
    PARAGRAPHS_AT = 2, /* the size of the sectors together, in 16-byte units */
    PARAGRAPH = 16,
    SECTOR_SIZE_AT = 4,
    FLAGS_AT = 15,
    FLAG_WRITE_PROTECTED = 0x01,
    SAVED_BY_SHORT_BOOT_SECTORS = BOOT_SECTORS * (LONG_SECTOR - SHORT_SECTOR),

    /* In the first sector of a disk that boots. */
    BOOT_COUNT_AT = 1,
    BOOT_ADDRESS_AT = 2,
    FIRST_BOOT_ADDRESS = 0x0080,
    LAST_BOOT_ADDRESS = 0xBF80
};

/* ---- Sectors ---- */

size_t atr_sector_at(const TypeinDisk *disk, unsigned sector)
{
    const SectorLayout *layout = &disk->sectors;
    size_t before = sector - 1;
    if (!layout->short_boot_sectors)
        return layout->first_at + before * layout->size;
    return layout->first_at + (before < BOOT_SECTORS
                                   ? before * SHORT_SECTOR
                                   : before * LONG_SECTOR - SAVED_BY_SHORT_BOOT_SECTORS);
}

size_t atr_sector_size(const TypeinDisk *disk, unsigned sector)
{
    return disk->sectors.size == LONG_SECTOR && sector <= BOOT_SECTORS ? SHORT_SECTOR
                                                                       : disk->sectors.size;
}

TypeinDensity atr_density(const TypeinDisk *disk)
{
    if (disk->sectors.size > SHORT_SECTOR || disk->sectors.count > ENHANCED_SECTORS)
        return TYPEIN_DOUBLE_DENSITY;
    return disk->sectors.count > STANDARD_SECTORS ? TYPEIN_ENHANCED_DENSITY : TYPEIN_SINGLE_DENSITY;
}

static SectorLayout layout_of(size_t first_at, size_t size, unsigned sector_size)
{
    bool is_short = sector_size == LONG_SECTOR && size % LONG_SECTOR != 0 &&
                    size >= BOOT_SECTORS * SHORT_SECTOR;
    size_t count = (size + (is_short ? SAVED_BY_SHORT_BOOT_SECTORS : 0)) / sector_size;
    return (SectorLayout){first_at, sector_size, count < UINT16_MAX ? (unsigned)count : UINT16_MAX,
                          is_short};
}

bool typein_disk_boots(const TypeinDisk *disk)
{
    if (!atr_has_sector(disk, 1))
        return false;
    const uint8_t *first = atr_sector(disk, 1);
    unsigned address = get_word(first + BOOT_ADDRESS_AT);
    return first[BOOT_COUNT_AT] > 0 && address >= FIRST_BOOT_ADDRESS &&
           address <= LAST_BOOT_ADDRESS;
}

/* ---- File systems ---- */

static void list_nothing(const TypeinDisk *disk, DiskFileList *files)
{
    (void)disk;
    (void)files;
}

static const FileSystem no_system = {
    .list = list_nothing,
    .protection = "the disk has no directory: it is a boot disk, or another DOS's",
};

static void find_file_system(TypeinDisk *disk)
{
    const FileSystem *system = spartados_recognize(disk) ? &spartados_system : dos2_system_of(disk);
    disk->system = system ? system : &no_system;
    disk_changed(disk);
}

/* ---- Images ---- */

bool atr_recognize(const uint8_t *bytes, size_t size)
{
    return size >= HEADER_SIZE && get_word(bytes) == MAGIC;
}

bool atr_mount(TypeinDisk *disk, TypeinError *error)
{
    const uint8_t *header = disk->image.data;
    unsigned size = get_word(header + SECTOR_SIZE_AT);
    if (size != SHORT_SECTOR && size != LONG_SECTOR && size != TYPEIN_MAX_SECTOR_SIZE)
        return error_set(error, "the disk has sectors of %u bytes; an Atari's have 128, 256 or 512",
                         size);
    disk->sectors = layout_of(HEADER_SIZE, disk->image.size - HEADER_SIZE, size);
    disk->write_protected = header[FLAGS_AT] & FLAG_WRITE_PROTECTED;
    find_file_system(disk);

    size_t stated = (size_t)get_word(header + PARAGRAPHS_AT) * PARAGRAPH;
    disk->is_cut_short = disk->image.size - HEADER_SIZE < stated || disk->sectors.count == 0;
    return !disk->is_cut_short || disk->system != &no_system || typein_disk_boots(disk) ||
           error_set(error, "the disk image ends at sector %u, before DOS 2's directory",
                     disk->sectors.count);
}

/* Zeroed unless the size is that of a floppy disk. */
static SectorLayout xfd_layout(size_t size)
{
    if (size == STANDARD_SECTORS * SHORT_SECTOR || size == ENHANCED_SECTORS * SHORT_SECTOR)
        return layout_of(0, size, SHORT_SECTOR);
    if (size == STANDARD_SECTORS * LONG_SECTOR ||
        size == STANDARD_SECTORS * LONG_SECTOR - SAVED_BY_SHORT_BOOT_SECTORS)
        return layout_of(0, size, LONG_SECTOR);
    return (SectorLayout){0};
}

/* Text of a disk's size could pass for boot sectors, but it has no run of zeros. */
static bool has_run_of_zeros(const uint8_t *bytes, size_t size)
{
    static const uint8_t zeros[8] = {0};
    for (size_t at = 0; at + sizeof zeros <= size; at += sizeof zeros)
        if (memcmp(bytes + at, zeros, sizeof zeros) == 0)
            return true;
    return false;
}

bool xfd_recognize(const uint8_t *bytes, size_t size)
{
    TypeinDisk disk = {.image = {(uint8_t *)bytes, size}, .sectors = xfd_layout(size)};
    if (disk.sectors.count == 0 || !has_run_of_zeros(bytes, size))
        return false;
    find_file_system(&disk);
    return disk.system != &no_system || typein_disk_boots(&disk);
}

bool xfd_resembles(const uint8_t *bytes, size_t size)
{
    const unsigned free_when_new[] = {707, 1010}; /* on a disk of each density */
    if (size < DOS2_VTOC_SECTOR * SHORT_SECTOR)
        return false;
    const uint8_t *vtoc = bytes + (DOS2_VTOC_SECTOR - 1) * SHORT_SECTOR;
    unsigned total = get_word(vtoc + DOS2_VTOC_TOTAL_AT);
    return vtoc[0] == DOS2_VTOC_VERSION && (total == free_when_new[0] || total == free_when_new[1]);
}

bool xfd_mount(TypeinDisk *disk, TypeinError *error)
{
    (void)error;
    disk->sectors = xfd_layout(disk->image.size);
    find_file_system(disk);
    return true;
}

TypeinDisk *typein_disk_new(TypeinDensity density, TypeinError *error)
{
    if ((unsigned)density > TYPEIN_DOUBLE_DENSITY) {
        error_set(error, "there is no such density");
        return NULL;
    }
    unsigned sector_size = density == TYPEIN_DOUBLE_DENSITY ? LONG_SECTOR : SHORT_SECTOR;
    unsigned sectors = density == TYPEIN_ENHANCED_DENSITY ? ENHANCED_SECTORS : STANDARD_SECTORS;
    unsigned size = BOOT_SECTORS * SHORT_SECTOR + (sectors - BOOT_SECTORS) * sector_size;

    Buffer image = {0};
    uint8_t *header = buffer_extend(&image, HEADER_SIZE + size);
    if (header) {
        put_word(header, MAGIC);
        put_word(header + PARAGRAPHS_AT, size / PARAGRAPH);
        put_word(header + SECTOR_SIZE_AT, sector_size);
    }
    TypeinDisk *disk = disk_from_image(image, error);
    if (disk) {
        dos2_format(disk);
        find_file_system(disk);
    }
    return disk;
}

/* ---- TypeinSectors ---- */

static TypeinDiskShape shape_of(void *user)
{
    const TypeinDisk *disk = user;
    return (TypeinDiskShape){disk->sectors.count, disk->sectors.size, disk->write_protected};
}

static size_t read_sector(void *disk, unsigned sector, uint8_t bytes[TYPEIN_MAX_SECTOR_SIZE])
{
    if (!atr_has_sector(disk, sector))
        return 0;
    memcpy(bytes, atr_sector(disk, sector), atr_sector_size(disk, sector));
    return atr_sector_size(disk, sector);
}

static TypeinFileResult write_sector(void *user, unsigned sector, const uint8_t *bytes)
{
    TypeinDisk *disk = user;
    if (!atr_has_sector(disk, sector))
        return TYPEIN_FILE_NOT_FOUND;
    if (disk->write_protected)
        return TYPEIN_FILE_PROTECTED;
    memcpy(atr_sector(disk, sector), bytes, atr_sector_size(disk, sector));
    find_file_system(disk);
    return TYPEIN_FILE_OK;
}

static TypeinFileResult erase_sectors(void *user)
{
    TypeinDisk *disk = user;
    if (disk->write_protected || disk->sectors.count == 0)
        return TYPEIN_FILE_PROTECTED;
    memset(atr_sector(disk, 1), 0, disk->image.size - disk->sectors.first_at);
    find_file_system(disk);
    return TYPEIN_FILE_OK;
}

static TypeinFileResult format_disk(void *user)
{
    TypeinDisk *disk = user;
    if (disk->sectors.count < STANDARD_SECTORS || disk->sectors.size > LONG_SECTOR)
        return TYPEIN_FILE_FAILED;
    TypeinFileResult result = erase_sectors(disk);
    if (result == TYPEIN_FILE_OK) {
        dos2_format(disk);
        find_file_system(disk);
    }
    return result;
}

/* SpartaDOS's own NOTE and POINT count bytes, so only DOS 2's files have places. */
static const ExtentList *chain_of(TypeinDisk *disk, const char *name)
{
    bool has_chains = disk->sectors.count > 0 && disk->system != &spartados_system;
    const DiskFile *file = has_chains ? disk_find(disk, name) : NULL;
    if (!file)
        return NULL;
    disk_trace(disk, file);
    return &disk->extents;
}

/* A host may have a longer version of a file than the disk's. The rest of it is given sectors
 * beyond the disk's last. */
static TypeinSectorPlace place_beyond(const TypeinDisk *disk, uint32_t offset)
{
    unsigned capacity = disk->sectors.size - DOS2_LINK_SIZE;
    return (TypeinSectorPlace){disk->sectors.count + 1 + offset / capacity, offset % capacity};
}

/* DOS moves to the next sector only when it needs a byte from it. */
static TypeinFileResult note_place(void *disk, const char *name, uint32_t offset,
                                   TypeinSectorPlace *place)
{
    const ExtentList *chain = chain_of(disk, name);
    if (!chain)
        return TYPEIN_FILE_NOT_FOUND;
    for (size_t i = 0; i < chain->count; i++) {
        if (offset <= chain->items[i].size) {
            *place = (TypeinSectorPlace){chain->items[i].sector, offset};
            return TYPEIN_FILE_OK;
        }
        offset -= (uint32_t)chain->items[i].size;
    }
    *place = place_beyond(disk, offset);
    return TYPEIN_FILE_OK;
}

static TypeinFileResult point_to_place(void *user, const char *name, TypeinSectorPlace place,
                                       uint32_t *offset)
{
    TypeinDisk *disk = user;
    const ExtentList *chain = chain_of(disk, name);
    if (!chain)
        return TYPEIN_FILE_NOT_FOUND;
    *offset = place.byte;
    for (size_t i = 0; i < chain->count; i++) {
        if (chain->items[i].sector == place.sector)
            return place.byte <= chain->items[i].size ? TYPEIN_FILE_OK : TYPEIN_FILE_FAILED;
        *offset += (uint32_t)chain->items[i].size;
    }
    if (place.sector <= disk->sectors.count)
        return TYPEIN_FILE_MISMATCH;
    *offset += (place.sector - disk->sectors.count - 1) * (disk->sectors.size - DOS2_LINK_SIZE);
    return TYPEIN_FILE_OK;
}

TypeinSectors typein_disk_sectors(TypeinDisk *disk)
{
    return (TypeinSectors){
        .user = disk,
        .shape = shape_of,
        .read = read_sector,
        .write = write_sector,
        .erase = erase_sectors,
        .format = format_disk,
        .note = note_place,
        .point = point_to_place,
    };
}
