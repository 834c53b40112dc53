import assert from 'node:assert/strict';
import { join } from 'node:path';
import { longFight, scriptOf, storeFight } from '../support/fight.js';
import { interleave, meanTime, newFolder, row } from '../support/measuring.js';
import { LOG_FILE, openDatabase, openFolder, Services, CombatRepository } from '../support/built-libraries.js';

const LOADS = 20;

export default async function cold() {
  const data = newFolder();
  const fight = longFight();
  const services = new Services(openFolder(data));
  const id = await storeFight(services, fight, scriptOf(fight, { entries: 2000 }));
  const database = openDatabase(join(data, LOG_FILE), { durable: true });
  const select = database.prepare('select seq, text, hash from entries where stream = ? order by seq');

  async function damageByLoading() {
    const { combatants } = (await new CombatRepository(services.store).open(id)).timeline.combat;
    return combatants.reduce((sum, { hp, sheet }) => sum + sheet.maxHp - hp, 0);
  }
  function damageBySumming() {
    let sum = 0;
    for (const { text } of select.all(`combat-${id}`)) {
      for (const { type, data } of JSON.parse(text).events) if (type === 'DamageDealt') sum += data.amount;
    }
    return sum;
  }
  assert.equal(await damageByLoading(), damageBySumming());

  const rateOf = (load) => async () => 1000 / (await meanTime(LOADS, load));
  const sides = { ours: rateOf(damageByLoading), floor: rateOf(damageBySumming) };
  const { ours, floor } = await interleave(sides, { repeats: 9 });
  database.close();
  await services.close();
  return [row('Loading 2,000 entries cold : reading, parsing, summing', '/s', ours, floor, { least: 0.5 })];
}
