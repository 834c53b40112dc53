import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Replay } from '../api/shapes.js';
import { nameOf, sideClass } from '../combat/figures.js';
import { Needle } from './needle.js';

interface Series {
  readonly name: string;
  readonly look: string;
  /** Hit points from each entry on in which they changed, by the entry's place in the replay. */
  readonly points: [at: number, hp: number][];
}

/** Each side's hit points together, or one combatant's. The fallen count as 0, and unknown numbers are left out. */
function seriesOf({ entries, after }: Replay, only: string): Series[] {
  const known = after.combatants.filter(({ id, hp }) => hp !== undefined && (only === '' || id === only));
  const sides = new Map(known.map(({ id, side }) => [id, side]));
  const hps = new Map<string, number>();
  const all = new Map<string, Series>();
  for (const [at, { events }] of entries.entries()) {
    for (const { data } of events) {
      const id = (data.target ?? data.actor) as string;
      const side = sides.get(id);
      if (side === undefined || typeof data.hp !== 'number') continue;
      const series = all.get(side) ?? {
        name: only ? nameOf(after, id) : side,
        look: sideClass(after, side),
        points: [],
      };
      const hp = Math.max(0, data.hp);
      const total = (series.points.at(-1)?.[1] ?? 0) + hp - (hps.get(id) ?? 0);
      if (series.points.at(-1)?.[0] === at) series.points.pop();
      series.points.push([at, total]);
      hps.set(id, hp);
      all.set(side, series);
    }
  }
  return [...all.values()];
}

interface Props {
  replay: Replay;
  /** The place of the entry on show. */
  at: number;
  onScrub: (at: number) => void;
}

const MOST_ROUND_LINES = 12;

/** The chart is the slider's track: drag along it, or use the arrow keys. */
export function HpChart({ replay, at, onScrub }: Props): JSX.Element {
  const [only, setOnly] = useState('');
  const { entries, after } = replay;
  const series = useMemo(() => seriesOf(replay, only), [replay, only]);
  const last = Math.max(1, entries.length - 1);
  const most = series.flatMap(({ points }) => points).reduce((high, [, hp]) => Math.max(high, hp), 1);
  const x = (place: number): number => (place / last) * 100;
  const y = (hp: number): number => 100 - (hp / most) * 86;
  const outline = ({ points }: Series): string =>
    points.map(([place, hp], nth) => (nth ? `H${x(place)}V${y(hp)}` : `M${x(place)} ${y(hp)}`)).join('') + 'H100';
  const every = Math.ceil(after.round / MOST_ROUND_LINES);
  const openings = entries.flatMap(({ round }, place) =>
    round !== entries[place - 1]?.round && (round - 1) % every === 0 ? [{ round, place }] : [],
  );

  return (
    <div class="stack">
      <div class="row">
        <select aria-label="Whose hit points" value={only} onChange={(event) => setOnly(event.currentTarget.value)}>
          <option value="">Hit points by side</option>
          {after.combatants
            .filter(({ hp }) => hp !== undefined)
            .map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
        </select>
        {series.map(({ name, look, points }) => (
          <span key={name} class={`legend ${look}`}>
            {name} <b>{points.findLast(([place]) => place <= at)?.[1] ?? '–'}</b>
          </span>
        ))}
      </div>
      <div class="hp-chart">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {series.map((one) => (
            <g key={one.name} class={one.look}>
              <path class="area" d={`${outline(one)}V100H${x(one.points[0]?.[0] ?? 0)}Z`} />
              <path class="line" d={outline(one)} />
            </g>
          ))}
        </svg>
        {openings.map(({ round, place }) => (
          <span key={place} class="opening" aria-hidden="true" style={{ left: `${x(Math.max(0, place - 1))}%` }}>
            {round}
          </span>
        ))}
        <Needle entries={entries} at={at} onScrub={onScrub} />
      </div>
    </div>
  );
}
