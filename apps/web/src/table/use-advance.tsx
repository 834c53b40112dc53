import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Combatant, Command } from '../api/types.js';
import { useRuleset } from '../session/session-context.js';
import { Button } from '../ui/index.js';
import { displayName, formatList } from '../utils/format.js';
import { castersPassedBy } from './passed-spells.js';
import type { SenderProps } from './use-command-sender.js';

export interface Advance {
  /** Sends an `advance`, unless it would pass a declared spell. Then `warning` asks first. */
  readonly advance: (command: Command) => void;
  readonly warning?: JSX.Element;
}

const spellOf = ({ id, name, declared }: Combatant): string =>
  `${displayName(id, name)}'s ${declared?.spell ?? 'spell'}`;

export function useAdvance({ state, sender }: SenderProps): Advance {
  const phases = useRuleset(state.ruleset)?.phases.map(({ id }) => id) ?? [];
  const [held, setHeld] = useState<{ seq: number; command: Command; casters: Combatant[] }>();
  const advance = (command: Command): void =>
    sender.run(async (send) => {
      const casters = await castersPassedBy(state, command, phases);
      if (casters.length > 0) setHeld({ seq: state.seq, command, casters });
      else await send(command);
    });
  if (held?.seq !== state.seq) return { advance };
  const warning = (
    <div class="warning heading">
      <p role="alert">That would pass {formatList(held.casters.map(spellOf))}, declared and not yet cast.</p>
      <Button hotkey="." onClick={() => sender.send(held.command)}>
        Pass anyway
      </Button>
      <Button quiet hotkey="Escape" onClick={() => setHeld(undefined)}>
        Stay
      </Button>
    </div>
  );
  return { advance, warning };
}
