import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { path, postOnce, requestJson, toApiError } from '../api/http-client.js';
import type { Answer, CombatState, Command, Explanation, Replay, Roll } from '../api/types.js';
import { useAsyncAction } from '../api/use-async-action.js';
import { CommandFormFields } from '../command-forms/command-form-fields.js';
import { readDice, type RollField, rollFieldKey, RollInputs, withNeededRolls } from '../command-forms/roll-inputs.js';
import { Button, Dialog, ErrorAlert, Field, Form, formText } from '../ui/index.js';
import { formatDice, pluralize } from '../utils/format.js';
import { CorrectionPreview } from './correction-preview.js';

const MODE_LABELS = {
  dice: 'Change a roll',
  amend: 'Change the command',
  retract: 'Take it back',
  insert: 'Put one in after it',
};
type Mode = keyof typeof MODE_LABELS;

/** A roll named like `keepSpell/mira` is split into `name` and `of`, except in `resolve` and `rollInitiative`. */
function recordedRollFields(type: string, rolls: readonly Roll[]): RollField[] {
  const keepsWholeNames = type === 'resolve' || type === 'rollInitiative';
  const rollFields = rolls.map(({ name: label, count, sides, keep, dice: all, faces, value }): RollField => {
    const [, name = label, of] = (!keepsWholeNames && /^(\w+)\/(.+)$/.exec(label)) || [];
    const dice = all ?? (keep ? `${keep} of ` : '') + formatDice(count, sides);
    return { name, of, dice, value: faces?.join(' ') ?? String(value) };
  });
  return [...new Map(rollFields.map((field) => [rollFieldKey(field), field])).values()];
}

function modesFor({ seq, command, dice }: Explanation, inPlay: boolean): Mode[] {
  if (seq === 0) return ['insert'];
  if (!inPlay) return ['retract'];
  if (command?.type === 'join') return ['retract', 'insert'];
  return [...(dice.length > 0 ? (['dice'] as const) : []), 'amend', 'retract', 'insert'];
}

interface Props {
  replay: Replay;
  entry: Explanation;
  /** The fight as it stood after this entry. */
  stateAfter: CombatState;
  /** The name of the roll whose field gets the focus. */
  focusRoll?: string;
  onApplied: (state: CombatState) => void;
  onClose: () => void;
}

/** Previews a correction with a dry run, and applies it only if the log has not changed since. */
export function CorrectionDialog({ replay, entry, stateAfter, focusRoll, onApplied, onClose }: Props): JSX.Element {
  const { dice: _, ...original } = entry.command as Command;
  const inPlay = replay.entries.some(({ seq }) => seq === entry.seq);
  const modes = modesFor(entry, inPlay);
  const initialForm = (mode: Mode): { mode: Mode; draft: Command; rollFields: RollField[] } =>
    mode === 'insert'
      ? { mode, draft: { type: 'attack' }, rollFields: [] }
      : { mode, draft: original, rollFields: mode === 'retract' ? [] : recordedRollFields(original.type, entry.dice) };
  const [{ mode, draft, rollFields }, setForm] = useState(initialForm(modes[0] ?? 'retract'));
  const [dryRun, setDryRun] = useState<{ correction: Command; answer: Answer; basedOnSeq: number }>();
  const { busy, error, run } = useAsyncAction();
  const commands = path`/combats/${replay.id}/commands`;

  const preview = async (data: FormData): Promise<void> => {
    const dice = readDice(data, rollFields);
    const command = mode === 'retract' ? undefined : { ...draft, ...(Object.keys(dice).length > 0 && { dice }) };
    const correction = {
      type: mode === 'dice' ? 'amend' : mode,
      seq: entry.seq,
      command,
      reason: formText(data, 'reason') || undefined,
      drop: true,
    };
    try {
      const answer = await requestJson<Answer>('POST', `${commands}?dryRun=true`, { body: correction });
      setDryRun({ correction, answer, basedOnSeq: replay.after.seq });
    } catch (error) {
      const { needs } = toApiError(error).extras;
      if (!needs) throw error;
      setForm({ mode, draft, rollFields: withNeededRolls(rollFields, needs) });
    }
  };
  const apply = async (data: FormData): Promise<void> => {
    const correction = { ...dryRun?.correction, reason: formText(data, 'reason') || undefined };
    setDryRun(undefined);
    const answer = await postOnce<Answer>(commands, correction, dryRun?.basedOnSeq);
    onApplied(answer.state);
  };
  const discardPreview = (): void => setDryRun(undefined);
  const edit = (form: ReturnType<typeof initialForm>): void => {
    setForm(form);
    discardPreview();
  };
  const editDraft = (next: Command): void =>
    edit({ mode, draft: next, rollFields: next.type === draft.type ? rollFields : [] });
  const withdrawing = modes.every((other) => other === 'retract');
  const drops = dryRun?.answer.dropped?.length ?? 0;
  const applyLabel = drops > 0 ? `Apply, and drop ${pluralize(drops, 'entry', 'entries')}` : 'Apply';

  return (
    <Dialog title={`Correct entry ${entry.seq}`} onClose={onClose}>
      {withdrawing ? (
        <p>Withdrawing this correction brings back what stood before it.</p>
      ) : (
        <div class="row tight" role="group" aria-label="How">
          {modes.map((other) => (
            <Button key={other} pressed={other === mode} onClick={() => edit(initialForm(other))}>
              {MODE_LABELS[other]}
            </Button>
          ))}
        </div>
      )}
      <Form
        key={mode}
        class="stack"
        focus={rollFields.some(({ required }) => required) && rollFields}
        onSubmit={(data) => run(() => (dryRun ? apply(data) : preview(data)))}
      >
        <div class="stack" onInput={discardPreview}>
          {(mode === 'amend' || mode === 'insert') && (
            <CommandFormFields state={stateAfter} command={draft} anyType onChange={editDraft} />
          )}
          {rollFields.length > 0 && (
            <div class="row">
              <RollInputs state={stateAfter} fields={rollFields} focusKey={focusRoll} />
            </div>
          )}
        </div>
        <Field label="Reason, for the log" wide>
          <input name="reason" autocomplete="off" />
        </Field>
        <ErrorAlert error={error} />
        {dryRun && (
          <CorrectionPreview
            replay={replay}
            answer={dryRun.answer}
            correctedSeq={mode === 'insert' ? dryRun.answer.seq : entry.seq}
          />
        )}
        <div class="dialog-footer" aria-busy={busy}>
          <Button primary submit>
            {dryRun ? applyLabel : 'Show what changes'}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
