import type { JSX } from 'preact';
import { download, path, request } from '../api/client.js';
import { useLoaded, useTask } from '../api/resource.js';
import { Button } from '../ui/button.js';
import { Field, Form, textOf } from '../ui/form.js';
import { Blocks } from '../ui/markdown.js';
import { Alert } from '../ui/page.js';
import { type Keeping, useBooking } from './keeping.js';

export function Chronicle(keeping: Keeping): JSX.Element {
  const { id, name, seq } = keeping.campaign;
  const { book, trouble: refused } = useBooking(keeping);
  const saving = useTask();
  const { value, trouble } = useLoaded(`${seq}`, async (signal) =>
    (await request('GET', path`/campaigns/${id}/chronicle`, { signal, headers: { accept: 'text/markdown' } })).text(),
  );
  const save = (part: string, ending: string, type: string): void =>
    saving.run(() => download(path`/campaigns/${id}/${part}`, `${name}.${ending}`, type));
  return (
    <article class="sheet stack chronicle">
      {value !== undefined && <Blocks text={value} />}
      <Alert trouble={trouble ?? refused ?? saving.trouble} />
      <Form
        class="row"
        onSubmit={(data, form) => book({ type: 'chronicle', note: textOf(data, 'note') }, () => form.reset())}
      >
        <Field label="Add a line" wide>
          <input name="note" required autocomplete="off" />
        </Field>
        <Button submit>Write it</Button>
      </Form>
      <div class="row tight">
        <Button quiet onClick={() => save('chronicle', 'md', 'text/markdown')}>
          Save as Markdown
        </Button>
        <Button quiet onClick={() => save('export', 'ndjson', 'application/x-ndjson')}>
          Export the campaign
        </Button>
      </div>
    </article>
  );
}
