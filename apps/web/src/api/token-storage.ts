import type { CurrentUser } from './types.js';

const TAB_KEY = 'roundkeeper.token';
const REFEREE_KEY = 'roundkeeper.referee';
const GUEST_KEY = 'roundkeeper.guest';

/** This tab's own token comes first, so a player's link opened beside the referee's replaces nothing. */
export const currentToken = (): string | null =>
  sessionStorage.getItem(TAB_KEY) ?? localStorage.getItem(REFEREE_KEY) ?? localStorage.getItem(GUEST_KEY);

export const setTabToken = (token: string): void => sessionStorage.setItem(TAB_KEY, token);

/** Reads the token of a link that ends in `#token=…`. */
export const tokenFromLink = (link: string): string | null =>
  new URLSearchParams(link.slice(link.indexOf('#') + 1).replaceAll('+', '%2B')).get('token');

/** Moves a token out of the address bar and the history, and says whether there was one. */
export function takeTokenFromUrl(): boolean {
  const token = tokenFromLink(location.hash);
  if (token === null) return false;
  setTabToken(token);
  history.replaceState(null, '', '#/');
  return true;
}

/** Stores a token that the server has accepted, for this tab and for new ones. */
export function rememberToken(token: string, role: CurrentUser['role']): void {
  setTabToken(token);
  localStorage.setItem(role === 'referee' ? REFEREE_KEY : GUEST_KEY, token);
}

/** Tells the browser's other tabs which token has signed out. */
const signOuts = new BroadcastChannel('roundkeeper.sign-out');

export const announceSignOut = (): void => signOuts.postMessage(currentToken());

/** Calls `listener` when another tab signs out with this tab's token. */
export function onSignOutElsewhere(listener: () => void): void {
  signOuts.onmessage = ({ data }) => data === currentToken() && listener();
}

export function forgetToken(): void {
  const token = currentToken();
  for (const name of [REFEREE_KEY, GUEST_KEY]) if (localStorage.getItem(name) === token) localStorage.removeItem(name);
  // The tab keeps an empty token, so that it does not fall back on another person's token in localStorage.
  setTabToken('');
}
