import {
  type Combat,
  type Combatant,
  type CombatEvent,
  descendingFrom,
  displayName,
  type GameEvent,
  readingContext,
  type ReadingContext,
  winnerAmong,
} from '#engine';

export interface CompactCombatant {
  readonly id: string;
  readonly name: string;
  /** The name under which totals across combats count it: its character, else its group, else its id. */
  readonly kin: string;
  readonly character?: string;
  side: string;
  hp: number;
  left: boolean;
}

/** The first initiative of a fight, and the side that rolled highest in it; null on a tie between sides. */
export interface FirstInitiative {
  readonly seq: number;
  readonly round: number;
  readonly total: number;
  readonly side: string | null;
}

function compactCombatant(combatant: Pick<Combatant, 'id' | 'sheet' | 'side' | 'hp' | 'left'>): CompactCombatant {
  const { id, sheet, side, hp, left } = combatant;
  const { name, character, group } = sheet;
  return { id, name, kin: character ?? group ?? id, character, side, hp, left };
}

export interface CompactStateData extends Pick<
  CompactState,
  'round' | 'place' | 'ended' | 'opening' | 'descendingFrom'
> {
  readonly members: readonly CompactCombatant[];
}

/** The part of a combat's state that the read models need. Unlike the engine's state, it is small enough for a row. */
export class CompactState {
  readonly members: Map<string, CompactCombatant>;
  round = 1;
  /** The open step's place in its round. */
  place = 0;
  ended = false;
  opening?: FirstInitiative;
  descendingFrom?: number;

  constructor({ members = [], ...progress }: Partial<CompactStateData> = {}) {
    this.members = new Map(members.map((member) => [member.id, member]));
    Object.assign(this, progress);
  }

  static of(combat: Combat, opening?: FirstInitiative): CompactState {
    const { combatants, round, step, ended } = combat;
    return new CompactState({
      members: combatants.map(compactCombatant),
      round,
      place: step.place,
      ended,
      opening,
      descendingFrom: descendingFrom(combat),
    });
  }

  get winner(): string | null {
    return winnerAmong(this.members.values());
  }

  get readingContext(): ReadingContext {
    return readingContext({ get: (id) => displayName(id, this.members.get(id)?.name) }, this.descendingFrom);
  }

  apply(event: GameEvent): void {
    const { type, data } = event as CombatEvent;
    if (type === 'DamageDealt') this.member(data.target).hp -= data.amount;
    else if (type === 'Healed') this.member(data.target).hp += data.amount;
    else if (type === 'RoundStarted') this.round = data.round;
    else if (type === 'StepOpened') this.place = data.place;
    else if (type === 'CombatantLeft') this.member(data.actor).left = true;
    else if (type === 'SideSwitched') this.member(data.actor).side = data.side;
    else if (type === 'InitiativeRolled') this.applyInitiative(event, data.who, data.total);
    else if (type === 'CombatantJoined')
      this.members.set(data.actor, compactCombatant({ ...data, id: data.actor, left: false }));
    else if (type === 'CombatEnded') this.ended = true;
    else if (type === 'CombatStarted') this.descendingFrom = descendingFrom(data);
  }

  toJSON(): CompactStateData {
    const { members, round, place, ended, opening } = this;
    return { members: [...members.values()], round, place, ended, opening, descendingFrom: this.descendingFrom };
  }

  private applyInitiative({ seq, round }: GameEvent<unknown>, who: string, total: number): void {
    const { opening } = this;
    if (opening && (opening.seq !== seq || opening.round !== round || opening.total > total)) return;
    const side = this.members.get(who)?.side ?? who;
    const tied = opening?.total === total && opening.side !== side;
    this.opening = { seq, round, total, side: tied ? null : side };
  }

  private member(id: string): CompactCombatant {
    const member = this.members.get(id);
    if (!member) throw new Error(`${id} is not in this combat`);
    return member;
  }
}
