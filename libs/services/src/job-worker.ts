import { openStore } from '#event-store';
import { Problem } from '#input';
import { packError } from './background/errors-across-threads.js';
import type { JobMessage, JobReply } from './background/job-thread.js';
import { type JobArguments, type JobName, runJob } from './background/jobs.js';
import { Services } from './services.js';

let services: Services | undefined;

/** The entry point of a `JobThread`. */
export async function handleJob({ location, name, given, cancel }: JobMessage): Promise<JobReply> {
  const cancelled = new AbortController();
  // A port hears that it was closed only while it listens for messages.
  cancel.on('message', () => undefined).on('close', () => cancelled.abort(new Problem(400, 'The job was cancelled.')));
  try {
    if (!services) {
      const store = await openStore(location);
      if (services) await store.close();
      services ??= new Services(store);
    }
    return { result: await runJob({ ...services, signal: cancelled.signal }, name, given as JobArguments<JobName>) };
  } catch (error) {
    return { error: packError(error) };
  }
}
