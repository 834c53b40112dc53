import { useEffect, useState } from 'preact/hooks';
import { path } from '../api/http-client.js';
import { useEventListener } from '../utils/use-event-listener.js';

/** The URL of each page of the console. */
export const routes = {
  home: '#/',
  setup: (campaign?: string): string => (campaign === undefined ? '#/new' : path`#/new/${campaign}`),
  table: (id: string): string => path`#/combats/${id}`,
  replay: (id: string): string => path`#/combats/${id}/replay`,
  round: (id: string, round: number): string => path`#/combats/${id}/round/${round}`,
  entry: (id: string, seq: number): string => path`#/combats/${id}/entry/${seq}`,
  combat: (id: string, tab: string): string => path`#/combats/${id}/${tab}`,
  campaign: (id: string, tab = ''): string => path`#/campaigns/${id}/${tab}`,
  character: (id: string, character: string): string => path`#/campaigns/${id}/characters/${character}`,
  search: '#/search',
  figures: '#/figures',
};

export const navigate = (route: string): void => location.assign(route);

/** Navigates without adding to the browser's history. */
export const redirect = (route: string): void => location.replace(route);

function currentSegments(): string[] {
  try {
    return location.hash.split('/').slice(1).filter(Boolean).map(decodeURIComponent);
  } catch {
    return ['unknown'];
  }
}

export function useRoute(): string[] {
  const [segments, setSegments] = useState(currentSegments);
  const update = (): void => setSegments(currentSegments());
  useEventListener(window, 'hashchange', update);
  // The URL may have changed between the first render and the adding of the listener.
  useEffect(update, []);
  return segments;
}
