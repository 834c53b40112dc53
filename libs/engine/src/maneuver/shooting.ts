import {
  type Action,
  badTarget,
  type CommandOf,
  damageDice,
  type Declaration,
  objection,
  type Objection,
  outOfTurn,
  raised,
  sameForAll,
  oneCombatant,
  strike,
  strikeChoices,
  strikeRolls,
  cannotAct,
  type Weapon,
  whatIsAwaited,
} from '../combat/index.js';
import { isShotDue, M13, shotsInWords } from './archery.js';
import { DAMAGE } from './attacking.js';
import { M3 } from './deeds.js';
import { disrupt } from './disruption.js';
import { blowNow, type Figure, type Maneuver, type ManeuverCombat } from './marks.js';
import { boundTo, M1 } from './revealing.js';
import { isShot, M2, missileOf, noMissile } from './speeds.js';

type Shoot = CommandOf<'shoot'>;

/** The shot or throw that it declared, with the weapon that the command names. */
function shotOf({ declared }: Figure, { weapon }: Shoot): Declaration {
  const intended = declared && isShot(declared.action) ? declared : { action: 'shoot' };
  return weapon === undefined ? intended : { action: intended.action, weapon };
}

function noShot(combat: ManeuverCombat, actor: Figure): Objection | undefined {
  const { step } = combat;
  if (step.phase === 'declare') {
    return objection(M3, 'Nobody shoots before the declarations are revealed', 'Declare shoot or throw, then reveal.');
  }
  if (!isShot(actor.declared?.action)) return boundTo(actor, 'shoot');
  if (!isShotDue(actor, step)) {
    return objection(M13, `${actor.id} has no shot now: it shoots ${shotsInWords(actor)}`, whatIsAwaited(combat));
  }
  const blow = blowNow(combat, actor);
  if (!blow) return undefined;
  const what = blow.shot ? 'has had its shot in this step' : 'has attacked in this round, which a shot would replace';
  return objection(M13, `${actor.id} ${what}`, whatIsAwaited(combat));
}

function notTheDeclaredWeapon(actor: Figure, shot: Declaration): Objection | false {
  const declared = isShot(actor.declared?.action) ? actor.declared?.weapon : undefined;
  return (
    declared !== undefined &&
    missileOf(actor, shot)?.id !== declared &&
    objection(M1, `${actor.id} declared its ${declared}, and only the target may change`, 'Leave weapon out.')
  );
}

export const shoot: Action<Maneuver, Shoot> = {
  type: 'shoot',
  objections(combat, command) {
    const actor = oneCombatant(combat, command.actor);
    const shot = shotOf(actor, command);
    const { phase } = combat.step;
    const objections = raised(
      cannotAct(combat, actor) ?? noShot(combat, actor),
      notTheDeclaredWeapon(actor, shot),
      noMissile(actor, shot, phase === 'melee' || phase === 'afterMelee' ? M13 : M2),
    );
    return objections.length > 0 ? objections : raised(outOfTurn(combat, actor));
  },
  aims: () => 'one',
  targetObjection: badTarget,
  targetingKey: sameForAll,
  rolls(combat, command) {
    const actor = oneCombatant(combat, command.actor);
    return strikeRolls(damageDice(missileOf(actor, shotOf(actor, command)), DAMAGE));
  },
  choices: (combat) =>
    combat.step.phase === 'declare'
      ? []
      : strikeChoices(combat, 'shoot', ({ kind }) => kind === 'missile' || combat.step.phase === 'immediate'),
  execute(play, command) {
    const { combat } = play;
    const actor = oneCombatant(combat, command.actor);
    const target = oneCombatant(combat, command.target, 'target');
    play.enforce(raised(badTarget(combat, command, target)));
    const shot = shotOf(actor, command);
    const weapon = missileOf(actor, shot) as Weapon;
    const thrown = shot.action === 'throw' || weapon.kind === 'melee';
    const blow = { rule: thrown ? M2 : M13, actor, target, weapon, damage: DAMAGE, thrown };
    if (strike(play, command, blow)) disrupt(play, target.id, actor.id);
  },
};
