import { compact } from 'es-toolkit';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CombatantSpec } from '../api/types.js';
import { useCounter } from '../api/use-resource.js';
import { useTableScale } from '../character-sheet/armour-scale.js';
import { sheetSummary } from '../character-sheet/sheet-summary.js';
import { ShortForm } from '../character-sheet/short-form.js';
import { StatBlockInput } from '../character-sheet/stat-block-input.js';
import { DraftScope, useDiscardDrafts } from '../drafts/use-draft.js';
import { Button, ErrorAlert, ListItem, Panel } from '../ui/index.js';
import { displayName, pluralize } from '../utils/format.js';
import { MonsterDialog, namesakeIn, ReplaceQuestion } from './monster-dialogs.js';
import { type CampaignProps, useCampaignCommand } from './use-campaign-command.js';

const MonsterRow = ({ monster, action }: { monster: CombatantSpec; action?: ComponentChildren }): JSX.Element => (
  <ListItem
    name={displayName(monster.id, monster.name)}
    details={compact([sheetSummary(monster, useTableScale()), !!monster.xp && `${monster.xp} xp`]).join(' · ')}
    action={action}
  />
);

const NEW_MONSTERS = 'new monsters';

function AddMonsters(props: CampaignProps): JSX.Element {
  const { bestiary } = props.campaign;
  const { sendCommand, error } = useCampaignCommand(props);
  const [parsed, setParsed] = useState<CombatantSpec[]>();
  const [inQuestion, setInQuestion] = useState<readonly CombatantSpec[]>();
  const [formKey, resetForms] = useCounter();
  const discardDrafts = useDiscardDrafts();
  const send = (monsters: readonly CombatantSpec[], replace: boolean): void => {
    setInQuestion(undefined);
    sendCommand({ type: 'addMonsters', monsters, replace }, () => {
      discardDrafts(NEW_MONSTERS);
      setParsed(undefined);
      resetForms();
    });
  };
  const add = (monsters: readonly CombatantSpec[]): void =>
    monsters.some((monster) => namesakeIn(bestiary, monster)) ? setInQuestion(monsters) : send(monsters, false);
  return (
    <Panel key={formKey} title="Add monsters">
      <DraftScope name={NEW_MONSTERS}>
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
      </DraftScope>
      {inQuestion && (
        <ReplaceQuestion
          bestiary={bestiary}
          monsters={inQuestion}
          onAdd={send}
          onClose={() => setInQuestion(undefined)}
        />
      )}
    </Panel>
  );
}

export function BestiaryTab(props: CampaignProps): JSX.Element {
  const { bestiary } = props.campaign;
  const { sendCommand, error } = useCampaignCommand(props);
  const [editing, setEditing] = useState<CombatantSpec>();
  const actionsFor = (monster: CombatantSpec, name = displayName(monster.id, monster.name)): JSX.Element => (
    <span class="item-actions">
      <Button quiet label={`Edit ${name}`} onClick={() => setEditing(monster)}>
        Edit
      </Button>
      <Button
        quiet
        label={`Remove ${name}`}
        onClick={() => sendCommand({ type: 'removeMonster', monster: monster.id })}
      >
        Remove
      </Button>
    </span>
  );
  return (
    <div class="columns">
      <Panel title="Bestiary">
        {bestiary.length === 0 && <p class="muted">Monsters kept here join a fight with one click.</p>}
        <ErrorAlert error={error} />
        <ul>
          {bestiary.map((monster) => (
            <MonsterRow key={monster.id} monster={monster} action={actionsFor(monster)} />
          ))}
        </ul>
      </Panel>
      <AddMonsters {...props} />
      {editing && <MonsterDialog {...props} monster={editing} onClose={() => setEditing(undefined)} />}
    </div>
  );
}
