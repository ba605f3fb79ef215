#include "repair/repair.h"

#include "check/check.h"
#include "find/version.h"
#include "repair/collect.h"
#include "repair/levels.h"
#include "repair/mend.h"
#include "repair/not_basic.h"
#include "repair/report.h"
#include "repair/undamaged.h"

enum {
    MAX_PIECES_TRIED = 1000, /* on every machine; a longer program leaves no doubt */
    MISFITS_PER_LINE = 8     /* a line that does not parse outweighs many odd names */
};

/* The chosen program's lines as they are printed. With no `options`, a rough parting of them will
 * do. NULL if memory ran out. */
static Draft *start_draft(const Catalogue *catalogue, const TypeinReadOptions *options,
                          const BasicDialect *dialect, Findings *findings)
{
    Draft *draft = draft_new(dialect);
    if (!draft)
        return NULL;
    if (!options)
        draft_forbid_search(draft);
    draft->has_marks = options && options->mark_count > 0;
    draft->damage.origin = draft->has_marks       ? PAGE_SCANNED
                           : catalogue->has_prose ? PAGE_PUBLISHED
                                                  : PAGE_TYPED;
    draft->evidence.is_fragment = catalogue->is_patch;
    if (collect_lines(catalogue, options ? options : &(TypeinReadOptions){0}, draft, findings) &&
        !draft_failed(draft))
        return draft;
    draft_free(draft);
    return NULL;
}

/* ---- Which machine ---- */

/* A DIM that this BASIC needs is missing, or another BASIC's part of a string has been read as an
 * array. */
static bool is_misfit(const Draft *draft, const Name *name)
{
    if (name->kind == NAME_STRING_ARRAY)
        return name->uses.as[ROLE_SET] == 0;
    return draft->dialect->habits.needs_dim && name->kind != NAME_NUMBER &&
           name->uses.as[ROLE_DIM] == 0;
}

/* SIZE_MAX if memory ran out. */
static size_t count_misfits(const Catalogue *catalogue, const BasicDialect *dialect)
{
    Findings unheard = {0};
    Draft *draft = start_draft(catalogue, NULL, dialect, &unheard);
    findings_free(&unheard);
    if (!draft)
        return SIZE_MAX;
    mend_nothing(draft);
    size_t count = 0;
    for (size_t i = 0; i < draft->lines.count; i++)
        count += draft->lines.items[i].parses_as_printed ? 0 : MISFITS_PER_LINE;
    const NameTable *names = &draft->evidence.names;
    for (size_t i = 0; i < names->all.count; i++)
        count += is_misfit(draft, &names->all.items[i]) ? name_total(names->all.items[i].uses) : 0;
    if (draft_failed(draft))
        count = SIZE_MAX;
    draft_free(draft);
    return count;
}

/* Where keywords and addresses say little, the grammars are asked. NULL if memory ran out. */
static const BasicDialect *tell_dialect(const Catalogue *catalogue)
{
    const BasicDialect *voted = dialect_of_machine(catalogue_machine(catalogue)), *dialect;
    voted = voted ? voted : dialect_at(0);
    if (!catalogue_machine_is_unsure(catalogue) || catalogue->piece_count > MAX_PIECES_TRIED)
        return voted;
    const BasicDialect *best = voted;
    size_t fewest = count_misfits(catalogue, voted);
    for (size_t i = 0; fewest > 0 && (dialect = dialect_at(i)); i++) {
        if (dialect == voted || dialect->extends)
            continue;
        size_t count = count_misfits(catalogue, dialect);
        if (count == SIZE_MAX || fewest == SIZE_MAX)
            return NULL;
        best = count < fewest ? dialect : best;
        fewest = count < fewest ? count : fewest;
    }
    return best;
}

static TypeinKind tell_machine(const char *text, size_t size, bool *is_foreign)
{
    Catalogue catalogue = {0};
    bool has_program = catalogue_read(&catalogue, text, size, &(TypeinReadOptions){0}, NULL);
    const BasicDialect *dialect = has_program ? tell_dialect(&catalogue) : NULL;
    *is_foreign = has_program && catalogue_foreign_name(&catalogue);
    catalogue_free(&catalogue);
    return (dialect ? dialect : dialect_at(0))->machine;
}

TypeinKind repair_tell_machine(const char *text, size_t size)
{
    bool is_foreign;
    return tell_machine(text, size, &is_foreign);
}

bool repair_takes_for(TypeinKind machine, const char *text, size_t size)
{
    bool is_foreign;
    return tell_machine(text, size, &is_foreign) == machine && !is_foreign;
}

/* ---- Repairing ---- */

static void write_program(Draft *draft, Program *program)
{
    program->dialect = draft->dialect;
    for (size_t i = 0; i < draft->lines.count; i++) {
        const Line *line = &draft->lines.items[i];
        buffer_truncate(&draft->codes, 0);
        line_render(line, &line->reading, &draft->codes);
        const uint8_t *codes = (const uint8_t *)buffer_text(&draft->codes);
        program_add(program, (ProgramLine){line->number, codes, draft->codes.size, line->source});
    }
}

/* False, with a finding, for a listing that is not to be mended or checked. The first `earlier`
 * findings are not about it. */
static bool mend_or_decline(Draft *draft, const Catalogue *catalogue, size_t earlier,
                            Findings *findings)
{
    const char *foreign = catalogue_foreign_name(catalogue);
    if (foreign)
        mend_nothing(draft);
    else
        mend_all(draft, &catalogue->page);
    bool is_basic = foreign ? !not_basic_of_any_kind(draft)
                            : !not_basic_throughout(draft, catalogue->has_prose);
    if (is_basic && !foreign)
        return true;

    mend_undo(draft);
    Span place = draft->lines.count > 0 ? draft->lines.items[0].number_source : (Span){0};
    if (is_basic) {
        findings_add(findings, TYPEIN_PROBLEM, TYPEIN_NO_LINE, place, "",
                     "this listing is in %s, which typein does not run; it is left as it is",
                     foreign);
    } else {
        findings_keep(findings, earlier);
        findings_add(findings, TYPEIN_PROBLEM, TYPEIN_NO_LINE, place, "",
                     "hardly any of these numbered rows is BASIC; they are not repaired");
    }
    return false;
}

/* The version of its BASIC that the program will run on. */
static const BasicDialect *version_to_check(const Program *program, const TypeinModel *model)
{
    const BasicDialect *asked = model ? dialect_of_model(*model) : NULL;
    return asked && asked->machine == program->dialect->machine ? asked : version_needed(program);
}

/* False, and `program` stays empty, if the listing needs a search. */
static bool take_if_undamaged(Draft *draft, const TypeinModel *model, Codes source,
                              Program *program)
{
    if (!undamaged_in_layout(draft, source))
        return false;
    write_program(draft, program);
    if (draft_failed(draft) || program_failed(program))
        return false;
    program->dialect = version_to_check(program, model);
    if (undamaged_as_program(draft, program))
        return true;
    program_free(program);
    return false;
}

static bool repair_chosen(const Catalogue *catalogue, const TypeinReadOptions *options,
                          const BasicDialect *dialect, Program *program, Findings *findings)
{
    size_t earlier = findings_so_far(findings);
    Draft *draft = start_draft(catalogue, options, dialect, findings);
    if (!draft)
        return false;
    Codes source = {(const uint8_t *)findings->source, findings->size};
    if (!catalogue_foreign_name(catalogue) &&
        take_if_undamaged(draft, options->model, source, program)) {
        draft_free(draft);
        return true;
    }

    bool is_mended = mend_or_decline(draft, catalogue, earlier, findings) && !draft_failed(draft);
    if (is_mended) {
        levels_decide(draft, source);
        report_lines(draft, findings);
    }
    write_program(draft, program);
    bool has_failed = draft_failed(draft) || program_failed(program);
    draft_free(draft);
    if (is_mended && !has_failed) {
        program->dialect = version_to_check(program, options->model);
        check_program(program, findings);
    }
    return !has_failed;
}

bool repair_text(const TypeinReadOptions *options, Program *program, FoundProgramList *found,
                 Findings *findings, TypeinError *error)
{
    Catalogue catalogue = {0};
    bool is_done = catalogue_read(&catalogue, findings->source, findings->size, options, error);
    if (is_done) {
        const BasicDialect *dialect =
            options->machine ? dialect_of_machine(options->machine) : tell_dialect(&catalogue);
        if (dialect)
            catalogue_describe(&catalogue, dialect->machine, findings, found);
        if (!options->program)
            catalogue_note_choice(&catalogue, findings);
        is_done = (dialect && repair_chosen(&catalogue, options, dialect, program, findings)) ||
                  error_out_of_memory(error);
    }
    catalogue_free(&catalogue);
    return is_done;
}
