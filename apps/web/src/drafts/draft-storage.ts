/** A draft is what a user has typed and not yet sent. It lives in the tab's storage, so it outlasts a reload and Back. */
const PREFIX = 'roundkeeper.draft';

export function readDraft<T>(key: string): T | undefined {
  const stored = sessionStorage.getItem(PREFIX + key);
  return stored === null ? undefined : (JSON.parse(stored) as T);
}

export function writeDraft(key: string, value: unknown): void {
  sessionStorage.removeItem(PREFIX + key);
  try {
    if (value !== undefined) sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // A draft that is too large for the storage still stands on the page.
  }
}

/** Discards the drafts of one scope, or all drafts. */
export function discardDrafts(scope = ''): void {
  for (const key of Object.keys(sessionStorage))
    if (key.startsWith(`${PREFIX}${scope}/`)) sessionStorage.removeItem(key);
}
