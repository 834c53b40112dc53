import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CharacterHistory } from '#campaigns';
import { path } from '../api/client.js';
import { useResource } from '../api/resource.js';
import { Figures } from '../figures/figures.js';
import { summaryOf } from '../setup/sheet-fields.js';
import { links } from '../shell/routes.js';
import { Button } from '../ui/button.js';
import { Field, Form, numberOf } from '../ui/form.js';
import { Alert, Sheet } from '../ui/page.js';
import { capital, dated, spaced } from '../ui/words.js';
import { type Keeping, useBooking } from './keeping.js';
import { CharacterDialog } from './sheet-dialog.js';

const DEEDS = ['damageDealt', 'damageTaken', 'foesFelled', 'timesDown'] as const;

function Record({ history: { fights, totals } }: { history: CharacterHistory }): JSX.Element {
  const cells = (deeds: (typeof fights)[number] | typeof totals): JSX.Element[] =>
    DEEDS.map((deed) => (
      <td key={deed} class="number">
        {deeds[deed]}
      </td>
    ));
  return (
    <table class="ledger">
      <thead>
        <tr>
          <th>Fight</th>
          {DEEDS.map((deed) => (
            <th key={deed} class="number">
              {capital(spaced(deed))}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {fights.map((fight) => (
          <tr key={fight.id}>
            <th>
              <a href={links.replay(fight.id)}>{fight.name}</a>
            </th>
            {cells(fight)}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th>In all</th>
          {cells(totals)}
        </tr>
      </tfoot>
    </table>
  );
}

export function Character({ id, ...keeping }: Keeping & { id: string }): JSX.Element {
  const { campaign } = keeping;
  const { value: history, trouble } = useResource<CharacterHistory>(
    path`/campaigns/${campaign.id}/characters/${id}`,
    campaign.seq,
  );
  const booking = useBooking(keeping);
  const [editing, setEditing] = useState(false);
  if (!history) return <Alert trouble={trouble} />;
  const one = history.character;
  const fates = [one.dead ? 'raise' : 'kill', one.retired ? 'recall' : 'retire'];
  const level = (data: FormData): void =>
    booking.book({ type: 'level', character: id, level: numberOf(data, 'level'), maxHp: numberOf(data, 'maxHp') });
  return (
    <div class="stack">
      <div class="columns">
        <Sheet title={one.name} aside={<Button onClick={() => setEditing(true)}>Edit</Button>}>
          <p>
            {summaryOf(one)} {one.dead && <span class="tag harm">dead</span>}{' '}
            {one.retired && <span class="tag">retired</span>}
          </p>
          <Form key={campaign.seq} class="row" onSubmit={level}>
            <Field label="New level">
              <input name="level" type="number" required defaultValue={one.level + 1} />
            </Field>
            <Field label="New full hp">
              <input name="maxHp" type="number" min={1} placeholder={String(one.maxHp)} />
            </Field>
            <Button submit>Change level</Button>
            {fates.map((type) => (
              <Button key={type} quiet onClick={() => booking.book({ type, character: id })}>
                {capital(type)}
              </Button>
            ))}
          </Form>
          <Alert trouble={booking.trouble} />
          <Record history={history} />
        </Sheet>
        <Sheet title="History">
          <ul class="facts">
            {history.events.toReversed().map(({ at, text }, nth) => (
              <li key={nth}>
                {text} <span class="muted">{dated(at)}</span>
              </li>
            ))}
          </ul>
        </Sheet>
      </div>
      <Figures scope={{ campaign: campaign.id, character: id }} />
      {editing && <CharacterDialog {...keeping} character={one} onClose={() => setEditing(false)} />}
    </div>
  );
}
