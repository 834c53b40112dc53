import type { WeaponSpec } from '#engine';
import type { Phrase } from './phrase.js';

const CAUSES = /(?<= )causes ([^()|]+?)(?: ?\(((?:[^()]|\([^()]*\))*)\)|$)/i;

const numberOrDice = (typed: string): number | string => (/^[-+]?\d+$/.test(typed) ? Number(typed) : typed);

/** "3 rounds", "helpless", or a field of a condition and its value. The input class refuses any other field. */
function traitOf(words: string): [string, unknown] {
  const rounds = /^(?:for )?(.+) rounds?$/i.exec(words)?.[1];
  if (rounds) return ['rounds', numberOrDice(rounds)];
  if (/^(?:not )?helpless$/i.test(words)) return ['helpless', !/^not/i.test(words)];
  const [field = '', ...value] = words.split(' ');
  return [field, value.length > 0 ? numberOrDice(value.join(' ')) : true];
}

/** Takes "causes death" or "causes held (1d4 rounds; helpless)" out of a phrase, before its dice pass for damage. */
export function takeEffect(phrase: Phrase): Pick<WeaponSpec, 'effect'> {
  const [, name, traits] = phrase.take(CAUSES) ?? [];
  if (name === undefined) return {};
  if (/^death$/i.test(name) && !traits) return { effect: { slays: true } };
  const listed = (traits ?? '').split(/[;,]/).flatMap((words) => words.trim() || []);
  return { effect: { ...Object.fromEntries(listed.map(traitOf)), name } };
}
