import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { type Answer, type Caller, CombatWriter, type WriteOptions } from '#combats';

export class ForkCombatCommand extends Command<Answer> {
  constructor(
    readonly id: string,
    readonly seq: number | undefined,
    readonly caller: Caller,
    readonly options: WriteOptions,
  ) {
    super();
  }
}

@CommandHandler(ForkCombatCommand)
export class ForkCombatHandler implements ICommandHandler<ForkCombatCommand> {
  constructor(private readonly writer: CombatWriter) {}

  execute({ id, seq, caller, options }: ForkCombatCommand): Promise<Answer> {
    return this.writer.fork(id, seq, caller, options);
  }
}
