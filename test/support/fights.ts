import type { Call } from './service.js';

export const FIGHT = {
  name: 'Ambush at the ford',
  ruleset: 'phased',
  dice: 'table',
  sides: [
    {
      id: 'party',
      combatants: [
        { id: 'aldo', class: 'fighter', level: 2, hp: 11, ac: 15, attackBonus: 1, weapons: ['polearm', 'dagger'] },
        { id: 'mira', class: 'magic-user', hp: 4, ac: 10, weapons: ['dagger'], spells: [{ id: 'sleep' }] },
      ],
    },
    { id: 'raiders', combatants: [{ id: 'goblin', count: 3, hp: 4, descendingAc: 6, weapons: ['bow', 'sword'] }] },
  ],
};

/** Entries 1 to 3: a goblin's arrow misses Mira, and costs her the spell. */
export const OPENING = [
  { type: 'declare', actor: 'mira', action: 'cast' },
  { type: 'rollInitiative', dice: { party: 2, raiders: 5 } },
  { type: 'shoot', actor: 'goblin-1', target: 'mira', dice: { attack: 7, keepSpell: 3 } },
];

/** Records `FIGHT` with any changes, and gives the combat's path. */
export async function startFight(call: Call, changes = {}) {
  const { status, body, text } = await call('POST', '/combats', { ...FIGHT, ...changes });
  if (status !== 201) throw new Error(text);
  return `/combats/${body.id}`;
}

export const hpOf = (state: any, id: string) => state.combatants.find((one: any) => one.id === id).hp;
