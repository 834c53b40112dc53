import { compact } from 'es-toolkit';
import type { JSX } from 'preact';
import type { Combatant } from '../api/types.js';
import { formatSigned, pluralize } from '../utils/format.js';

/** The marks tell a boon from a bane for those who cannot tell the colours apart. */
const TONE_MARKS = { boon: '▲', bane: '▼', neutral: '◆' };

export const ToneMark = ({ tone }: { tone: keyof typeof TONE_MARKS }): JSX.Element => (
  <span class={`tone-mark ${tone}`} role="img" aria-label={tone}>
    {TONE_MARKS[tone]}
  </span>
);

const BONUSES = [
  ['attackBonus', 'hit'],
  ['damageBonus', 'damage'],
  ['acBonus', 'armour'],
  ['saveBonus', 'saves'],
  ['moraleBonus', 'morale'],
] as const;

const describeTraits = (effect: NonNullable<Combatant['effects']>[number]): string =>
  compact([
    effect.helpless && 'cannot act',
    ...BONUSES.map(([field, to]) => effect[field] && `${formatSigned(effect[field])} to ${to}`),
    effect.ongoingDamage && `${effect.ongoingDamage} damage a round`,
    effect.ongoingHeal && `${effect.ongoingHeal} healing a round`,
  ]).join(', ');

/** A combatant's conditions with the rounds that they have left. Their numbers are a tooltip, unless `inFull`. */
export function ConditionTags({ combatant, inFull }: { combatant: Combatant; inFull?: boolean }): JSX.Element {
  return (
    <>
      {combatant.effects?.map((effect) => {
        const { name, tone, roundsLeft } = effect;
        const traits = describeTraits(effect);
        return (
          <span key={name} class={`tag ${tone}`} title={traits}>
            <ToneMark tone={tone} /> {name}
            {inFull && traits && ` (${traits})`}
            {roundsLeft !== undefined && ` · ${pluralize(roundsLeft, 'round')}`}
          </span>
        );
      })}
    </>
  );
}
