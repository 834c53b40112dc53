import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { call } from '../api/client.js';
import { useTask } from '../api/resource.js';
import { go } from '../shell/routes.js';
import { Button } from '../ui/button.js';
import { Alert } from '../ui/page.js';

interface Props {
  label: string;
  /** The route that takes the file. */
  to: string;
  /** The page of what was imported. */
  pageOf: (id: string) => string;
}

/** Takes in an exported log, and opens it. */
export function Import({ label, to, pageOf }: Props): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const { busy, run, trouble } = useTask();
  const take = (input: HTMLInputElement): void => {
    const [body] = input.files ?? [];
    const headers = { 'content-type': 'application/x-ndjson' };
    if (body) run(async () => go(pageOf((await call<{ id: string }>('POST', to, { body, headers })).id)));
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = '';
  };
  return (
    <div class="stack" aria-busy={busy}>
      <div>
        <Button quiet disabled={busy} onClick={() => chooser.current?.click()}>
          {label}
        </Button>
      </div>
      <input ref={chooser} type="file" hidden onChange={(event) => take(event.currentTarget)} />
      <Alert trouble={trouble} />
    </div>
  );
}
