import { compact } from 'es-toolkit';
import * as z from 'zod';
import type { CommandOf } from '../../commands/commands.js';
import { idList, subject, visibleIds } from '../../events/common-fields.js';
import type { Field } from '../../events/fields.js';
import { firmObjection, objection, type Objection } from '../../rules/refusal.js';
import { rule } from '../../rules/rule.js';
import { combatantById } from '../../state/combat-state.js';
import { isUp, isUpInStep } from '../../state/combatant-status.js';
import { defineEvent } from '../../state/define-event.js';
import { idsOf, listVisible, membersOf } from '../../state/lookup.js';
import type { Action } from '../../state/ruleset.js';
import { meleesFor, notLeading } from './breaking-off.js';
import { meleeIndex, meleesOn, membersIn } from './melee.js';
import {
  anyBlowEntered,
  type Maneuver,
  type ManeuverCombat,
  type ManeuverCombatant,
  type Melee,
  updateMelee,
} from './state.js';

export const M12 = rule(
  'M12',
  '**Pools**, which the source doubts, and which no fight needs. † Before any attack or shot is entered in ' +
    'round 1, the side with the initiative may `formPools`: divide all in the melee who are up into pools that ' +
    'each hold both sides. † Melee attacks then stay within a pool, but one whose pool has no enemy up may attack ' +
    'any enemy in the melee.',
);

type FormPools = CommandOf<'formPools'>;

const visiblePools: Field<readonly { members: readonly string[] }[]> = {
  schema: z.array(z.object({ members: idList })).readonly(),
  visibility: visibleIds.visibility,
  show: (pools, audience) =>
    pools
      .map(({ members }) => ({ members: members.filter((id) => audience.sees(id)) }))
      .filter(({ members }) => members.length > 0),
};

export const PoolsFormed = defineEvent('PoolsFormed', {
  about: 'The side with the initiative divides a melee into pools.',
  fields: { melee: meleeIndex, side: subject, pools: visiblePools },
  describe: ({ side, pools }, context) =>
    `The melee is divided into pools by ${context.name(side)}: ${pools.map(({ members }) => context.names(members)).join('; ')}.`,
  apply: (combat: ManeuverCombat, { melee, pools }) =>
    updateMelee(combat, melee, { pools: pools.map(({ members }) => new Set(members)) }),
});

export function outsidePool(
  combat: ManeuverCombat,
  melee: Melee,
  actor: ManeuverCombatant,
  target: ManeuverCombatant,
): Objection | undefined {
  const pool = melee.pools?.find((members) => members.has(actor.id));
  if (!pool || pool.has(target.id)) return undefined;
  for (const id of pool) {
    const one = combatantById(combat, id);
    if (one.side === actor.side || !isUpInStep(combat, one)) continue;
    const instead = `While its pool has an enemy up, it must attack there${one.hidden ? '' : `: ${one.name}, for one`}.`;
    return objection(M12, `${target.name} is not in ${actor.name}'s pool`, instead);
  }
  return undefined;
}

/** One who fell or was healed since the round opened may be counted either way. */
const mayBePooled = (combat: ManeuverCombat, melee: Melee, one: ManeuverCombatant): boolean =>
  melee.members.has(one.id) && (isUp(one) || isUpInStep(combat, one));

const mustBePooled = (combat: ManeuverCombat, melee: Melee): ManeuverCombatant[] =>
  membersIn(combat, melee).filter((one) => isUp(one) && isUpInStep(combat, one));

interface Division {
  readonly melee: Melee;
  readonly pools: readonly ManeuverCombatant[][];
}

/** Reads a `formPools`: the melee that holds most of those named, and its pools with groups spelled out. */
function divisionOf(combat: ManeuverCombat, { side, pools }: FormPools): Division | undefined {
  const named = [...new Set(pools.flat())].flatMap((id) => idsOf(membersOf(combat, id)));
  const overlap = ({ members }: Melee): number => named.filter((id) => members.has(id)).length;
  const melees = meleesFor(combat, side);
  const overlaps = melees.map(overlap);
  const melee = melees[overlaps.indexOf(Math.max(...overlaps))];
  if (!melee) return undefined;
  const spelledOut = (id: string): ManeuverCombatant[] =>
    membersOf(combat, id).filter((one) => one.id === id || mayBePooled(combat, melee, one));
  return { melee, pools: pools.map((pool) => [...new Set(pool)].flatMap(spelledOut)) };
}

function badDivision(combat: ManeuverCombat, { melee, pools }: Division): Objection | undefined {
  const all = mustBePooled(combat, melee);
  const fault = (what: string): Objection =>
    firmObjection(
      M12,
      what,
      `Put each of ${listVisible(combat, idsOf(all))} in one pool, with both sides in every pool.`,
    );
  const seen = new Set<string>();
  for (const one of pools.flat()) {
    if (!mayBePooled(combat, melee, one)) return fault(`${one.name} is not up in this melee`);
    if (seen.has(one.id)) return fault(`${one.name} is named twice`);
    seen.add(one.id);
  }
  for (const [at, pool] of pools.entries()) {
    const absent = melee.sides.find((side) => !pool.some((one) => one.side === side));
    if (absent !== undefined) return fault(`Pool ${at + 1} holds nobody of ${absent}`);
  }
  if (pools.length > 0 && all.every(({ id }) => seen.has(id))) return undefined;
  return fault('The pools leave out some who are up in the melee');
}

/** As many pools as can be made, with the larger side dealt round them. */
function pairedOff(combat: ManeuverCombat, melee: Melee): string[][] {
  const all = mustBePooled(combat, melee);
  const bySide = [...new Set([...melee.sides, ...all.map(({ side }) => side)])].map((side) =>
    idsOf(all.filter((one) => one.side === side)),
  );
  const count = Math.min(...bySide.slice(0, melee.sides.length).map(({ length }) => length));
  return Array.from({ length: count }, (_, pool) =>
    bySide.flatMap((ids) => ids.filter((_, at) => at % count === pool)),
  );
}

const isInTime = (combat: ManeuverCombat): boolean =>
  combat.step.phase === 'melee' && combat.step.beat === 1 && !anyBlowEntered(combat);

export const formPools: Action<Maneuver, FormPools> = {
  type: 'formPools',
  objections(combat, command) {
    const unfit = notLeading(combat, command.side, M12);
    const division = divisionOf(combat, command);
    return compact([
      unfit,
      !isInTime(combat) &&
        objection(
          M12,
          'Pools are formed in round 1 of a melee, before any attack or shot',
          'This melee goes on as it stands.',
        ),
      division && badDivision(combat, division),
    ]);
  },
  choices: (combat) =>
    (isInTime(combat) ? meleesOn(combat) : []).flatMap((melee) =>
      melee.initiative === null
        ? []
        : { type: 'formPools' as const, side: melee.initiative, pools: pairedOff(combat, melee) },
    ),
  execute(decision, command) {
    const { melee, pools } = divisionOf(decision.combat, command) as Division;
    const pooling = { melee: melee.index, side: command.side, pools: pools.map((pool) => ({ members: idsOf(pool) })) };
    decision.emit(PoolsFormed, M12, pooling, [decision.combat.initiative?.seq]);
  },
};
