import type { Figure, State } from '../api/shapes.js';
import { grouped, listed } from '../ui/words.js';

const SIDE_COLOURS = 6;

export const sideClass = ({ sides }: Pick<State, 'sides'>, side: string | undefined): string =>
  `side-${Math.max(0, sides.indexOf(side ?? '')) % SIDE_COLOURS}`;

export const figureOf = (state: State, id: string | undefined): Figure | undefined =>
  state.combatants.find((one) => one.id === id);

export const figuresOf = (state: State, ids: readonly string[]): Figure[] =>
  ids.flatMap((id) => figureOf(state, id) ?? []);

export const nameOf = (state: State, id: string): string => figureOf(state, id)?.name ?? id;

/** Its group. Those pasted with hit points of their own, as `kobold-1` and `kobold-2`, have none but belong together. */
const kinOf = ({ id, group }: Figure): string => group ?? id.replace(/-\d+$/, '');

/** These combatants, with the members of a group together. */
export const bandsOf = (figures: readonly Figure[]): Figure[][] => [
  ...grouped(figures, (one) => JSON.stringify([one.side, kinOf(one)])).values(),
];

export const bandName = ([first, ...others]: readonly Figure[]): string =>
  !first ? '' : others.length === 0 ? first.name : `${kinOf(first)} ×${others.length + 1}`;

export const namesOf = (state: State, ids: readonly string[]): string =>
  listed(bandsOf(figuresOf(state, ids)).map(bandName));

/** The letters that no command has taken. */
const LETTERS = 'abcdefhijkloqsvwxyz';

/** A combatant keeps its key for the whole fight. With too few letters for that, they go to the first on show. */
export const keyOf = ({ combatants }: State, shown: readonly Figure[], id: string): string | undefined =>
  LETTERS[(combatants.length <= LETTERS.length ? combatants : shown).findIndex((one) => one.id === id)];

export const healthOf = ({ hp, health }: Figure): string => (hp === undefined ? (health ?? '') : `${hp} hp`);
