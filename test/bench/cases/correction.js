import assert from 'node:assert/strict';
import { engineFight, longFight, scriptOf, storeFight } from '../support/fight.js';
import { interleave, newFolder, row, timed } from '../support/measuring.js';
import { memoryStore, openFolder, REFEREE, Services } from '../support/built-libraries.js';

/** A rockfall on everyone opens the fight. Amending it changes the hit points in every later wound. */
const rockfall = (amount) => ({ type: 'damage', targets: ['party', 'raiders'], amount });
const AMENDMENT = { type: 'amend', seq: 1, command: rockfall(2) };

export default async function correction() {
  const fight = longFight();
  const script = scriptOf(fight, { entries: 2000, opening: [rockfall(1)] });
  const onDisk = new Services(openFolder(newFolder()));
  const unstored = new Services(memoryStore());
  function play() {
    const game = engineFight(fight);
    for (const command of script) game.send(command);
    return game;
  }
  const figures = await interleave(
    {
      played: () => timed(play),
      decided() {
        const { send } = play();
        return timed(() => send(AMENDMENT));
      },
      recorded: () => timed(() => storeFight(unstored, fight, script)),
      async stored() {
        const id = await storeFight(onDisk, fight, script);
        return timed(async () => {
          const { revised, changes } = await onDisk.combatWriter.record(id, AMENDMENT, REFEREE);
          assert.ok(revised.length > 200 && changes.length === 17, 'The amendment changes what follows');
        });
      },
    },
    { repeats: 11, warmUps: 3 },
  );
  await Promise.all([onDisk.close(), unstored.close()]);
  return [
    row('Correcting entry 1 of 2,000 : playing them, both in the engine', 'ms', figures.decided, figures.played, {
      most: 3,
    }),
    row('The same, stored and answered : playing them in the engine', 'ms', figures.stored, figures.played, {
      most: 3,
    }),
    row('The same : recording them in a store in memory', 'ms', figures.stored, figures.recorded),
  ];
}
