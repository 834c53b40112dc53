import { compact } from 'es-toolkit';
import type { ModifierCode } from '../dice/modifiers.js';

/*
 * Format 1 stored some phrases in English. This file turns each into the code that later formats store, so its words may
 * never change. Any other text gets no code, and `verify` then refuses its entry.
 */

type Data = Readonly<Record<string, unknown>>;

const MODIFIER_CODES = new Map<string, ModifierCode>([
  ['C4 attack bonus', 'attackBonus'],
  ["C4 referee's modifier", 'referee'],
  ['C5 damage bonus', 'damageBonus'],
  ['C5 to deal at least 1', 'leastDamage'],
  ['C9 to have at least 1', 'leastHp'],
  ['C9 to keep within maxHp', 'maxHp'],
  ['P12 two-handed', 'twoHanded'],
  ['P13 two weapons', 'twoWeapons'],
  ["M7 referee's modifier", 'referee'],
  ['S2 initiative bonus', 'initiativeBonus'],
  ['S3 quick weapon', 'quickWeapon'],
  ['S3 slow weapon', 'slowWeapon'],
  ['S10 defending', 'defending'],
  ['S11 readied', 'readied'],
  ['S12 battle cry', 'battleCry'],
]);

export const codeOfPhrase = (rule: string, why: string): ModifierCode | undefined =>
  MODIFIER_CODES.get(`${rule} ${why}`);

export function modifierCode(why: string, { rule }: Data): Data | undefined {
  const code = codeOfPhrase(String(rule), why);
  if (code) return { code };
  if (rule === 'C4' || rule === 'C5') return { code: 'weapon', of: why };
  return why.startsWith('of ') ? { code: 'dice', of: why.slice('of '.length) } : undefined;
}

export function purposeCode(purpose: string): Data {
  const [, kind = 'open', of = purpose] = /^the (damage|healing) of (.*)$/s.exec(purpose) ?? [];
  return { kind, of };
}

export function extraDiceCode(why: string, { bonus, penalty }: Data): Data | undefined {
  if (why === "the referee's ruling") return { cause: 'referee' };
  const reasons = compact([Boolean(bonus) && 'it caught .+ busy', Boolean(penalty) && 'it was caught busy']);
  return new RegExp(`^${reasons.join(' and ')}$`, 's').test(why) ? { cause: 'caughtBusy' } : undefined;
}

export function meleeEndingCode(why: string, { sides }: Data): Data | undefined {
  if (why === 'its last round has been fought') return { ending: 'lastRound' };
  if (why === 'the sides draw apart') return { ending: 'drewApart' };
  const both = Array.isArray(sides) ? sides.map(String) : [];
  const side = both.find((one) => why === `it is broken off by ${one}`);
  if (side !== undefined) return { ending: 'brokenOff', side };
  const beaten = [...both.map((one) => [one]), both].find(
    (some) => why === `nobody of ${some.join(' or ')} is up in it`,
  );
  return beaten && { ending: 'beaten', beaten };
}

export const DEFAULT_NAME = 'Unnamed combat';
