import { compact } from 'es-toolkit';
import type { CommandOf, Selector } from '../commands/commands.js';
import { reasonText, subject } from '../events/common-fields.js';
import { optional } from '../events/fields.js';
import { C11 } from '../rules/referee-rule.js';
import { firmObjection, type Objection } from '../rules/refusal.js';
import { rule } from '../rules/rule.js';
import { C18 } from '../rules/whole-fight-rules.js';
import { type Combatant, combatantById, type RulesetState } from '../state/combat-state.js';
import { defineEvent } from '../state/define-event.js';
import { oneCombatant, sideOf } from '../state/lookup.js';
import type { Action, Decision } from '../state/ruleset.js';
import { countAtOnce, updateCombatant } from '../state/updates.js';
import { selectCombatants } from './selection.js';

export const C9 = rule(
  'C9†',
  '**Coming and going.** At any time combatants may `join`, `leave` (fled, surrendered, withdrawn) or ' +
    '`switchSide`. A newcomer can be targeted at once, and acts from the next step that opens with a place for ' +
    "it: with no initiative count (its side's in `phased`, its own in `segments`) that is next round, and it is " +
    'in no melee already formed under M6. One who switched sides acts again from the next round. One who left can ' +
    'be neither actor nor target. None of these rolls anything again or moves play backwards.',
);

export const hasLeft = ({ name, left }: Combatant): Objection | undefined =>
  left ? firmObjection(C9, `${name} has left the combat`, 'Name someone who is still in it.') : undefined;

export const CombatantLeft = defineEvent('CombatantLeft', {
  about: 'A combatant flees, yields or withdraws.',
  fields: { actor: subject, reason: optional(reasonText) },
  subject: 'actor',
  predicate: ({ reason }, { s }) => `leave${s} the combat${reason ? `: ${reason}` : ''}`,
  apply: (combat, { actor }) => updateCombatant(combat, actor, () => ({ left: true })),
});

export const SideSwitched = defineEvent('SideSwitched', {
  about: 'A combatant goes over to another side.',
  fields: { actor: subject, side: subject },
  describe: ({ actor, side }, context) => `${context.name(actor)} goes over to ${context.name(side)}.`,
  apply: (combat, { actor, side }) => updateCombatant(combat, actor, () => ({ side, switchedSides: true })),
});

export const CombatantSeen = defineEvent('CombatantSeen', {
  about: 'A hidden combatant comes into view.',
  fields: { actor: subject },
  subject: 'actor',
  predicate: (_, { s }) => `come${s} into view`,
  apply: (combat, { actor }) => updateCombatant(combat, actor, () => ({ hidden: false })),
});

export const CombatantHidden = defineEvent('CombatantHidden', {
  about: 'A combatant goes out of view.',
  fields: { actor: subject },
  subject: 'actor',
  predicate: (_, { plural }) => `${plural ? 'go' : 'goes'} out of view`,
  apply: (combat, { actor }) => updateCombatant(combat, actor, () => ({ hidden: true })),
});

export const CombatantRejoined = defineEvent('CombatantRejoined', {
  about: 'A combatant who had left comes back as it was.',
  fields: { actor: subject },
  subject: 'actor',
  predicate: (_, { s }) => `come${s} back into the combat`,
  apply(combat, { actor }) {
    const after = updateCombatant(combat, actor, () => ({ left: false }));
    return countAtOnce(after, actor, () => combatantById(after, actor));
  },
});

export const leave: Action<RulesetState, CommandOf<'leave'>> = {
  type: 'leave',
  anytime: true,
  execute(decision, { actor, reason }) {
    for (const { id } of selectCombatants(decision, actor, hasLeft, 'actor')) {
      decision.emit(CombatantLeft, C9, { actor: id, ...(reason !== undefined && { reason }) });
    }
  },
};

export const switchSide: Action<RulesetState, CommandOf<'switchSide'>> = {
  type: 'switchSide',
  anytime: true,
  objections: (combat, { actor }) => compact([hasLeft(oneCombatant(combat, actor))]),
  execute(decision, { actor, side }) {
    if (oneCombatant(decision.combat, actor).side !== sideOf(decision.combat, side))
      decision.emit(SideSwitched, C9, { actor, side });
  },
};

/** The combatants that a selector names, whatever has become of them. */
export const everyoneNamed = (decision: Decision, actor: Selector): Combatant[] =>
  selectCombatants(decision, actor, () => undefined, 'actor');

export function setHidden(decision: Decision, one: Combatant, hidden: boolean): void {
  if (one.hidden === hidden) return;
  if (hidden) decision.emit(CombatantHidden, C18, { actor: one.id });
  else decision.emit(CombatantSeen, C11, { actor: one.id });
}

const hiding = (type: 'hide' | 'unhide'): Action<RulesetState, CommandOf<'hide' | 'unhide'>> => ({
  type,
  anytime: true,
  execute(decision, { actor }) {
    for (const one of everyoneNamed(decision, actor)) setHidden(decision, one, type === 'hide');
  },
});

export const hide = hiding('hide');

export const unhide = hiding('unhide');

export const rejoin: Action<RulesetState, CommandOf<'rejoin'>> = {
  type: 'rejoin',
  anytime: true,
  execute(decision, { actor }) {
    for (const { id, left } of everyoneNamed(decision, actor))
      if (left) decision.emit(CombatantRejoined, C18, { actor: id });
  },
};
