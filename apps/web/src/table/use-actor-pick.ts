import { useState } from 'preact/hooks';
import type { CombatState } from '../api/types.js';
import { useCounter } from '../api/use-resource.js';
import { useSession } from '../session/session-context.js';
import { defaultActors } from './actor-picker.js';

export interface ActorPick {
  readonly actors: readonly string[];
  /** Changes whenever what was picked for these actors no longer holds. */
  readonly version: string;
  readonly oneByOne: boolean;
  readonly onPick: (ids: string[]) => void;
  readonly onOneByOne: (oneByOne: boolean) => void;
  readonly reset: () => void;
}

/** Who acts: those whom the user has picked in this step, or else whoever is next. */
export function useActorPick(state: CombatState): ActorPick {
  const { isReferee } = useSession();
  const step = [state.round, state.phase, state.meleeRound, state.rotation, state.count].join();
  const [picked, setPicked] = useState<{ step: string; ids: string[] }>();
  const [resets, countReset] = useCounter();
  const [oneByOne, setOneByOne] = useState(false);
  const actors = picked?.step === step ? picked.ids : defaultActors(state, oneByOne, isReferee);
  return {
    actors,
    version: `${resets} ${step} ${actors.join()}`,
    oneByOne,
    onPick: (ids) => setPicked({ step, ids }),
    onOneByOne(value) {
      setOneByOne(value);
      setPicked(undefined);
    },
    reset() {
      setPicked(undefined);
      countReset();
    },
  };
}
