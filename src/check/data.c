#include "check/data.h"

#include "base/ascii.h"
#include "check/data_flow.h"
#include "check/machine_code.h"

enum {
    MAX_LOADS = 64,
    MAX_ITEMS_CHECKED = 100000,
    MAX_CALLS = 64 /* of machine code, to be traced */
};

typedef struct {
    const Checker *checker;
    DataFlow flow;
    bool *is_reported; /* for each item */
} DataCheck;

static long item_value(const DataCheck *check, size_t item)
{
    return token_at(check->checker->program, check->flow.items.items[item])->value;
}

static bool is_first_report(DataCheck *check, size_t item)
{
    bool is_first = !check->is_reported[item];
    check->is_reported[item] = true;
    return is_first;
}

/* Such as A9, which READ cannot take as a number. */
static bool is_hexadecimal_byte(const DataCheck *check, size_t item)
{
    Codes codes = token_codes(check->checker->program, check->flow.items.items[item]);
    return item_value(check, item) < 0 && codes.size == 2 &&
           is_one_of(codes.bytes[0], "0123456789ABCDEF") &&
           is_one_of(codes.bytes[1], "0123456789ABCDEF");
}

static void check_bytes(DataCheck *check, DataLoad load)
{
    for (size_t item = load.first_item; item < load.first_item + load.count; item++) {
        TokenPlace at = check->flow.items.items[item];
        if (item_value(check, item) > UINT8_MAX && is_first_report(check, item))
            report_token(check->checker, TYPEIN_PROBLEM, at,
                         "%ld is POKEd, but POKE takes 0 to 255", item_value(check, item));
        if (is_hexadecimal_byte(check, item)) {
            if (is_first_report(check, item))
                report_token(check->checker, TYPEIN_PROBLEM, at,
                             "this looks hexadecimal, and READ takes only decimal numbers");
            return;
        }
    }
}

/* E is left out, as it may start an exponent. */
static bool has_letter(const DataCheck *check, size_t item)
{
    Codes codes = token_codes(check->checker->program, check->flow.items.items[item]);
    for (size_t i = 0; i < codes.size; i++)
        if (is_letter(codes.bytes[i]) && codes.bytes[i] != 'E')
            return true;
    return false;
}

/* Only the first word is reported, since the rest may follow from one item that is missing. */
static void check_numbers(DataCheck *check)
{
    size_t checked = 0;
    for (size_t i = 0; i < check->flow.read_as_numbers.count; i++) {
        DataRange range = check->flow.read_as_numbers.items[i];
        for (size_t item = range.first; item < range.end && checked++ < MAX_ITEMS_CHECKED; item++) {
            if (!has_letter(check, item))
                continue;
            if (is_first_report(check, item))
                report_token(check->checker, TYPEIN_PROBLEM, check->flow.items.items[item],
                             "READ wants a number here, and this item has a letter in it");
            return;
        }
    }
}

static void check_routine(DataCheck *check, DataLoad load, long entry)
{
    static const char *const faults[] = {
        [CODE_BAD_OPCODE] = "is not a 6502 instruction",
        [CODE_BAD_JUMP] = "jumps into the middle of an instruction",
        [CODE_STRAY_BRANCH] = "branches out of the bytes that are POKEd",
        [CODE_NO_END] = "runs past the last byte that is POKEd",
    };
    uint8_t bytes[MACHINE_CODE_MAX_SIZE];
    for (size_t i = 0; i < load.count; i++) {
        long value = item_value(check, load.first_item + i);
        if (value < 0 || value > UINT8_MAX)
            return;
        bytes[i] = value;
    }
    CodeVerdict verdict = machine_code_trace(bytes, load.count, load.address, entry - load.address);
    size_t item = load.first_item + verdict.at;
    if (verdict.fault != CODE_SOUND && is_first_report(check, item))
        report_token(check->checker, TYPEIN_PROBLEM, check->flow.items.items[item],
                     "the machine code called at %ld does not hang together: this %u, at %ld, %s",
                     entry, bytes[verdict.at], load.address + (long)verdict.at,
                     faults[verdict.fault]);
}

/* The one load that holds the address, with those that carry straight on from it. */
static DataLoad load_holding(const DataFlow *flow, long address)
{
    DataLoad found = {0};
    for (size_t i = 0; i < flow->loads.count; i++) {
        DataLoad load = flow->loads.items[i];
        long end = found.address + (long)found.count;
        if (address >= load.address && address < load.address + (long)load.count)
            found = load;
        else if (found.count > 0 && load.address == end &&
                 load.first_item == found.first_item + found.count)
            found.count += load.count;
    }
    return found;
}

static void check_calls(DataCheck *check)
{
    const ParsedProgram *program = check->checker->program;
    size_t calls = 0;
    for (size_t i = 0; calls < MAX_CALLS && i < program->tokens.count; i++) {
        const CheckedToken *token = &program->tokens.items[i];
        if (checked_token_uses(token) != USES_MACHINE_CODE)
            continue;
        calls++;
        long entry = data_flow_value(&check->flow, token + 1 + checked_token_is(token + 1, "("));
        DataLoad load = load_holding(&check->flow, entry);
        if (load.count > 0 && load.count <= MACHINE_CODE_MAX_SIZE)
            check_routine(check, load, entry);
    }
}

static void check_flow(DataCheck *check)
{
    const DataFlow *flow = &check->flow;
    if (flow->is_short)
        report_token(check->checker, TYPEIN_PROBLEM, flow->short_read,
                     "the DATA runs out: this READ goes on to item %zu, and there are %zu",
                     flow->wanted, flow->items.count);
    for (size_t i = 0; i < flow->loads.count && i < MAX_LOADS; i++)
        check_bytes(check, flow->loads.items[i]);
    check_numbers(check);
    check_calls(check);
}

bool check_data(const Checker *checker)
{
    DataCheck check = {.checker = checker};
    if (data_flow_follow(checker->program, &check.flow))
        check.is_reported = calloc(check.flow.items.count + 1, sizeof *check.is_reported);
    bool is_done = check.is_reported != NULL;
    if (is_done)
        check_flow(&check);
    free(check.is_reported);
    data_flow_free(&check.flow);
    return is_done;
}
