import { option } from '../../rules/option.js';
import { firmObjection, type Objection } from '../../rules/refusal.js';
import { rule } from '../../rules/rule.js';
import { counted } from '../../text/wording.js';
import type { ManeuverCombat, ManeuverCombatant } from './state.js';

export const M17 = rule(
  'M17',
  '**Techniques.** † An art has at most one technique per rank. Option `rangedTechniques` (`full`, `fewer`): a ' +
    'ranged art has one fewer. Checked when the combatant enters.',
);

export const rangedTechniques = option(
  'rangedTechniques',
  M17,
  ['full', 'fewer'],
  'Whether a ranged art has as many techniques as any other of its rank, or one fewer.',
);

export function tooManyTechniques(combat: ManeuverCombat, { name, sheet }: ManeuverCombatant): Objection | undefined {
  for (const { id: art, rank, ranged, techniques = [] } of sheet.arts ?? []) {
    const fewer = ranged && rangedTechniques.of(combat) === 'fewer';
    const most = Math.max(0, fewer ? rank - 1 : rank);
    if (techniques.length <= most) continue;
    const allowed = `${fewer ? 'a ranged' : 'an'} art of rank ${rank} has at most ${most}`;
    return firmObjection(
      M17,
      `${name}'s ${art} has ${counted(techniques.length, 'technique')}, and ${allowed}`,
      'List fewer techniques, or raise the rank.',
    );
  }
  return undefined;
}
