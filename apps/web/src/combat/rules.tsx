import type { JSX } from 'preact';
import type { State } from '../api/shapes.js';
import { useRuleset } from '../shell/session.js';
import { Inline } from '../ui/markdown.js';
import { Sheet } from '../ui/page.js';
import { RuleNote } from '../ui/rule-note.js';
import { capital, settingInWords, spaced } from '../ui/words.js';

export function Rules({ state }: { state: State }): JSX.Element {
  const ruleset = useRuleset(state.ruleset);
  return (
    <div class="columns">
      <Sheet title={ruleset?.name ?? state.ruleset}>
        <p>{ruleset?.about}</p>
        <div>
          {ruleset?.rules.map((rule) => (
            <RuleNote key={rule.id} rule={rule} />
          ))}
        </div>
      </Sheet>
      <Sheet title="Options in this fight">
        {ruleset?.options.map((option) => (
          <p key={option.id}>
            <strong>
              {capital(spaced(option.id))}: {settingInWords(state.options[option.id] ?? option.default)}.
            </strong>{' '}
            <Inline text={option.about} /> <span class="rule-id">{option.rule}</span>
          </p>
        ))}
      </Sheet>
    </div>
  );
}
