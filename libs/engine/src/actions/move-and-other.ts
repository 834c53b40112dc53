import { defineEvent } from '../state/evolve.js';

export const Moved = defineEvent<{ actor: string }>('Moved', { describe: ({ actor }) => `${actor} moves.` });

export const OtherActionTaken = defineEvent<{ actor: string }>('OtherActionTaken', {
  describe: ({ actor }) => `${actor} does something else.`,
});
