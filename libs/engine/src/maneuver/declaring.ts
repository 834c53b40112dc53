import {
  type Action,
  ActionDeclared,
  atHand,
  cannotWield,
  castable,
  selectCombatants,
  type Declare,
  declarationOf,
  declaredAction,
  declarers,
  grips,
  hasLeft,
  idsOf,
  isAble,
  listOf,
  objection,
  type Objection,
  raised,
  reject,
  oneCombatant,
  toWield,
  cannotAct,
} from '../combat/index.js';
import { notRanged, rangedArts } from './archery.js';
import { cannotBegin } from './casting.js';
import { lacksGroupCharge } from './charge.js';
import { M15 } from './in-hand.js';
import type { Figure, Maneuver, ManeuverCombat } from './marks.js';
import { isClosing, notAnEnemy } from './melee.js';
import { M1 } from './revealing.js';
import { ACTIONS, isShot, noMissile } from './speeds.js';

function cannotChangeGrip(actor: Figure, { weapons }: Declare): Objection | undefined {
  const named = weapons ?? reject('weapons', `Say in "weapons" what ${actor.id} will hold; [] empties its hands.`);
  return cannotWield(actor, toWield(actor, named), M15);
}

function against(combat: ManeuverCombat, actor: Figure, command: Declare): Objection[] {
  const action = declaredAction(command, ACTIONS);
  if (command.weapons !== undefined && action !== 'wield') {
    reject('weapons', `"weapons" goes with wield, which is an action of its own. Leave it out, or name one "weapon".`);
  }
  const declaration = declarationOf(actor, action, command);
  const bar = raised(
    cannotAct(combat, actor),
    combat.step.phase !== 'declare' &&
      objection(M1, 'The declarations have been revealed, and bind', 'Declare when the next round opens.'),
  );
  return raised(
    ...bar,
    isShot(action) && noMissile(actor, declaration),
    action === 'shoot' && notRanged(actor, declaration.art),
    action === 'cast' && cannotBegin(actor, declaration.spell),
    action === 'wield' && cannotChangeGrip(actor, command),
  );
}

const badAim = (actor: Figure, action: string, target: Figure): Objection | undefined =>
  hasLeft(target) ?? (isClosing(action) ? notAnEnemy(actor, target) : undefined);

const PLAIN = ['close', 'charge', 'readySpear', 'command', 'move', 'other', 'hold'];

function declarationsOf(one: Figure): Omit<Declare, 'type' | 'actor'>[] {
  const arts = rangedArts(one);
  const styles = arts.length > 1 ? arts.map(({ id }) => ({ art: id })) : [{}];
  const missiles = new Set(atHand(one).flatMap(({ id, kind }) => (kind === 'missile' ? id : [])));
  return [
    ...[...missiles].flatMap((weapon) => styles.map((style) => ({ action: 'shoot', weapon, ...style }))),
    ...castable(one).map(({ id }) => ({ action: 'cast', spell: id })),
    ...PLAIN.map((action) => ({ action })),
    ...[...new Set(one.wielding)].map((weapon) => ({ action: 'throw', weapon })),
    ...grips(one).map((weapons) => ({ action: 'wield', weapons })),
    ...(one.wielding.length > 0 ? [{ action: 'wield', weapons: [] }] : []),
  ];
}

export const declare: Action<Maneuver, Declare> = {
  type: 'declare',
  objections(combat, command) {
    const charges = declaredAction(command, ACTIONS) === 'charge';
    const named = listOf(command.actor)
      .filter((id) => combat.indexOf.has(id))
      .map((id) => oneCombatant(combat, id));
    return raised(
      ...named.flatMap((actor) => against(combat, actor, command)),
      charges && typeof command.actor === 'string' && lacksGroupCharge(combat, named),
    );
  },
  aims: (_, { action }) => (isShot(action) || isClosing(action) || action === 'cast' ? 'any' : undefined),
  targetObjection: (combat, { actor, action }, target) => badAim(oneCombatant(combat, actor as string), action, target),
  targetingKey: (_, { action }) => (isClosing(action) ? 'enemies' : 'anyone'),
  choices: ({ step, combatants }) =>
    (step.phase === 'declare' ? combatants.filter(isAble) : []).flatMap((one) =>
      declarationsOf(one).map((declaration) => ({ type: 'declare' as const, actor: one.id, ...declaration })),
    ),
  execute(play, command) {
    const action = declaredAction(command, ACTIONS);
    const actors = declarers(play, command, (combat, actor) => against(combat, actor, command));
    if (action === 'charge') play.enforce(raised(lacksGroupCharge(play.combat, actors)));
    for (const actor of actors) {
      const targets = idsOf(selectCombatants(play, command.targets, (target) => badAim(actor, action, target)));
      play.emit(ActionDeclared, M1, {
        actor: actor.id,
        ...declarationOf(actor, action, command),
        ...(targets.length > 0 && { targets }),
        ...(play.combat.step.phase === 'declare' && { secret: true }),
      });
    }
  },
};
