import { camelToLabel, formatList, pluralize } from './format.js';

const LABELS = new Map([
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
  ['save', 'Roll a save'],
  ['morale', 'Check morale'],
  ['end', 'End the fight'],
]);

export const commandTypeLabel = (type: string): string => LABELS.get(type) ?? camelToLabel(type);

export function commandLabel({ type, action, rest }: { type: string; action?: unknown; rest?: unknown }): string {
  if (typeof action === 'string') return camelToLabel(action);
  return rest ? 'Pass the rest' : commandTypeLabel(type);
}

/** Names the weapon, spell, art, dice or side that a command uses. */
export function commandDetail(command: Readonly<Record<string, unknown>>): string {
  const { spell, weapon, weapons, wield, art, count, side } = command;
  const held = (weapons ?? wield) as readonly string[] | undefined;
  const hands = held && `${wield ? 'keeping ' : ''}${held.length > 0 ? formatList(held) : 'nothing'}`;
  const dice = typeof count === 'number' ? pluralize(count, 'die', 'dice') : undefined;
  return [spell, weapon, art, hands, dice, side].filter((part) => typeof part === 'string').join(', ');
}
