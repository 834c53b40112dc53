import type { JSX } from 'preact';
import { download, MEDIA_TYPES, path, request } from '../api/http-client.js';
import { useAsyncAction } from '../api/use-async-action.js';
import { useAsync } from '../api/use-resource.js';
import { Button, ErrorAlert, Field, Form, formText, Markdown } from '../ui/index.js';
import { type CampaignProps, useCampaignCommand } from './use-campaign-command.js';

export function ChronicleTab(props: CampaignProps): JSX.Element {
  const { id, name, seq } = props.campaign;
  const { sendCommand, error: commandError } = useCampaignCommand(props);
  const saving = useAsyncAction();
  const chronicleUrl = path`/campaigns/${id}/chronicle`;
  const { value, error } = useAsync(`${seq}`, async (signal) =>
    (await request('GET', chronicleUrl, { signal, headers: { accept: MEDIA_TYPES.md } })).text(),
  );
  return (
    <article class="panel stack chronicle">
      {value !== undefined && <Markdown text={value} />}
      <ErrorAlert error={error ?? commandError ?? saving.error} />
      <Form
        class="row"
        onSubmit={(data, form) => sendCommand({ type: 'chronicle', note: formText(data, 'note') }, () => form.reset())}
      >
        <Field label="Add a line" wide>
          <input name="note" required autocomplete="off" />
        </Field>
        <Button submit>Write it</Button>
      </Form>
      <div class="row tight">
        <Button quiet onClick={() => saving.run(() => download(chronicleUrl, name, 'md'))}>
          Save as Markdown
        </Button>
        <Button quiet onClick={() => saving.run(() => download(path`/campaigns/${id}/export`, name, 'ndjson'))}>
          Export the campaign
        </Button>
      </div>
    </article>
  );
}
