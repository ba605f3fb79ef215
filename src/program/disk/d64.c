#include "program/disk/d64.h"

#include <string.h>

#include "program/disk/fields.h"

enum {
    EXTENDED_TRACKS = 40,
    EXTENDED_BLOCKS = 768
};

/* An image may end with one byte for each block, which tells of read errors. */
static bool is_size_for(size_t size, size_t blocks)
{
    return size == blocks * D64_BLOCK_SIZE || size == blocks * (D64_BLOCK_SIZE + 1);
}

bool d64_recognize(const uint8_t *bytes, size_t size)
{
    if (!is_size_for(size, D64_BLOCKS) && !is_size_for(size, EXTENDED_BLOCKS))
        return false;
    const uint8_t *map = bytes + D64_BLOCKS_BEFORE_MAP * D64_BLOCK_SIZE;
    uint8_t next_track = map[D64_BLOCK_SIZE];
    return map[0] == D64_DIRECTORY_TRACK || next_track == D64_DIRECTORY_TRACK;
}

bool d64_resembles(const uint8_t *bytes, size_t size)
{
    const uint8_t start_of_map[] = {D64_DIRECTORY_TRACK, 1, 'A'}; /* a link, and the format */
    size_t map_at = D64_BLOCKS_BEFORE_MAP * D64_BLOCK_SIZE;
    return size >= map_at + sizeof start_of_map &&
           memcmp(bytes + map_at, start_of_map, sizeof start_of_map) == 0;
}

/* The outer tracks are longer. */
unsigned d64_sectors_on(unsigned track)
{
    static const struct {
        unsigned last_track, sectors;
    } zones[] = {{17, 21}, {24, 19}, {30, 18}, {EXTENDED_TRACKS, 17}};
    for (size_t i = 0; i < COUNT_OF(zones); i++)
        if (track >= 1 && track <= zones[i].last_track)
            return zones[i].sectors;
    return 0;
}

uint8_t *d64_block(const TypeinDisk *disk, BlockPlace place)
{
    unsigned tracks = is_size_for(disk->image.size, D64_BLOCKS) ? D64_TRACKS : EXTENDED_TRACKS;
    if (place.track > tracks || place.sector >= d64_sectors_on(place.track))
        return NULL;
    size_t number = place.sector;
    for (unsigned track = 1; track < place.track; track++)
        number += d64_sectors_on(track);
    return disk->image.data + number * D64_BLOCK_SIZE;
}

uint8_t *d64_next_directory_block(const TypeinDisk *disk, const uint8_t *block, unsigned *steps)
{
    if (++*steps > d64_sectors_on(D64_DIRECTORY_TRACK))
        return NULL;
    return d64_block(disk, block ? d64_place_in(block) : (BlockPlace){D64_DIRECTORY_TRACK, 1});
}

static void list_entry(const TypeinDisk *disk, const uint8_t *entry, DiskFileList *files)
{
    static const PetFileType types[D64_TYPE_BITS + 1] = {[D64_SEQ] = PET_SEQUENTIAL,
                                                         [D64_PRG] = PET_PROGRAM,
                                                         [D64_USR] = PET_SEQUENTIAL,
                                                         [D64_REL] = PET_RELATIVE};
    uint8_t flags = entry[D64_ENTRY_TYPE_AT];
    PetFileType type = types[flags & D64_TYPE_BITS];
    if (type == PET_ANY_FILE || !(flags & D64_CLOSED))
        return;
    DiskFile file = {.locked = flags & D64_LOCKED, .entry_at = (size_t)(entry - disk->image.data)};
    get_pet_name(entry + D64_ENTRY_NAME_AT, type, entry[D64_ENTRY_RECORD_SIZE_AT], file.path);
    disk_list_file(files, &file);
}

static void list_files(const TypeinDisk *disk, DiskFileList *files)
{
    unsigned steps = 0;
    for (const uint8_t *block = NULL; (block = d64_next_directory_block(disk, block, &steps));)
        for (size_t at = 0; at < D64_BLOCK_SIZE; at += D64_ENTRY_SIZE)
            list_entry(disk, block + at, files);
}

/* A chain that leads into the map or the directory's start is broken. */
static TypeinFileResult trace_file(const TypeinDisk *disk, const DiskFile *file,
                                   ExtentList *extents)
{
    BlockPlace place = d64_place_in(disk->image.data + file->entry_at + D64_ENTRY_START_AT);
    for (unsigned steps = 0; place.track != 0; steps++) {
        const uint8_t *block = d64_block(disk, place);
        if (!block || steps > EXTENDED_BLOCKS ||
            (place.track == D64_DIRECTORY_TRACK && place.sector <= 1))
            return TYPEIN_FILE_FAILED;
        place = d64_place_in(block);
        size_t end = place.track != 0 ? D64_BLOCK_SIZE : (size_t)place.sector + 1;
        LIST_ADD(extents, (Extent){.at = (size_t)(block - disk->image.data) + D64_LINK_SIZE,
                                   .size = end > D64_LINK_SIZE ? end - D64_LINK_SIZE : 0});
    }
    return TYPEIN_FILE_OK;
}

const FileSystem d64_system = {list_files, trace_file, &d64_writer, NULL};
