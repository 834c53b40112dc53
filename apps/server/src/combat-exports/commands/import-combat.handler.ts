import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { CombatExports, type Imported, type SpooledFile } from '#combats';

export class ImportCombatCommand extends Command<Imported> {
  constructor(readonly file: SpooledFile) {
    super();
  }
}

@CommandHandler(ImportCombatCommand)
export class ImportCombatHandler implements ICommandHandler<ImportCombatCommand> {
  constructor(private readonly combatExports: CombatExports) {}

  execute({ file }: ImportCombatCommand): Promise<Imported> {
    return this.combatExports.import(file);
  }
}
