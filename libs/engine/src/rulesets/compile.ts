import { isEqual } from 'es-toolkit';
import { withCommonRules } from '../actions/with-common-rules.js';
import { carriedAs } from '../combatants/weapon-names.js';
import { type RulesetDocument, rulesetDocumentSchema } from '../documents/ruleset-document.js';
import { parseOptions } from '../rules/option.js';
import { catchRefusal, type Refusal, reject } from '../rules/refusal.js';
import type { Action, AnyEventDefinition, Phase, Procedure, Ruleset } from '../state/ruleset.js';
import { normalizeId, suggestName } from '../text/names.js';
import { inWords } from '../text/wording.js';
import { COMMON_ACTIONS, COMMON_EVENTS, COMMON_OPTIONS, COMMON_RULES } from './common-rules.js';
import { maneuver } from './maneuver/procedure.js';
import { phased } from './phased/procedure.js';
import { segments } from './segments/procedure.js';

const PROCEDURES: readonly Procedure[] = [phased, maneuver, segments];

const byType = <T extends { readonly type: string }>(items: readonly T[]): Map<string, T> =>
  new Map(items.map((item) => [item.type, item]));

/** The document's phases, each as the procedure treats it. Nobody has a turn in one that the procedure lacks. */
function phasesOf({ id: name, phases: own }: Procedure, document: RulesetDocument): Ruleset['phases'] {
  const ownIds = own.map(({ id }) => id);
  const ids = document.phases.map(({ id }) => id);
  if (
    ids[0] !== ownIds[0] ||
    !isEqual(
      ids.filter((id) => ownIds.includes(id)),
      ownIds,
    )
  )
    reject(
      'phases',
      `The procedure ${name} needs the phases ${inWords(ownIds)}, in that order, from the start of the round.`,
    );
  return document.phases.map((phase) => ({ ...own.find(({ id }) => id === phase.id), ...phase })) as [
    Phase,
    ...Phase[],
  ];
}

/** Makes a ruleset of a procedure, the common rules and a document. Throws a refusal if the document does not fit. */
export function compileWith(procedure: Procedure, document: RulesetDocument): Ruleset {
  const missing = procedure.tables?.find((table) => !document.tables[table]);
  if (missing) reject(`tables.${missing}`, `The procedure ${procedure.id} needs the table ${missing}.`);
  const isOwn = ({ type }: Action): boolean => procedure.actions.some((action) => action.type === type);
  return {
    ...procedure,
    id: document.id,
    document,
    phases: phasesOf(procedure, document),
    weapons: new Map(document.weapons.map((weapon) => [normalizeId(weapon.id), carriedAs(weapon)])),
    rules: [...COMMON_RULES, ...procedure.rules],
    options: [...COMMON_OPTIONS, ...procedure.options],
    actions: byType([...withCommonRules(procedure.actions), ...COMMON_ACTIONS.filter((action) => !isOwn(action))]),
    events: byType<AnyEventDefinition>([...COMMON_EVENTS, ...procedure.events]),
  };
}

export function compile(document: RulesetDocument): Ruleset {
  const ids = PROCEDURES.map(({ id }) => id);
  const procedure =
    PROCEDURES.find(({ id }) => id === document.procedure) ??
    reject('procedure', `There is no procedure "${document.procedure}". ${suggestName(document.procedure, ids)}`);
  return compileWith(procedure, document);
}

/** Compiles a document that comes from outside, such as one in an imported log, after checking all of it. */
export function compileUntrusted(value: unknown): Ruleset | { readonly refusal: Refusal } {
  return catchRefusal(() => {
    const { data: document, error } = rulesetDocumentSchema.safeParse(value);
    if (error) reject(error.issues[0]?.path.join('.') ?? '', error.issues[0]?.message ?? error.message);
    const ruleset = compile(document);
    if (!isEqual(parseOptions(ruleset, document.options), document.options))
      reject('options', 'An option or its value is not spelled as the ruleset spells it.');
    return ruleset;
  });
}
