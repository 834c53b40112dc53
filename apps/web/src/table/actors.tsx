import type { JSX } from 'preact';
import type { Figure, State } from '../api/shapes.js';
import { bandName, bandsOf, figuresOf, sideClass } from '../combat/figures.js';
import { verbOf } from '../commands/labels.js';
import { Button } from '../ui/button.js';

const idsOf = (figures: readonly Figure[]): string[] => figures.map(({ id }) => id);

/** Those whose turn it is, and then those who have something to do out of turn, each group together. */
export function bandsOnOffer(state: State): { due: Figure[][]; others: Figure[][] } {
  const offered = new Set(state.offers.flatMap(({ actors }) => actors));
  const due = new Set(state.next.filter((id) => offered.has(id)));
  return {
    due: bandsOf(figuresOf(state, [...due])),
    others: bandsOf(state.combatants.filter(({ id }) => offered.has(id) && !due.has(id))),
  };
}

/** Who acts unless somebody else is picked. A player is shown at once what their character may do out of turn. */
export function firstActors(state: State, singly: boolean, isReferee: boolean): string[] {
  const { due, others } = bandsOnOffer(state);
  const first = idsOf(due[0] ?? (isReferee ? undefined : others[0]) ?? []);
  return singly ? first.slice(0, 1) : first;
}

function verbsOf({ offers }: State, band: readonly Figure[]): string {
  const theirs = offers.filter(({ actors }) => band.some(({ id }) => actors.includes(id)));
  return [...new Set(theirs.map(({ command }) => verbOf(command).toLowerCase()))].join(', ');
}

interface Props {
  state: State;
  actors: readonly string[];
  singly: boolean;
  onPick: (ids: string[]) => void;
  onSingly: (singly: boolean) => void;
}

export function Actors({ state, actors, singly, onPick, onSingly }: Props): JSX.Element | null {
  const { due, others } = bandsOnOffer(state);
  const bands = [...(singly ? due.flat().map((one) => [one]) : due), ...others];
  const choosable = [...due, ...others].flat();
  if (choosable.length <= 1 && choosable.every(({ id }) => actors.includes(id))) return null;
  const at = bands.findIndex((band) => band.some(({ id }) => actors.includes(id)));
  const arrow = (index: number): string | undefined =>
    index === at + 1 ? 'ArrowRight' : index === at - 1 ? 'ArrowLeft' : undefined;
  const side = idsOf(due.flat().filter((one) => one.side === bands[at]?.[0]?.side));
  const declaring = state.offers.some(({ command }) => command.type === 'declare');
  return (
    <div class="step" role="group" aria-label="Who acts">
      <span class="cue">Who</span>
      <div class="row tight">
        {bands.map((band, index) => (
          <Button
            key={band[0]?.id}
            class={`actor ${sideClass(state, band[0]?.side)} ${others.includes(band) ? 'idle' : ''}`}
            hotkey={arrow(index)}
            pressed={band.every(({ id }) => actors.includes(id))}
            onClick={() => onPick(idsOf(band))}
          >
            {bandName(band)} {others.includes(band) && !declaring && <small>{verbsOf(state, band)}</small>}
          </Button>
        ))}
        {due.some((band) => band.length > 1) && (
          <Button quiet hotkey="g" onClick={() => onSingly(!singly)}>
            {singly ? 'By group' : 'One by one'}
          </Button>
        )}
        {declaring && side.length > actors.length && (
          <Button quiet hotkey="=" onClick={() => onPick(side)}>
            Whole side
          </Button>
        )}
      </div>
    </div>
  );
}
