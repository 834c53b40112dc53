// Preloaded into each measured process, to print its peak memory. The system's own figure would include the parent's.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  let peak = 0;
  const sample = () => (peak = Math.max(peak, process.memoryUsage.rss()));
  setInterval(sample, 50).unref();
  process.on('exit', () => console.error(`peak ${sample()}`));
  process.on('disconnect', () => process.exit(1));
  process.channel.unref();
}
