import { Command, CommandHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { Imported, Verdict } from '#combats';
import { Handler } from '../feature.js';

export class VerifyCombat extends Query<Verdict> {
  constructor(
    readonly id: string,
    readonly head: string | undefined,
  ) {
    super();
  }
}

@QueryHandler(VerifyCombat)
class VerifyCombatHandler extends Handler {
  execute({ id, head }: VerifyCombat): Promise<Verdict> {
    return this.keeper.combatExports.verify(id, head);
  }
}

export class ExportCombat extends Query<AsyncIterable<string>> {
  constructor(readonly id: string) {
    super();
  }
}

@QueryHandler(ExportCombat)
class ExportCombatHandler extends Handler {
  execute({ id }: ExportCombat): Promise<AsyncIterable<string>> {
    return this.keeper.combatExports.export(id);
  }
}

export class ImportCombat extends Command<Imported> {
  constructor(readonly file: string) {
    super();
  }
}

@CommandHandler(ImportCombat)
class ImportCombatHandler extends Handler {
  execute({ file }: ImportCombat): Promise<Imported> {
    return this.keeper.combatExports.import(file);
  }
}

export const handlers = [VerifyCombatHandler, ExportCombatHandler, ImportCombatHandler];
