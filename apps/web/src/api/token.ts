import type { Me } from './shapes.js';

const TAB = 'roundkeeper.token';
const REFEREE = 'roundkeeper.referee';
const GUEST = 'roundkeeper.guest';

/** This tab's own token comes first, so a player's link opened beside the referee's replaces nothing. */
export const currentToken = (): string | null =>
  sessionStorage.getItem(TAB) ?? localStorage.getItem(REFEREE) ?? localStorage.getItem(GUEST);

export const holdToken = (token: string): void => sessionStorage.setItem(TAB, token);

/** Reads `…#token=…`, as a link has it. */
export const tokenIn = (link: string): string | null =>
  new URLSearchParams(link.slice(link.indexOf('#') + 1).replaceAll('+', '%2B')).get('token');

/** Moves a token out of the address bar and the history, and says whether there was one. */
export function takeTokenFromAddress(): boolean {
  const token = tokenIn(location.hash);
  if (token === null) return false;
  holdToken(token);
  history.replaceState(null, '', '#/');
  return true;
}

/** Keeps a token that the server knows, for this tab and for new ones. */
export function rememberToken(token: string, role: Me['role']): void {
  holdToken(token);
  localStorage.setItem(role === 'referee' ? REFEREE : GUEST, token);
}

export function forgetToken(): void {
  const token = currentToken();
  for (const name of [REFEREE, GUEST]) if (localStorage.getItem(name) === token) localStorage.removeItem(name);
  // An empty token, not none: this tab must not fall back on somebody else's.
  holdToken('');
}
