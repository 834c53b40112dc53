import type { JSX } from 'preact';
import type { Fairness } from '#projections';
import { counted } from '../ui/words.js';

const MOST_LABELS = 20;

/** How often each face came up, against the line of a fair die. */
export function DieChart({ die: { sides, source, rolls, faces, p, verdict } }: { die: Fairness }): JSX.Element {
  const most = Math.max(...faces);
  return (
    <figure class={source === 'table' ? 'side-1' : 'side-0'}>
      <figcaption>
        <b>
          {source} d{sides}
        </b>{' '}
        <span class="muted">
          {counted(rolls, 'roll')}
          {p !== null && `, p = ${p.toFixed(3)}`}
        </span>{' '}
        <span class={verdict === 'looks uneven' ? 'tag harm' : 'tag'}>{verdict}</span>
      </figcaption>
      <div class="faces" role="img" aria-label={faces.map((count, at) => `${at + 1}: ${count}`).join(', ')}>
        {faces.map((count, at) => (
          <span
            key={at}
            title={`${at + 1}: ${counted(count, 'time')}`}
            data-face={sides <= MOST_LABELS ? at + 1 : undefined}
            style={{ height: `${(count / most) * 100}%` }}
          />
        ))}
        <i style={{ bottom: `${(rolls / sides / most) * 100}%` }} />
      </div>
    </figure>
  );
}
