/* Sources that are not BASIC: an Atari's binary program, or a disk or tape that boots. */
#ifndef APP_READING_MACHINE_CODE_H
#define APP_READING_MACHINE_CODE_H

#include "host/files.h"
#include "host/options.h"

/* A zeroed one is none. */
typedef struct {
    Contents binary; /* the file to load, which is a copy */
    bool boots, with_basic;
    char tape[TYPEIN_FILE_NAME_SIZE]; /* the recording that boots, if it is not a disk */
} MachineCode;

/* What there is to run in a source from which no listing was read, or for which --boot was given.
 * `has_listing` says that a BASIC program could be read from it. False if there is nothing. */
bool machine_code_find(MachineCode *code, Contents source, bool has_listing,
                       const Options *options);

static inline bool machine_code_is_found(const MachineCode *code)
{
    return code->boots || code->binary.data;
}

/* Whether it is a binary program that ends within a segment. */
bool machine_code_is_cut_short(const MachineCode *code);

bool machine_code_start(const MachineCode *code, TypeinMachine *machine, TypeinError *error);

#endif
