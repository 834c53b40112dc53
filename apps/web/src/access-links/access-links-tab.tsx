import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { path, queryString, requestJson } from '../api/http-client.js';
import type { LinkView } from '../api/types.js';
import { useAsyncAction } from '../api/use-async-action.js';
import { useCounter, useResource } from '../api/use-resource.js';
import { Button, Checkbox, ErrorAlert, Field, Form, formText, ListItem, Panel, SubmitRow } from '../ui/index.js';
import { displayName, formatDateTime, formatList } from '../utils/format.js';
import { QrCode } from './qr-code.js';

type NewLink = LinkView & { readonly token: string };

interface Props {
  scope: { combat: string } | { campaign: string };
  characters: readonly { id: string; name: string }[];
}

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

const linkSummary = ({ role, characters, madeAt }: LinkView, nameOf: (id: string) => string): string =>
  `${role === 'player' ? `plays ${formatList(characters.map(nameOf))}` : 'watches'} · ${formatDateTime(madeAt)}`;

function NewLinkDetails({ link }: { link: NewLink }): JSX.Element {
  const address = new URL(`#token=${link.token}`, location.href).href;
  return (
    <div class="new-link">
      <QrCode text={address} />
      <div class="stack">
        <Field label={`Link for ${link.name}`} wide>
          <input readOnly value={address} onFocus={(event) => event.currentTarget.select()} />
        </Field>
        <p class="muted">Copy it or let them scan it. It is shown only now.</p>
        {LOOPBACK.includes(location.hostname) && (
          <p class="warning">
            This address works on this machine only. For phones, start with <code>--host 0.0.0.0</code> and open this
            page by the machine's network address.
          </p>
        )}
      </div>
    </div>
  );
}

export function AccessLinksTab({ scope, characters }: Props): JSX.Element {
  const nameOf = (id: string): string => displayName(id, characters.find((one) => one.id === id)?.name);
  const [version, onChanged] = useCounter();
  const { value, error } = useResource<{ links: LinkView[] }>(`/links${queryString(scope)}`, version);
  const [newLink, setNewLink] = useState<NewLink>();
  const action = useAsyncAction();
  const create = async (data: FormData, form: HTMLFormElement): Promise<void> => {
    const ticked = data.getAll('characters');
    const grant = ticked.length > 0 ? { role: 'player', characters: ticked } : { role: 'spectator' };
    const body = { ...scope, ...grant, name: formText(data, 'name') || undefined };
    setNewLink(await requestJson<NewLink>('POST', '/links', { body }));
    form.reset();
    onChanged();
  };
  const revoke = async ({ id }: LinkView): Promise<void> => {
    await requestJson('DELETE', path`/links/${id}`);
    if (newLink?.id === id) setNewLink(undefined);
    onChanged();
  };

  return (
    <div class="columns">
      <Panel title="Make a link">
        <Form class="stack" onSubmit={(data, form) => action.run(() => create(data, form))}>
          <Field label="For whom" wide>
            <input name="name" autocomplete="off" />
          </Field>
          <fieldset>
            <legend>Who plays</legend>
            <div class="row tight">
              {characters.map(({ id }) => (
                <Checkbox key={id} name="characters" value={id}>
                  {nameOf(id)}
                </Checkbox>
              ))}
            </div>
          </fieldset>
          <p class="muted">
            A player declares and acts for the characters that you tick. With none, the link is a spectator's, who only
            watches.
          </p>
          <SubmitRow primary>Make the link</SubmitRow>
        </Form>
        <ErrorAlert error={action.error} />
        {newLink && <NewLinkDetails link={newLink} />}
      </Panel>
      <Panel title="Links given out">
        <ErrorAlert error={error} />
        {value?.links.length === 0 && <p class="muted">None yet.</p>}
        <ul>
          {value?.links.map((link) => (
            <ListItem
              key={link.id}
              name={link.name}
              details={linkSummary(link, nameOf)}
              action={
                <Button label={`Revoke the link of ${link.name}`} onClick={() => action.run(() => revoke(link))}>
                  Revoke
                </Button>
              }
            />
          ))}
        </ul>
      </Panel>
    </div>
  );
}
