import type { JSX } from 'preact';
import type { Offer, Order, State } from '../api/shapes.js';
import { figureOf } from '../combat/figures.js';
import { detailOf, verbOf } from '../commands/labels.js';
import { useRuleset, useSession } from '../shell/session.js';
import { Button } from '../ui/button.js';
import type { Orders } from './orders.js';

interface Props {
  state: State;
  actors: readonly string[];
  orders: Orders;
  /** Last round's declarations. */
  repeats: readonly Order[];
  /** Opens a command as a form. */
  onDraft: (order: Order) => void;
}

/** What moves the whole table on. */
export function Moves({ state, actors, orders, repeats, onDraft }: Props): JSX.Element {
  const { isReferee } = useSession();
  const closer = useRuleset(state.ruleset)?.phases.find(({ id }) => id === state.phase)?.closedBy;
  const general = state.offers.filter((offer) => offer.actors.length === 0);
  const side = figureOf(
    state,
    actors.find((id) => state.next.includes(id)),
  )?.side;
  const take = ({ command, rolls }: Offer): void =>
    'pools' in command ? onDraft(command) : orders.give(command, rolls);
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
        <Button hotkey="u" onClick={() => orders.give({ type: 'undo' })}>
          Undo
        </Button>
      )}
    </div>
  );
}
