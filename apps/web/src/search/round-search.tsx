import type { JSX } from 'preact';
import type { SearchPage } from '../api/types.js';
import { usePagedList } from '../api/use-paged-list.js';
import { useCounter } from '../api/use-resource.js';
import { useDraft } from '../drafts/use-draft.js';
import { routes } from '../routing/routes.js';
import { Button, Field, Form, formText, ListItem, selectOptions } from '../ui/index.js';
import { formatDateTime } from '../utils/format.js';

const EVENT_FILTERS = Object.entries({
  CombatantDowned: 'someone went down',
  SpellCast: 'a spell was cast',
  SpellInterrupted: 'a spell was interrupted',
  SpellMisfired: 'a spell misfired',
  BreathLoosed: 'a breath was loosed',
  RuleOverridden: 'a rule was overridden',
});

export function RoundSearch({ campaign }: { campaign?: string }): JSX.Element {
  const [filters, setFilters] = useDraft<Record<string, string> | undefined>('filters', undefined);
  const [version, searchAgain] = useCounter();
  const { value, error, loadMore, stale } = usePagedList<SearchPage>(
    filters && '/search',
    { ...filters, campaign },
    version,
  );
  const { chronicle = [], timeZone } = value?.[0] ?? {};
  const found = value?.flatMap(({ rounds }) => rounds);
  const search = (data: FormData): void => {
    setFilters(Object.fromEntries([...data.keys()].map((name) => [name, formText(data, name)])));
    searchAgain();
  };
  return (
    <section class="panel stack" aria-label="Search" aria-busy={stale}>
      <Form class="row" focus draft="search" sendsLater error={error} onSubmit={search}>
        <Field label="Words that you remember" wide>
          <input name="q" type="search" placeholder="mira ford morale" />
        </Field>
        <Field label="In that round">
          <select name="type">
            <option value="">anything happened</option>
            {selectOptions(EVENT_FILTERS)}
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
      {found?.length === 0 && chronicle.length === 0 && (
        <p class="muted">No round fits all of that. Try fewer words.</p>
      )}
      <ul>
        {chronicle.map(({ campaign: id, name, at, text }, index) => (
          <ListItem key={index} name={`${name}, the chronicle`} href={routes.campaign(id, 'chronicle')}>
            <span class="muted">{formatDateTime(at, timeZone)}</span>
            <span class="item-details">{text}</span>
          </ListItem>
        ))}
        {found?.map(({ combat, name, round, at, seq, text }) => (
          <ListItem key={`${combat} ${round}`} name={`${name}, round ${round}`} href={routes.entry(combat, seq)}>
            <span class="muted">{formatDateTime(at, timeZone)}</span>
            <span class="item-details">{text}</span>
          </ListItem>
        ))}
      </ul>
      {loadMore && <Button onClick={loadMore}>Older rounds</Button>}
    </section>
  );
}
