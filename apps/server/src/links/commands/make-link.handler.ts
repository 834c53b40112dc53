import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { type LinkInput, Links, type LinkView } from '#access';

export class MakeLinkCommand extends Command<LinkView & { token: string }> {
  constructor(readonly input: LinkInput) {
    super();
  }
}

@CommandHandler(MakeLinkCommand)
export class MakeLinkHandler implements ICommandHandler<MakeLinkCommand> {
  constructor(private readonly links: Links) {}

  execute({ input }: MakeLinkCommand): Promise<LinkView & { token: string }> {
    return this.links.make(input);
  }
}
