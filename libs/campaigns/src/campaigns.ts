import type { IdentifiedCaller } from '#access';
import {
  type Caller,
  type CombatRepository,
  idFor,
  keyReused,
  newId,
  placed,
  signatureOf,
  type WriteOptions,
} from '#combats';
import { invalid, type Script } from '#input';
import { CampaignDecider } from './campaign-decider.js';
import type { CampaignIndex } from './campaign-index.js';
import type { CampaignLog } from './campaign-repository.js';
import { blankCampaign, copyOf } from './campaign.js';
import type { CampaignEntry } from './events.js';
import type { CampaignCommand, CampaignInput, CampaignPageInput, SettingsInput } from './input.js';
import { seenCampaign } from './reading/player-campaign.js';
import type { Reconciler } from './reconciler.js';
import { resolveScript } from './roster-resolver.js';
import { campaignSummary, campaignView, withOpenFights } from './showing.js';
import { happenings } from './telling.js';
import type { CampaignAnswer, CampaignList, CampaignSummary, CampaignView } from './views.js';

const PAGE = 20;

/** Founds, changes and shows campaigns. Each request is one entry, stored whole or not at all. */
export class Campaigns {
  constructor(
    private readonly books: Reconciler,
    private readonly directory: CampaignIndex,
    private readonly combats: CombatRepository,
  ) {}

  found(input: CampaignInput, caller: Caller, terms: WriteOptions = {}): Promise<CampaignAnswer> {
    const id = newId(`campaign:${idFor(caller, terms.idempotencyKey)}`);
    const { ledgers } = this.books;
    const decide = (sitting: CampaignDecider): void => {
      if (sitting.campaign.clock > 0) throw keyReused();
      sitting.found(input);
    };
    return ledgers.inTurn(id, (ledger) =>
      ledgers.insisting(ledger, () => this.write(ledger, caller, terms, input, decide)),
    );
  }

  configure(id: string, changes: SettingsInput, caller: Caller, terms: WriteOptions = {}): Promise<CampaignAnswer> {
    return this.books.open(id, (ledger) =>
      this.write(ledger, caller, terms, changes, (sitting) => sitting.configure(changes)),
    );
  }

  /** Takes one command, or a list. */
  command(
    id: string,
    given: CampaignCommand | readonly CampaignCommand[],
    caller: Caller,
    terms: WriteOptions = {},
  ): Promise<CampaignAnswer> {
    const commands = [given].flat();
    const decide = (sitting: CampaignDecider): void =>
      commands.forEach((command, index) => {
        try {
          sitting.give(command);
        } catch (error) {
          throw placed(error, Array.isArray(given) ? { index } : {});
        }
      });
    return this.books.open(id, (ledger) => this.write(ledger, caller, terms, commands, decide));
  }

  view(id: string): Promise<CampaignView> {
    return this.books.open(id, async ({ seq, campaign }) =>
      campaignView(id, seq, await withOpenFights(campaign, this.books)),
    );
  }

  async viewFor(id: string, caller: IdentifiedCaller): Promise<CampaignView> {
    return seenCampaign(this.combats, caller, await this.view(id));
  }

  /** A fight with the defaults and the whole combatants that it would get if it began now. Nothing is reserved. */
  async resolveScript(script: Script): Promise<Script> {
    const { campaign: id } = script.fight;
    if (id === undefined) return resolveScript(script);
    return this.books.ledgers.inTurn(id, async (ledger) => {
      if (ledger.exists) await this.books.catchUp(ledger, []);
      return resolveScript(script, ledger.exists ? ledger.campaign : undefined);
    });
  }

  async list({ limit = PAGE, cursor }: CampaignPageInput = {}): Promise<CampaignList> {
    const ids = await this.directory.all();
    let next = cursor === undefined ? ids.length : ids.indexOf(cursor);
    if (next < 0) throw invalid('cursor', 'This is no cursor of this list. Leave it out to start from the newest.');
    const campaigns: CampaignSummary[] = [];
    while (next > 0 && campaigns.length < limit) {
      await this.books.ledgers.inTurn(ids[--next] as string, (ledger) => {
        if (ledger.exists) campaigns.push(campaignSummary(ledger));
      });
    }
    return { campaigns, cursor: next > 0 ? (ids[next] as string) : null };
  }

  private async write(
    ledger: CampaignLog,
    caller: Caller,
    terms: WriteOptions,
    request: unknown,
    decide: (sitting: CampaignDecider) => void,
  ): Promise<CampaignAnswer> {
    const signature = signatureOf(caller, terms, request);
    const first = signature && ledger.entries.find((entry) => entry.request?.key === signature.key);
    if (first && first.request?.digest !== signature.digest) throw keyReused();
    if (first) return this.answer(ledger, first, first.seq > 0 ? ledger.asOf(first.seq - 1) : blankCampaign());

    const before = copyOf(ledger.campaign);
    const sitting = new CampaignDecider(copyOf(before));
    decide(sitting);
    const entry = ledger.next(sitting.events, signature);
    if (entry.events.length === 0) return this.answer(ledger, { ...entry, seq: ledger.seq }, before);
    if (terms.dryRun) return { ...(await this.answer(ledger, entry, before)), dryRun: true };
    if (!ledger.exists) await this.directory.enter(ledger.id);
    await this.books.ledgers.append(ledger, entry);
    return this.answer(ledger, ledger.entries[entry.seq] as CampaignEntry, before);
  }

  /** Applies an entry to the campaign as it was before, and tells of both. */
  private async answer(
    { id }: CampaignLog,
    entry: CampaignEntry,
    campaign: CampaignLog['campaign'],
  ): Promise<CampaignAnswer> {
    const events = happenings([entry], campaign);
    return { ...campaignView(id, entry.seq, await withOpenFights(campaign, this.books)), events };
  }
}
