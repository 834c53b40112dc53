import type { JSX } from 'preact';
import type { Figure, State } from '../api/shapes.js';
import { detailOf } from '../commands/labels.js';
import { classes, counted, spaced } from '../ui/words.js';
import { namesOf, sideClass } from './figures.js';

interface Props {
  state: State;
  picked?: readonly string[];
  onPick?: (id: string) => void;
}

const MOST_PIPS = 12;

function Segments({ left }: { left: number }): JSX.Element {
  return (
    <span class="pips" role="img" aria-label={`${counted(left, 'segment')} left`} title="Segments left">
      {left > MOST_PIPS ? `◆ ${left}` : '◆'.repeat(left)}
    </span>
  );
}

function Marks({ state, one }: { state: State; one: Figure }): JSX.Element {
  const { declared } = one;
  const aim = declared?.targets?.length ? `→ ${namesOf(state, declared.targets)}` : '';
  const slots = Object.entries(one.slots ?? {}).map(([spell, left]) => `${spell} ×${left}`);
  return (
    <span class="marks">
      {one.status !== 'up' && <span class="tag harm">{one.status}</span>}
      {one.hidden && <span class="tag">hidden</span>}
      {one.conditions.map((name) => (
        <span key={name} class="tag harm">
          {name}
        </span>
      ))}
      {one.inHand.map((spell, at) => (
        <span key={at} class="tag magic">
          {spell} in hand
        </span>
      ))}
      {declared && one.status === 'up' && (
        <span class={classes('tag', declared.action === 'cast' ? 'magic' : 'intent')}>
          {spaced(declared.action)} {detailOf({ ...declared })} {aim}
        </span>
      )}
      {one.status === 'up' && (
        <span class="muted">{[...one.wielding, ...slots, ...(one.remarks ?? [])].join(' · ')}</span>
      )}
    </span>
  );
}

export function Vitals({ hp, maxHp, ac, health }: Pick<Figure, 'hp' | 'maxHp' | 'ac' | 'health'>): JSX.Element {
  if (hp === undefined || maxHp === undefined) return <span class="vitals muted">{health !== 'down' && health}</span>;
  const share = Math.max(0, hp) / maxHp;
  return (
    <span class="vitals">
      <span class="hp">
        <span>
          <b>{String(hp).replace('-', '−')}</b>/{maxHp}
        </span>
        <span class={classes('bar', share <= 1 / 3 && 'low')}>
          <span style={{ width: `${share * 100}%` }} />
        </span>
      </span>
      {ac !== undefined && (
        <span class="shield" title="Armour class">
          <span class="unseen">armour class </span>
          {ac}
        </span>
      )}
    </span>
  );
}

function Row({ state, one, picked, onPick }: Props & { one: Figure }): JSX.Element {
  const count = state.initiative.find(({ who }) => who === one.id)?.total;
  const isNext = state.next.includes(one.id);
  const isPicked = picked?.includes(one.id);
  const body = (
    <>
      <span class="who">
        <span class="name">{one.name}</span>
        {isNext && <span class="unseen">, is next</span>}
        {count !== undefined && (
          <span class="count" title="Initiative">
            {count}
          </span>
        )}
        {one.status === 'up' && !!one.segments && <Segments left={one.segments} />}
        <Marks state={state} one={one} />
      </span>
      <Vitals {...one} />
    </>
  );
  const look = classes('figure', one.status, isNext && 'next');
  return (
    <li>
      {onPick ? (
        <button type="button" class={look} aria-pressed={isPicked} onClick={() => onPick(one.id)}>
          {body}
        </button>
      ) : (
        <div class={look}>{body}</div>
      )}
    </li>
  );
}

export function Roster(props: Props): JSX.Element {
  const { state } = props;
  return (
    <div class="roster">
      {state.sides.map((side) => {
        const members = state.combatants.filter((one) => one.side === side);
        const count = state.initiative.find(({ who }) => who === side)?.total;
        return (
          members.length > 0 && (
            <section key={side} class={`sheet side ${sideClass(state, side)}`}>
              <div class="heading">
                <h2>{side}</h2>
                {count !== undefined && <span class="tag intent">initiative {count}</span>}
                <span class="muted">
                  {members.filter(({ status }) => status === 'up').length} of {members.length} up
                </span>
              </div>
              <ul>
                {members.map((one) => (
                  <Row key={one.id} {...props} one={one} />
                ))}
              </ul>
            </section>
          )
        );
      })}
    </div>
  );
}
