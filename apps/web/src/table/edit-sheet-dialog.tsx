import { takeWhile, uniq } from 'es-toolkit';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ApiError, getJson, path, requestJson } from '../api/http-client.js';
import type { Answer, Combatant, CombatState, Command, Replay } from '../api/types.js';
import { useAsyncAction } from '../api/use-async-action.js';
import { useAsync } from '../api/use-resource.js';
import { ArmourContext } from '../character-sheet/armour-scale.js';
import { sheetChanges } from '../character-sheet/sheet-changes.js';
import { readSheet, SheetFields } from '../character-sheet/sheet-fields.js';
import { findCombatant, groupCombatants, groupName, nameOf } from '../combatants/names-and-groups.js';
import { useDraft } from '../drafts/use-draft.js';
import { CorrectionPreview } from '../replay/correction-preview.js';
import { Button, Checkbox, Dialog, ErrorAlert, Field, Form, formNumber, formText } from '../ui/index.js';
import { pluralize } from '../utils/format.js';
import type { DialogProps } from './command-dialog.js';

type Sheet = NonNullable<Combatant['sheet']>;

/** The sheet to be changed. For a change from the start, also the log and the entry after which the edit goes in. */
interface Basis {
  readonly sheet?: Sheet;
  readonly start?: { readonly replay: Replay; readonly seq: number };
}

/** The entry in which the last of these combatants joined, or the last of the edits that follow it at once. */
function startOf({ entries }: Replay, ids: readonly unknown[]): number {
  const joined = entries.findLastIndex(({ events }) =>
    events.some(({ type, data }) => type === 'CombatantJoined' && ids.includes(data.actor)),
  );
  const edits = takeWhile(entries.slice(joined + 1), ({ seq, command }) => seq === 0 || command?.type === 'edit');
  return (edits.at(-1) ?? entries[joined])?.seq ?? 0;
}

async function loadBasis(combat: string, id: string, fromStart: boolean, signal: AbortSignal): Promise<Basis> {
  const replay = fromStart ? await getJson<Replay>(path`/combats/${combat}/replay`, signal) : undefined;
  const start = replay && { replay, seq: startOf(replay, [id]) };
  const url = path`/combats/${combat}?sheets=true` + (start ? `&after=${start.seq}` : '');
  return { sheet: findCombatant(await getJson<CombatState>(url, signal), id)?.sheet, start };
}

/** The `edit` that gives the actors what was changed in the form, and nothing else. */
function editCommand(actors: readonly string[], sheet: Sheet, data: FormData): Command {
  const { changes, clear } = sheetChanges(sheet, {
    ...readSheet(data, sheet),
    maxHp: formNumber(data, 'maxHp'),
    xp: formNumber(data, 'xp'),
    notes: formText(data, 'notes') || undefined,
  });
  if (Object.keys(changes).length + clear.length === 0) throw new ApiError(400, 'Nothing has been changed.');
  // Every sheet has these two bonuses, so an empty one means 0.
  const zeroes = clear.filter((field) => ['attackBonus', 'damageBonus'].includes(field));
  const unset = clear.filter((field) => ![...zeroes, 'thac0'].includes(field));
  return {
    type: 'edit',
    actor: actors,
    changes: { ...changes, ...Object.fromEntries(zeroes.map((field) => [field, 0])) },
    unset: unset.length > 0 ? unset : undefined,
  };
}

/** Edits a combatant's sheet from now on, or from the start. The latter is a correction, and is previewed first. */
export function EditSheetDialog({ state, sender, id, onClose }: DialogProps & { id: string }): JSX.Element {
  const [fromStart, setFromStart] = useDraft('from the start', false);
  const [preview, setPreview] = useState<{ command: Command; answer: Answer }>();
  const { busy, error, run } = useAsyncAction();
  const basis = useAsync(`${id} ${fromStart}`, (signal) => loadBasis(state.id, id, fromStart, signal));
  const { sheet, start } = (!basis.stale && basis.value) || {};
  const group = groupCombatants(state.combatants).find((members) => members.some((one) => one.id === id)) ?? [];
  const refused = sender.refusal?.error;
  const drop = uniq([...(preview?.answer.dropped ?? []), ...(refused?.extras?.dropped ?? [])].map(({ seq }) => seq));

  const submit = async (data: FormData): Promise<void> => {
    if (!sheet) return;
    sender.dismiss();
    const actors = data.has('group') ? group.map((one) => one.id) : [id];
    const edit = editCommand(actors, sheet, data);
    if (!start) return sender.send(edit);
    const command = { type: 'insert', seq: startOf(start.replay, actors), command: edit };
    const url = path`/combats/${state.id}/commands?dryRun=true`;
    setPreview({ command, answer: await requestJson<Answer>('POST', url, { body: { ...command, drop: true } }) });
  };
  const choose = (value: boolean): void => {
    setFromStart(value);
    setPreview(undefined);
  };

  return (
    <Dialog title={`Edit ${nameOf(state, id)}`} onClose={onClose}>
      <div class="row tight" role="group" aria-label="From when" aria-busy={busy || basis.stale}>
        <Button pressed={!fromStart} onClick={() => choose(false)}>
          From now on
        </Button>
        <Button pressed={fromStart} onClick={() => choose(true)}>
          From the start <small>every blow is decided again</small>
        </Button>
      </div>
      <ErrorAlert error={basis.error} />
      {sheet && (
        <Form
          class="stack"
          draft={id}
          sendsLater
          error={error ?? refused}
          onInput={() => setPreview(undefined)}
          onSubmit={(data) => run(() => submit(data))}
        >
          <ArmourContext.Provider value={state}>
            <SheetFields sheet={sheet} />
          </ArmourContext.Provider>
          <div class="row">
            <Field label="Full hit points">
              <input name="maxHp" type="number" required defaultValue={sheet.maxHp} />
            </Field>
            <Field label="Worth in xp">
              <input name="xp" type="number" defaultValue={sheet.xp} />
            </Field>
            <Field label="Notes, for the referee alone" wide>
              <textarea name="notes" rows={2} defaultValue={sheet.notes} />
            </Field>
          </div>
          {group.length > 1 && <Checkbox name="group">Make the same changes to all of {groupName(group)}</Checkbox>}
          {start && preview && (
            <div class="preview" role="status" ref={(shown) => shown?.scrollIntoView({ block: 'nearest' })}>
              <CorrectionPreview replay={start.replay} answer={preview.answer} correctedSeq={preview.answer.seq} />
            </div>
          )}
          <div class="dialog-footer row tight">
            <Button primary={!preview} submit>
              {start ? 'Show what changes' : 'Change the sheet'}
            </Button>
            {preview && (
              <Button primary onClick={() => sender.send({ ...preview.command, ...(drop.length > 0 && { drop }) })}>
                {drop.length > 0 ? `Apply, and drop ${pluralize(drop.length, 'entry', 'entries')}` : 'Apply'}
              </Button>
            )}
          </div>
        </Form>
      )}
    </Dialog>
  );
}
