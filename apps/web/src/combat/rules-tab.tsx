import type { JSX } from 'preact';
import { path } from '../api/http-client.js';
import type { CombatState, RulesetDocument } from '../api/types.js';
import { useResource } from '../api/use-resource.js';
import { useRuleset } from '../session/session-context.js';
import { ErrorAlert, inlineMarkdown, Panel, RuleNote } from '../ui/index.js';
import { camelToLabel, formatOptionValue } from '../utils/format.js';

export function RulesTab({ state }: { state: CombatState }): JSX.Element {
  const ruleset = useRuleset(state.ruleset);
  const { value: own, error } = useResource<RulesetDocument>(path`/combats/${state.id}/rules`);
  if (!own) return <ErrorAlert error={error} />;
  const values = { ...own.options, ...state.options };
  return (
    <div class="columns">
      <Panel title={own.name}>
        <p>{own.about}</p>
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
              {camelToLabel(option.id)}: {formatOptionValue(values[option.id] ?? option.values[0] ?? option.default)}.
            </strong>{' '}
            {inlineMarkdown(option.about)} <span class="rule-id">{option.rule}</span>
          </p>
        ))}
      </Panel>
    </div>
  );
}
