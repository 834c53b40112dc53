import { compact } from 'es-toolkit';
import {
  ActionDeclared,
  declarationOf,
  type Declare,
  declaredAction,
  declaredTargets,
  declarers,
} from '../../actions/declarations.js';
import { castable, noSlot, spellNamed, takesSlot } from '../../actions/spells.js';
import { hasLeft } from '../../combatants/leaving.js';
import { objection, type Objection } from '../../rules/refusal.js';
import { rule } from '../../rules/rule.js';
import { isAble } from '../../state/combatant-status.js';
import { listOf, oneCombatant } from '../../state/lookup.js';
import type { Action } from '../../state/ruleset.js';
import type { Spell } from '../../state/sheet.js';
import { cannotAct } from '../../turns/whose-turn.js';
import { sameForAll } from '../../views/offer-targets.js';
import { owesSlot } from './interruption.js';
import type { Phased, PhasedCombat, PhasedCombatant } from './state.js';

export const P1 = rule(
  'P1',
  '**Declare intent**, if only roughly: `attack`, `shoot`, `move`, `cast` or `other`. A later declaration ' +
    'replaces an earlier one. Only casting binds: a spell must be declared, though it need not be named. † A ' +
    'named spell is the one cast, and a declared caster does nothing else that round.',
);

const INTENTS = ['attack', 'shoot', 'move', 'cast', 'other'] as const;

export const isCaster = ({ declared }: PhasedCombatant): boolean => declared?.action === 'cast';

export const boundToCast = (actor: PhasedCombatant): Objection | false =>
  isCaster(actor) &&
  objection(
    P1,
    `${actor.name} declared a spell, and does nothing else this round`,
    'It may cast at its count in melee, or pass.',
  );

export function undeclared({ name, declared }: PhasedCombatant, meant: Spell | undefined): Objection | undefined {
  const spell = meant?.id;
  if (declared?.action !== 'cast')
    return !takesSlot(meant)
      ? undefined
      : objection(P1, `${name} did not declare a spell`, 'It may declare one before the next initiative.');
  if (declared.spell === undefined || declared.spell === spell) return undefined;
  return objection(P1, `${name} declared ${declared.spell}, not ${spell}`, `It may cast ${declared.spell}, or pass.`);
}

function declarationObjections(combat: PhasedCombat, actor: PhasedCombatant, command: Declare): Objection[] {
  const casts = declaredAction(command, INTENTS) === 'cast';
  return compact([
    cannotAct(combat, actor),
    combat.step.phase !== 'declare' &&
      objection(P1, 'Intent is declared before the initiative roll', 'Declare when the next round opens.'),
    casts && (command.spell === undefined || takesSlot(spellNamed(actor, command.spell))) && owesSlot(actor),
    casts && noSlot(actor, command.spell === undefined ? undefined : spellNamed(actor, command.spell)),
  ]);
}

export const declare: Action<Phased, Declare> = {
  type: 'declare',
  objections(combat, command) {
    const objections: Objection[] = [];
    for (const id of listOf(command.actor)) {
      if (combat.indexOf.has(id)) objections.push(...declarationObjections(combat, oneCombatant(combat, id), command));
    }
    return objections;
  },
  aims: (_, { action }) => (action === 'move' || action === 'other' ? undefined : 'any'),
  targetObjection: (_, __, target) => hasLeft(target),
  targetingKey: sameForAll,
  choices({ step, combatants }) {
    const choices: Declare[] = [];
    for (const one of step.phase === 'declare' ? combatants.filter(isAble) : []) {
      for (const action of INTENTS) choices.push({ type: 'declare', actor: one.id, action });
      for (const { id } of castable(one)) choices.push({ type: 'declare', actor: one.id, action: 'cast', spell: id });
    }
    return choices;
  },
  execute(decision, command) {
    const action = declaredAction(command, INTENTS);
    const actors = declarers(decision, command, (combat, actor) => declarationObjections(combat, actor, command));
    const targets = declaredTargets(decision, command);
    for (const actor of actors) {
      decision.emit(ActionDeclared, P1, { actor: actor.id, ...declarationOf(actor, action, command), ...targets });
    }
  },
};
