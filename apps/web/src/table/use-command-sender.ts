import { useEffect, useRef, useState } from 'preact/hooks';
import { path, postOnce, toApiError } from '../api/http-client.js';
import type { Failure } from '../api/problem-wording.js';
import type { Answer, CombatState, Command, NeededRoll, TableDice } from '../api/types.js';
import { type RollField, withNeededRolls } from '../command-forms/roll-inputs.js';
import { useDiscardDrafts, useDraft } from '../drafts/use-draft.js';
import { rollsToAskFor } from './whose-dice.js';

/** The rolls that the user must type before a command can be sent. */
export interface DiceRequest {
  readonly command: Command;
  readonly fields: readonly RollField[];
  /** Why the server rejected the rolls that were typed last. */
  readonly error?: Failure;
  readonly reply: (dice?: TableDice) => void;
}

export interface Refusal {
  readonly command?: Command;
  readonly error: Failure;
}

/** Sends a command, asking for dice as needed. Resolves to the new state, or to undefined if refused or cancelled. */
export type SendCommand = (command: Command, rolls?: readonly NeededRoll[]) => Promise<CombatState | undefined>;

export interface CommandSender {
  /** Whether a request is under way. It is false while the user is being asked for dice. */
  readonly busy: boolean;
  readonly diceRequest?: DiceRequest;
  readonly refusal?: Refusal;
  /** Whether the referee has chosen to type dice that the server could roll. */
  readonly typingDice: boolean;
  readonly setTypingDice: (typingDice: boolean) => void;
  readonly dismiss: () => void;
  /** Runs a batch of commands. Calls made while a batch is running are ignored. */
  readonly run: (work: (send: SendCommand) => Promise<unknown>) => void;
  readonly send: (command: Command, rolls?: readonly NeededRoll[]) => void;
  /** How many of the log's last entries came from one batch sent by this page, such as a group's attacks. */
  readonly lastBatchSize: number;
  readonly undo: (entries: number) => void;
}

export interface SenderProps {
  state: CombatState;
  sender: CommandSender;
}

/** The rule under which the server refuses dice that are missing or impossible. */
const DICE_RULE = 'C8';

/** The scope of what is typed for the command under way: its dice, or the reason to override its refusal. */
export const SENDING_DRAFTS = 'sending';

/** `onDone` is called after each batch, and is told whether the server accepted any of it. */
export function useCommandSender(
  state: CombatState,
  onState: (state: CombatState) => void,
  onDone: (accepted: boolean) => void,
): CommandSender {
  const [busy, setBusy] = useState(false);
  const [diceRequest, setDiceRequest] = useState<DiceRequest>();
  const [awaited, setAwaited] = useDraft<Pick<DiceRequest, 'command' | 'fields'> | undefined>('awaited', undefined);
  const [refusal, setRefusal] = useDraft<Refusal | undefined>('refusal', undefined);
  const [typingDice, setTypingDice] = useDraft('typing dice', false);
  const discardDrafts = useDiscardDrafts();
  const running = useRef(false);
  const accepted = useRef(false);
  const batchSeqs = useRef<number[]>([]);
  const url = path`/combats/${state.id}/commands`;

  const askForDice = (prompt: Omit<DiceRequest, 'reply'>): Promise<TableDice | undefined> =>
    new Promise<TableDice | undefined>((reply) => {
      setDiceRequest({ ...prompt, reply });
      setAwaited({ command: prompt.command, fields: prompt.fields });
      setBusy(false);
    }).finally(() => {
      setAwaited(undefined);
      setBusy(true);
    });

  // An entry from someone else splits the batch, because undo takes back only the log's last entries.
  const addToBatch = (seq: number): void => {
    batchSeqs.current = batchSeqs.current.at(-1) === seq - 1 ? [...batchSeqs.current, seq] : [seq];
  };

  const refuse = (thrown: unknown, command?: Command): void => {
    const { message, extras } = toApiError(thrown);
    setRefusal({ command, error: { message, extras } });
  };

  async function sendWithDice(command: Command, fields: readonly RollField[]): ReturnType<SendCommand> {
    let diceError: Failure | undefined;
    for (;;) {
      const dice = fields.length > 0 ? await askForDice({ command, fields, error: diceError }) : {};
      if (!dice) return undefined;
      const withDice = Object.keys(dice).length > 0 ? { ...command, dice: { ...command.dice, ...dice } } : command;
      try {
        const answer = await postOnce<Answer>(url, withDice);
        if (answer.events.length > 0) addToBatch(answer.seq);
        accepted.current = true;
        onState(answer.state);
        setDiceRequest(undefined);
        return answer.state;
      } catch (thrown) {
        const error = toApiError(thrown);
        const { needs, rule } = error.extras;
        const typedBadDice = rule === DICE_RULE && fields.length > 0;
        if (!needs && !typedBadDice) return void refuse(error, withDice);
        if (needs) fields = withNeededRolls(fields, needs);
        diceError = needs ? undefined : error;
      }
    }
  }

  const send: SendCommand = (command, rolls = []) =>
    sendWithDice(command, rollsToAskFor(state, command, rolls, typingDice));

  const run: CommandSender['run'] = (work) => {
    if (running.current) return;
    running.current = true;
    accepted.current = false;
    batchSeqs.current = [];
    setBusy(true);
    setRefusal(undefined);
    void work(send)
      .catch(refuse)
      .finally(() => {
        running.current = false;
        discardDrafts(SENDING_DRAFTS);
        setBusy(false);
        setDiceRequest(undefined);
        onDone(accepted.current);
      });
  };

  // A command that was waiting for its dice when the page was left asks for them again.
  useEffect(() => awaited && run(() => sendWithDice(awaited.command, awaited.fields)), []);

  // The expected seq makes the server refuse an undo if an entry has come in that the user has not yet seen.
  const undo = (entries: number): void =>
    run(async () => {
      const undos = Array.from({ length: entries }, () => ({ type: 'undo' }));
      const answer = await postOnce<Answer>(url, entries > 1 ? undos : undos[0], state.seq);
      onState(answer.state);
    });

  return {
    lastBatchSize: !busy && batchSeqs.current.at(-1) === state.seq ? batchSeqs.current.length : 1,
    undo,
    busy,
    diceRequest,
    refusal,
    typingDice,
    setTypingDice,
    dismiss: () => setRefusal(undefined),
    run,
    send: (command, rolls) => run(() => send(command, rolls)),
  };
}
