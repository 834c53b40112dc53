import { folderWithLog, SIZES } from '../support/data-folders.js';
import { interleave, row } from '../support/measuring.js';
import { roundkeeper } from '../support/processes.js';

export default async function rebuild() {
  const folders = { large: await folderWithLog(SIZES.large), small: await folderWithLog(SIZES.small) };
  const seconds = { large: [], small: [] };
  const peakOf = (size) => async () => {
    const start = performance.now();
    const peak = await roundkeeper('rebuild', '--data', folders[size]).ended;
    seconds[size].push((performance.now() - start) / 1000);
    return peak;
  };
  const { large, small } = await interleave(
    { large: peakOf('large'), small: peakOf('small') },
    { repeats: 2, warmUps: 0 },
  );
  return [
    row('Peak memory of rebuild with 10,000 combats : a tenth', 'MB', large, small, { most: 1.5 }),
    row('Its time : a tenth', 's', seconds.large, seconds.small),
  ];
}
