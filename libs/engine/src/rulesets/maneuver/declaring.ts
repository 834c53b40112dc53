import { compact } from 'es-toolkit';
import { ActionDeclared, declarationOf, type Declare, declaredAction, declarers } from '../../actions/declarations.js';
import { castable } from '../../actions/spells.js';
import { atHand, cannotWield, grips, toWield } from '../../combatants/hands.js';
import { hasLeft } from '../../combatants/leaving.js';
import { selectCombatants } from '../../combatants/selection.js';
import { objection, type Objection, reject } from '../../rules/refusal.js';
import { isAble } from '../../state/combatant-status.js';
import { idsOf, listOf, oneCombatant } from '../../state/lookup.js';
import type { Action } from '../../state/ruleset.js';
import { cannotAct } from '../../turns/whose-turn.js';
import { notRanged, rangedArts } from './archery.js';
import { cannotBegin } from './casting.js';
import { lacksGroupCharge } from './charge.js';
import { M15 } from './in-hand.js';
import { isClosing, notAnEnemy } from './melee.js';
import { M1 } from './revealing.js';
import { ACTIONS, isShot, noMissile } from './speeds.js';
import type { Maneuver, ManeuverCombat, ManeuverCombatant } from './state.js';

function cannotChangeGrip(actor: ManeuverCombatant, { weapons }: Declare): Objection | undefined {
  const named = weapons ?? reject('weapons', `Say in "weapons" what ${actor.name} will hold; [] empties its hands.`);
  return cannotWield(actor, toWield(actor, named), M15);
}

function declarationObjections(combat: ManeuverCombat, actor: ManeuverCombatant, command: Declare): Objection[] {
  const action = declaredAction(command, ACTIONS);
  if (command.weapons !== undefined && action !== 'wield') {
    reject('weapons', `"weapons" goes with wield, which is an action of its own. Leave it out, or name one "weapon".`);
  }
  const declaration = declarationOf(actor, action, command);
  const obstacle = compact([
    cannotAct(combat, actor),
    combat.step.phase !== 'declare' &&
      objection(M1, 'The declarations have been revealed, and bind', 'Declare when the next round opens.'),
  ]);
  return compact([
    ...obstacle,
    isShot(action) && noMissile(actor, declaration),
    action === 'shoot' && notRanged(actor, declaration.art),
    action === 'cast' && cannotBegin(actor, declaration.spell),
    action === 'wield' && cannotChangeGrip(actor, command),
  ]);
}

const badAim = (actor: ManeuverCombatant, action: string, target: ManeuverCombatant): Objection | undefined =>
  hasLeft(target) ?? (isClosing(action) ? notAnEnemy(actor, target) : undefined);

const PLAIN = ['close', 'charge', 'readySpear', 'command', 'move', 'other', 'hold'];

function declarationsOf(one: ManeuverCombatant): Omit<Declare, 'type' | 'actor'>[] {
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
    return compact([
      ...named.flatMap((actor) => declarationObjections(combat, actor, command)),
      charges && typeof command.actor === 'string' && lacksGroupCharge(combat, named),
    ]);
  },
  aims: (_, { action }) => (isShot(action) || isClosing(action) || action === 'cast' ? 'any' : undefined),
  targetObjection: (combat, { actor, action }, target) => badAim(oneCombatant(combat, actor as string), action, target),
  targetingKey: (_, { action }) => (isClosing(action) ? 'enemies' : 'anyone'),
  choices: ({ step, combatants }) =>
    (step.phase === 'declare' ? combatants.filter(isAble) : []).flatMap((one) =>
      declarationsOf(one).map((declaration) => ({ type: 'declare' as const, actor: one.id, ...declaration })),
    ),
  execute(decision, command) {
    const action = declaredAction(command, ACTIONS);
    const actors = declarers(decision, command, (combat, actor) => declarationObjections(combat, actor, command));
    if (action === 'charge') decision.enforce(compact([lacksGroupCharge(decision.combat, actors)]));
    for (const actor of actors) {
      const targets = idsOf(selectCombatants(decision, command.targets, (target) => badAim(actor, action, target)));
      decision.emit(ActionDeclared, M1, {
        actor: actor.id,
        ...declarationOf(actor, action, command),
        ...(targets.length > 0 && { targets }),
        ...(decision.combat.step.phase === 'declare' && { secret: true }),
      });
    }
  },
};
