import { selectCombatants } from './choosing.js';
import type { CommandOf } from './commands.js';
import { toWield, weaponNamed } from './hands.js';
import { idsOf, listOf, membersOf } from './names.js';
import type { Decision } from './play.js';
import { hasLeft } from './presence.js';
import { catchRefusal, type Objection, reject } from './refusal.js';
import { suggestName, matchName } from './spelling.js';
import { spellNamed } from './spells.js';
import type { Combat, Combatant, Declaration, RulesetState } from './state.js';

export type Declare = CommandOf<'declare'>;

export function declaredAction<A extends string>({ action }: Declare, actions: readonly A[]): A {
  return (
    matchName(action, actions) ??
    reject('action', `"${action}" cannot be declared here. ${suggestName(action, actions)}`)
  );
}

function artNamed({ id, sheet }: Combatant, typed: string): string {
  const arts = (sheet.arts ?? []).map((art) => art.id);
  return matchName(typed, arts) ?? reject('art', `${id} has no art "${typed}". ${suggestName(typed, arts)}`);
}

/** What one actor declares, with each name spelled as its sheet has it. */
export function declarationOf(actor: Combatant, action: string, { spell, weapon, weapons, art }: Declare): Declaration {
  return {
    action,
    ...(spell !== undefined && { spell: spellNamed(actor, spell).id }),
    ...(weapon !== undefined && { weapon: weaponNamed(actor, weapon).id }),
    ...(weapons !== undefined && { weapons: toWield(actor, weapons).map(({ id }) => id) }),
    ...(art !== undefined && { art: artNamed(actor, art) }),
  };
}

/** The declared targets, a group's or a side's members one by one. */
export function declaredTargets(play: Decision, { targets }: Declare): Pick<Declaration, 'targets'> {
  return listOf(targets).length === 0 ? {} : { targets: idsOf(selectCombatants(play, targets, hasLeft)) };
}

/** The actors of a declaration. A member of a group who lacks the spell, weapon or art that others have is left out. */
export function declarers<S extends RulesetState>(
  play: Decision<S>,
  command: Declare,
  objections: (combat: Combat<S>, actor: Combatant<S>) => readonly Objection[],
): Combatant<S>[] {
  const whom = listOf(command.actor).flatMap((id) => {
    if (play.combat.indexOf.has(id)) return [id];
    const members = membersOf(play.combat, id);
    const fit = members.filter(
      (one) => !('refusal' in catchRefusal(() => declarationOf(one, command.action, command))),
    );
    if (fit.length === members.length || fit.length === 0) return [id];
    const willing = fit.filter((one) => objections(play.combat, one).length === 0);
    return idsOf(willing.length > 0 ? willing : fit);
  });
  return selectCombatants(play, whom, (actor) => objections(play.combat, actor), 'actor');
}
