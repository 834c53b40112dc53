import { subject } from '../events/common-fields.js';
import { defineEvent } from '../state/define-event.js';

export const Moved = defineEvent('Moved', {
  about: 'A combatant moves.',
  fields: { actor: subject },
  subject: 'actor',
  predicate: (_, { s }) => `move${s}`,
});

export const OtherActionTaken = defineEvent('OtherActionTaken', {
  about: 'A combatant does something for which the rules have no action.',
  fields: { actor: subject },
  subject: 'actor',
  predicate: (_, { plural }) => `${plural ? 'do' : 'does'} something else`,
});
