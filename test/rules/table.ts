import { decide, rulesetFor, decideStart, viewOf } from '#engine';

/** A roller that throws the given faces, and after them ones. */
export const loaded = (...faces: number[]) => ({ source: 'server' as const, face: () => faces.shift() ?? 1 });

/** Combatants by side. `hp` and `ac` are 10 unless given. */
export function fightOf(ruleset: string, sides: Record<string, any[]>, rest: any = {}) {
  return {
    ruleset,
    dice: 'table',
    sides: Object.entries(sides).map(([id, combatants]) => ({
      id,
      combatants: combatants.map((one) => ({ hp: 10, ac: 10, ...one })),
    })),
    ...rest,
  };
}

/** A fight played straight on the engine. */
export class Table {
  combat: any;
  seq = 0;
  /** The events of the last `play`. */
  events: any[];

  constructor(
    fight: any,
    public roller: any = loaded(),
    ruleset = rulesetFor(fight.ruleset),
  ) {
    const started = decideStart(ruleset, fight, { roller });
    if ('refusal' in started) throw new Error(started.refusal.detail);
    this.combat = started.combat;
    this.events = [...started.events];
  }

  get state(): any {
    return viewOf(this.combat);
  }

  of(id: string) {
    return this.state.combatants.find((one: any) => one.id === id);
  }

  /** The data of the last play's events of one type. */
  emitted(type: string) {
    return this.events.filter((event) => event.type === type).map((event) => event.data);
  }

  play(...commands: any[]) {
    this.events = [];
    for (const command of commands) {
      const decision = decide(this.combat, command, { seq: this.seq + 1, roller: this.roller });
      if ('refusal' in decision) throw new Error(`${JSON.stringify(command)}: ${decision.refusal.detail}`);
      if (decision.events.length > 0) this.seq++;
      this.combat = decision.combat;
      this.events.push(...decision.events);
    }
    return this;
  }

  refusal(command: any): any {
    const decision = decide(this.combat, command, { seq: this.seq + 1, roller: this.roller });
    return 'refusal' in decision ? decision.refusal : undefined;
  }

  /** The rule that refuses a command, or `invalid` or `limit`; undefined if it would be accepted. */
  refused(command: any) {
    const refusal = this.refusal(command);
    return refusal?.rule ?? refusal?.kind;
  }
}

export const table = (ruleset: string, sides: Record<string, any[]>, rest?: any) =>
  new Table(fightOf(ruleset, sides, rest));
