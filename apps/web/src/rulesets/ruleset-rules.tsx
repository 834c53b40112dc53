import { upperFirst } from 'es-toolkit';
import type { JSX } from 'preact';
import type { RulesetView } from '../api/types.js';
import { RuleNote } from '../ui/index.js';

export const Traits = ({ view }: { view: RulesetView }): JSX.Element => (
  <span class="traits">
    {view.playsLike.map((trait) => (
      <span key={trait} class="tag">
        {trait}
      </span>
    ))}
  </span>
);

/** A ruleset in words: what it plays like, the phases of its round, and each rule. */
export function RulesetRules({ view }: { view: RulesetView }): JSX.Element {
  return (
    <div class="stack ruleset-rules">
      <Traits view={view} />
      <p>{view.about}</p>
      <p>
        <b>A round:</b> {view.phases.map(({ name }) => upperFirst(name)).join(' → ')}
      </p>
      <div>
        {view.rules.map((rule) => (
          <RuleNote key={rule.id} rule={rule} />
        ))}
      </div>
    </div>
  );
}
