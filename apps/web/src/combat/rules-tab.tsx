import type { JSX } from 'preact';
import type { CombatState } from '../api/types.js';
import { useRuleset } from '../session/session-context.js';
import { inlineMarkdown, Panel, RuleNote } from '../ui/index.js';
import { camelToLabel, formatOptionValue } from '../utils/format.js';

export function RulesTab({ state }: { state: CombatState }): JSX.Element {
  const ruleset = useRuleset(state.ruleset);
  return (
    <div class="columns">
      <Panel title={ruleset?.name ?? state.ruleset}>
        <p>{ruleset?.about}</p>
        <div>
          {ruleset?.rules.map((rule) => (
            <RuleNote key={rule.id} rule={rule} />
          ))}
        </div>
      </Panel>
      <Panel title="Options in this fight">
        {ruleset?.options.map((option) => (
          <p key={option.id}>
            <strong>
              {camelToLabel(option.id)}: {formatOptionValue(state.options[option.id] ?? option.default)}.
            </strong>{' '}
            {inlineMarkdown(option.about)} <span class="rule-id">{option.rule}</span>
          </p>
        ))}
      </Panel>
    </div>
  );
}
