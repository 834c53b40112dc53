import { Command, CommandHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { LinkInput, LinkScopeInput, LinkView } from '#access';
import { Handler } from '../feature.js';

export class MakeLink extends Command<LinkView & { token: string }> {
  constructor(readonly input: LinkInput) {
    super();
  }
}

@CommandHandler(MakeLink)
class MakeLinkHandler extends Handler {
  execute({ input }: MakeLink): Promise<LinkView & { token: string }> {
    return this.keeper.links.make(input);
  }
}

export class RevokeLink extends Command<LinkView> {
  constructor(readonly id: string) {
    super();
  }
}

@CommandHandler(RevokeLink)
class RevokeLinkHandler extends Handler {
  execute({ id }: RevokeLink): Promise<LinkView> {
    return this.keeper.links.revoke(id);
  }
}

export class ListLinks extends Query<LinkView[]> {
  constructor(readonly scope: LinkScopeInput) {
    super();
  }
}

@QueryHandler(ListLinks)
class ListLinksHandler extends Handler {
  execute({ scope }: ListLinks): Promise<LinkView[]> {
    return this.keeper.links.list(scope);
  }
}

export const handlers = [MakeLinkHandler, RevokeLinkHandler, ListLinksHandler];
