import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useVersion } from '../api/resource.js';
import type { CombatantSpec } from '../api/shapes.js';
import { Paste } from '../setup/paste.js';
import { SheetFields, sheetIn, summaryOf } from '../setup/sheet-fields.js';
import { Button } from '../ui/button.js';
import { Form } from '../ui/form.js';
import { Alert, Sheet } from '../ui/page.js';
import { counted } from '../ui/words.js';
import { type Keeping, useBooking } from './keeping.js';

const Monster = ({ one }: { one: CombatantSpec }): JSX.Element => (
  <span class="who">
    <span class="name">{one.name ?? one.id}</span>
    <span class="marks muted">{summaryOf(one)}</span>
  </span>
);

export function Bestiary(keeping: Keeping): JSX.Element {
  const { bestiary } = keeping.campaign;
  const { book, trouble } = useBooking(keeping);
  const [read, setRead] = useState<CombatantSpec[]>();
  const [added, clear] = useVersion();
  const add = (monsters?: CombatantSpec[]): void => book({ type: 'addMonsters', monsters }, clear);
  return (
    <div class="columns">
      <Sheet title="Bestiary">
        {bestiary.length === 0 && <p class="muted">Monsters kept here join a fight with one click.</p>}
        <ul>
          {bestiary.map((one) => (
            <li key={one.id} class="item">
              <Monster one={one} />
              <Button quiet label={`Remove ${one.id}`} onClick={() => book({ type: 'removeMonster', monster: one.id })}>
                Remove
              </Button>
            </li>
          ))}
        </ul>
      </Sheet>
      <Sheet key={added} title="Add monsters">
        <Paste onRead={setRead} />
        <ul>
          {read?.map((one) => (
            <li key={one.id} class="item">
              <Monster one={one} />
            </li>
          ))}
        </ul>
        {!!read?.length && (
          <div>
            <Button primary onClick={() => add(read)}>
              Add {counted(read.length, 'monster')}
            </Button>
          </div>
        )}
        <Alert trouble={trouble} />
        <details>
          <summary>Or fill in a short form</summary>
          <Form class="stack" onSubmit={(data) => add([sheetIn(data)])}>
            <SheetFields />
            <div>
              <Button submit>Add it</Button>
            </div>
          </Form>
        </details>
      </Sheet>
    </div>
  );
}
