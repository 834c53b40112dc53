import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { MEDIA_TYPES, requestJson } from '../api/http-client.js';
import { useAsyncAction } from '../api/use-async-action.js';
import { navigate } from '../routing/routes.js';
import { Button } from './button.js';
import { ErrorAlert } from './error-alert.js';

interface Props {
  label: string;
  /** The API path to which the file is posted. */
  url: string;
  /** Gives the page to open for the imported fight or campaign. */
  routeFor: (id: string) => string;
}

/** Uploads an exported fight or campaign, and opens it. */
export function ImportButton({ label, url, routeFor }: Props): JSX.Element {
  const fileInput = useRef<HTMLInputElement>(null);
  const { busy, run, error } = useAsyncAction();
  const upload = (input: HTMLInputElement): void => {
    const [body] = input.files ?? [];
    const headers = { 'content-type': MEDIA_TYPES.ndjson };
    const importAndOpen = async (): Promise<void> => {
      const { id } = await requestJson<{ id: string }>('POST', url, { body, headers });
      navigate(routeFor(id));
    };
    if (body) run(importAndOpen);
    // The input is cleared so that choosing the same file again, after fixing it, fires another change.
    input.value = '';
  };
  return (
    <div class="stack" aria-busy={busy}>
      <div>
        <Button quiet disabled={busy} onClick={() => fileInput.current?.click()}>
          {label}
        </Button>
      </div>
      <input ref={fileInput} type="file" hidden onChange={(event) => upload(event.currentTarget)} />
      <ErrorAlert error={error} />
    </div>
  );
}
