import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CharacterView } from '#campaigns';
import { Vitals } from '../combat/roster.js';
import { links } from '../shell/routes.js';
import { Button } from '../ui/button.js';
import { Field, Form, numberOf } from '../ui/form.js';
import { Alert, Sheet } from '../ui/page.js';
import { type Keeping, useBooking } from './keeping.js';
import { CharacterDialog } from './sheet-dialog.js';

export function Member({ one, href }: { one: CharacterView; href?: string }): JSX.Element {
  const { name, level, fight, slots = {} } = one;
  const facts = [
    [level !== undefined && `level ${level}`, one.class].filter(Boolean).join(' '),
    ...Object.entries(slots).map(([spell, left]) => `${spell} ×${left}`),
  ];
  return (
    <li class="item">
      <span class="who">
        <a class="name" href={href}>
          {name}
        </a>
        {one.dead && <span class="tag harm">dead</span>}
        {one.retired && <span class="tag">retired</span>}
        <span class="marks muted">
          {facts.join(' · ')}
          {fight && <a href={links.table(fight.id)}>in {fight.name}</a>}
        </span>
      </span>
      <Vitals hp={fight?.hp ?? one.hp} maxHp={one.maxHp} ac={one.ac} />
    </li>
  );
}

export function Party(keeping: Keeping): JSX.Element {
  const { id, characters } = keeping.campaign;
  const { book, trouble } = useBooking(keeping);
  const [enrolling, setEnrolling] = useState(false);
  return (
    <div class="side-0">
      <Sheet title="Roster" aside={<Button onClick={() => setEnrolling(true)}>New character</Button>}>
        {characters.length === 0 && <p class="muted">Nobody yet. Those on the roster are ready for each new fight.</p>}
        <ul>
          {characters.map((one) => (
            <Member key={one.id} href={links.character(id, one.id)} one={one} />
          ))}
        </ul>
        <Alert trouble={trouble} />
        {characters.length > 0 && (
          <Form class="row" onSubmit={(data) => book({ type: 'rest', hp: numberOf(data, 'hp') })}>
            <Field label="Hp regained">
              <input name="hp" type="number" min={0} placeholder="all" />
            </Field>
            <Button submit>Rest</Button>
          </Form>
        )}
        {enrolling && <CharacterDialog {...keeping} onClose={() => setEnrolling(false)} />}
      </Sheet>
    </div>
  );
}

/** Old fights that were corrected after the roster took their outcome. */
export function Discrepancies(keeping: Keeping): JSX.Element {
  const { book, trouble } = useBooking(keeping);
  return (
    <>
      {keeping.campaign.discrepancies.map(({ combat, name, seq, characters }) => (
        <div key={combat} class="caution stack">
          <p>
            <a href={links.replay(combat)}>{name}</a> no longer ends as the roster has it.
          </p>
          <ul>
            {characters.map(({ character, text }) => (
              <li key={character}>{text}</li>
            ))}
          </ul>
          <div class="row tight">
            <Button onClick={() => book({ type: 'acceptDiscrepancy', combat, seq })}>Carry it to the roster</Button>
            <Button onClick={() => book({ type: 'dismissDiscrepancy', combat, seq })}>Leave the roster as it is</Button>
          </div>
        </div>
      ))}
      <Alert trouble={trouble} />
    </>
  );
}
