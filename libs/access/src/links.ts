import { randomBytes, timingSafeEqual } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { type CombatRepository, isId, newId, streamOf } from '#combats';
import type { Entry } from '#engine';
import { sha256, VersionConflict } from '#event-store';
import { Problem } from '#input';
import { type Cast, grantOf } from './granting.js';
import { callerOf } from './link-caller.js';
import type { LinkInput, LinkScopeInput } from './link-input.js';
import { LinkLog, type LinkView, streamOfLinks } from './link-log.js';
import type { IdentifiedCaller, Link } from './link.js';
import { linkIdOf, outOfReach, reaches, type Scope, scopeOf, scopeOfLinkId } from './scope.js';

/** Of one combat or campaign, the revoked included. */
export const MOST_LINKS = 1000;

/** Gives the ids on a campaign's roster, or throws that there is no such campaign. */
export type RosterOf = (campaign: string) => Promise<readonly string[]>;

/** The links of players and spectators. Every question goes to the store, so all instances answer alike. */
export class Links {
  private readonly registers = new LRUCache<string, LinkLog>({ max: 500 });
  /** Each campaign link with a combat that it was found to reach, which never changes. */
  private readonly reached = new LRUCache<string, true>({ max: 5000 });

  constructor(
    private readonly shelf: CombatRepository,
    private readonly rosterOf: RosterOf,
  ) {}

  /** Only the token's hash is stored, so this is the one time that it is shown. */
  async make(input: LinkInput): Promise<LinkView & { token: string }> {
    const scope = scopeOf(input);
    const link = { ...grantOf(input, await this.castOf(scope)), id: linkIdOf(scope, newId()), [scope.kind]: scope.id };
    const token = `${link.id}.${randomBytes(24).toString('base64url')}`;
    const made = await this.change(scope, link.id, (register) => {
      if (register.links.size >= MOST_LINKS)
        throw new Problem(413, `A ${scope.kind} takes at most ${MOST_LINKS} links. Share one that it has.`);
      return register.append({ type: 'LinkMade', data: { ...link, tokenHash: sha256(token) } });
    });
    return { ...made, token };
  }

  /** Those that stand, the oldest first. */
  async list(input: LinkScopeInput): Promise<LinkView[]> {
    const scope = scopeOf(input);
    await this.castOf(scope);
    const { links } = await this.register(scope);
    return [...links.values()].flatMap(({ link }) => (link.revokedAt === null ? link : []));
  }

  async revoke(id: string): Promise<LinkView> {
    const missing = new Problem(404, `There is no link "${id.slice(0, 80)}". List the links to see their ids.`);
    const scope = scopeOfLinkId(id);
    if (!scope) throw missing;
    return this.change(scope, id, async (register) => {
      const known = register.links.get(id);
      if (!known) throw missing;
      if (known.link.revokedAt === null) await register.append({ type: 'LinkRevoked', data: { id } });
    });
  }

  /** Whom a token stands for, if it is that of a link which has not been revoked. */
  async identify(token: string): Promise<IdentifiedCaller | undefined> {
    const known = await this.standing(token.split('.', 1)[0] as string);
    const fits = known && timingSafeEqual(Buffer.from(known.tokenHash), Buffer.from(sha256(token)));
    return fits ? callerOf(known.link) : undefined;
  }

  /** Whether one who was let in earlier still would be. */
  async isStillValid({ link }: IdentifiedCaller): Promise<boolean> {
    return !link || (await this.standing(link.id)) !== undefined;
  }

  /** The streams in which the caller's revocation would be stored. */
  streamsOf({ link }: IdentifiedCaller): string[] {
    return link ? [streamOfLinks(scopeOf(link))] : [];
  }

  /** Throws unless the caller reaches this combat or campaign. It answers alike for what does not exist. */
  async checkScope({ link }: IdentifiedCaller, { kind, id }: Scope): Promise<void> {
    if (!link || link[kind] === id) return;
    if (kind === 'campaign' || !(await this.reachesByCampaign(link, id))) throw outOfReach(kind);
  }

  /** It reads entry 0 alone, so that a log which is damaged later on can still be verified. */
  private async reachesByCampaign(link: Link, combat: string): Promise<boolean> {
    if (link.campaign === undefined || !isId(combat)) return false;
    const pair = `${link.campaign} ${combat}`;
    if (this.reached.has(pair)) return true;
    const [first] = await this.shelf.store.read(streamOf(combat), 0, 1);
    if (!first || sha256(first.text) !== first.hash || !reaches(link, JSON.parse(first.text) as Entry)) return false;
    this.reached.set(pair, true);
    return true;
  }

  private async standing(id: string): Promise<{ link: LinkView; tokenHash: string } | undefined> {
    const scope = scopeOfLinkId(id);
    const known = scope && (await this.register(scope)).links.get(id);
    return known?.link.revokedAt === null ? known : undefined;
  }

  private async castOf({ kind, id }: Scope): Promise<Cast> {
    if (kind === 'campaign') return { roster: await this.rosterOf(id) };
    return { combat: (await this.shelf.open(id)).timeline.combat };
  }

  private async register(scope: Scope): Promise<LinkLog> {
    const register = this.registers.get(streamOfLinks(scope)) ?? new LinkLog(this.shelf.store, scope);
    await register.catchUp();
    if (register.length > 0) this.registers.set(streamOfLinks(scope), register);
    return register;
  }

  /** Does `work` on the latest register, and again if another instance wrote first. Gives the link as it then is. */
  private change(scope: Scope, id: string, work: (register: LinkLog) => Promise<void>): Promise<LinkView> {
    return this.shelf.inTurn(streamOfLinks(scope), async () => {
      for (;;) {
        const register = await this.register(scope);
        try {
          await work(register);
          return register.links.get(id)?.link as LinkView;
        } catch (error) {
          if (!(error instanceof VersionConflict)) throw error;
        }
      }
    });
  }
}
