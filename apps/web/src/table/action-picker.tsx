import { uniq } from 'es-toolkit';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { findCombatants } from '../combatants/names-and-groups.js';
import { Button } from '../ui/index.js';
import { commandDetail, commandLabel } from '../utils/command-labels.js';
import { toggleItem } from '../utils/lists.js';
import { type ActionChoice, actionChoicesFor, type Aim, sendForEachActor } from './action-choices.js';
import { PickerRow } from './picker-row.js';
import { MultiTargetPicker, SingleTargetPicker, TargetButtons } from './target-picker.js';
import type { SenderProps } from './use-command-sender.js';

const DIGITS = '1234567890';

const isDeclaration = ({ command }: ActionChoice): boolean => command.type === 'declare';

const needsAim = (choice: ActionChoice): boolean => choice.aims !== undefined && !isDeclaration(choice);

/** Offers the picked actors' actions. The first action that needs a target is preselected, so that one key attacks. */
export function ActionPicker({ state, actors, sender }: SenderProps & { actors: readonly string[] }): JSX.Element {
  const choices = actionChoicesFor(state, actors);
  const [selectedKey, setSelectedKey] = useState<string>();
  const [declaredTargets, setDeclaredTargets] = useState<string[]>();
  const aimedDeclarations = choices.filter((choice) => isDeclaration(choice) && choice.aims);
  const inTurn = actors.some((id) => state.next.includes(id)) && !choices.some(isDeclaration);
  const selected = choices.find(({ key }) => key === selectedKey) ?? (inTurn ? choices.find(needsAim) : undefined);
  const declaring = aimedDeclarations.length > 0;
  const targetIds = uniq(aimedDeclarations.flatMap(({ targets, allies }) => [...targets, ...allies]));
  const actsAtOnce = ({ command }: ActionChoice): boolean => declaring && !['declare', 'pass'].includes(command.type);

  const act = (choice: ActionChoice, aim?: Aim): void =>
    sender.run((send) => sendForEachActor(send, state, choice, aim));
  const choose = (choice: ActionChoice): void => {
    if (needsAim(choice)) return setSelectedKey(choice.key);
    act(choice, () => (choice.aims && declaredTargets?.length ? { targets: declaredTargets } : {}));
  };
  const TargetPicker = selected?.aims === 'one' ? SingleTargetPicker : MultiTargetPicker;

  if (choices.length === 0) return <p class="muted">Nothing is open to them in this step.</p>;
  return (
    <>
      <PickerRow label="Action" caption={declaring ? 'Will' : 'Does'}>
        {choices.map((choice, index) => (
          <Button
            key={choice.key}
            hotkey={choice.command.type === 'pass' && !choice.command.rest ? 'p' : DIGITS[index]}
            pressed={needsAim(choice) ? choice === selected : undefined}
            onClick={() => choose(choice)}
          >
            {commandLabel(choice.command)}{' '}
            <small>
              {commandDetail(choice.command)}
              {actsAtOnce(choice) && ', at once'}
              {choice.actors.length < actors.length && ` (${choice.actors.length} of them)`}
            </small>
          </Button>
        ))}
        {declaring && !declaredTargets && (
          <Button quiet hotkey="@" onClick={() => setDeclaredTargets([])}>
            Name targets first…
          </Button>
        )}
      </PickerRow>
      {selected && (
        <TargetPicker key={selected.key} state={state} choice={selected} onAim={(aim) => act(selected, aim)} />
      )}
      {declaredTargets && !selected && (
        <PickerRow label="Targets" caption="At">
          <TargetButtons
            state={state}
            combatants={findCombatants(state, targetIds).filter(({ status }) => status === 'up')}
            chosen={declaredTargets}
            onPick={(id) => setDeclaredTargets(toggleItem(declaredTargets, id))}
          />
        </PickerRow>
      )}
    </>
  );
}
