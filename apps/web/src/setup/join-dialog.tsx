import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CampaignView } from '#campaigns';
import { path } from '../api/client.js';
import { useResource } from '../api/resource.js';
import type { Order, State } from '../api/shapes.js';
import { Button } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { Field } from '../ui/form.js';
import { Mustering } from './mustering.js';
import { combatantOf, type Muster } from './recruits.js';

export function JoinDialog({
  state,
  onGive,
  onClose,
}: {
  state: State;
  onGive: (order: Order) => void;
  onClose: () => void;
}): JSX.Element {
  const campaign = useResource<CampaignView>(state.campaign && path`/campaigns/${state.campaign}`).value;
  const [side, setSide] = useState(state.sides.at(-1) ?? '');
  const [muster, setMuster] = useState<Muster>({ recruits: [] });
  const { recruits, reading } = muster;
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
      <Mustering
        muster={muster}
        campaign={campaign}
        taken={recruits.map(({ sheet }) => sheet.id)}
        onChange={setMuster}
      />
      <div>
        <Button
          primary
          disabled={reading || recruits.length === 0}
          onClick={() => onGive({ type: 'join', side, combatants: recruits.map(combatantOf) })}
        >
          Join the fight
        </Button>
      </div>
    </Dialog>
  );
}
