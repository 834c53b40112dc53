import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext, useRef, useState } from 'preact/hooks';
import { discardDrafts, readDraft, writeDraft } from './draft-storage.js';

const ScopeContext = createContext('');

/** The key under which a draft, or an inner scope, of this name is stored. */
export const useDraftKey = (name: string): string => `${useContext(ScopeContext)}/${encodeURIComponent(name)}`;

/** Keeps the drafts within it apart from those of the same name elsewhere, such as on another side or in another fight. */
export function DraftScope({ name, children }: { name: string; children: ComponentChildren }): JSX.Element {
  const scope = useDraftKey(name);
  return (
    <ScopeContext.Provider key={scope} value={scope}>
      {children}
    </ScopeContext.Provider>
  );
}

/** Gives a function that discards the drafts of the scope with this name, or else of the enclosing scope. */
export function useDiscardDrafts(): (name?: string) => void {
  const scope = useContext(ScopeContext);
  return (name) => discardDrafts(name === undefined ? scope : `${scope}/${encodeURIComponent(name)}`);
}

export type SetDraft<T> = (next: T | ((current: T) => T)) => void;

/** Works as `useState` does, but the value outlasts a reload and Back. It must be JSON. */
export function useDraft<T>(name: string, initial: T): [T, SetDraft<T>] {
  const key = useDraftKey(name);
  const [value, setValue] = useState(() => readDraft<T>(key) ?? initial);
  const latest = useRef(value);
  const set: SetDraft<T> = (next) => {
    latest.current = typeof next === 'function' ? (next as (current: T) => T)(latest.current) : next;
    writeDraft(key, latest.current);
    setValue(latest.current);
  };
  return [value, set];
}
