import type { JSX } from 'preact';
import type { Offer, Order, Replay, State } from '../api/shapes.js';
import { figureOf, namesOf } from '../combat/figures.js';
import { detailOf, verbOf } from '../commands/labels.js';
import { useRuleset, useSession } from '../shell/session.js';
import { Button } from '../ui/button.js';
import type { Orders } from './orders.js';
import { sameAsLastRound } from './repeat.js';
import { blowsToRepeat, strikeAgain } from './same-blows.js';

interface Props {
  state: State;
  actors: readonly string[];
  orders: Orders;
  /** This round and the last. */
  rounds: readonly Replay[];
  /** Opens a command as a form. */
  onDraft: (order: Order) => void;
}

/** What moves the whole table on. */
export function Moves({ state, actors, orders, rounds, onDraft }: Props): JSX.Element {
  const { isReferee } = useSession();
  const closer = useRuleset(state.ruleset)?.phases.find(({ id }) => id === state.phase)?.closedBy;
  const general = state.offers.filter((offer) => offer.actors.length === 0);
  const side = figureOf(
    state,
    actors.find((id) => state.next.includes(id)),
  )?.side;
  const take = ({ command, rolls }: Offer): void =>
    'pools' in command ? onDraft(command) : orders.give(command, rolls);
  const repeats = sameAsLastRound(state, rounds[1]);
  const blows = blowsToRepeat(state, rounds);
  const repeat = (): void =>
    orders.run(async (give) => {
      for (const order of repeats) if (!(await give(order))) return;
    });

  return (
    <div class="row tight moves">
      {general.map((offer) => {
        const { command } = offer;
        const closes = command.type === (closer ?? 'advance');
        return (
          <Button
            key={JSON.stringify(command)}
            primary={closes && (!!closer || state.next.length === 0)}
            hotkey={closes ? 'n' : undefined}
            onClick={() => take(offer)}
          >
            {verbOf(command)} <small>{detailOf(command)}</small>
          </Button>
        );
      })}
      {isReferee && closer === 'rollInitiative' && !!state.melees?.length && (
        <Button onClick={() => onDraft({ type: closer })}>With bonus dice…</Button>
      )}
      {repeats.length > 0 && (
        <Button hotkey="r" onClick={repeat}>
          Same as last round
        </Button>
      )}
      {blows.length > 0 && (
        <Button hotkey="r" onClick={() => orders.run((give) => strikeAgain(give, state, blows))}>
          Same attacks again{' '}
          <small>
            {namesOf(
              state,
              blows.map(({ actor }) => actor),
            )}
          </small>
        </Button>
      )}
      {isReferee && side !== undefined && (
        <Button hotkey="m" onClick={() => orders.give({ type: 'resolve', actors: side })}>
          Server plays <small>{side}</small>
        </Button>
      )}
      {isReferee && state.dice === 'server' && state.status === 'open' && (
        <Button hotkey="t" pressed={orders.typing} onClick={() => orders.setTyping(!orders.typing)}>
          Type the dice
        </Button>
      )}
      {isReferee && state.seq > 0 && (
        <Button hotkey="u" onClick={() => orders.undo(orders.together)}>
          Undo {orders.together > 1 && <small>all {orders.together}</small>}
        </Button>
      )}
      {isReferee && orders.together > 1 && (
        <Button quiet onClick={() => orders.undo(1)}>
          Undo only the last
        </Button>
      )}
    </div>
  );
}
