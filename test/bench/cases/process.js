import { openEmmett } from '../peers/emmett.js';
import { recordEach, longFight, scriptOf, storeFight } from '../support/fight.js';
import { interleave, newFolder, perSecond, row } from '../support/measuring.js';
import { openFolder, Services } from '../support/built-libraries.js';

const COMMANDS = 50;
/** The faster side plays on more combats, so that its figure is not from a moment. */
const OUR_COMBATS = 20;

export default async function inProcess() {
  const fight = longFight();
  const opening = scriptOf(fight, { events: 1000 });
  const commands = scriptOf(fight, { entries: opening.length + COMMANDS }).slice(opening.length);
  const services = new Services(openFolder(newFolder()));
  const emmett = await openEmmett(newFolder(), fight);
  const { ours, theirs } = await interleave(
    {
      async ours() {
        const ids = await Promise.all(Array.from({ length: OUR_COMBATS }, () => storeFight(services, fight, opening)));
        return perSecond(OUR_COMBATS * COMMANDS, async () => {
          for (const id of ids) await recordEach(services, id, commands);
        });
      },
      async theirs() {
        const send = await emmett.storeFight(opening);
        return perSecond(COMMANDS, async () => {
          for (const command of commands) await send(command);
        });
      },
    },
    { repeats: 7, warmUps: 3 },
  );
  await Promise.all([services.close(), emmett.close()]);
  return [row('Commands in process, at 1,000 events : Emmett', '/s', ours, theirs, { least: 30 })];
}
