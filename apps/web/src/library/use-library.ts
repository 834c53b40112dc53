import type { Library } from '../api/types.js';
import { useResource } from '../api/use-resource.js';

const EMPTY: Library = { spells: [], conditions: [], weapons: [] };

/** The common spells, conditions and things to throw. The lists are empty until they have loaded. */
export const useLibrary = (): Library => useResource<Library>('/library').value ?? EMPTY;
