import type { Odds } from '#simulation';
import { table } from './table.js';

/** Only what always or never happened is shown as 100% or 0%. */
export function percent(share: number): string {
  if (share > 0 && share < 0.0005) return '<0.1%';
  return share < 1 && share >= 0.9995 ? '>99.9%' : `${(100 * share).toFixed(1)}%`;
}

export function formatOdds(odds: Odds): string {
  const { name, ruleset, runs, seed, rounds, draws, unfinished } = odds;
  const options = Object.entries(odds.options).map(([option, value]) => `${option}=${value}`);
  const sides = Object.entries(odds.intervals).map(([side, { low, high }]) => [
    side,
    percent(odds.wins[side] ?? 0),
    `${percent(low)} to ${percent(high)}`,
  ]);
  const combatants = Object.entries(odds.meanDamage).map(([id, dealt]) => [
    id,
    percent(odds.downRisk[id] ?? 0),
    dealt.toFixed(2),
  ]);
  const stopped =
    unfinished > 0 ? ` ${percent(unfinished)} of runs reached the limit of --rounds ${rounds.limit}.` : '';
  return [
    `${name}: ${runs} ${runs === 1 ? 'run' : 'runs'} with --seed ${seed}\nRules: ${ruleset} (${options.join(', ')})`,
    table(['Side', 'Wins', '95% interval'], sides),
    `Draws: ${percent(draws)}.${stopped}\nRounds: ${rounds.mean.toFixed(1)} on average, from ${rounds.least} to ${rounds.most}.`,
    table(['Combatant', 'Goes down', 'Mean damage dealt'], combatants),
    ...odds.notes,
  ].join('\n\n');
}
