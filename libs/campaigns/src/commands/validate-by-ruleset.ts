import { problemOf, sampleDice } from '#combats';
import { type CombatantSpec, decideFirstEntry, type Fight, normalizeId, Timeline } from '#engine';
import type { Settings } from '../state/events.js';

const ANYONE: CombatantSpec = { id: 'anyone', hp: 1, ac: 10 };

/** Validates a combatant by starting a trial fight with it alone. Returns that fight's settings. */
export function validateCombatant(
  { ruleset, options }: Settings,
  combatant: CombatantSpec,
  path: string,
): Timeline['settings'] {
  const sides = [{ id: `${combatant.id} alone`, combatants: [combatant] }];
  const tried = decideFirstEntry({ ruleset, options, sides }, sampleDice());
  if (!('refusal' in tried)) return new Timeline([tried.entry]).settings;
  const { refusal } = tried;
  if (refusal.kind !== 'invalid') throw problemOf(refusal);
  throw problemOf({ ...refusal, path: refusal.path.replace('sides.0.combatants.0', path).replace(/^\./, '') });
}

/** Validates a fight by starting it on trial. */
export function validateFight(fight: Fight): void {
  const tried = decideFirstEntry(fight, sampleDice());
  if ('refusal' in tried) throw problemOf(tried.refusal);
}

/** The settings with the ruleset and its options as the rules spell them. */
export function validateSettings(settings: Settings): Settings {
  const { ruleset, options } = validateCombatant(settings, ANYONE, '');
  const given = Object.keys(settings.options).map(normalizeId);
  const chosen = Object.entries(options).filter(([id]) => given.includes(normalizeId(id)));
  return {
    ...settings,
    ruleset: typeof settings.ruleset === 'string' ? ruleset : settings.ruleset,
    options: Object.fromEntries(chosen),
  };
}
