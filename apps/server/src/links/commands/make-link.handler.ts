import { Inject } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { type LinkInput, Links, type LinkView } from '#access';
import { REFEREE_TOKEN } from '../../auth/authenticator.js';

export class MakeLinkCommand extends Command<LinkView & { token: string }> {
  constructor(
    readonly input: LinkInput,
    readonly idempotencyKey?: string,
  ) {
    super();
  }
}

@CommandHandler(MakeLinkCommand)
export class MakeLinkHandler implements ICommandHandler<MakeLinkCommand> {
  constructor(
    private readonly links: Links,
    @Inject(REFEREE_TOKEN) private readonly refereeToken: Buffer,
  ) {}

  execute({ input, idempotencyKey }: MakeLinkCommand): Promise<LinkView & { token: string }> {
    return this.links.make(
      input,
      idempotencyKey === undefined ? undefined : { idempotencyKey, refereeToken: this.refereeToken },
    );
  }
}
