import { useState } from 'preact/hooks';
import { get, query } from './client.js';
import { type Resource, useLoaded } from './resource.js';

export interface Pages<P> extends Resource<P[]> {
  /** Absent on the last page. */
  readonly more?: () => void;
}

/** A paged list, as far as the reader has asked for it. */
export function usePages<P extends { cursor: string | null }>(
  to: string | undefined,
  fields: Parameters<typeof query>[0] = {},
  version = 0,
): Pages<P> {
  const first = to && to + query(fields);
  const [depth, setDepth] = useState({ first, pages: 1 });
  const wanted = depth.first === first ? depth.pages : 1;
  const resource = useLoaded(first && `${version} ${wanted} ${first}`, async (signal) => {
    const pages: P[] = [];
    while (pages.length < wanted && pages.at(-1)?.cursor !== null)
      pages.push(await get<P>(to + query({ ...fields, cursor: pages.at(-1)?.cursor ?? undefined }), signal));
    return pages;
  });
  return {
    ...resource,
    more: resource.value?.at(-1)?.cursor ? () => setDepth({ first, pages: wanted + 1 }) : undefined,
  };
}
