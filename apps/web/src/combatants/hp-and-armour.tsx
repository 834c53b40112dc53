import type { JSX } from 'preact';
import type { Combatant } from '../api/types.js';
import { classNames } from '../utils/class-names.js';

type Props = Pick<Combatant, 'hp' | 'maxHp' | 'ac' | 'descendingAc' | 'health'>;

export function HpAndArmour({ hp, maxHp, ac, descendingAc, health }: Props): JSX.Element {
  if (hp === undefined || maxHp === undefined) return <span class="vitals muted">{health !== 'down' && health}</span>;
  const armourClass = descendingAc ?? ac;
  const share = Math.max(0, hp) / maxHp;
  return (
    <span class="vitals">
      <span class="hp">
        <span>
          <b>{String(hp).replace('-', '−')}</b>/{maxHp}
        </span>
        <span class={classNames('bar', share <= 1 / 3 && 'low')}>
          <span style={{ width: `${share * 100}%` }} />
        </span>
      </span>
      {armourClass !== undefined && (
        <span class="armour-class" title="Armour class">
          <span class="visually-hidden">armour class </span>
          {String(armourClass).replace('-', '−')}
        </span>
      )}
    </span>
  );
}
