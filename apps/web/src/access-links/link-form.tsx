import { sortBy } from 'es-toolkit';
import type { JSX } from 'preact';
import { postOnce } from '../api/http-client.js';
import type { LinkView } from '../api/types.js';
import { useAsyncAction } from '../api/use-async-action.js';
import { Checkbox, Field, Form, formText, selectOptions, SubmitRow } from '../ui/index.js';
import { displayName } from '../utils/format.js';

export type NewLink = LinkView & { readonly token: string };

/** Someone whom a link's holder may play: a combatant, or a character of a campaign, which has no side. */
export interface Playable {
  readonly id: string;
  readonly name: string;
  readonly side?: string;
  readonly group?: string;
  readonly class?: string;
  readonly character?: string;
}

export interface LinkProps {
  scope: { combat: string } | { campaign: string };
  characters: readonly Playable[];
}

const PARTY_NAMES = /party|hero|player|adventurer|\bpcs?\b/i;

/** A fight does not say which side the players are on, so the likeliest comes first. */
function sidesOf(characters: readonly Playable[]): [string | undefined, Playable[]][] {
  return sortBy(
    [...Map.groupBy(characters, ({ side }) => side)],
    [
      ([, members]) => !members.some(({ character }) => character),
      ([side = '']) => !PARTY_NAMES.test(side),
      ([, members]) => !members.some((member) => member.class),
      ([, members]) => members.some(({ group }) => group),
    ],
  );
}

function Members({ label, members }: { label: string; members: readonly Playable[] }): JSX.Element {
  return (
    <Field group label={label} paths={['characters']}>
      <div class="row tight">
        {members.map(({ id, name }) => (
          <Checkbox key={id} name="characters" value={id}>
            {displayName(id, name)}
          </Checkbox>
        ))}
      </div>
    </Field>
  );
}

export function LinkForm({ scope, characters, onMade }: LinkProps & { onMade: (link: NewLink) => void }): JSX.Element {
  const { run, error } = useAsyncAction();
  const sides = sidesOf(characters);
  const [[, party] = [undefined, []], ...others] = sides;
  const create = async (data: FormData, form: HTMLFormElement): Promise<void> => {
    const ticked = data.getAll('characters');
    const side = formText(data, 'side') || undefined;
    const grant = ticked.length > 0 ? { role: 'player', characters: ticked } : { role: 'spectator', side };
    onMade(await postOnce<NewLink>('/links', { ...scope, ...grant, name: formText(data, 'name') || undefined }));
    form.reset();
  };
  return (
    <Form class="stack link-form" draft="link" error={error} onSubmit={(data, form) => run(() => create(data, form))}>
      <Field label="For whom" wide>
        <input name="name" autocomplete="off" />
      </Field>
      <Members label="Who plays" members={party} />
      {others.length > 0 && (
        <details>
          <summary>Other sides</summary>
          {others.map(([side = '', members]) => (
            <Members key={side} label={displayName(side)} members={members} />
          ))}
        </details>
      )}
      <p class="muted">
        A player declares and acts for the characters that you tick. With none, the link is a spectator's, who only
        watches.
      </p>
      <div class="spectator-side">
        <Field label="A spectator sees the numbers of">
          {'combat' in scope ? (
            <select name="side">
              <option value="">no side</option>
              {selectOptions(sides.map(([side = '']) => [side, displayName(side)]))}
            </select>
          ) : (
            <input name="side" autocomplete="off" placeholder="a side, such as party" />
          )}
        </Field>
      </div>
      <SubmitRow primary>Make the link</SubmitRow>
    </Form>
  );
}
