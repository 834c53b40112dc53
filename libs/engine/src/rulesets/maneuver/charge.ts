import { subject, visibleIds } from '../../events/common-fields.js';
import { optional } from '../../events/fields.js';
import { option } from '../../rules/option.js';
import { objection, type Objection } from '../../rules/refusal.js';
import { rule } from '../../rules/rule.js';
import { isUp } from '../../state/combatant-status.js';
import { defineEvent } from '../../state/define-event.js';
import type { Decision } from '../../state/ruleset.js';
import { updateCombatantState } from '../../state/updates.js';
import { normalizeId } from '../../text/names.js';
import { reachedBy } from './melee.js';
import type { Maneuver, ManeuverCombat, ManeuverCombatant } from './state.js';

export const M4 = rule(
  'M4',
  '**Charge.** † Shots land first: a charger felled by them does not arrive. A group charge needs a technique: ' +
    "† a side's second charger can be declared only if someone up on that side has `groupCharge`. Option `charge` " +
    '(`immediate`, `fast`): with `fast` a charge is a `close`.',
);

export const charge = option(
  'charge',
  M4,
  ['immediate', 'fast'],
  'Whether a charge is an immediate action that disrupts those it reaches, or just a way of closing.',
);

const GROUP_CHARGE = normalizeId('groupCharge');

export const Charged = defineEvent('Charged', {
  about: 'A charge reaches its `targets`, or without them every enemy.',
  fields: { actor: subject, targets: optional(visibleIds) },
  subject: 'actor',
  predicate: ({ targets = [] }, { s }, context) => `charge${s} ${context.names(targets) || 'the enemy'}`,
  apply: (combat: ManeuverCombat, { actor }, seq) => updateCombatantState(combat, actor, { done: true, arrived: seq }),
});

export const ChargeStopped = defineEvent('ChargeStopped', {
  about: 'A charger is felled before it arrives.',
  fields: { actor: subject },
  subject: 'actor',
  predicate: (_, { s, its }) => `fall${s} before ${its} charge arrives`,
});

const leadsCharges = (one: ManeuverCombatant): boolean =>
  isUp(one) &&
  (one.sheet.arts ?? []).some(({ techniques = [] }) => techniques.some((name) => normalizeId(name) === GROUP_CHARGE));

const isCharger = (one: ManeuverCombatant): boolean =>
  one.declared?.action === 'charge' && isUp(one) && !one.switchedSides;

interface Charges {
  readonly chargers: readonly ManeuverCombatant[];
  /** The sides that can charge as a group. */
  readonly led: ReadonlySet<string>;
}

/** Offers ask about a charge for each combatant, so a state's charges are looked up once. */
const known = new WeakMap<readonly ManeuverCombatant[], Charges>();

function chargesOf({ combatants }: ManeuverCombat): Charges {
  const charges = known.get(combatants) ?? {
    chargers: combatants.filter(isCharger),
    led: new Set(combatants.filter(leadsCharges).map(({ side }) => side)),
  };
  known.set(combatants, charges);
  return charges;
}

/** Objects if these actors would give a side more than one charger, and it has no `groupCharge`. */
export function lacksGroupCharge(combat: ManeuverCombat, actors: readonly ManeuverCombatant[]): Objection | undefined {
  if (charge.of(combat) === 'fast') return undefined;
  const { chargers, led } = chargesOf(combat);
  for (const side of new Set(actors.map((actor) => actor.side))) {
    if (led.has(side)) continue;
    const charging = [...chargers, ...actors].filter((one) => one.side === side);
    if (new Set(charging.map(({ id }) => id)).size < 2) continue;
    return objection(
      M4,
      `Only one of ${side} may charge, since nobody up on that side has the technique groupCharge`,
      'The others may declare close.',
    );
  }
  return undefined;
}

/** Ends a charge once the step's shots have landed, and gives the enemies that it reaches. */
export function finishCharge(decision: Decision<Maneuver>, charger: ManeuverCombatant): ManeuverCombatant[] {
  const { id: actor, declared, wounds } = charger;
  if (!isUp(charger)) {
    decision.emit(ChargeStopped, M4, { actor }, [declared?.seq, ...wounds]);
    return [];
  }
  decision.emit(Charged, M4, { actor, ...(declared?.targets && { targets: declared.targets }) }, [declared?.seq]);
  return reachedBy(decision.combat, charger);
}
