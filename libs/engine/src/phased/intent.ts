import {
  type Action,
  ActionDeclared,
  castable,
  type Declare,
  declarationOf,
  declaredAction,
  declaredTargets,
  declarers,
  hasLeft,
  isAble,
  listOf,
  noSlot,
  objection,
  type Objection,
  raised,
  rule,
  sameForAll,
  oneCombatant,
  spellNamed,
  cannotAct,
} from '../combat/index.js';
import { owesSlot } from './interruption.js';
import type { Figure, Phased, PhasedCombat } from './marks.js';

export const P1 = rule(
  'P1',
  '**Declare intent**, if only roughly: `attack`, `shoot`, `move`, `cast` or `other`. A later declaration ' +
    'replaces an earlier one. Only casting binds: a spell must be declared, though it need not be named. † A ' +
    'named spell is the one cast, and a declared caster does nothing else that round.',
);

const INTENTS = ['attack', 'shoot', 'move', 'cast', 'other'] as const;

export const isCaster = ({ declared }: Figure): boolean => declared?.action === 'cast';

export const boundToCast = (actor: Figure): Objection | false =>
  isCaster(actor) &&
  objection(
    P1,
    `${actor.id} declared a spell, and does nothing else this round`,
    'It may cast at its count in melee, or pass.',
  );

export function undeclared({ id, declared }: Figure, spell: string | undefined): Objection | undefined {
  if (declared?.action !== 'cast')
    return objection(P1, `${id} did not declare a spell`, 'It may declare one before the next initiative.');
  if (declared.spell === undefined || declared.spell === spell) return undefined;
  return objection(P1, `${id} declared ${declared.spell}, not ${spell}`, `It may cast ${declared.spell}, or pass.`);
}

function against(combat: PhasedCombat, actor: Figure, command: Declare): Objection[] {
  const casts = declaredAction(command, INTENTS) === 'cast';
  return raised(
    cannotAct(combat, actor),
    combat.step.phase !== 'declare' &&
      objection(P1, 'Intent is declared before the initiative roll', 'Declare when the next round opens.'),
    casts && owesSlot(actor),
    casts && noSlot(actor, command.spell === undefined ? undefined : spellNamed(actor, command.spell)),
  );
}

export const declare: Action<Phased, Declare> = {
  type: 'declare',
  objections(combat, command) {
    const objections: Objection[] = [];
    for (const id of listOf(command.actor)) {
      if (combat.indexOf.has(id)) objections.push(...against(combat, oneCombatant(combat, id), command));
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
  execute(play, command) {
    const action = declaredAction(command, INTENTS);
    const actors = declarers(play, command, (combat, actor) => against(combat, actor, command));
    const targets = declaredTargets(play, command);
    for (const actor of actors) {
      play.emit(ActionDeclared, P1, { actor: actor.id, ...declarationOf(actor, action, command), ...targets });
    }
  },
};
