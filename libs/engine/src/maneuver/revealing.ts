import {
  type Action,
  closeStep,
  type CommandOf,
  defineEvent,
  firmObjection,
  objection,
  type Objection,
  raised,
  rule,
  whatIsAwaited,
} from '../combat/index.js';
import { disruptThoseHurtEarly } from './disruption.js';
import type { Figure, Maneuver } from './marks.js';

export const M1 = rule(
  'M1',
  '**All declare at once.** † A declaration is hidden from other sides, and can be replaced, until `reveal` ' +
    'closes the phase; then it binds, though a shot or spell may pick a new target. No declaration means `hold`.',
);

export const DeclarationsRevealed = defineEvent<object, Maneuver>('DeclarationsRevealed', {
  describe: () => 'The declarations are revealed, and now bind.',
});

/** Why its declaration keeps it from this deed. */
export function boundTo({ id, declared }: Figure, deed: string): Objection {
  const what = declared ? `${id} declared ${declared.action}` : `${id} declared nothing, so it holds`;
  return objection(M1, `${what}, and cannot ${deed}`, 'It may declare that when the next round opens.');
}

export const reveal: Action<Maneuver, CommandOf<'reveal'>> = {
  type: 'reveal',
  objections: (combat) =>
    raised(
      combat.step.phase !== 'declare' &&
        firmObjection(M1, "This round's declarations have been revealed", whatIsAwaited(combat)),
    ),
  choices: () => [{ type: 'reveal' }],
  execute(play) {
    play.emit(DeclarationsRevealed, M1, {});
    disruptThoseHurtEarly(play);
    closeStep(play);
  },
};
