import { createContext } from 'preact';
import type { DisputeView } from '../api/types.js';

export interface Disputes {
  readonly all: readonly DisputeView[];
  /** Asks for the words of a dispute of this entry. It is absent for those who may not dispute. */
  readonly onDispute?: (seq: number, quote: string) => void;
}

export const DisputesContext = createContext<Disputes>({ all: [] });
