#include "repair/search.h"

#include <string.h>

#include "base/ascii.h"

enum {
    END_NODE = 1,
    MAX_LOST_TOKENS = 3, /* in a row */
    MAX_NODES_PER_POINT = 6,
    MAX_NODES_TO_VERIFY = 48, /* where a checksum can choose among many */
    SHARE_UNITS = 1 << 30
};

/* How far behind the leading node another may fall. */
static const Cost BEAM = 7, WIDE_BEAM = 11, VERIFIED_BEAM = 18;
static const float SHARE_OF_ROUGH_BEAM = 0.72F;

static const Cost LEEWAY_FOR_LOSSES = 4;
static const Cost DOUBT_OF_UNUSUAL = 5;
static const Cost OF_JOINT_LOSS = 2.5F;
static const Cost OF_LOST_SPACE = 2; /* besides what the page's spacing makes it cost */

void search_init(Search *search, Grammar *grammar, Evidence *evidence, const PageDamage *damage)
{
    search->grammar = grammar;
    search->usage = &evidence->usage;
    lexer_init(&search->lexer, evidence, damage);
}

bool search_failed(const Search *search)
{
    return grammar_failed(search->grammar) || lexer_failed(&search->lexer) ||
           lattice_failed(&search->lattice) || search->nodes.failed || search->steps.failed ||
           search->first_nodes.failed || search->leading_costs.failed ||
           search->allowed_shares.failed;
}

void search_free(Search *search)
{
    lexer_free(&search->lexer);
    lattice_free(&search->lattice);
    LIST_FREE(&search->nodes);
    LIST_FREE(&search->steps);
    LIST_FREE(&search->first_nodes);
    LIST_FREE(&search->leading_costs);
    table_free(&search->allowed_shares);
}

/* ---- Nodes and arcs ---- */

/* A node that is being expanded. */
typedef struct {
    uint32_t index;
    SearchNode node;
    Cost cost;
    Cost doubt; /* of the markers that have been passed since */
} Origin;

static Cost beam_at(const CharacterGraph *graph, size_t glyph)
{
    const Scope *scope = &graph->scope;
    if (scope->reach == REACH_AS_PRINTED)
        return COST_IMPOSSIBLE;
    Reach reach = scope_reach_at(scope, glyph);
    /* On a page with little damage every edit is dearer, and must not be dropped for that. */
    Cost beam = reach <= REACH_LIKELY ? BEAM + page_damage_of_mildness(graph->damage)
                : reach == REACH_WIDE ? WIDE_BEAM
                                      : VERIFIED_BEAM;
    return scope->is_rough ? beam * SHARE_OF_ROUGH_BEAM : beam;
}

static Cost most_at(const Search *search, Point point)
{
    return search->leading_costs.items[glyph_after(point)] + search->lexer.beam;
}

/* How far outside the beam a node may be. Putting back a lost token costs at once, while readings
 * that lack the token fail only further on, so such a node is kept for longer. */
static Cost leeway(const Search *search, bool has_lost_tokens)
{
    return has_lost_tokens && search->lexer.graph.reach >= REACH_WIDE ? LEEWAY_FOR_LOSSES : 0;
}

static void lead_at(Search *search, Point point, Cost cost)
{
    Cost *leading = search->leading_costs.items;
    size_t first = search->lexer.point / POINTS_PER_GLYPH;
    for (size_t at = point / POINTS_PER_GLYPH + 1; at-- > first && leading[at] > cost;)
        leading[at] = cost;
}

static bool is_same_node(const SearchNode *a, const SearchNode *b)
{
    return a->state == b->state && a->context.preceding.before == b->context.preceding.before &&
           a->lost_tokens == b->lost_tokens;
}

/* The node at the point that has the same future, or a new one. 0 if there is no room. */
static uint32_t find_node(Search *search, Point point, SearchNode wanted, Cost cost)
{
    uint32_t *first = &search->first_nodes.items[point];
    size_t count = 0;
    for (uint32_t at = *first; at != 0; at = search->nodes.items[at].next_at_point) {
        SearchNode *node = &search->nodes.items[at];
        bool is_cheaper = cost < search->lattice.nodes.items[at].cost;
        count += !is_cheaper;
        if (!is_same_node(node, &wanted))
            continue;
        wanted.next_at_point = node->next_at_point;
        wanted.is_after_unreadable = node->is_after_unreadable |= wanted.is_after_unreadable;
        if (is_cheaper)
            *node = wanted;
        return at;
    }
    bool is_verified = search->lexer.graph.scope.reach == REACH_VERIFIED;
    if (count >= (is_verified ? MAX_NODES_TO_VERIFY : MAX_NODES_PER_POINT) &&
        wanted.state != search->grammar->after_statement)
        return 0;
    wanted.next_at_point = *first;
    LIST_ADD(&search->nodes, wanted);
    uint32_t added = search->nodes.failed ? 0 : lattice_add_node(&search->lattice);
    if (added != 0)
        *first = added;
    return added;
}

static void add_arc(Search *search, const Origin *origin, uint32_t to, SearchStep step, Cost cost)
{
    if (to == 0 || !LIST_RESERVE(&search->steps, search->steps.count + 1))
        return;
    if (lattice_add_arc(&search->lattice, origin->index, to, cost) != 0)
        LIST_ADD(&search->steps, step);
    search->lexer.effort++;
}

static void go_on(Search *search, const Origin *origin, SearchNode next, SearchStep step, Cost cost)
{
    Point end = search->lexer.offers.items[step.offer].end;
    next.lost_tokens = end == search->lexer.point ? origin->node.lost_tokens + 1 : 0;
    if (next.lost_tokens > (search->lexer.graph.reach == REACH_LIKELY ? 1 : MAX_LOST_TOKENS))
        return;
    lead_at(search, end, origin->cost + cost);
    add_arc(search, origin, find_node(search, end, next, origin->cost + cost), step, cost);
}

/* ---- Taking a token ---- */

/* Whether BASIC would read the first character of a token as part of the one before it. */
static bool would_merge(const Search *search, const SearchNode *node, uint8_t first)
{
    TerminalClass class = grammar_terminal(search->grammar, node->context.preceding.before)->class;
    if (class == TERMINAL_NAME)
        return (is_alphanumeric(node->last_code) && (is_alphanumeric(first) || first == '(')) ||
               (node->last_code == '$' && first == '(' &&
                search->grammar->dialect->habits.has_string_arrays);
    return class != TERMINAL_WORD && ascii_is_digit(node->last_code) && ascii_is_digit(first);
}

/* The cost of the space, or the lack of one, between a token and the one before it. */
static Cost cost_of_meeting(const Search *search, const SearchNode *node, SearchStep *step)
{
    const Lexer *lexer = &search->lexer;
    const BasicHabits *habits = &search->grammar->dialect->habits;
    const Token *token = &lexer->offers.items[step->offer].token;
    if (token->spelling.length == 0 ||
        !(is_alphanumeric(node->last_code) || node->last_code == '$'))
        return 0;
    uint8_t first = lexer->spellings.data[token->spelling.start];
    Glyph gap = token->shares_glyph ? (Glyph){0} : graph_glyph(&lexer->graph, token->from - 1);
    bool is_spaced = gap.code == ' ';
    bool is_keyword = step->terminal->class == TERMINAL_WORD && is_letter(first);
    bool follows_word =
        grammar_terminal(search->grammar, node->context.preceding.before)->class == TERMINAL_WORD;

    Cost cost = 0;
    if (would_merge(search, node, first) && (!is_spaced || habits->ignores_spaces) &&
        !(is_keyword && habits->finds_keywords_in_names)) {
        if (!is_keyword || lexer->graph.reach == REACH_AS_PRINTED ||
            graph_glyph(&lexer->graph, token->from).is_as_typed)
            return COST_IMPOSSIBLE;
        step->lacks_space = true;
        cost = OF_LOST_SPACE + lexer->graph.scope.surcharge;
    }
    if ((is_keyword || follows_word) && is_alphanumeric(first) &&
        is_alphanumeric(node->last_code) && !glyph_is_break(gap) && token->to > token->from)
        cost += search->spacing_costs[is_spaced];
    return cost;
}

/* Whether the token would read the text after a clearly printed REM as code. */
static bool reaches_into_remark(const Search *search, const Terminal *terminal, const Token *token)
{
    if (token->to <= search->lexer.remark_at)
        return false;
    return !terminal || (terminal->class != TERMINAL_REM && terminal->class != TERMINAL_REMARK &&
                         terminal->class != TERMINAL_END && terminal->class != TERMINAL_DATUM);
}

/* A value and the sign beside it are often lost together, so the second loss costs less. */
static Cost saved_by_joint_loss(const SearchNode *node, const Token *token)
{
    bool is_joint = node->lost_tokens > 0 && token->from == token->to &&
                    (node->last_code == 0 || token->damage == DAMAGE_LOST_VALUE);
    return is_joint ? greater(token->damage_cost - OF_JOINT_LOSS, 0) : 0;
}

static bool allows(const Search *search, GrammarState state, TerminalClass class)
{
    MoveRange moves = grammar_moves(search->grammar, state);
    const GrammarMove *move = search->grammar->moves.items + moves.first;
    for (size_t i = 0; i < moves.count; i++)
        if (grammar_terminal(search->grammar, move[i].terminal)->class == class)
            return true;
    return false;
}

/* A sign that the line can do without is not put back just because it is usual: only a checksum can
 * show that it was there. Where a value may start, a separator is such a sign. */
static bool is_needless_loss(const Search *search, const Origin *origin, const Terminal *terminal,
                             const Token *token)
{
    if (token->from != token->to || token->damage != DAMAGE_LOST ||
        terminal->class != TERMINAL_WORD || search->lexer.graph.reach == REACH_VERIFIED)
        return false;
    bool is_last = token->to == search->lexer.graph.glyph_count;
    return is_one_of(terminal->word[0], ";,:") &&
           (is_last ||
            (terminal->word[0] != ':' && allows(search, origin->node.state, TERMINAL_STRING)));
}

static SearchNode node_after(const Search *search, const SearchNode *node, GrammarMove move,
                             const Offer *offer)
{
    const Token *token = &offer->token;
    const Terminal *terminal = grammar_terminal(search->grammar, move.terminal);
    Spelling spelling = token->spelling;
    SearchNode next = {.state = move.next};
    next.context.preceding =
        preceding_after(search->grammar, node->context.preceding, move.terminal,
                        offer->is_numeral ? offer->value : PRECEDING_NO_VALUE);
    next.is_after_unreadable =
        node->state == search->grammar->after_statement && token->damage == DAMAGE_NONE;
    if (spelling.length > 0)
        next.last_code = search->lexer.spellings.data[spelling.start + spelling.length - 1];
    if (terminal->word[0] != ':')
        next.context.phrase = phrase_after(node->context.phrase, phrase_key(terminal, token->key));
    return next;
}

static void take_offers(Search *search, const Origin *origin, GrammarMove move, size_t list)
{
    Lexer *lexer = &search->lexer;
    uint32_t first = lexer_offers(lexer, list);
    if (first == 0)
        return;
    const Terminal *terminal = grammar_terminal(search->grammar, move.terminal);
    bool is_last = terminal->class == TERMINAL_END || terminal->class == TERMINAL_REMARK;
    bool is_resumed =
        origin->node.state == search->grammar->after_statement || terminal->class == TERMINAL_REM;
    Cost least =
        origin->doubt + likelihood_least(lexer->evidence, &origin->node.context, move.terminal);
    for (uint32_t i = first; i != 0; i = lexer->offers.items[i].next) {
        const Offer *offer = &lexer->offers.items[i];
        bool is_needed = is_last || (is_resumed && offer->token.damage == DAMAGE_NONE);
        Cost room = is_needed ? COST_IMPOSSIBLE
                              : most_at(search, offer->end) +
                                    leeway(search, offer->end == lexer->point) - origin->cost;
        Cost saved = saved_by_joint_loss(&origin->node, &offer->token);
        if (least + offer->least_cost - saved >= room ||
            is_needless_loss(search, origin, terminal, &offer->token) ||
            reaches_into_remark(search, terminal, &offer->token))
            continue;
        Cost cost = origin->doubt + offer->token.damage_cost - saved;
        SearchStep step = {.offer = i, .terminal = terminal};
        cost += cost_of_meeting(search, &origin->node, &step);
        if (cost >= lesser(room, COST_IMPOSSIBLE))
            continue;
        Likelihood likelihood =
            likelihood_of(lexer->evidence, &origin->node.context, move.terminal, offer);
        cost += likelihood.cost;
        step.surprise = likelihood.cost - (terminal->class == TERMINAL_NAME ? 0 : offer->text_cost);
        step.doubt = likelihood.doubt + origin->doubt;
        if (terminal->class == TERMINAL_END)
            add_arc(search, origin, END_NODE, step, cost);
        else if (cost < room)
            go_on(search, origin, node_after(search, &origin->node, move, offer), step, cost);
    }
}

/* ---- Expanding a node ---- */

/* An unreadable statement is followed up however dear it is, so that every line has a reading. */
static void take_unreadable(Search *search, const Origin *origin)
{
    Lexer *lexer = &search->lexer;
    if (origin->node.lost_tokens > 0)
        return;
    SearchNode next = {.state = search->grammar->after_statement};
    next.context.preceding.before = grammar_find_class(search->grammar, TERMINAL_NUMERAL);
    uint32_t i = lexer_offers(lexer, OFFERS_OF_UNREADABLE);
    for (; i != 0; i = lexer->offers.items[i].next)
        go_on(search, origin, next, (SearchStep){.offer = i},
              lexer->offers.items[i].token.damage_cost);
}

static void take_moves(Search *search, Origin origin, GrammarState state);

static void take_move(Search *search, const Origin *origin, GrammarMove move)
{
    const Terminal *terminal = grammar_terminal(search->grammar, move.terminal);
    bool may_edit = search->lexer.graph.reach != REACH_AS_PRINTED;
    Origin past_marker = *origin;
    switch (terminal->class) {
    case TERMINAL_UNUSUAL:
        past_marker.doubt += DOUBT_OF_UNUSUAL;
        take_moves(search, past_marker, move.next);
        break;
    case TERMINAL_IMPLIED_LET:
        if (lexer_needs_let(&search->lexer))
            take_offers(search, origin, move, move.terminal);
        else
            take_moves(search, past_marker, move.next);
        break;
    case TERMINAL_NAME:
        take_offers(search, origin, move, OFFERS_OF_NAMES + terminal->kind);
        if (may_edit && terminal->kind == NAME_NUMBER && terminal->role != ROLE_READ)
            take_offers(search, origin, move, OFFERS_OF_LOST_VALUES);
        break;
    case TERMINAL_NUMERAL:
    case TERMINAL_LINE:
    case TERMINAL_ADDRESS:
    case TERMINAL_BYTE:
        take_offers(search, origin, move, OFFERS_OF_NUMERALS);
        if (may_edit)
            take_offers(search, origin, move, OFFERS_OF_LOST_VALUES);
        break;
    case TERMINAL_REM: /* which shows that a statement starts here */
        take_offers(search, origin, move, move.terminal);
        if (may_edit)
            take_unreadable(search, origin);
        break;
    default:
        take_offers(search, origin, move, move.terminal);
        break;
    }
}

static void take_moves(Search *search, Origin origin, GrammarState state)
{
    MoveRange moves = grammar_moves(search->grammar, state);
    for (size_t i = 0; i < moves.count; i++) {
        GrammarMove move = search->grammar->moves.items[moves.first + i];
        if (grammar_terminal(search->grammar, move.terminal)->class != TERMINAL_WORD ||
            lexer_has_word(&search->lexer, move.terminal))
            take_move(search, &origin, move);
    }
}

static void take_strays(Search *search, const Origin *origin)
{
    Lexer *lexer = &search->lexer;
    for (uint32_t i = lexer_offers(lexer, OFFERS_OF_STRAYS); i; i = lexer->offers.items[i].next) {
        const Offer *offer = &lexer->offers.items[i];
        if (origin->cost + offer->token.damage_cost < most_at(search, offer->end) &&
            !reaches_into_remark(search, NULL, &offer->token))
            go_on(search, origin, origin->node, (SearchStep){.offer = i}, offer->token.damage_cost);
    }
}

static void take_cut_off(Search *search, const Origin *origin)
{
    const Grammar *grammar = search->grammar;
    SearchStep step = {.offer = lexer_offers(&search->lexer, OFFERS_OF_CUT_OFF),
                       .terminal =
                           grammar_terminal(grammar, grammar_find_class(grammar, TERMINAL_END))};
    if (step.offer != 0)
        add_arc(search, origin, END_NODE, step,
                search->lexer.offers.items[step.offer].token.damage_cost);
}

static float sum_allowed(Search *search, GrammarState state, TerminalIndex before)
{
    float sum = 0;
    MoveRange moves = grammar_moves(search->grammar, state);
    for (size_t i = 0; i < moves.count; i++) {
        GrammarMove move = search->grammar->moves.items[moves.first + i];
        TerminalClass class = grammar_terminal(search->grammar, move.terminal)->class;
        if (class == TERMINAL_IMPLIED_LET)
            sum += sum_allowed(search, move.next, before);
        else if (class != TERMINAL_UNUSUAL)
            sum += search->usage->follows[before][move.terminal];
    }
    return sum;
}

static float allowed_share(Search *search, GrammarState state, TerminalIndex before)
{
    uint64_t key = (uint64_t)state << 8 | before;
    uint32_t units = table_get(&search->allowed_shares, key);
    if (units == 0) {
        units = (uint32_t)(sum_allowed(search, state, before) * SHARE_UNITS) + 1;
        table_set(&search->allowed_shares, key, units);
    }
    return (float)units / SHARE_UNITS;
}

static void expand(Search *search, uint32_t index)
{
    Lexer *lexer = &search->lexer;
    Origin origin = {index, search->nodes.items[index], search->lattice.nodes.items[index].cost, 0};
    lexer->cost_so_far = origin.cost;
    Context *context = &origin.node.context;
    context->allowed = allowed_share(search, origin.node.state, context->preceding.before);
    if (lexer->evidence->uses_phrases)
        context->phrase_counts = evidence_of_phrase(lexer->evidence, context->phrase);
    take_moves(search, origin, origin.node.state);
    if (lexer->graph.reach == REACH_AS_PRINTED)
        return;
    if (origin.node.lost_tokens == 0)
        take_strays(search, &origin);
    if (lexer->point == point_before(lexer->graph.glyph_count))
        take_cut_off(search, &origin);
}

static bool is_alive(const Search *search, uint32_t index, Point point)
{
    const SearchNode *node = &search->nodes.items[index];
    return search->lattice.nodes.items[index].cost <=
               most_at(search, point) + leeway(search, node->lost_tokens > 0) ||
           node->state == search->grammar->after_statement || node->is_after_unreadable;
}

/* The cheapest node that has not been expanded, among those with the fewest lost tokens: it sets
 * the pace for the others, and no arc leads from them to it. 0 if none is left. */
static uint32_t next_node(const Search *search, Point point)
{
    const SearchNode *nodes = search->nodes.items;
    const LatticeNode *costs = search->lattice.nodes.items;
    uint32_t best = 0;
    for (uint32_t at = search->first_nodes.items[point]; at != 0; at = nodes[at].next_at_point) {
        if (nodes[at].is_expanded || !is_alive(search, at, point))
            continue;
        if (best == 0 || nodes[at].lost_tokens < nodes[best].lost_tokens ||
            (nodes[at].lost_tokens == nodes[best].lost_tokens && costs[at].cost < costs[best].cost))
            best = at;
    }
    return best;
}

static void expand_point(Search *search, Point point)
{
    search->lexer.beam = beam_at(&search->lexer.graph, glyph_after(point));
    for (uint32_t index; (index = next_node(search, point)) != 0;) {
        if (search->lexer.point != point)
            lexer_move_to(&search->lexer, point);
        search->nodes.items[index].is_expanded = true;
        search->furthest = glyph_after(point);
        expand(search, index);
    }
}

/* ---- A line ---- */

static bool start_lattice(Search *search, size_t glyph_count)
{
    size_t points = point_before(glyph_count) + 1;
    lattice_reset(&search->lattice);
    lattice_add_node(&search->lattice);
    search->nodes.count = search->steps.count = 0;
    LIST_ADD(&search->steps, (SearchStep){0});
    LIST_ADD(&search->nodes,
             (SearchNode){.state = search->grammar->start,
                          .context.preceding = preceding_at_start(search->grammar)});
    LIST_ADD(&search->nodes, (SearchNode){0});
    if (!LIST_RESERVE(&search->first_nodes, points) ||
        !LIST_RESERVE(&search->leading_costs, glyph_count + 1) || search_failed(search))
        return false;
    memset(search->first_nodes.items, 0, points * sizeof(uint32_t));
    for (size_t at = 0; at <= glyph_count; at++)
        search->leading_costs.items[at] = COST_IMPOSSIBLE;
    return true;
}

bool search_line(Search *search, const Line *line, Scope scope)
{
    Lexer *lexer = &search->lexer;
    size_t count = line->glyphs.count;
    search->furthest = 0;
    if (count > LINE_MAX_GLYPHS)
        return false;
    if (!search->usage->grammar)
        usage_init(search->usage, search->grammar);
    lexer_start(lexer, line, &line->glyphs, scope);
    if (!start_lattice(search, count))
        return false;
    lexer->beam = beam_at(&lexer->graph, 0);
    for (int is_spaced = 0; is_spaced < 2; is_spaced++)
        search->spacing_costs[is_spaced] = likelihood_of_spacing(lexer->evidence, is_spaced);

    Point first = point_before(graph_skip_spaces(&lexer->graph, 0));
    lexer->leading_costs = search->leading_costs.items;
    lexer_move_to(lexer, first);
    expand(search, 0);
    for (Point point = first; point <= point_before(count); point++)
        if (search->first_nodes.items[point] != 0 && !search_failed(search))
            expand_point(search, point);
    if (search_failed(search) || search->lattice.nodes.items[END_NODE].first_into == 0)
        return false;
    lattice_finish(&search->lattice, END_NODE);
    return true;
}

void search_reading(const Search *search, uint32_t path, Reading *reading)
{
    reading_clear(reading);
    const PathTail *tails = search->lattice.tails.items;
    for (; path != 0; path = tails[path].rest) {
        SearchStep step = search->steps.items[tails[path].arc];
        Token token = *search_token(search, tails[path].arc);
        token.terminal = step.terminal;
        token.doubt = step.doubt;
        token.surprise = step.surprise;
        token.certainty = 1;
        token.spelling =
            spelling_store(&reading->spellings, search->lexer.spellings.data + token.spelling.start,
                           token.spelling.length);
        Token *before = step.lacks_space && reading->tokens.count > 0
                            ? &reading->tokens.items[reading->tokens.count - 1]
                            : NULL;
        if (before && before->damage == DAMAGE_NONE)
            before->damage = DAMAGE_LOST_SPACE;
        if (tails[path].rest == 0)
            reading_end(reading, token);
        else
            LIST_ADD(&reading->tokens, token);
    }
}
