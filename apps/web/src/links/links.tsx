import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LinkView } from '#access';
import { call, path, query } from '../api/client.js';
import { useResource, useTask, useVersion } from '../api/resource.js';
import { Button } from '../ui/button.js';
import { Check, Field, Form, textOf } from '../ui/form.js';
import { Alert, Sheet } from '../ui/page.js';
import { dated, listed } from '../ui/words.js';
import { QrCode } from './qr-code.js';

type NewLink = LinkView & { readonly token: string };

interface Props {
  scope: { combat: string } | { campaign: string };
  characters: readonly { id: string; name: string }[];
}

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

function Handout({ link }: { link: NewLink }): JSX.Element {
  const address = new URL(`#token=${link.token}`, location.href).href;
  return (
    <div class="handout">
      <QrCode text={address} />
      <div class="stack">
        <Field label={`Link for ${link.name}`} wide>
          <input readOnly value={address} onFocus={(event) => event.currentTarget.select()} />
        </Field>
        <p class="muted">Copy it or let them scan it. It is shown only now.</p>
        {LOOPBACK.includes(location.hostname) && (
          <p class="caution">
            This address works on this machine only. For phones, start with <code>--host 0.0.0.0</code> and open this
            page by the machine's network address.
          </p>
        )}
      </div>
    </div>
  );
}

export function Links({ scope, characters }: Props): JSX.Element {
  const [version, onChanged] = useVersion();
  const { value, trouble } = useResource<{ links: LinkView[] }>(`/links${query(scope)}`, version);
  const [made, setMade] = useState<NewLink>();
  const task = useTask();
  const make = async (data: FormData, form: HTMLFormElement): Promise<void> => {
    const own = data.getAll('characters');
    const grant = own.length > 0 ? { role: 'player', characters: own } : { role: 'spectator' };
    setMade(
      await call<NewLink>('POST', '/links', { body: { ...scope, ...grant, name: textOf(data, 'name') || undefined } }),
    );
    form.reset();
    onChanged();
  };
  const revoke = async ({ id }: LinkView): Promise<void> => {
    await call('DELETE', path`/links/${id}`);
    if (made?.id === id) setMade(undefined);
    onChanged();
  };

  return (
    <div class="columns">
      <Sheet title="Make a link">
        <Form class="stack" onSubmit={(data, form) => task.run(() => make(data, form))}>
          <Field label="For whom" wide>
            <input name="name" autocomplete="off" />
          </Field>
          <fieldset>
            <legend>Who plays</legend>
            <div class="row tight">
              {characters.map(({ id, name }) => (
                <Check key={id} name="characters" value={id}>
                  {name}
                </Check>
              ))}
            </div>
          </fieldset>
          <p class="muted">
            A player declares and acts for the characters that you tick. With none, the link is a spectator's, who only
            watches.
          </p>
          <div>
            <Button primary submit>
              Make the link
            </Button>
          </div>
        </Form>
        <Alert trouble={task.trouble} />
        {made && <Handout link={made} />}
      </Sheet>
      <Sheet title="Links given out">
        <Alert trouble={trouble} />
        {value?.links.length === 0 && <p class="muted">None yet.</p>}
        <ul>
          {value?.links.map((link) => (
            <li key={link.id} class="item">
              <span class="who">
                <span class="name">{link.name}</span>
                <span class="marks muted">
                  {link.role === 'player' ? `plays ${listed(link.characters)}` : 'watches'} · {dated(link.madeAt)}
                </span>
              </span>
              <Button label={`Revoke the link of ${link.name}`} onClick={() => task.run(() => revoke(link))}>
                Revoke
              </Button>
            </li>
          ))}
        </ul>
      </Sheet>
    </div>
  );
}
