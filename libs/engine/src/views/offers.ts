import { blowsToMake } from '../combatants/routines.js';
import type { AnyCommand } from '../commands/commands.js';
import { diceToThrow } from '../dice/table-rolls.js';
import { combatantById } from '../state/combat-state.js';
import type { Action, Aims, Combat, ExpectedRoll } from '../state/ruleset.js';
import { type TargetList, TargetLists } from './offer-targets.js';

/** Something that may be done now. Send `command` with one of `actors` as its `actor`, and with targets if it `aims`. */
export interface Offer {
  /** Empty for a command that has no actor. */
  readonly actors: string[];
  readonly command: { readonly type: string } & Readonly<Record<string, unknown>>;
  readonly aims?: Aims;
  /** The enemies at whom the command may be aimed. */
  readonly targets?: readonly string[];
  /** The allies at whom the command may be aimed. Where it aims at `one`, never the actor itself. */
  readonly allies?: readonly string[];
  /** The blows left of the actor's routine, if the command is one of them. Each is a command of its own. */
  readonly blows?: readonly string[];
  /** The rolls that the command may need. The targets make those that are `byTargets`, one each. */
  readonly rolls?: readonly {
    readonly name: string;
    readonly dice: string;
    readonly keep?: string;
    readonly byTargets?: boolean;
  }[];
}

function rollsOffered(wanted: readonly ExpectedRoll[] | undefined): Offer['rolls'] {
  const rolls = [];
  for (const { name, dice, unused, byTargets } of wanted ?? []) {
    if (!dice?.count || unused) continue;
    rolls.push({ name, ...diceToThrow(dice), ...(byTargets && { byTargets }) });
  }
  return rolls.length > 0 ? rolls : undefined;
}

function blowsOffered(combat: Combat, { type, actor, weapon }: AnyCommand & { weapon?: string }): Offer['blows'] {
  if (weapon === undefined || (type !== 'attack' && type !== 'shoot')) return undefined;
  const blows = blowsToMake(combat, combatantById(combat, actor as string), type === 'attack' ? 'melee' : 'missile');
  return blows.includes(weapon) ? blows : undefined;
}

/** A key that is equal for choices which can share one offer. */
function keyOf(choice: AnyCommand, aim: TargetList | undefined, rolls: Offer['rolls']): string {
  let key = `${aim?.number}`;
  for (const { name, dice, keep } of rolls ?? []) key += `\0${name}\0${dice}\0${keep}`;
  for (const field in choice) {
    const value = choice[field as keyof AnyCommand];
    if (field !== 'actor' && field !== 'type')
      key += `\0${field}\0${typeof value === 'string' ? value : JSON.stringify(value)}`;
  }
  return key;
}

function offerOf(
  { actor, ...command }: AnyCommand,
  aim: TargetList | undefined,
  rolls: Offer['rolls'],
  blows: Offer['blows'],
): Offer {
  return { actors: [], command, ...aim?.offered, ...(rolls && { rolls }), ...(blows && { blows }) };
}

function offersOf(combat: Combat, action: Action, choices: readonly AnyCommand[]): Iterable<Offer> {
  const all = new Map<string, Offer>();
  const targetLists = new TargetLists(combat, action);
  for (const choice of choices) {
    if (action.objections?.(combat, choice).length) continue;
    const aims = action.aims?.(combat, choice);
    const aim = aims && targetLists.of(choice, aims);
    if (aims && !aim) continue;
    const rolls = rollsOffered(action.rolls?.(combat, choice));
    const blows = blowsOffered(combat, choice);
    const key = blows ? `${keyOf(choice, aim, rolls)}\0${blows.join('\0')}` : keyOf(choice, aim, rolls);
    let offer = all.get(key);
    if (!offer) all.set(key, (offer = offerOf(choice, aim, rolls, blows)));
    if (typeof choice.actor === 'string') offer.actors.push(choice.actor);
  }
  return all.values();
}

/** Every command that may be given now, but for the referee's own. Actors with the same choice share one offer. */
export function offers(combat: Combat): Offer[] {
  if (combat.ended) return [];
  const all: Offer[] = [];
  for (const action of combat.ruleset.actions.values()) {
    const choices = action.choices?.(combat);
    if (!choices?.length) continue;
    for (const offer of offersOf(combat, action, choices)) {
      const isAlone = offer.aims === 'one' && offer.actors.length === 1;
      all.push(isAlone ? { ...offer, allies: offer.allies?.filter((id) => id !== offer.actors[0]) } : offer);
    }
  }
  return all;
}
