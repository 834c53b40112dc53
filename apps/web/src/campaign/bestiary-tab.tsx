import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CombatantSpec } from '../api/types.js';
import { useCounter } from '../api/use-resource.js';
import { useTableScale } from '../character-sheet/armour-scale.js';
import { sheetSummary } from '../character-sheet/sheet-summary.js';
import { ShortForm } from '../character-sheet/short-form.js';
import { StatBlockInput } from '../character-sheet/stat-block-input.js';
import { Button, ErrorAlert, ListItem, Panel } from '../ui/index.js';
import { displayName, pluralize } from '../utils/format.js';
import { type CampaignProps, useCampaignCommand } from './use-campaign-command.js';

const MonsterRow = ({ monster, onRemove }: { monster: CombatantSpec; onRemove?: () => void }): JSX.Element => (
  <ListItem
    name={displayName(monster.id, monster.name)}
    details={sheetSummary(monster, useTableScale())}
    action={
      onRemove && (
        <Button quiet label={`Remove ${displayName(monster.id, monster.name)}`} onClick={onRemove}>
          Remove
        </Button>
      )
    }
  />
);

export function BestiaryTab(props: CampaignProps): JSX.Element {
  const { bestiary } = props.campaign;
  const { sendCommand, error } = useCampaignCommand(props);
  const [parsed, setParsed] = useState<CombatantSpec[]>();
  const [formKey, resetForms] = useCounter();
  const add = (monsters?: CombatantSpec[]): void => sendCommand({ type: 'addMonsters', monsters }, resetForms);
  const remove = (monster: string): void => sendCommand({ type: 'removeMonster', monster });
  return (
    <div class="columns">
      <Panel title="Bestiary">
        {bestiary.length === 0 && <p class="muted">Monsters kept here join a fight with one click.</p>}
        <ul>
          {bestiary.map((monster) => (
            <MonsterRow key={monster.id} monster={monster} onRemove={() => remove(monster.id)} />
          ))}
        </ul>
      </Panel>
      <Panel key={formKey} title="Add monsters">
        <StatBlockInput onParsed={setParsed} />
        <ul>
          {parsed?.map((monster) => (
            <MonsterRow key={monster.id} monster={monster} />
          ))}
        </ul>
        {!!parsed?.length && (
          <div>
            <Button primary onClick={() => add(parsed)}>
              Add {pluralize(parsed.length, 'monster')}
            </Button>
          </div>
        )}
        <ErrorAlert error={error} />
        <ShortForm submitLabel="Add it" onSubmit={(sheet) => add([sheet])} />
      </Panel>
    </div>
  );
}
