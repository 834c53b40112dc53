import * as z from 'zod';
import { reasonText } from '../events/common-fields.js';
import { open, optional } from '../events/fields.js';
import { defineEvent } from '../state/define-event.js';

// A dispute's events stand beside the fight. They change neither the state nor which entries are in force.

const disputedEntry = open(
  z.int().describe('The entry that is disputed. Whoever cannot see it is not shown the event.'),
);

export const DisputeRaised = defineEvent('DisputeRaised', {
  about: 'Somebody disputes an entry.',
  fields: { seq: disputedEntry, reason: optional(open(z.string())) },
  describe: ({ seq, reason }) => `Entry ${seq} is disputed${reason ? `: ${reason}` : '.'}`,
});

export const DisputeDismissed = defineEvent('DisputeDismissed', {
  about: 'The referee answers a dispute by letting its entry stand.',
  fields: {
    seq: disputedEntry,
    dispute: open(z.int().describe('The entry that raised the dispute.')),
    reason: optional(reasonText),
  },
  describe: ({ seq, reason }) => `The referee lets entry ${seq} stand${reason ? `: ${reason}` : '.'}`,
});

export const DISPUTE_EVENTS = [DisputeRaised, DisputeDismissed];
