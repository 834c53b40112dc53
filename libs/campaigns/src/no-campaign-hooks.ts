import { type Answer, type CommandPosition, placed, type UncommittedEntries, type WriteHooks } from '#combats';
import type { Combat, Command, Correction, Fight } from '#engine';
import type { Campaign } from './campaign.js';
import { RosterResolver } from './roster-resolver.js';

/** For a combat that counts for no campaign. It may still name those of `campaign`, as a fork does. */
export class NoCampaignHooks implements WriteHooks {
  protected readonly muster: RosterResolver;

  constructor(campaign?: Campaign, combat?: string) {
    this.muster = new RosterResolver(campaign, combat);
  }

  fight(fight: Fight): Fight {
    return this.muster.fight(fight);
  }

  command(given: Command | Correction, draft: UncommittedEntries, where: CommandPosition): Command | Correction {
    try {
      return this.muster.command(given, () => draft.timeline());
    } catch (error) {
      throw placed(error, where);
    }
  }

  check(_before: Combat | undefined, _draft: UncommittedEntries): void {}

  store(append: () => Promise<void>): Promise<void> {
    return append();
  }

  close(answer: Answer): Promise<Answer> {
    return Promise.resolve(answer);
  }
}
