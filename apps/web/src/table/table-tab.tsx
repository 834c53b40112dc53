import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { getJson, path } from '../api/http-client.js';
import type { CombatState, Command, Replay } from '../api/types.js';
import { useAsync, useCounter } from '../api/use-resource.js';
import { CombatRoster } from '../combatants/combat-roster.js';
import { namesOf } from '../combatants/names-and-groups.js';
import { routes } from '../routing/routes.js';
import { useSession } from '../session/session-context.js';
import { Button } from '../ui/index.js';
import { displayName } from '../utils/format.js';
import { ActionPicker } from './action-picker.js';
import { ActorPicker, defaultActors } from './actor-picker.js';
import { CommandDialog } from './command-dialog.js';
import { DicePrompt } from './dice-prompt.js';
import { JoinDialog } from './join-dialog.js';
import { PhaseTrack } from './phase-track.js';
import { LatestEntry, RecentLog } from './recent-log.js';
import { RefereeTools } from './referee-tools.js';
import { RefusalNote } from './refusal-note.js';
import { TurnControls } from './turn-controls.js';
import { useCommandSender } from './use-command-sender.js';
import { WinOdds } from './win-odds.js';

function headline(state: CombatState, actors: readonly string[]): string {
  const { status, winner, next } = state;
  if (status === 'ended')
    return winner === null ? 'The fight is over' : `The fight is over: victory for ${displayName(winner)}`;
  if (actors.length > 0) return namesOf(state, actors);
  if (next.length > 0) return `Waiting for ${namesOf(state, next)}`;
  return state.offers.some((offer) => offer.actors.length === 0) ? 'Your move, referee' : 'Waiting for the referee';
}

function WhatIfBanner({ state }: { state: CombatState }): JSX.Element | undefined {
  const { forkOf } = state;
  return (
    forkOf && (
      <section class="panel stack what-if" aria-label="What if">
        <p>
          <b>What if?</b> This is a copy from{' '}
          <a href={routes.entry(forkOf.combat, forkOf.seq)}>entry {forkOf.seq} of the real fight</a>, and counts
          nowhere. Play on, or undo and try something else.
        </p>
        {state.status === 'open' && <WinOdds state={state} />}
      </section>
    )
  );
}

export function TableTab(props: { state: CombatState; onState: (state: CombatState) => void }): JSX.Element {
  const { state, onState } = props;
  const { isReferee } = useSession();
  // The user's pick of actors lasts until the fight moves to another step.
  const step = [state.round, state.phase, state.meleeRound, state.rotation].join();
  const [picked, setPicked] = useState<{ step: string; ids: string[] }>();
  const [actionKey, resetActionPicker] = useCounter();
  const [oneByOne, setOneByOne] = useState(false);
  const [draft, setDraft] = useState<Command>();
  const sender = useCommandSender(state, onState, () => {
    setPicked(undefined);
    resetActionPicker();
  });
  const { value: rounds = [], stale } = useAsync(`${state.seq}`, (signal) =>
    Promise.all(
      [state.round, state.round - 1]
        .filter(Boolean)
        .map((round) => getJson<Replay>(path`/combats/${state.id}/replay?round=${round}&seq=${state.seq}`, signal)),
    ),
  );

  const actors = picked?.step === step ? picked.ids : defaultActors(state, oneByOne, isReferee);
  const pick = (ids: string[]): void => setPicked({ step, ids });
  const { diceRequest, refusal } = sender;
  const open = state.status === 'open';
  const close = (): void => setDraft(undefined);
  const send = (command: Command): void => {
    close();
    sender.send(command, command.type === 'roll' ? [{ name: 'roll', dice: String(command.roll) }] : []);
  };

  return (
    <div class="table-tab" aria-busy={sender.busy || stale}>
      <div class="stack">
        {isReferee && <WhatIfBanner state={state} />}
        <PhaseTrack state={state} sender={sender} />
        <section class="panel turn stack" aria-label="Turn">
          {diceRequest ? (
            <DicePrompt key={JSON.stringify(diceRequest.command)} state={state} diceRequest={diceRequest} />
          ) : (
            <>
              <div class="heading">
                <h2 aria-live="polite">
                  {headline(state, isReferee ? actors : actors.filter((id) => state.next.includes(id)))}
                </h2>
                {open && state.simultaneous && <span class="tag">all at once</span>}
                {open && state.winner !== null && (
                  <span class="tag highlight">only {displayName(state.winner)} is up</span>
                )}
                {open && state.winner !== null && isReferee && (
                  <Button primary onClick={() => sender.send({ type: 'end' })}>
                    End the fight
                  </Button>
                )}
              </div>
              {refusal && <RefusalNote state={state} refusal={refusal} sender={sender} />}
              <ActorPicker
                state={state}
                actors={actors}
                oneByOne={oneByOne}
                onPick={pick}
                onOneByOne={(value) => {
                  setOneByOne(value);
                  setPicked(undefined);
                }}
              />
              {open && actors.length > 0 && (
                <ActionPicker
                  key={`${actionKey} ${step} ${actors.join()}`}
                  state={state}
                  actors={actors}
                  sender={sender}
                />
              )}
              <TurnControls state={state} actors={actors} sender={sender} rounds={rounds} onOpenForm={setDraft} />
            </>
          )}
        </section>
        <LatestEntry rounds={rounds} />
        {isReferee && open && !diceRequest && <RefereeTools state={state} pickedIds={actors} onOpenForm={setDraft} />}
        <CombatRoster state={state} picked={actors} onPick={open && isReferee ? (id) => pick([id]) : undefined} />
      </div>
      <RecentLog state={state} rounds={rounds} />
      {draft?.type === 'join' && <JoinDialog state={state} onSend={send} onClose={close} />}
      {draft && draft.type !== 'join' && <CommandDialog state={state} draft={draft} onSend={send} onClose={close} />}
    </div>
  );
}
