import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { type ArchiveStatus, type Caller, CombatArchive, type WriteOptions } from '#combats';

export class SetArchivedCommand extends Command<ArchiveStatus> {
  constructor(
    readonly id: string,
    readonly archived: boolean,
    readonly caller: Caller,
    readonly options: WriteOptions,
  ) {
    super();
  }
}

@CommandHandler(SetArchivedCommand)
export class SetArchivedHandler implements ICommandHandler<SetArchivedCommand> {
  constructor(private readonly archive: CombatArchive) {}

  execute({ id, archived, caller, options }: SetArchivedCommand): Promise<ArchiveStatus> {
    return this.archive.setArchivedOnce(id, archived, caller, options);
  }
}
