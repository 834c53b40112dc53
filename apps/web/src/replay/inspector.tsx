import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { path, send } from '../api/client.js';
import { useResource, useTask } from '../api/resource.js';
import type { Answer, Explanation, Replay, State } from '../api/shapes.js';
import { go, links } from '../shell/routes.js';
import { useSession } from '../shell/session.js';
import { Button } from '../ui/button.js';
import { Alert } from '../ui/page.js';
import { Correcting } from './correcting.js';
import { Why } from './explanation.js';

interface Props {
  replay: Replay;
  seq: number;
  then: State;
  accept: (state: State) => void;
}

/** One entry under the glass. */
export function Inspector({ replay, seq, then, accept }: Props): JSX.Element {
  const { isReferee } = useSession();
  const {
    value: entry,
    trouble,
    stale,
  } = useResource<Explanation>(path`/combats/${replay.id}/explain/${seq}`, replay.after.seq);
  const [correcting, setCorrecting] = useState<{ roll?: string }>();
  const inPlay = replay.entries.some((one) => one.seq === seq);
  const forking = useTask();
  const sheet = useRef<HTMLElement>(null);
  const fork = async (): Promise<void> =>
    go(links.table((await send<Answer>(path`/combats/${replay.id}/forks`, { seq })).id));
  useEffect(() => {
    if (!document.activeElement?.matches('input'))
      sheet.current?.querySelector('h2')?.scrollIntoView({ block: 'nearest' });
  }, [seq]);

  return (
    <section ref={sheet} class="sheet stack inspector" aria-label="Explanation" aria-busy={stale}>
      <div class="heading">
        <h2>Entry {seq}</h2>
        {isReferee && (
          <div class="row tight">
            <Button primary hotkey="c" disabled={stale || !entry?.inForce} onClick={() => setCorrecting({})}>
              Correct this
            </Button>
            <Button hotkey="w" disabled={!entry} onClick={() => forking.run(fork)}>
              What if…
            </Button>
          </div>
        )}
      </div>
      <Alert trouble={trouble ?? forking.trouble} />
      {entry && (
        <Why
          combat={replay.id}
          entry={entry}
          onChange={
            isReferee && seq > 0 && entry.inForce && !stale && inPlay ? (roll) => setCorrecting({ roll }) : undefined
          }
        />
      )}
      {entry && correcting && (
        <Correcting
          replay={replay}
          entry={entry}
          then={then}
          roll={correcting.roll}
          onClose={() => setCorrecting(undefined)}
          onApplied={(state) => (setCorrecting(undefined), accept(state))}
        />
      )}
    </section>
  );
}
