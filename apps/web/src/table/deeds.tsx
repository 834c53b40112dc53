import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { State } from '../api/shapes.js';
import { figuresOf } from '../combat/figures.js';
import { detailOf, verbOf } from '../commands/labels.js';
import { Button } from '../ui/button.js';
import { toggled } from '../ui/words.js';
import { AimAtOne, AimAtSome, TargetChips } from './aiming.js';
import { type Aim, carryOut, type Choice, choicesFor } from './choices.js';
import type { Orders } from './orders.js';

const DIGITS = '1234567890';

const isDeclaration = ({ command }: Choice): boolean => command.type === 'declare';

const needsAim = (choice: Choice): boolean => choice.aims !== undefined && !isDeclaration(choice);

/** What the chosen actors may do. The likeliest aimed deed is ready, so that one key strikes. */
export function Deeds({
  state,
  actors,
  orders,
}: {
  state: State;
  actors: readonly string[];
  orders: Orders;
}): JSX.Element {
  const choices = choicesFor(state, actors);
  const [readied, setReadied] = useState<string>();
  const [named, setNamed] = useState<string[]>();
  const declaring = choices.filter((choice) => isDeclaration(choice) && choice.aims);
  const inTurn = actors.some((id) => state.next.includes(id)) && !choices.some(isDeclaration);
  const ready = choices.find(({ key }) => key === readied) ?? (inTurn ? choices.find(needsAim) : undefined);
  const nameable = figuresOf(state, [...new Set(declaring.flatMap(({ targets, allies }) => [...targets, ...allies]))]);

  const act = (choice: Choice, aim?: Aim): void => orders.run((give) => carryOut(give, state, choice, aim));
  const choose = (choice: Choice): void => {
    if (needsAim(choice)) return setReadied(choice.key);
    act(choice, () => (choice.aims && named?.length ? { targets: named } : {}));
  };
  const Aiming = ready?.aims === 'one' ? AimAtOne : AimAtSome;

  if (choices.length === 0) return <p class="muted">Nothing is open to them in this step.</p>;
  return (
    <>
      <div class="step" role="group" aria-label="Action">
        <span class="cue">{declaring.length > 0 ? 'Will' : 'Does'}</span>
        <div class="row tight">
          {choices.map((choice, at) => (
            <Button
              key={choice.key}
              hotkey={choice.command.type === 'pass' && !choice.command.rest ? 'p' : DIGITS[at]}
              pressed={needsAim(choice) ? choice === ready : undefined}
              onClick={() => choose(choice)}
            >
              {verbOf(choice.command)}{' '}
              <small>
                {detailOf(choice.command)}
                {declaring.length > 0 && !isDeclaration(choice) && choice.command.type !== 'pass' && ', at once'}
                {choice.actors.length < actors.length && ` (${choice.actors.length} of them)`}
              </small>
            </Button>
          ))}
          {declaring.length > 0 && !named && (
            <Button quiet hotkey="@" onClick={() => setNamed([])}>
              Name targets first…
            </Button>
          )}
        </div>
      </div>
      {ready && <Aiming key={ready.key} state={state} choice={ready} onAim={(aim) => act(ready, aim)} />}
      {named && !ready && (
        <div class="step" role="group" aria-label="Targets">
          <span class="cue">At</span>
          <div class="row tight">
            <TargetChips
              state={state}
              figures={nameable.filter(({ status }) => status === 'up')}
              chosen={named}
              onPick={(id) => setNamed(toggled(named, id))}
            />
          </div>
        </div>
      )}
    </>
  );
}
