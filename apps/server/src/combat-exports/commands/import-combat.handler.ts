import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Imported, SpooledFile } from '#combats';
import { HeavyWork } from '#services';

export class ImportCombatCommand extends Command<Imported> {
  constructor(readonly file: SpooledFile) {
    super();
  }
}

@CommandHandler(ImportCombatCommand)
export class ImportCombatHandler implements ICommandHandler<ImportCombatCommand> {
  constructor(private readonly work: HeavyWork) {}

  execute({ file }: ImportCombatCommand): Promise<Imported> {
    return this.work.importCombat(file);
  }
}
