import type { JSX } from 'preact';
import type { DiceFairness } from '../api/types.js';
import { pluralize } from '../utils/format.js';

const MAX_LABELLED_FACES = 20;

/** A histogram of a die's faces, with a line at the count that a fair die would give. */
export function DieChart({ die: { sides, source, rolls, faces, p, verdict } }: { die: DiceFairness }): JSX.Element {
  const highestCount = Math.max(...faces);
  return (
    <figure class={source === 'table' ? 'side-1' : 'side-0'}>
      <figcaption>
        <b>
          {source} d{sides}
        </b>{' '}
        <span class="muted">
          {pluralize(rolls, 'roll')}
          {p !== null && `, p = ${p.toFixed(3)}`}
        </span>{' '}
        <span class={verdict === 'looks uneven' ? 'tag danger' : 'tag'}>{verdict}</span>
      </figcaption>
      <div
        class="face-histogram"
        role="img"
        aria-label={faces.map((count, index) => `${index + 1}: ${count}`).join(', ')}
      >
        {faces.map((count, index) => (
          <span
            key={index}
            title={`${index + 1}: ${pluralize(count, 'time')}`}
            data-face={sides <= MAX_LABELLED_FACES ? index + 1 : undefined}
            style={{ height: `${(count / highestCount) * 100}%` }}
          />
        ))}
        <i style={{ bottom: `${(rolls / sides / highestCount) * 100}%` }} />
      </div>
    </figure>
  );
}
