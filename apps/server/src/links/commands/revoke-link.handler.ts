import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Links, type LinkView } from '#access';

export class RevokeLinkCommand extends Command<LinkView> {
  constructor(
    readonly id: string,
    readonly idempotencyKey?: string,
  ) {
    super();
  }
}

@CommandHandler(RevokeLinkCommand)
export class RevokeLinkHandler implements ICommandHandler<RevokeLinkCommand> {
  constructor(private readonly links: Links) {}

  execute({ id, idempotencyKey }: RevokeLinkCommand): Promise<LinkView> {
    return this.links.revoke(id, { idempotencyKey });
  }
}
