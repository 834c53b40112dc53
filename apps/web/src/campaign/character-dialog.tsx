import type { JSX } from 'preact';
import type { CharacterView, Command } from '../api/types.js';
import { inTableScale, useTableScale } from '../character-sheet/armour-scale.js';
import { readSheet, SheetFields } from '../character-sheet/sheet-fields.js';
import { Dialog, ErrorAlert, Field, Form, formNumber, SubmitRow } from '../ui/index.js';
import { displayName } from '../utils/format.js';
import { type CampaignProps, useCampaignCommand } from './use-campaign-command.js';

/** Serialises a field so that `{ id: 'sword' }` equals `'sword'`, and an absent list equals an empty one. */
const comparable = (value: unknown): string =>
  JSON.stringify(value ?? [], (_, part: unknown) => (hasOnlyId(part) ? part.id : part));

function hasOnlyId(value: unknown): value is { id: unknown } {
  if (typeof value !== 'object' || value === null) return false;
  return 'id' in value && Object.values(value).filter((field) => field !== undefined).length === 1;
}

/** The command holds only the fields that changed, so that the chronicle mentions only those. */
function editCommand(old: CharacterView, data: FormData): Command {
  const before = new Map<string, unknown>(Object.entries(old));
  const sheet = { ...readSheet(data, old), maxHp: formNumber(data, 'maxHp') };
  const changes = Object.entries(sheet).filter(
    ([field, value]) => value !== undefined && comparable(value) !== comparable(before.get(field)),
  );
  return { type: 'edit', character: old.id, changes: Object.fromEntries(changes) };
}

const enrolCommand = (data: FormData): Command => ({ type: 'enrol', characters: [readSheet(data)] });

type Props = CampaignProps & { character?: CharacterView; onClose: () => void };

export function CharacterDialog({ character, onClose, ...props }: Props): JSX.Element {
  const { sendCommand, error } = useCampaignCommand(props);
  const scale = useTableScale();
  const save = (data: FormData): void =>
    sendCommand(character ? editCommand(inTableScale(character, scale), data) : enrolCommand(data), onClose);
  return (
    <Dialog title={character ? `Edit ${displayName(character.id, character.name)}` : 'New character'} onClose={onClose}>
      <Form class="stack" onSubmit={save}>
        <SheetFields sheet={character} />
        {character && (
          <div>
            <Field label="Hit points when whole">
              <input name="maxHp" type="number" min={1} defaultValue={character.maxHp} />
            </Field>
          </div>
        )}
        <ErrorAlert error={error} />
        <SubmitRow primary>{character ? 'Save' : 'Enrol'}</SubmitRow>
      </Form>
    </Dialog>
  );
}
