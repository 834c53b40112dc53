import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { call, path, send, troubleOf } from '../api/client.js';
import { useTask } from '../api/resource.js';
import type { Answer, Explanation, Order, Replay, Roll, State } from '../api/shapes.js';
import { CommandFields } from '../commands/command-fields.js';
import { diceIn, DieFields, type DieSlot, slotKey, withNeeds } from '../commands/dice.js';
import { Button } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { Field, Form, textOf } from '../ui/form.js';
import { Alert } from '../ui/page.js';
import { counted } from '../ui/words.js';
import { Preview } from './preview.js';

const WAYS = {
  dice: 'Change a roll',
  amend: 'Change the command',
  retract: 'Take it back',
  insert: 'Put one in after it',
};
type Way = keyof typeof WAYS;

/** The entry's rolls as fields. A roll for one of several is named `keepSpell/mira`; those of `resolve` keep their whole names. */
function slotsFor(type: string, rolls: readonly Roll[]): DieSlot[] {
  const slots = rolls.map(({ name: label, count, sides, keep, faces, value }): DieSlot => {
    const [, name = label, of] =
      type === 'resolve' || type === 'rollInitiative' ? [] : (/^(\w+)\/(.+)$/.exec(label) ?? []);
    return {
      name,
      of,
      label,
      dice: `${keep ? `${keep} of ` : ''}${count > 1 ? count : ''}d${sides}`,
      value: faces?.join(' ') ?? String(value),
    };
  });
  return [...new Map(slots.map((slot) => [slotKey(slot), slot])).values()];
}

function waysFor({ seq, command, dice }: Explanation, inPlay: boolean): Way[] {
  if (seq === 0) return ['insert'];
  if (!inPlay) return ['retract'];
  if (command?.type === 'join') return ['retract', 'insert'];
  return [...(dice.length > 0 ? (['dice'] as const) : []), 'amend', 'retract', 'insert'];
}

interface Props {
  replay: Replay;
  entry: Explanation;
  /** The fight as it stood after this entry. */
  then: State;
  /** The name of the roll to begin at. */
  roll?: string;
  onApplied: (state: State) => void;
  onClose: () => void;
}

/** A correction is tried as a dry run first, and applied only to the log that it was tried on. */
export function Correcting({ replay, entry, then, roll, onApplied, onClose }: Props): JSX.Element {
  const { dice: _, ...given } = entry.command as Order;
  const ways = waysFor(
    entry,
    replay.entries.some(({ seq }) => seq === entry.seq),
  );
  const start = (way: Way): { way: Way; order: Order; slots: DieSlot[] } =>
    way === 'insert'
      ? { way, order: { type: 'attack' }, slots: [] }
      : { way, order: given, slots: way === 'retract' ? [] : slotsFor(given.type, entry.dice) };
  const [{ way, order, slots }, setPlan] = useState(start(ways[0] ?? 'retract'));
  const [tried, setTried] = useState<{ correction: Order; answer: Answer; at: number }>();
  const { busy, trouble, run } = useTask();
  const commands = path`/combats/${replay.id}/commands`;

  const tryOut = async (data: FormData): Promise<void> => {
    const dice = diceIn(data, slots);
    const command = way === 'retract' ? undefined : { ...order, ...(Object.keys(dice).length > 0 && { dice }) };
    const correction = {
      type: way === 'dice' ? 'amend' : way,
      seq: entry.seq,
      command,
      reason: textOf(data, 'reason') || undefined,
      drop: true,
    };
    try {
      const answer = await call<Answer>('POST', `${commands}?dryRun=true`, { body: correction });
      setTried({ correction, answer, at: replay.after.seq });
    } catch (error) {
      const { needs } = troubleOf(error).extras;
      if (!needs) throw error;
      setPlan({ way, order, slots: withNeeds(slots, needs) });
    }
  };
  const apply = async (data: FormData): Promise<void> => {
    const correction = { ...tried?.correction, reason: textOf(data, 'reason') || undefined };
    setTried(undefined);
    onApplied((await send<Answer>(commands, correction, tried?.at)).state);
  };
  const reconsider = (): void => setTried(undefined);
  const withdrawing = ways.every((one) => one === 'retract');
  const drops = tried?.answer.dropped?.length ?? 0;

  return (
    <Dialog title={`Correct entry ${entry.seq}`} onClose={onClose}>
      {withdrawing ? (
        <p>Withdrawing this correction brings back what stood before it.</p>
      ) : (
        <div class="row tight" role="group" aria-label="How">
          {ways.map((one) => (
            <Button key={one} pressed={one === way} onClick={() => (setPlan(start(one)), reconsider())}>
              {WAYS[one]}
            </Button>
          ))}
        </div>
      )}
      <Form
        key={way}
        class="stack"
        focus={slots.some(({ required }) => required) && slots}
        onSubmit={(data) => run(() => (tried ? apply : tryOut)(data))}
      >
        <div class="stack" onInput={reconsider}>
          {(way === 'amend' || way === 'insert') && (
            <CommandFields
              state={then}
              order={order}
              anyType
              onChange={(next) => (
                setPlan({ way, order: next, slots: next.type === order.type ? slots : [] }),
                reconsider()
              )}
            />
          )}
          {slots.length > 0 && (
            <div class="row">
              <DieFields slots={slots} first={roll} />
            </div>
          )}
        </div>
        <Field label="Reason, for the log" wide>
          <input name="reason" autocomplete="off" />
        </Field>
        <Alert trouble={trouble} />
        {tried && (
          <Preview replay={replay} answer={tried.answer} about={way === 'insert' ? tried.answer.seq : entry.seq} />
        )}
        <div class="verdict" aria-busy={busy}>
          <Button primary submit>
            {!tried
              ? 'Show what changes'
              : drops > 0
                ? `Apply, and drop ${counted(drops, 'entry', 'entries')}`
                : 'Apply'}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
