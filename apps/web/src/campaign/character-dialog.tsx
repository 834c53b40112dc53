import type { JSX } from 'preact';
import type { CharacterView } from '../api/types.js';
import { inTableScale, useTableScale } from '../character-sheet/armour-scale.js';
import { readSheet, SheetFields } from '../character-sheet/sheet-fields.js';
import { Checkbox, Dialog, Field, Form, formNumber, SubmitRow } from '../ui/index.js';
import { displayName } from '../utils/format.js';
import { sheetChanges } from '../character-sheet/sheet-changes.js';
import { type CampaignCommand, type CampaignProps, useCampaignCommand } from './use-campaign-command.js';

function editCommand(old: CharacterView, data: FormData): CampaignCommand {
  const edited = {
    ...readSheet(data, old),
    maxHp: formNumber(data, 'maxHp'),
    hireling: data.has('hireling') || undefined,
  };
  return { type: 'edit', character: old.id, ...sheetChanges({ ...old, hireling: old.hireling || undefined }, edited) };
}

const enrolCommand = (data: FormData): CampaignCommand => ({
  type: 'enrol',
  characters: [{ ...readSheet(data), hireling: data.has('hireling') || undefined }],
});

type Props = CampaignProps & { character?: CharacterView; onClose: () => void };

export function CharacterDialog({ character, onClose, ...props }: Props): JSX.Element {
  const { sendCommand, error } = useCampaignCommand(props);
  const scale = useTableScale();
  const save = (data: FormData): void =>
    sendCommand(character ? editCommand(inTableScale(character, scale), data) : enrolCommand(data), onClose);
  return (
    <Dialog title={character ? `Edit ${displayName(character.id, character.name)}` : 'New character'} onClose={onClose}>
      <Form class="stack" draft={`character ${character?.id ?? ''}`} error={error} onSubmit={save}>
        <SheetFields sheet={character} />
        {character && (
          <div>
            <Field label="Hit points when whole">
              <input name="maxHp" type="number" min={1} required defaultValue={character.maxHp} />
            </Field>
          </div>
        )}
        <Checkbox name="hireling" defaultChecked={character?.hireling}>
          a hireling, with half a share of the spoils
        </Checkbox>
        <SubmitRow primary>{character ? 'Save' : 'Enrol'}</SubmitRow>
      </Form>
    </Dialog>
  );
}
