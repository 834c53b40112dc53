import { openEmmett } from '../peers/emmett.js';
import { giveEach, longFight, scriptOf, stage } from '../support/fight.js';
import { interleave, newFolder, perSecond, row } from '../support/measuring.js';
import { openFolder, Services } from '../support/product.js';

const COMMANDS = 50;
/** The faster side plays on more combats, so that its figure is not from a moment. */
const OUR_COMBATS = 20;

export default async function inProcess() {
  const fight = longFight();
  const opening = scriptOf(fight, { events: 1000 });
  const commands = scriptOf(fight, { entries: opening.length + COMMANDS }).slice(opening.length);
  const keeper = new Services(openFolder(newFolder()));
  const emmett = await openEmmett(newFolder(), fight);
  const { ours, theirs } = await interleave(
    {
      async ours() {
        const ids = await Promise.all(Array.from({ length: OUR_COMBATS }, () => stage(keeper, fight, opening)));
        return perSecond(OUR_COMBATS * COMMANDS, async () => {
          for (const id of ids) await giveEach(keeper, id, commands);
        });
      },
      async theirs() {
        const give = await emmett.stage(opening);
        return perSecond(COMMANDS, async () => {
          for (const command of commands) await give(command);
        });
      },
    },
    { repeats: 7, warmUps: 3 },
  );
  await Promise.all([keeper.close(), emmett.close()]);
  return [row('Commands in process, at 1,000 events : Emmett', '/s', ours, theirs, { least: 30 })];
}
