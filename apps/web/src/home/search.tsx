import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RoundPage } from '#projections';
import { usePages } from '../api/pages.js';
import { links } from '../shell/routes.js';
import { Button } from '../ui/button.js';
import { Field, Form, textOf } from '../ui/form.js';
import { Alert } from '../ui/page.js';
import { dated } from '../ui/words.js';

const MEMORABLE = Object.entries({
  CombatantDowned: 'someone went down',
  SpellCast: 'a spell was cast',
  SpellInterrupted: 'a spell was interrupted',
  SpellMisfired: 'a spell misfired',
  BreathLoosed: 'a breath was loosed',
  RuleOverridden: 'a rule was overridden',
});

export function Search({ campaign }: { campaign?: string }): JSX.Element {
  const [clues, setClues] = useState<Record<string, string>>();
  const { value, trouble, more, stale } = usePages<RoundPage>(clues && '/search', { ...clues, campaign });
  const found = value?.flatMap(({ rounds }) => rounds);
  const ask = (data: FormData): void =>
    setClues(Object.fromEntries([...data.keys()].map((name) => [name, textOf(data, name)])));
  return (
    <section class="sheet stack" aria-label="Search" aria-busy={stale}>
      <Form class="row" focus onSubmit={ask}>
        <Field label="Words that you remember" wide>
          <input name="q" type="search" placeholder="mira ford morale" />
        </Field>
        <Field label="In that round">
          <select name="type">
            <option value="">anything happened</option>
            {MEMORABLE.map(([type, words]) => (
              <option key={type} value={type}>
                {words}
              </option>
            ))}
          </select>
        </Field>
        <Field label="From">
          <input name="from" type="date" />
        </Field>
        <Field label="To">
          <input name="to" type="date" />
        </Field>
        <Button primary submit>
          Find the round
        </Button>
      </Form>
      <Alert trouble={trouble} />
      {found?.length === 0 && <p class="muted">No round fits all of that. Try fewer words.</p>}
      <ul>
        {found?.map(({ combat, name, round, at, seq, text }) => (
          <li key={`${combat} ${round}`} class="item">
            <span class="who">
              <a class="name" href={links.entry(combat, seq)}>
                {name}, round {round}
              </a>
              <span class="muted">{dated(at)}</span>
              <span class="marks">{text}</span>
            </span>
          </li>
        ))}
      </ul>
      {more && <Button onClick={more}>Older rounds</Button>}
    </section>
  );
}
