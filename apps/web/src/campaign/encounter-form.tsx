import type { JSX } from 'preact';
import { errorsWithin } from '../api/problem-wording.js';
import type { CampaignView, CombatantSpec, EncounterView } from '../api/types.js';
import { type DraftMember, type DraftSide, presentMembers, toCombatantRequest } from '../combat-setup/draft-side.js';
import { SideEditor } from '../combat-setup/side-editor.js';
import { useDraft } from '../drafts/use-draft.js';
import { Button, ErrorAlert, Field, Panel } from '../ui/index.js';
import { type CampaignProps, useCampaignCommand } from './use-campaign-command.js';

/** A prepared combatant as a member of a side that is being set up. One from the bestiary stays a reference to it. */
export function memberOf({ bestiary }: CampaignView, given: CombatantSpec & { monster?: string }): DraftMember {
  const { monster, count, hidden, ...own } = given;
  const known = bestiary.find(({ id }) => id.toLowerCase() === monster?.toLowerCase());
  if (known && Object.keys(own).length === 0) return { from: 'bestiary', sheet: known, count, hidden };
  return { from: 'form', sheet: { ...known, ...own, id: own.id ?? known?.id ?? own.character ?? '' }, count, hidden };
}

type Props = CampaignProps & { editing?: EncounterView; onDone: () => void };

/** Edits the last side of an encounter, which holds its foes. Any other side stays as it was prepared. */
export function EncounterForm({ editing, onDone, ...props }: Props): JSX.Element {
  const { campaign } = props;
  const { sendCommand, error } = useCampaignCommand(props);
  const [others, foes] = [editing?.sides.slice(0, -1) ?? [], editing?.sides.at(-1)];
  const [name, setName] = useDraft('name', editing?.name ?? '');
  const [notes, setNotes] = useDraft('notes', editing?.notes ?? '');
  const [side, setSide] = useDraft<DraftSide>('foes', {
    members: foes?.combatants.map((one) => memberOf(campaign, one)) ?? [],
  });
  const members = presentMembers(side);
  const sideError = errorsWithin(error, `sides.${others.length}`) ?? errorsWithin(error, `1.sides.${others.length}`);
  const save = (): void => {
    const sides = [...others, { id: 'foes', ...foes, combatants: members.map(toCombatantRequest) }];
    const prepare = { type: 'prepareEncounter', name, notes, sides };
    sendCommand(editing ? [{ type: 'removeEncounter', name: editing.name }, prepare] : prepare, onDone);
  };
  return (
    <Panel title={editing ? `Edit ${editing.name}` : 'Prepare an encounter'}>
      <Field label="Name of the encounter" wide>
        <input autocomplete="off" value={name} onInput={(event) => setName(event.currentTarget.value)} />
      </Field>
      <SideEditor
        draft={side}
        rules={campaign}
        campaign={{ ...campaign, characters: [] }}
        taken={[]}
        error={sideError}
        onChange={(update) => setSide((current) => ({ parsing: false, ...update(current) }))}
      />
      <Field label="Notes, for your eyes alone" wide>
        <textarea rows={2} value={notes} onInput={(event) => setNotes(event.currentTarget.value)} />
      </Field>
      <ErrorAlert error={sideError ? undefined : error} />
      <div class="row tight">
        <Button primary disabled={members.length === 0 || side.parsing} onClick={save}>
          Keep it ready
        </Button>
        {editing && (
          <Button quiet onClick={onDone}>
            Cancel
          </Button>
        )}
      </div>
    </Panel>
  );
}
