import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { DisputeView, EventView } from '../api/types.js';
import { routes } from '../routing/routes.js';
import { Button } from '../ui/index.js';
import { DisputesContext } from './disputes-context.js';

export function disputeText({ by, about, reason }: DisputeView): string {
  const who = by.role === 'referee' ? 'The referee' : (by.name ?? 'A player');
  return `${who} disputes entry ${about}${reason ? `: ${reason}` : '.'}`;
}

export function answerText({ status, answeredBy, events }: DisputeView): string {
  if (status === 'corrected') return `Corrected in entry ${answeredBy}.`;
  return events[1]?.text ?? 'The referee has yet to answer.';
}

/** A dispute and its answer as one line of the log, which links to the disputed entry. */
export function DisputeLine({ combat, dispute }: { combat: string; dispute: DisputeView }): JSX.Element {
  return (
    <li>
      <a class="entry dispute" href={routes.entry(combat, dispute.about)}>
        <span class="seq">{dispute.seq}</span>
        <span>
          <span class="sentence">{disputeText(dispute)}</span>
          <em class="sentence">{answerText(dispute)}</em>
        </span>
      </a>
    </li>
  );
}

export function DisputedTag({ seq }: { seq: number }): JSX.Element | false {
  const isDisputed = useContext(DisputesContext).all.some(({ about, status }) => about === seq && status === 'open');
  return isDisputed && <span class="tag highlight">disputed</span>;
}

/** A player's button beside a line of the log. `events` are those of the line. */
export function DisputeButton({ seq, events }: { seq: number; events: readonly EventView[] }): JSX.Element | undefined {
  const { onDispute } = useContext(DisputesContext);
  const quote = (): string => events.map(({ text }) => text).join(' ');
  return (
    onDispute && (
      <Button quiet class="dispute-button" label={`Dispute entry ${seq}`} onClick={() => onDispute(seq, quote())}>
        Dispute
      </Button>
    )
  );
}
