import { setTimeout as sleep } from 'node:timers/promises';

try {
  const { default: measure } = await import(`../cases/${process.argv[2]}.js`);
  process.send(await measure(), () => process.exit());
} catch (error) {
  console.error(error);
  // If a server died, that is the cause, and it is reported a moment later.
  await sleep(1000);
  process.exit(1);
}
