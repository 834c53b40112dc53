import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { get, path } from '../api/client.js';
import { useLoaded } from '../api/resource.js';
import type { Order, Replay, State } from '../api/shapes.js';
import { namesOf } from '../combat/figures.js';
import { Odds } from '../combat/odds.js';
import { Roster } from '../combat/roster.js';
import { JoinDialog } from '../setup/join-dialog.js';
import { links } from '../shell/routes.js';
import { useSession } from '../shell/session.js';
import { Button } from '../ui/button.js';
import { Actors, firstActors } from './actors.js';
import { Deeds } from './deeds.js';
import { DicePrompt } from './dice-prompt.js';
import { Latest, Log } from './log.js';
import { Moves } from './moves.js';
import { useOrders } from './orders.js';
import { RefusalNote } from './refusal-note.js';
import { OrderDialog, Tools } from './tools.js';
import { Track } from './track.js';

function headline(state: State, actors: readonly string[]): string {
  const { status, winner, next } = state;
  if (status === 'ended') return winner === null ? 'The fight is over' : `The fight is over: victory for ${winner}`;
  if (actors.length > 0) return namesOf(state, actors);
  if (next.length > 0) return `Waiting for ${namesOf(state, next)}`;
  return state.offers.some((offer) => offer.actors.length === 0) ? 'Your move, referee' : 'Waiting for the referee';
}

function WhatIf({ state }: { state: State }): JSX.Element | undefined {
  const { forkOf } = state;
  return (
    forkOf && (
      <section class="sheet stack what-if" aria-label="What if">
        <p>
          <b>What if?</b> This is a copy from{' '}
          <a href={links.entry(forkOf.combat, forkOf.seq)}>entry {forkOf.seq} of the real fight</a>, and counts nowhere.
          Play on, or undo and try something else.
        </p>
        {state.status === 'open' && <Odds state={state} />}
      </section>
    )
  );
}

export function Table({ state, accept }: { state: State; accept: (state: State) => void }): JSX.Element {
  const { isReferee, me } = useSession();
  const step = [state.round, state.phase, state.meleeRound, state.rotation].join();
  const [picked, setPicked] = useState<{ step: string; ids: string[] }>();
  const [turns, setTurns] = useState(0);
  const [singly, setSingly] = useState(false);
  const [draft, setDraft] = useState<Order>();
  const orders = useOrders(state, accept, () => (setPicked(undefined), setTurns((count) => count + 1)));
  const { value: rounds = [], stale } = useLoaded(`${state.seq}`, (signal) =>
    Promise.all(
      [state.round, state.round - 1]
        .filter(Boolean)
        .map((round) => get<Replay>(path`/combats/${state.id}/replay?round=${round}&seq=${state.seq}`, signal)),
    ),
  );

  const actors = picked?.step === step ? picked.ids : firstActors(state, singly, isReferee);
  const pick = (ids: string[]): void => setPicked({ step, ids });
  const { question, refusal } = orders;
  const open = state.status === 'open';
  const give = (order: Order): void => (
    setDraft(undefined),
    orders.give(order, order.type === 'roll' ? [{ name: 'roll', dice: String(order.roll) }] : [])
  );
  const close = (): void => setDraft(undefined);

  return (
    <div class="table" aria-busy={orders.busy || stale}>
      <div class="stack">
        {isReferee && <WhatIf state={state} />}
        <Track state={state} orders={orders} />
        <section class="sheet turn stack" aria-label="Turn">
          {question ? (
            <DicePrompt key={JSON.stringify(question.order)} state={state} question={question} />
          ) : (
            <>
              <div class="heading">
                <h2 aria-live="polite">
                  {headline(state, isReferee ? actors : actors.filter((id) => state.next.includes(id)))}
                </h2>
                {open && state.simultaneous && <span class="tag">all at once</span>}
                {open && state.winner !== null && <span class="tag intent">only {state.winner} is up</span>}
                {open && state.winner !== null && isReferee && (
                  <Button primary onClick={() => orders.give({ type: 'end' })}>
                    End the fight
                  </Button>
                )}
              </div>
              {refusal && <RefusalNote state={state} refusal={refusal} orders={orders} />}
              <Actors
                state={state}
                actors={actors}
                singly={singly}
                onPick={pick}
                onSingly={(is) => (setSingly(is), setPicked(undefined))}
              />
              {open && actors.length > 0 && (
                <Deeds key={`${turns} ${step} ${actors.join()}`} state={state} actors={actors} orders={orders} />
              )}
              <Moves state={state} actors={actors} orders={orders} rounds={rounds} onDraft={setDraft} />
            </>
          )}
        </section>
        <Latest rounds={rounds} />
        {isReferee && open && !question && <Tools state={state} about={actors} onDraft={setDraft} />}
        <Roster state={state} picked={actors} onPick={open && me.role === 'referee' ? (id) => pick([id]) : undefined} />
      </div>
      <Log state={state} rounds={rounds} />
      {draft?.type === 'join' ? (
        <JoinDialog state={state} onGive={give} onClose={close} />
      ) : (
        draft && <OrderDialog state={state} draft={draft} onGive={give} onClose={close} />
      )}
    </div>
  );
}
