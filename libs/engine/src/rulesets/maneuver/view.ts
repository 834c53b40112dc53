import { compact } from 'es-toolkit';
import { shotsInWords } from './archery.js';
import { isInMelee, meleesOn } from './melee.js';
import type { ManeuverCombat, ManeuverCombatant } from './state.js';

/** A melee that has formed and is not over. `initiative` and `rounds` are null until the roll, and on a tie. */
export interface MeleeView {
  readonly sides: readonly string[];
  readonly members: readonly string[];
  readonly initiative: string | null;
  readonly rounds: number | null;
  readonly pools: readonly (readonly string[])[] | null;
}

/** The fields that the maneuver rules add to the state. */
export interface ManeuverView {
  readonly meleeRound?: number;
  readonly melees: readonly MeleeView[];
}

export function view(combat: ManeuverCombat): ManeuverView {
  const { beat } = combat.step;
  const melees = meleesOn(combat).map(({ sides, members, initiative, rounds, pools }) => ({
    sides,
    members: [...members],
    initiative,
    rounds,
    pools: pools && pools.map((pool) => [...pool]),
  }));
  return { ...(beat !== null && { meleeRound: beat }), melees };
}

/** A combatant's remarks. There are none while the declarations are hidden, since any could give one away. */
export function remarksOn(combat: ManeuverCombat, one: ManeuverCombatant, outwardly?: boolean): string[] {
  if (combat.step.phase === 'declare') return [];
  const { givenUp, spoiled, disrupted } = one.combatantState;
  return compact([
    isInMelee(combat, one) && 'in melee',
    !outwardly && one.declared?.action === 'shoot' && `shoots ${shotsInWords(combat, one)}`,
    givenUp ? 'gave up its action' : spoiled ? 'action spoiled' : disrupted !== null && 'disrupted',
  ]);
}
