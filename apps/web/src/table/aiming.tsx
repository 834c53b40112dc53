import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Figure, State } from '../api/shapes.js';
import { figuresOf, healthOf, keyOf, sideClass } from '../combat/figures.js';
import { detailOf, verbOf } from '../commands/labels.js';
import { useSession } from '../shell/session.js';
import { Button } from '../ui/button.js';
import { Check } from '../ui/form.js';
import { toggled } from '../ui/words.js';
import { type Aim, at, type Choice, spread } from './choices.js';

interface ChipsProps {
  state: State;
  figures: readonly Figure[];
  chosen?: readonly string[];
  onPick: (id: string) => void;
}

export function TargetChips({ state, figures, chosen, onPick }: ChipsProps): JSX.Element {
  return (
    <>
      {figures.map((one) => (
        <Button
          key={one.id}
          class={`target ${sideClass(state, one.side)}`}
          hotkey={keyOf(state, figures, one.id)}
          pressed={chosen?.includes(one.id)}
          onClick={() => onPick(one.id)}
        >
          {one.name} <small>{healthOf(one)}</small>
        </Button>
      ))}
    </>
  );
}

interface Props {
  state: State;
  choice: Choice;
  onAim: (aim: Aim) => void;
}

/** A blow at one target. Picking the target strikes it. */
export function AimAtOne({ state, choice, onAim }: Props): JSX.Element {
  const [modifier, setModifier] = useState(0);
  const [anyone, setAnyone] = useState(false);
  const mayModify = useSession().isReferee || state.dice === 'table';
  const allies = choice.allies.filter((id) => !choice.actors.includes(id));
  const strike = (aim: Aim): void =>
    onAim((...args) => {
      const aimed = aim(...args);
      return aimed && modifier ? { ...aimed, modifier } : aimed;
    });
  return (
    <div class="step" role="group" aria-label="Target">
      <span class="cue">At</span>
      <div class="row tight">
        {choice.actors.length > 1 && choice.targets.length > 0 && (
          <Button primary hotkey="Enter" onClick={() => strike(spread)}>
            {choice.targets.length > 1 ? 'Spread over all' : 'All together'}
          </Button>
        )}
        <TargetChips
          state={state}
          figures={figuresOf(state, [...choice.targets, ...(anyone ? allies : [])])}
          onPick={(id) => strike(at(id))}
        />
        {allies.length > 0 && !anyone && (
          <Button quiet onClick={() => setAnyone(true)}>
            An ally…
          </Button>
        )}
        {mayModify && (
          <input
            class="modifier"
            type="number"
            aria-label="Modifier to hit"
            placeholder="± hit"
            onInput={(event) => setModifier(Number(event.currentTarget.value))}
          />
        )}
      </div>
    </div>
  );
}

/** A spell, breath or cry at any number of targets. */
export function AimAtSome({ state, choice, onAim }: Props): JSX.Element {
  const { command, aims, rolls } = choice;
  const { isReferee } = useSession();
  const figures = figuresOf(state, [...choice.targets, ...choice.allies]);
  const declared = figuresOf(state, choice.actors)[0]?.declared?.targets ?? [];
  const [targets, setTargets] = useState(declared.filter((id) => figures.some((one) => one.id === id)));
  const [saves, setSaves] = useState<string[]>([]);
  const saved = saves.filter((id) => targets.includes(id));
  const fields = { ...(targets.length > 0 && { targets }), ...(saved.length > 0 && { saved }) };
  return (
    <>
      <div class="step" role="group" aria-label="Targets">
        <span class="cue">At</span>
        <div class="row tight">
          <TargetChips
            state={state}
            figures={figures}
            chosen={targets}
            onPick={(id) => setTargets(toggled(targets, id))}
          />
          {choice.targets.length > 1 && (
            <Button quiet hotkey="*" onClick={() => setTargets([...choice.targets])}>
              All enemies
            </Button>
          )}
          <Button
            primary
            hotkey="Enter"
            disabled={aims === 'some' && targets.length === 0}
            onClick={() => onAim(() => fields)}
          >
            {verbOf(command)} {detailOf(command)} now
          </Button>
        </div>
      </div>
      {isReferee && targets.length > 0 && rolls?.some(({ name }) => name === 'damage') && (
        <div class="step" role="group" aria-label="Who saved">
          <span class="cue">Saved</span>
          <div class="row tight">
            {figuresOf(state, targets).map(({ id, name }) => (
              <Check key={id} checked={saved.includes(id)} onChange={() => setSaves(toggled(saved, id))}>
                {name}
              </Check>
            ))}
          </div>
        </div>
      )}
    </>
  );
}
