import type { StreamErrors } from '#event-store';
import { Problem } from '#input';

/** The usual errors of a kind of stream. `subject` names one stream in a sentence, as in "the links of combat x". */
export const streamErrors = (subject: (id: string) => string): StreamErrors => ({
  damaged: (id, seq) => new Problem(409, `Entry ${seq} of ${subject(id)} is damaged. Restore the store from a backup.`),
  damagedInStore: (message) => new Problem(409, message),
  newerFormat: (id, seq) =>
    new Problem(409, `Entry ${seq} of ${subject(id)} was written by a newer Roundkeeper. Upgrade this one to open it.`),
  tooManyConflicts: (id) =>
    new Problem(409, `Other writers kept getting to ${subject(id)} first. Send the request again.`),
});

/** Gives undefined for a stream that is damaged or too new. A store that is away is still an error. */
export function ignoreUnreadable(error: unknown): undefined {
  if (!(error instanceof Problem)) throw error;
}
