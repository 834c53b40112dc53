import { useEffect, useState } from 'preact/hooks';
import { path } from '../api/client.js';

/** Every address of the page. */
export const links = {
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

export const go = (link: string): void => location.assign(link);

/** Moves without adding to the history, as scrubbing does. */
export const slide = (link: string): void => location.replace(link);

function partsOfAddress(): string[] {
  try {
    return location.hash.split('/').slice(1).filter(Boolean).map(decodeURIComponent);
  } catch {
    return ['unknown'];
  }
}

export function useRoute(): string[] {
  const [parts, setParts] = useState(partsOfAddress);
  useEffect(() => {
    const read = (): void => setParts(partsOfAddress());
    read();
    addEventListener('hashchange', read);
    return () => removeEventListener('hashchange', read);
  }, []);
  return parts;
}

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title === undefined ? 'Roundkeeper' : `${title} · Roundkeeper`;
  }, [title]);
}
