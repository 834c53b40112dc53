import type { JSX } from 'preact';
import { download, path, query } from '../api/client.js';
import { useResource, useTask } from '../api/resource.js';
import type { Replay, State } from '../api/shapes.js';
import { Roster } from '../combat/roster.js';
import { links, slide } from '../shell/routes.js';
import { useSession } from '../shell/session.js';
import { Button } from '../ui/button.js';
import { Alert } from '../ui/page.js';
import { useSettled } from '../ui/settled.js';
import { HpChart } from './hp-chart.js';
import { Inspector } from './inspector.js';
import { RoundStory } from './round-story.js';
import { Seal } from './seal.js';

interface Props {
  state: State;
  accept: (state: State) => void;
  round?: number;
  entry?: number;
}

const NEAR = 6;

/** The first, the last and those near. */
const roundsAround = (round: number, last: number): number[] =>
  Array.from({ length: last }, (_, nth) => nth + 1).filter(
    (one) => one === 1 || one === last || Math.abs(one - round) <= NEAR,
  );

function Downloads({ state }: { state: State }): JSX.Element {
  const { run, trouble } = useTask();
  const { isReferee } = useSession();
  const save = (part: string, ending: string, type: string): void =>
    run(() => download(path`/combats/${state.id}/${part}`, `${state.name}.${ending}`, type));
  return (
    <div class="row tight">
      <Button quiet onClick={() => save('replay', 'md', 'text/markdown')}>
        Save as Markdown
      </Button>
      {isReferee && (
        <Button quiet onClick={() => save('export', 'ndjson', 'application/x-ndjson')}>
          Export the log
        </Button>
      )}
      <Alert trouble={trouble} />
    </div>
  );
}

function Scrubbed({ state, accept, replay, entry: seq, ...place }: Props & { replay: Replay }): JSX.Element {
  const { id, entries, corrections, after } = replay;
  const found = entries.findIndex((one) => one.seq === seq);
  const corrected = corrections.find((one) => one.seq === seq || one.about.some((other) => other === seq));
  const round = place.round ?? entries[found]?.round ?? corrected?.round ?? 1;
  const at =
    found >= 0
      ? found
      : Math.max(
          0,
          entries.findLastIndex((one) => one.round < round),
        );
  const moment = query(found >= 0 ? { after: seq } : { round });
  const then = useResource<State>(path`/combats/${id}` + moment, after.seq);
  const scrub = (to: number): void => slide(links.entry(id, entries[to]?.seq ?? 0));

  return (
    <div class="stack">
      <section class="sheet stack" aria-label="The whole fight">
        <HpChart replay={replay} at={at} onScrub={scrub} />
        <div class="row spaced">
          <div class="row tight">
            <Button hotkey="ArrowLeft" disabled={at === 0} onClick={() => scrub(at - 1)}>
              Earlier
            </Button>
            <Button hotkey="ArrowRight" disabled={at === entries.length - 1} onClick={() => scrub(at + 1)}>
              Later
            </Button>
            <nav class="rounds" aria-label="Rounds">
              <span class="cue">Round</span>
              {roundsAround(round, after.round).map((one) => (
                <a
                  key={one}
                  href={links.round(id, one)}
                  aria-label={`Round ${one}`}
                  aria-current={one === round ? 'true' : undefined}
                  aria-keyshortcuts={one === round - 1 ? '[' : one === round + 1 ? ']' : undefined}
                >
                  {one}
                </a>
              ))}
            </nav>
          </div>
          <Seal state={state} />
        </div>
      </section>
      <Alert trouble={then.trouble} />
      <div class="columns dispute">
        <div class="stack">
          <RoundStory replay={replay} round={round} seq={seq} />
          <Downloads state={state} />
        </div>
        <div class="stack">
          {seq === undefined ? (
            <p class="muted">Pick any line to see why it came out so.</p>
          ) : (
            <Inspector replay={replay} seq={seq} then={then.value ?? state} accept={accept} />
          )}
          <h2 class="cue">{found >= 0 ? `After entry ${seq}` : `As round ${round} opened`}</h2>
          {then.value && <Roster state={then.value} />}
        </div>
      </div>
    </div>
  );
}

const LONGEST_WAIT_MS = 5000;

/**
 * The fight as it now stands in the log, to be scrubbed, explained and corrected. It is read and verified whole,
 * so the longer it is, the longer a lull it waits for before taking in what others have entered.
 */
export function Dispute({ state, accept, ...place }: Props): JSX.Element {
  const [seq, setSeq] = useSettled(state.seq, Math.min(state.seq, LONGEST_WAIT_MS));
  const { value: replay, trouble, stale } = useResource<Replay>(path`/combats/${state.id}/replay`, seq);
  const corrected = (next: State): void => (accept(next), setSeq(next.seq));
  return (
    <div aria-busy={stale}>
      {replay && <Scrubbed {...place} state={replay.after} accept={corrected} replay={replay} />}
      {!replay && stale && <p class="muted">Reading the log…</p>}
      <Alert trouble={trouble} />
    </div>
  );
}
