import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { path } from '../api/http-client.js';
import type { CampaignView, CombatState, Command } from '../api/types.js';
import { useResource } from '../api/use-resource.js';
import { type DraftSide, toCombatantRequest } from '../combat-setup/draft-side.js';
import { SideEditor } from '../combat-setup/side-editor.js';
import { Button, Dialog, Field } from '../ui/index.js';

interface Props {
  state: CombatState;
  onSend: (command: Command) => void;
  onClose: () => void;
}

export function JoinDialog({ state, onSend, onClose }: Props): JSX.Element {
  const campaign = useResource<CampaignView>(state.campaign && path`/campaigns/${state.campaign}`).value;
  const [side, setSide] = useState(state.sides.at(-1) ?? '');
  const [draft, setDraft] = useState<DraftSide>({ members: [] });
  const { members, parsing } = draft;
  return (
    <Dialog title="Newcomers" onClose={onClose}>
      <Field label="Side, old or new" wide>
        <input list="sides" value={side} onInput={(event) => setSide(event.currentTarget.value)} />
      </Field>
      <datalist id="sides">
        {state.sides.map((id) => (
          <option key={id} value={id} />
        ))}
      </datalist>
      <SideEditor
        rules={state}
        draft={draft}
        campaign={campaign}
        taken={members.map(({ sheet }) => sheet.id)}
        onChange={setDraft}
      />
      <div>
        <Button
          primary
          disabled={parsing || members.length === 0}
          onClick={() => onSend({ type: 'join', side, combatants: members.map(toCombatantRequest) })}
        >
          Join the fight
        </Button>
      </div>
    </Dialog>
  );
}
