import { REFEREE } from '#combats';
import { isBookkeeping, viewOf } from '#engine';
import { REPORT_NAMES } from '#projections';
import type { Services } from '#services';
import type { Chance } from '../properties/random-fight.js';
import { type Asked, recount } from './recount.js';
import { campaignFight, playOn, Scribe } from './scribe.js';

const sorted = (rows: readonly object[]) => rows.map((row) => JSON.stringify(Object.entries(row).sort())).sort();

const SOUGHT = ['ShotFired', 'CombatantDowned', 'SpellCast', 'NoteMade'];

/** Random combats side by side, with corrections, forks and archiving. */
export class World {
  readonly scribes: Scribe[] = [];
  private clock = Date.UTC(2026, 0, 1);

  constructor(
    readonly keeper: Services,
    private readonly chance: Chance,
  ) {}

  async goOn(steps: number) {
    const { chance, scribes, keeper } = this;
    for (let step = 0; step < steps; step++) {
      const at = new Date((this.clock += 60_000)).toISOString();
      const scribe = chance.pick(scribes.slice(-4));
      if (scribe) scribe.at = at;
      if (!scribe || chance.odds(0.03))
        scribes.push(await Scribe.of(keeper.store, campaignFight(chance), { chance, at }));
      else if (chance.odds(0.006)) scribes.push(await scribe.fork(chance.face(scribe.timeline.seq + 1) - 1));
      else if (chance.odds(scribe.archived ? 0.05 : 0.012))
        await keeper.combatArchive.setArchived(scribe.id, (scribe.archived = !scribe.archived), REFEREE);
      else await playOn(chance, scribe);
    }
  }

  /** Checks all that `views` can be asked against the plain count. */
  async check({ projections } = this.keeper) {
    const { scribes } = this;
    for (const scope of this.scopes()) {
      const plain = recount(scribes, scope);
      for (const figure of REPORT_NAMES) {
        const { rows } = await projections.report(figure, scope);
        expect({ scope, figure, rows: sorted(rows) }).toEqual({ scope, figure, rows: sorted(plain[figure]) });
      }
      const dice = (await projections.dice(scope)).dice.map(({ sides, source, faces }) => ({ sides, source, faces }));
      expect(sorted(dice)).toEqual(sorted(plain.dice));
    }

    for (const archived of [false, true]) {
      const listed = scribes.filter((one) => one.archived === archived).reverse();
      expect((await projections.list({ archived, limit: 1000 })).combats).toMatchObject(
        listed.map(({ id, timeline: { combat, seq, entries } }) => {
          const { status, round, winner } = viewOf(combat);
          return { id, seq, status, round, winner, damaged: false, updatedAt: entries[seq]!.at };
        }),
      );
    }

    for (const type of SOUGHT) {
      const found: string[] = [];
      for (let cursor: string | null | undefined; cursor !== null;) {
        const page = await projections.search({ type, limit: 25, cursor });
        found.push(...page.rounds.map(({ combat, round }) => `${combat} ${round}`));
        ({ cursor } = page);
      }
      const rounds = scribes
        .filter(({ archived, timeline }) => !archived && !timeline.entries[0]!.forkOf)
        .flatMap(({ id, timeline }) =>
          timeline.effectiveEntries.flatMap(({ events }) =>
            events.filter((event) => event.type === type && !isBookkeeping(event)).map(({ round }) => `${id} ${round}`),
          ),
        );
      expect(found.sort()).toEqual([...new Set(rounds)].sort());
    }
  }

  private scopes(): Asked[] {
    const campaigns = [...new Set(this.scribes.flatMap(({ timeline }) => timeline.settings.campaign ?? []))];
    const last = this.scribes.slice(-3).map(({ id }) => ({ combat: id }));
    const heroes = campaigns.flatMap((campaign) => ['heroA', 'heroB'].map((character) => ({ campaign, character })));
    return [{}, ...campaigns.map((campaign) => ({ campaign })), ...heroes, ...last, { ...last[0], character: 'heroA' }];
  }
}
