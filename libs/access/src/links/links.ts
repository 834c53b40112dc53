import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { attempt } from 'es-toolkit/util';
import {
  type CombatRepository,
  decodeEntry,
  ignoreUnreadable,
  keyReused,
  newId,
  Receipts,
  REFEREE,
  signatureOf,
  type WriteOptions,
} from '#combats';
import { sha256, StreamRepository } from '#event-store';
import { Problem } from '#input';
import { outOfReach, reaches, type Scope, scopeKey, scopeKeyOfLinkId, scopeOf } from '../permissions/link-scope.js';
import type { IdentifiedCaller, Link } from '../permissions/link.js';
import { authorizeCommand } from '../player-commands/authorize-command.js';
import { playerViewer } from '../player-view/player-viewer.js';
import { grantOf, type LinkInput, type LinkScopeInput, type Nameable } from './link-input.js';
import { LINK_STREAM, type LinkEntry, type LinkLog, type LinkView, type StoredLink } from './link-stream.js';

/** The most links of one combat or campaign, counting the revoked ones. */
const MAX_LINKS = 1000;

/** Gives the ids on a campaign's roster, or throws that there is no such campaign. */
export type RosterOf = (campaign: string) => Promise<readonly string[]>;

export interface RepeatableRequest {
  readonly idempotencyKey: string;
  readonly refereeToken: Buffer;
}

/** The holder of a link as a caller, with the limits on what they see and send. */
const callerOf = (link: Link): IdentifiedCaller => ({
  author: { role: 'player', name: link.name, link: link.id },
  link,
  policy: {
    viewer: (timeline) => playerViewer(link, timeline),
    authorize: (log, command, context) => authorizeCommand(link, log, command, context),
  },
});

/** Makes, revokes and checks the links of players and spectators. Each check reads the store, so instances agree. */
export class Links {
  private readonly repository: StreamRepository<LinkEntry, LinkLog>;
  private readonly revocations: Receipts<LinkView>;

  constructor(
    private readonly combats: CombatRepository,
    private readonly rosterOf: RosterOf,
  ) {
    this.repository = new StreamRepository(combats.store, LINK_STREAM);
    this.revocations = new Receipts(combats.store);
  }

  /**
   * Only the token's hash is stored. So that a repeat gets the same token, a request with an idempotency key has it
   * derived from that key and the referee's own token, neither of which is in the store.
   */
  async make(input: LinkInput, repeatable?: RepeatableRequest): Promise<LinkView & { token: string }> {
    const scope = scopeOf(input);
    const signature = repeatable && signatureOf(REFEREE, repeatable, { ...input });
    const id = `${scopeKey(scope)}-${newId(signature?.key)}`;
    const secret = repeatable
      ? createHmac('sha256', repeatable.refereeToken).update(`${id}:${repeatable.idempotencyKey}`).digest()
      : randomBytes(24);
    const token = `${id}.${secret.subarray(0, 24).toString('base64url')}`;
    const data = {
      ...grantOf(input, await this.nameableIn(scope)),
      id,
      [scope.kind]: scope.id,
      tokenHash: sha256(token),
      ...(signature && { digest: signature.digest }),
    };
    return this.repository.update(scopeKey(scope), async (log) => {
      const earlier = log.links.get(id);
      if (earlier && (earlier.digest !== data.digest || earlier.tokenHash !== data.tokenHash)) throw keyReused();
      if (earlier) return { ...earlier.link, revokedAt: null, token };
      if (log.links.size >= MAX_LINKS)
        throw new Problem(413, `A ${scope.kind} takes at most ${MAX_LINKS} links. Share one that it has.`);
      await this.repository.append(log, [log.nextEntry({ type: 'LinkMade', data })]);
      return { ...(log.links.get(id) as StoredLink).link, token };
    });
  }

  /** The links that are not revoked, the oldest first. */
  async list(input: LinkScopeInput): Promise<LinkView[]> {
    const scope = scopeOf(input);
    await this.nameableIn(scope); // Throws if there is no such combat or campaign.
    const { links } = await this.repository.load(scopeKey(scope));
    return [...links.values()].map(({ link }) => link).filter(({ revokedAt }) => revokedAt === null);
  }

  revoke(id: string, options: WriteOptions = {}): Promise<LinkView> {
    return this.revocations.once('access', signatureOf(REFEREE, options, id), () => this.storeRevocation(id));
  }

  private async storeRevocation(id: string): Promise<LinkView> {
    const missing = new Problem(404, `There is no link "${id.slice(0, 80)}". List the links to see their ids.`);
    const key = scopeKeyOfLinkId(id);
    if (!key) throw missing;
    return this.repository.update(key, async (log) => {
      const stored = log.links.get(id);
      if (!stored) throw missing;
      if (stored.link.revokedAt === null)
        await this.repository.append(log, [log.nextEntry({ type: 'LinkRevoked', data: { id } })]);
      return (log.links.get(id) as StoredLink).link;
    });
  }

  /** The caller whom a token stands for, if it is the token of a valid link. */
  async identify(token: string): Promise<IdentifiedCaller | undefined> {
    const stored = await this.findValid(token.split('.', 1)[0] as string);
    const matches = stored && timingSafeEqual(Buffer.from(stored.tokenHash), Buffer.from(sha256(token)));
    return matches ? callerOf(stored.link) : undefined;
  }

  async isStillValid({ link }: IdentifiedCaller): Promise<boolean> {
    return !link || (await this.findValid(link.id)) !== undefined;
  }

  /** The streams in which the caller's revocation would be stored. */
  streamsOf({ link }: IdentifiedCaller): string[] {
    return link ? [LINK_STREAM.streamName(scopeKey(scopeOf(link)))] : [];
  }

  /** Throws unless the caller's link covers this combat or campaign. The error is the same if that does not exist. */
  async checkScope({ link }: IdentifiedCaller, { kind, id }: Scope): Promise<void> {
    if (!link || link[kind] === id) return;
    if (kind === 'campaign' || link.campaign === undefined) throw outOfReach(kind);
    // Only entry 0 is read, so that a log which is damaged further on can still be verified.
    const [stored] = await this.combats.readStored(id, 0, 1);
    const [, first] = attempt(() => stored && decodeEntry(id, stored));
    if (!first || !reaches(link, first)) throw outOfReach(kind);
  }

  /** No link of a stream that cannot be read is valid, since the unreadable entry may be a revocation. */
  private async findValid(id: string): Promise<StoredLink | undefined> {
    const key = scopeKeyOfLinkId(id);
    const log = key ? await this.repository.load(key).catch(ignoreUnreadable) : undefined;
    const stored = log?.links.get(id);
    return stored?.link.revokedAt === null ? stored : undefined;
  }

  private async nameableIn({ kind, id }: Scope): Promise<Nameable> {
    if (kind === 'campaign') return { roster: await this.rosterOf(id) };
    return { combat: (await this.combats.open(id)).timeline.combat };
  }
}
