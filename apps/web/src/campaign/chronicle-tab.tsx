import type { JSX } from 'preact';
import { download, MEDIA_TYPES, path, request } from '../api/http-client.js';
import { useAsyncAction } from '../api/use-async-action.js';
import { useAsync } from '../api/use-resource.js';
import { Button, ErrorAlert, Field, Form, formText, Markdown } from '../ui/index.js';
import { type CampaignProps, useCampaignCommand } from './use-campaign-command.js';

export function ChronicleTab({ version, ...props }: CampaignProps & { version: number }): JSX.Element {
  const { id, name } = props.campaign;
  const { sendCommand, error: commandError } = useCampaignCommand(props);
  const saving = useAsyncAction();
  const chronicleUrl = path`/campaigns/${id}/chronicle`;
  const { value, error } = useAsync(`${version}`, async (signal) =>
    (await request('GET', chronicleUrl, { signal, headers: { accept: MEDIA_TYPES.md } })).text(),
  );
  return (
    <article class="panel stack chronicle">
      {value !== undefined && <Markdown text={value} />}
      <ErrorAlert error={error ?? saving.error} />
      <Form
        class="row"
        draft="chronicle line"
        error={commandError}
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
