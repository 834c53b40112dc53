import { createRequire } from 'node:module';
import { engineFight } from '../support/fight.js';

// Its checks for development are off in production, as it advises.
process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { Client } = require('boardgame.io/client');
const { CreateGameReducer, InitializeGame } = require('boardgame.io/internal');

/** The same combatants with far fewer rules: the sides take turns, in which each who is up attacks once. */
function gameOf(fight) {
  const { combatants, sides } = engineFight(fight).timeline.combat;
  const fighters = combatants.map(({ id, side, hp, sheet: { ac, attackBonus } }) => {
    return { id, player: String(sides.indexOf(side)), hp, ac, attackBonus };
  });
  return {
    disableUndo: true,
    setup: () => ({ fighters: structuredClone(fighters) }),
    moves: {
      attack({ G, random, events }, actor, target, last) {
        if (random.D20() + G.fighters[actor].attackBonus >= G.fighters[target].ac) G.fighters[target].hp -= random.D6();
        if (last) events.endTurn();
      },
    },
  };
}

/** Plays until a side is down, and gives the number of moves. Choosing them is done outside the framework. */
function playOut(stateNow, attack) {
  for (let moves = 0; ;) {
    const { currentPlayer } = stateNow().ctx;
    const up = (own) =>
      stateNow().G.fighters.flatMap(({ player, hp }, at) => (hp > 0 && (player === currentPlayer) === own ? [at] : []));
    const actors = up(true);
    for (const actor of actors) {
      const targets = up(false);
      if (targets.length === 0) return moves;
      attack([actor, targets[actor % targets.length], actor === actors.at(-1)], currentPlayer);
      moves++;
    }
    if (actors.length === 0) return moves;
  }
}

/** Through the headless client, which is how its documentation plays a game from code. */
export function byClient(fight) {
  const client = Client({ game: gameOf(fight), numPlayers: 2, debug: false });
  return () => {
    client.reset();
    return playOut(
      () => client.store.getState(),
      (args) => client.moves.attack(...args),
    );
  };
}

/** Straight through its internal reducer, as its own bots search. */
export function byReducer(fight) {
  const game = gameOf(fight);
  const reducer = CreateGameReducer({ game });
  return () => {
    let state = InitializeGame({ game, numPlayers: 2 });
    return playOut(
      () => state,
      (args, playerID) => (state = reducer(state, { type: 'MAKE_MOVE', payload: { type: 'attack', args, playerID } })),
    );
  };
}
