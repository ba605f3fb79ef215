#include "check/data_flow.h"

enum {
    MAX_DEPTH = 16, /* of loops, and of subroutines */
    MAX_STATEMENTS = 100000,
    MAX_VALUE = 1 << 20
};

static const uint64_t GOLDEN_RATIO = 0x9E3779B97F4A7C15;

/* A constant, plus variables whose values are not known. */
typedef struct {
    bool is_known;
    long constant;
    uint64_t variables; /* the sum of their keys */
    const CheckedToken *end;
} SymbolicSum;

typedef struct {
    uint64_t counter;
    SymbolicSum start;
    long turns; /* 0 if not known */
    size_t read_before;
    bool reads_text;
    uint64_t last_read; /* the key of the variable that READ last set */
    long load_address;  /* where its first turn POKEs that, or -1 */
} Loop;

typedef struct {
    const ParsedProgram *program;
    DataFlow *flow;
    TokenPlace at, last_read, returns[MAX_DEPTH];
    size_t depth;
    Loop loops[MAX_DEPTH];
    size_t loop_count;
    size_t read;   /* at least so many items have been read */
    bool is_exact; /* exactly so many */
    bool has_restore;
} Walk;

/* A number for a variable, unlike any sum of other variables' numbers; 0 for any other token. */
static uint64_t key_of(const CheckedToken *token)
{
    if (!checked_token_is_a(token, TERMINAL_NAME))
        return 0;
    uint64_t key = (token->variable + 1ULL) * GOLDEN_RATIO;
    return (key ^ key >> 29) * GOLDEN_RATIO;
}

static SymbolicSum read_sum(const DataFlow *flow, const CheckedToken *token)
{
    SymbolicSum sum = {0};
    for (long sign = 1;; token += 2) {
        long value = checked_token_is_numeral(token) ? token->value : -1;
        bool is_variable =
            checked_token_is_a(token, TERMINAL_NAME) && token->terminal->kind == NAME_NUMBER;
        if (is_variable)
            value = flow->constants[token->variable] - 1;
        if (value > MAX_VALUE || (value < 0 && !is_variable))
            return sum;
        if (value < 0)
            sum.variables += (uint64_t)sign * key_of(token);
        else
            sum.constant += sign * value;
        if (!checked_token_is(token + 1, "+") && !checked_token_is(token + 1, "-"))
            break;
        sign = checked_token_is(token + 1, "+") ? 1 : -1;
    }
    const CheckedToken *end = sum.end = token + 1;
    sum.is_known = checked_token_ends_statement(end) || checked_token_is(end, ",") ||
                   checked_token_is(end, ")") ||
                   checked_token_has(end, TRAIT_BEFORE_LIMIT | TRAIT_BEFORE_STEP);
    return sum;
}

long data_flow_value(const DataFlow *flow, const CheckedToken *token)
{
    SymbolicSum sum = read_sum(flow, token);
    return sum.is_known && sum.variables == 0 && sum.constant >= 0 ? sum.constant : -1;
}

static SymbolicSum sum_at(const Walk *walk, const CheckedToken *token)
{
    return read_sum(walk->flow, token);
}

static long value_at(const Walk *walk, const CheckedToken *token)
{
    return data_flow_value(walk->flow, token);
}

static void forget_turns(Walk *walk)
{
    for (size_t i = 0; i < walk->loop_count; i++)
        walk->loops[i].turns = 0;
}

/* ---- Statements: each returns false where the walk must end ---- */

static bool check_supply(Walk *walk)
{
    DataFlow *flow = walk->flow;
    flow->is_short = walk->read > flow->items.count;
    flow->short_read = walk->last_read;
    flow->wanted = walk->read;
    return !flow->is_short;
}

static bool follow_read(Walk *walk, const CheckedToken *token)
{
    walk->last_read = walk->at;
    for (; !checked_token_ends_statement(token); token++) {
        if (!checked_token_is_a(token, TERMINAL_NAME) || token->terminal->role != ROLE_SET)
            continue;
        bool is_number =
            token->terminal->kind == NAME_NUMBER || token->terminal->kind == NAME_ARRAY;
        if (is_number && walk->is_exact && walk->read < walk->flow->items.count)
            LIST_ADD(&walk->flow->read_as_numbers, (DataRange){walk->read, walk->read + 1});
        for (size_t i = 0; i < walk->loop_count; i++)
            walk->loops[i].reads_text |= !is_number;
        walk->read++;
        if (walk->loop_count > 0)
            walk->loops[walk->loop_count - 1].last_read = key_of(token);
    }
    return check_supply(walk);
}

static bool follow_for(Walk *walk, const CheckedToken *token)
{
    if (walk->loop_count == MAX_DEPTH)
        return false;
    Loop loop = {.counter = key_of(token + 1),
                 .start = sum_at(walk, token + 3),
                 .read_before = walk->read,
                 .load_address = -1};
    SymbolicSum limit = loop.start.is_known ? sum_at(walk, loop.start.end + 1) : (SymbolicSum){0};
    if (limit.is_known && limit.variables == loop.start.variables) {
        long step =
            checked_token_has(limit.end, TRAIT_BEFORE_STEP) ? value_at(walk, limit.end + 1) : 1;
        if (step > 0 && limit.constant >= loop.start.constant)
            loop.turns = (limit.constant - loop.start.constant) / step + 1;
        loop.start.is_known = step == 1;
    }
    walk->loops[walk->loop_count++] = loop;
    return true;
}

static bool close_loop(Walk *walk, const CheckedToken *counter)
{
    if (walk->loop_count == 0)
        return false;
    Loop loop = walk->loops[--walk->loop_count];
    if (checked_token_is_a(counter, TERMINAL_NAME) && key_of(counter) != loop.counter)
        return false;
    if (walk->read <= loop.read_before)
        return true;

    size_t each_turn = walk->read - loop.read_before;
    if (loop.turns == 0 || each_turn > MAX_VALUE / (size_t)loop.turns) {
        walk->is_exact = false;
        return true;
    }
    walk->read = loop.read_before + each_turn * loop.turns;
    if (!check_supply(walk))
        return false;
    if (!loop.reads_text && walk->is_exact)
        LIST_ADD(&walk->flow->read_as_numbers, (DataRange){loop.read_before, walk->read});
    DataLoad load = {loop.load_address, loop.read_before, loop.turns};
    if (each_turn == 1 && load.address >= 0 && walk->is_exact)
        LIST_ADD(&walk->flow->loads, load);
    return true;
}

static bool follow_next(Walk *walk, const CheckedToken *token)
{
    bool goes_on = close_loop(walk, ++token);
    for (; goes_on && !checked_token_ends_statement(token) && checked_token_is(token + 1, ",");
         token += 2)
        goes_on = close_loop(walk, token + 2);
    return goes_on;
}

static void follow_poke(Walk *walk, const CheckedToken *token)
{
    if (walk->loop_count == 0)
        return;
    Loop *loop = &walk->loops[walk->loop_count - 1];
    SymbolicSum address = sum_at(walk, token + 1);
    if (address.is_known && address.variables == loop->counter && loop->start.is_known &&
        loop->start.variables == 0 && checked_token_is(address.end, ",") &&
        key_of(address.end + 1) == loop->last_read && checked_token_ends_statement(address.end + 2))
        loop->load_address = loop->start.constant + address.constant;
}

static void follow_assignment(Walk *walk, const CheckedToken *token)
{
    for (size_t i = 0; i < walk->loop_count; i++)
        if (walk->loops[i].counter == key_of(token))
            walk->loops[i].turns = 0;
    const uint32_t *uses = walk->program->variables.items[token->variable].uses;
    long *constant = &walk->flow->constants[token->variable];
    if (token->terminal->kind == NAME_NUMBER && uses[ROLE_SET] == 1 && uses[ROLE_FOR] == 0 &&
        *constant == 0)
        *constant = value_at(walk, token + 2) + 1;
}

static TokenPlace start_of_line(const ParsedProgram *program, size_t line)
{
    return (TokenPlace){line, line < program->lines.count ? program->lines.items[line].first_token
                                                          : program->tokens.count};
}

static bool follow_restore(Walk *walk, const CheckedToken *token)
{
    long number = checked_token_ends_statement(token + 1) ? 0 : value_at(walk, token + 1);
    size_t line = parsed_program_find_line(walk->program, number), low = 0;
    for (size_t high = walk->flow->items.count; low < high;) {
        size_t middle = (low + high) / 2;
        if (walk->flow->items.items[middle].line < line)
            low = middle + 1;
        else
            high = middle;
    }
    walk->read = low;
    walk->is_exact = true;
    forget_turns(walk);
    return number >= 0;
}

/* A GOTO backwards makes a loop whose turns are not known. */
static bool follow_jump(Walk *walk, const CheckedToken *token, TokenPlace after)
{
    long number = value_at(walk, token + 1);
    size_t line = parsed_program_find_line(walk->program, number);
    if (!parsed_program_has_line(walk->program, number) || walk->depth == MAX_DEPTH)
        return false;
    if (checked_token_flow(token) == FLOW_CALLS)
        walk->returns[walk->depth++] = after;
    else if (line <= walk->at.line)
        return false;
    walk->at = start_of_line(walk->program, line);
    return true;
}

static bool follow_return(Walk *walk)
{
    if (walk->depth == 0)
        return false;
    walk->at = walk->returns[--walk->depth];
    return true;
}

/* Takes the way on which the condition is false. */
static bool follow_if(Walk *walk, const CheckedToken *token)
{
    for (; !checked_token_is_a(token, TERMINAL_END); token++) {
        WordFlow flow = checked_token_flow(token);
        bool may_read = checked_token_has(token, TRAIT_READS_DATA) || flow == FLOW_CALLS;
        if (checked_token_uses(token) == USES_DATA_POINTER || flow == FLOW_TRAPS ||
            (may_read && walk->has_restore))
            return false;
        walk->is_exact &= !may_read;
        bool may_leave_loop = (flow != FLOW_GOES_ON && flow != FLOW_CALLS) ||
                              checked_token_has(token, TRAIT_SELECTS) ||
                              checked_token_is_a(token, TERMINAL_LINE);
        if (may_leave_loop)
            forget_turns(walk);
    }
    walk->at = start_of_line(walk->program, walk->at.line + 1);
    return true;
}

/* A statement that has no say in which one comes next. */
static bool follow_plain_statement(Walk *walk, const CheckedToken *token)
{
    if (checked_token_has(token, TRAIT_ASSIGNS))
        token++;
    if (checked_token_has(token, TRAIT_READS_DATA))
        return follow_read(walk, token);
    if (checked_token_has(token, TRAIT_STARTS_LOOP))
        return follow_for(walk, token);
    if (checked_token_has(token, TRAIT_ENDS_LOOP))
        return follow_next(walk, token);
    if (checked_token_uses(token) == USES_DATA_POINTER)
        return follow_restore(walk, token);
    if (checked_token_uses(token) == USES_ALL_VARIABLES)
        return walk->read == 0;

    if (checked_token_has(token, TRAIT_STORES_BYTE))
        follow_poke(walk, token);
    else if (checked_token_is_a(token, TERMINAL_NAME))
        follow_assignment(walk, token);
    return true;
}

static bool follow_statement(Walk *walk)
{
    const CheckedToken *token = token_at(walk->program, walk->at);
    TokenPlace after = walk->at;
    while (!checked_token_ends_statement(token_at(walk->program, after)))
        after.token++;
    after.token++;

    WordFlow flow = checked_token_flow(token);
    if (checked_token_has(token, TRAIT_CONDITIONAL))
        return follow_if(walk, token);
    if (flow == FLOW_JUMPS || flow == FLOW_CALLS)
        return follow_jump(walk, token, after);
    if (flow == FLOW_RETURNS)
        return follow_return(walk);
    if (flow != FLOW_GOES_ON || checked_token_has(token, TRAIT_SELECTS))
        return false;

    bool goes_on = follow_plain_statement(walk, token);
    walk->at = after;
    return goes_on;
}

/* ---- The walk ---- */

/* The walk trusts the grammar for what follows a keyword. */
static bool is_walkable(const ParsedProgram *program)
{
    for (size_t i = 0; i < program->lines.count; i++)
        if (!program->lines.items[i].is_sound)
            return false;
    return true;
}

static bool has_restore(const ParsedProgram *program)
{
    for (size_t i = 0; i < program->tokens.count; i++)
        if (checked_token_uses(&program->tokens.items[i]) == USES_DATA_POINTER)
            return true;
    return false;
}

bool data_flow_follow(const ParsedProgram *program, DataFlow *flow)
{
    flow->constants = calloc(program->variables.count + 1, sizeof *flow->constants);
    if (!flow->constants || !is_walkable(program))
        return flow->constants != NULL;
    for (TokenPlace at = {0}; parsed_program_seek(program, &at); at.token++)
        if (checked_token_is_a(token_at(program, at), TERMINAL_DATUM))
            LIST_ADD(&flow->items, at);
    if (flow->items.failed)
        return false;

    Walk walk = {program, flow, .is_exact = true, .has_restore = has_restore(program)};
    for (size_t steps = 0; steps < MAX_STATEMENTS && parsed_program_seek(program, &walk.at);
         steps++)
        if (!follow_statement(&walk))
            break;
    return !flow->loads.failed && !flow->read_as_numbers.failed;
}

void data_flow_free(DataFlow *flow)
{
    LIST_FREE(&flow->items);
    LIST_FREE(&flow->read_as_numbers);
    LIST_FREE(&flow->loads);
    free(flow->constants);
}
