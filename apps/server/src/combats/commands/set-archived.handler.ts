import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { type ArchiveStatus, type Caller, CombatArchive } from '#combats';

export class SetArchivedCommand extends Command<ArchiveStatus> {
  constructor(
    readonly id: string,
    readonly archived: boolean,
    readonly caller: Caller,
  ) {
    super();
  }
}

@CommandHandler(SetArchivedCommand)
export class SetArchivedHandler implements ICommandHandler<SetArchivedCommand> {
  constructor(private readonly archive: CombatArchive) {}

  execute({ id, archived, caller }: SetArchivedCommand): Promise<ArchiveStatus> {
    return this.archive.setArchived(id, archived, caller);
  }
}
