import type { Combat, Command, Correction, Fight } from '#engine';
import type { Answer } from '../combats/answer.js';
import type { Draft } from '../combats/draft.js';
import { placed, type Whereabouts } from '../combats/refusals.js';
import type { Escort } from '../combats/steward.js';
import type { Campaign } from './campaign.js';
import { Muster } from './muster.js';

/** For a combat that counts for no campaign. It may still name those of `campaign`, as a fork does. */
export class Bystander implements Escort {
  protected readonly muster: Muster;

  constructor(campaign?: Campaign, combat?: string) {
    this.muster = new Muster(campaign, combat);
  }

  fight(fight: Fight): Fight {
    return this.muster.fight(fight);
  }

  command(given: Command | Correction, draft: Draft, where: Whereabouts): Command | Correction {
    try {
      return this.muster.command(given, () => draft.timeline());
    } catch (error) {
      throw placed(error, where);
    }
  }

  check(_before: Combat | undefined, _draft: Draft): void {}

  store(append: () => Promise<void>): Promise<void> {
    return append();
  }

  close(answer: Answer): Promise<Answer> {
    return Promise.resolve(answer);
  }
}
