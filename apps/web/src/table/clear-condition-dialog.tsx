import type { JSX } from 'preact';
import type { Combatant } from '../api/types.js';
import { namesOf } from '../combatants/names-and-groups.js';
import { Button, Dialog, ErrorAlert } from '../ui/index.js';
import type { DialogProps } from './command-dialog.js';
import { PickerRow } from './picker-row.js';

/** Lists the conditions in force, each with a button for every bearer. */
export function ClearConditionDialog({ state, sender, onClose }: DialogProps): JSX.Element {
  const borne = state.combatants.flatMap((bearer) => bearer.conditions.map((name) => ({ name, bearer })));
  const clearButton = (name: string, bearers: readonly Combatant[]): JSX.Element => {
    const targets = bearers.map(({ id }) => id);
    const whom = bearers.length > 1 ? `All ${bearers.length}` : namesOf(state, targets);
    return (
      <Button key={targets.join()} onClick={() => sender.send({ type: 'clearCondition', name, targets })}>
        {whom}
      </Button>
    );
  };
  return (
    <Dialog title="Clear a condition" onClose={onClose}>
      {borne.length === 0 && <p class="muted">No condition is in force.</p>}
      <div class="stack wide-captions">
        {[...Map.groupBy(borne, ({ name }) => name)].map(([name, all]) => {
          const bearers = all.map(({ bearer }) => bearer);
          return (
            <PickerRow key={name} label={name} caption={name}>
              {bearers.map((bearer) => clearButton(name, [bearer]))}
              {bearers.length > 1 && clearButton(name, bearers)}
            </PickerRow>
          );
        })}
      </div>
      <ErrorAlert error={sender.refusal?.error} />
    </Dialog>
  );
}
