import type { Order } from '../api/shapes.js';
import { capital, listed, spaced } from '../ui/words.js';

const VERBS = new Map([
  ['advance', 'Next step'],
  ['reveal', 'Reveal declarations'],
  ['endMelee', 'Break off'],
  ['checkMelee', 'Roll for the melee to go on'],
  ['releaseSpell', 'Release'],
  ['holdSpell', 'Hold'],
  ['putBackSpell', 'Put back'],
  ['forfeitSpell', 'Forfeit'],
  ['spoil', 'Spoil its action'],
  ['resolve', 'Let the server play'],
  ['condition', 'Set a condition'],
  ['end', 'End the fight'],
]);

export const verbFor = (type: string): string => VERBS.get(type) ?? capital(spaced(type));

export function verbOf({ type, action, rest }: Order): string {
  if (typeof action === 'string') return capital(spaced(action));
  return rest ? 'Pass the rest' : verbFor(type);
}

/** With what a command is carried out: its weapon, spell or dice. */
export function detailOf({
  spell,
  weapon,
  weapons,
  wield,
  art,
  count,
  side,
}: Readonly<Record<string, unknown>>): string {
  const held = (weapons ?? wield) as readonly string[] | undefined;
  const hands = held && `${wield ? 'keeping ' : ''}${held.length > 0 ? listed(held) : 'nothing'}`;
  const dice = typeof count === 'number' ? `${count} ${count === 1 ? 'die' : 'dice'}` : undefined;
  return [spell, weapon, art, hands, dice, side].filter((part) => typeof part === 'string').join(', ');
}
