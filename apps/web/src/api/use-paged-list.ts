import { useState } from 'preact/hooks';
import { getJson, queryString } from './http-client.js';
import { type Resource, useAsync } from './use-resource.js';

export interface PagedList<P> extends Resource<P[]> {
  /** Loads one more page. It is absent once the last page is loaded. */
  readonly loadMore?: () => void;
}

/** Loads the first page of a list, and one more for each call of `loadMore`. */
export function usePagedList<P extends { cursor: string | null }>(
  url: string | undefined,
  params: Parameters<typeof queryString>[0] = {},
  version = 0,
): PagedList<P> {
  const firstUrl = url && url + queryString(params);
  const [requested, setRequested] = useState({ firstUrl, pages: 1 });
  const pageCount = requested.firstUrl === firstUrl ? requested.pages : 1;
  const resource = useAsync(firstUrl && `${version} ${pageCount} ${firstUrl}`, async (signal) => {
    const pages: P[] = [];
    while (pages.length < pageCount && pages.at(-1)?.cursor !== null)
      pages.push(await getJson<P>(url + queryString({ ...params, cursor: pages.at(-1)?.cursor ?? undefined }), signal));
    return pages;
  });
  return {
    ...resource,
    loadMore: resource.value?.at(-1)?.cursor ? () => setRequested({ firstUrl, pages: pageCount + 1 }) : undefined,
  };
}
