import { useRef, useState } from 'preact/hooks';
import { path, send, type Trouble, troubleOf } from '../api/client.js';
import type { Answer, Need, Order, State, TableDice } from '../api/shapes.js';
import { type DieSlot, slotsOf, withNeeds } from '../commands/dice.js';

/** The table is waiting for these dice. */
export interface Question {
  readonly order: Order;
  readonly slots: readonly DieSlot[];
  /** What was wrong with the last ones. */
  readonly trouble?: Trouble;
  readonly reply: (dice?: TableDice) => void;
}

export interface Refusal {
  readonly order?: Order;
  readonly trouble: Trouble;
}

/** Gives one command, asking for dice as needed. Gives the state after it, or nothing if it was refused or called off. */
export type Give = (order: Order, rolls?: readonly Need[]) => Promise<State | undefined>;

export interface Orders {
  /** The server is being waited for. */
  readonly busy: boolean;
  readonly question?: Question;
  readonly refusal?: Refusal;
  /** Dice are typed although the server could roll them. */
  readonly typing: boolean;
  readonly setTyping: (typing: boolean) => void;
  readonly dismiss: () => void;
  /** Runs some commands, and takes no others meanwhile. */
  readonly run: (work: (give: Give) => Promise<unknown>) => void;
  readonly give: (order: Order, rolls?: readonly Need[]) => void;
  /** How many of the log's last entries came of one action on this page, such as a group's blows. */
  readonly together: number;
  readonly undo: (entries: number) => void;
}

export function useOrders(state: State, accept: (state: State) => void, onDone: () => void): Orders {
  const [busy, setBusy] = useState(false);
  const [question, setQuestion] = useState<Question>();
  const [refusal, setRefusal] = useState<Refusal>();
  const [typing, setTyping] = useState(false);
  const running = useRef(false);
  const made = useRef<number[]>([]);
  const commands = path`/combats/${state.id}/commands`;

  const ask = (asked: Omit<Question, 'reply'>): Promise<TableDice | undefined> =>
    new Promise<TableDice | undefined>((reply) => {
      setQuestion({ ...asked, reply });
      setBusy(false);
    }).finally(() => setBusy(true));

  const give: Give = async (order, rolls = []) => {
    let slots = typing || state.dice === 'table' ? slotsOf(rolls) : [];
    let trouble: Trouble | undefined;
    for (;;) {
      const dice = slots.length > 0 ? await ask({ order, slots, trouble }) : {};
      if (!dice) return undefined;
      const full = Object.keys(dice).length > 0 ? { ...order, dice: { ...order.dice, ...dice } } : order;
      try {
        const answer = await send<Answer>(commands, full);
        if (answer.events.length > 0)
          made.current = made.current.at(-1) === answer.seq - 1 ? [...made.current, answer.seq] : [answer.seq];
        accept(answer.state);
        setQuestion(undefined);
        return answer.state;
      } catch (error) {
        trouble = troubleOf(error);
        const { needs, rule } = trouble.extras;
        if (needs) [slots, trouble] = [withNeeds(slots, needs), undefined];
        else if (rule !== 'C8' || slots.length === 0) return void setRefusal({ order: full, trouble });
      }
    }
  };

  const run: Orders['run'] = (work) => {
    if (running.current) return;
    running.current = true;
    made.current = [];
    setBusy(true);
    setRefusal(undefined);
    void work(give)
      .catch((error) => setRefusal({ trouble: troubleOf(error) }))
      .finally(() => {
        running.current = false;
        setBusy(false);
        setQuestion(undefined);
        onDone();
      });
  };

  // An undo must not take back an entry that its sender has yet to see.
  const undo = (entries: number): void =>
    run(async () => {
      const undos = Array.from({ length: entries }, () => ({ type: 'undo' }));
      accept((await send<Answer>(commands, entries > 1 ? undos : undos[0], state.seq)).state);
    });

  return {
    together: !busy && made.current.at(-1) === state.seq ? made.current.length : 1,
    undo,
    busy,
    question,
    refusal,
    typing,
    setTyping,
    dismiss: () => setRefusal(undefined),
    run,
    give: (order, rolls) => run((one) => one(order, rolls)),
  };
}
