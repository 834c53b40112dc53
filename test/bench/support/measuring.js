import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';

export const newFolder = () => mkdtempSync(join(process.env.BENCH_SCRATCH, 'data-'));

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];

/** How long `work` takes, in milliseconds. */
export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The mean time of `count` calls, made one after another, in milliseconds. */
export async function meanTime(count, work) {
  const start = performance.now();
  for (let done = 0; done < count; done++) await work();
  return (performance.now() - start) / count;
}

export const perSecond = async (count, work) => (count * 1000) / (await timed(work));

/** Measures each side in turn, forwards and then backwards, so that a drift in the machine affects all alike. */
export async function interleave(sides, { repeats, warmUps = 1 }) {
  const names = Object.keys(sides);
  const figures = Object.fromEntries(names.map((name) => [name, []]));
  for (let turn = -warmUps; turn < repeats; turn++) {
    for (const name of turn % 2 ? names.toReversed() : names) {
      const figure = await sides[name]();
      if (turn >= 0) figures[name].push(figure);
    }
  }
  return figures;
}

const formatNumber = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

/** One line of the table. Each repeat gives a ratio, and their median is held to `least` or `most`. */
export function row(work, unit, ours, beside, { least, most, under } = {}) {
  const ratios = ours.map((figure, at) => figure / beside[at]);
  const ratio = percentile(ratios, 0.5);
  const bound = least ? `≥ ${least}×` : most ? `≤ ${most}×` : '';
  const target = [bound, under && `< ${under} ${unit}`].filter(Boolean).join(', ');
  const met = ratio >= (least ?? 0) && ratio <= (most ?? Infinity) && Math.max(...ours) < (under ?? Infinity);
  return [
    work,
    ...[ours, beside].map((figures) => `${formatNumber(percentile(figures, 0.5))} ${unit}`),
    `${formatNumber(ratio)}×`,
    `${formatNumber(Math.min(...ratios))}–${formatNumber(Math.max(...ratios))}`,
    target,
    target && (met ? 'met' : 'MISSED'),
  ];
}
