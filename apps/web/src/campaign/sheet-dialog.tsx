import type { JSX } from 'preact';
import type { CharacterView } from '#campaigns';
import type { CombatantSpec, Order } from '../api/shapes.js';
import { SheetFields, sheetIn } from '../setup/sheet-fields.js';
import { Button } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { Field, Form, numberOf } from '../ui/form.js';
import { Alert } from '../ui/page.js';
import { type Keeping, useBooking } from './keeping.js';

/** Only what differs is sent, so that the chronicle tells only that. */
function editOf(old: CharacterView, data: FormData): Order {
  const before = new Map<string, unknown>(Object.entries(old));
  const plain = (value: unknown): string =>
    JSON.stringify(value ?? [], (_, part: unknown) =>
      typeof part === 'object' &&
      part &&
      Object.values(part).filter((one) => one !== undefined).length === 1 &&
      'id' in part
        ? part.id
        : part,
    );
  const sheet = { ...sheetIn(data, old), maxHp: numberOf(data, 'maxHp') };
  const changes = Object.entries(sheet).filter(
    ([field, value]) => value !== undefined && plain(value) !== plain(before.get(field)),
  );
  return { type: 'edit', character: old.id, changes: Object.fromEntries(changes) };
}

const enrolment = (sheet: CombatantSpec): Order => ({ type: 'enrol', characters: [sheet] });

export function CharacterDialog({
  character,
  onClose,
  ...keeping
}: Keeping & { character?: CharacterView; onClose: () => void }): JSX.Element {
  const { book, trouble } = useBooking(keeping);
  return (
    <Dialog title={character ? `Edit ${character.name}` : 'New character'} onClose={onClose}>
      <Form
        class="stack"
        onSubmit={(data) => book(character ? editOf(character, data) : enrolment(sheetIn(data)), onClose)}
      >
        <SheetFields sheet={character} />
        {character && (
          <div>
            <Field label="Hit points when whole">
              <input name="maxHp" type="number" min={1} defaultValue={character.maxHp} />
            </Field>
          </div>
        )}
        <Alert trouble={trouble} />
        <div>
          <Button primary submit>
            {character ? 'Save' : 'Enrol'}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
