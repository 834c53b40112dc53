import {
  type Combat,
  type Combatant,
  CombatantJoined,
  CombatantLeft,
  CombatEnded,
  DamageDealt,
  type GameEvent,
  Healed,
  InitiativeRolled,
  RoundStarted,
  SideSwitched,
  StepOpened,
} from '#engine';

export interface Member {
  readonly id: string;
  readonly name: string;
  /** What it goes by outside this combat: its character, else its group, else its id. */
  readonly kin: string;
  readonly character?: string;
  side: string;
  hp: number;
  left: boolean;
}

/** The first initiative of a fight, and the side that rolled highest in it; null on a tie between sides. */
export interface Opening {
  readonly seq: number;
  readonly round: number;
  readonly total: number;
  readonly side: string | null;
}

export interface StandingData {
  readonly members: readonly Member[];
  readonly round: number;
  /** Of the open step. */
  readonly place: number;
  readonly ended: boolean;
  readonly opening?: Opening;
}

function memberOf({ id, sheet, side, hp, left }: Pick<Combatant, 'id' | 'sheet' | 'side' | 'hp' | 'left'>): Member {
  const { name, character, group } = sheet;
  return { id, name, kin: character ?? group ?? id, character, side, hp, left };
}

/** The little of a fight's state that the read models need. Unlike the engine's, it is small enough to keep in a row. */
export class Standing {
  readonly members: Map<string, Member>;
  round: number;
  place: number;
  ended: boolean;
  opening?: Opening;

  constructor(
    { members, round, place, ended, opening }: StandingData = { members: [], round: 1, place: 0, ended: false },
  ) {
    this.members = new Map(members.map((member) => [member.id, member]));
    this.round = round;
    this.place = place;
    this.ended = ended;
    this.opening = opening;
  }

  static of({ combatants, round, step, ended }: Combat, opening?: Opening): Standing {
    return new Standing({ members: combatants.map(memberOf), round, place: step.place, ended, opening });
  }

  get winner(): string | null {
    const up = [...this.members.values()].filter(({ hp, left }) => hp > 0 && !left);
    return up.every(({ side }) => side === up[0]?.side) ? (up[0]?.side ?? null) : null;
  }

  follow(event: GameEvent): void {
    if (DamageDealt.is(event)) this.member(event.data.target).hp -= event.data.amount;
    else if (Healed.is(event)) this.member(event.data.target).hp += event.data.amount;
    else if (RoundStarted.is(event)) this.round = event.data.round;
    else if (StepOpened.is(event)) this.place = event.data.place;
    else if (CombatantLeft.is(event)) this.member(event.data.actor).left = true;
    else if (SideSwitched.is(event)) this.member(event.data.actor).side = event.data.side;
    else if (InitiativeRolled.is(event)) this.roll(event, event.data.who, event.data.total);
    else if (CombatantJoined.is(event))
      this.members.set(event.data.actor, memberOf({ ...event.data, id: event.data.actor, left: false }));
    else if (CombatEnded.is(event)) this.ended = true;
  }

  toJSON(): StandingData {
    return {
      members: [...this.members.values()],
      round: this.round,
      place: this.place,
      ended: this.ended,
      opening: this.opening,
    };
  }

  private roll({ seq, round }: GameEvent<unknown>, who: string, total: number): void {
    const { opening } = this;
    if (opening && (opening.seq !== seq || opening.round !== round || opening.total > total)) return;
    const side = this.members.get(who)?.side ?? who;
    this.opening = { seq, round, total, side: opening?.total === total && opening.side !== side ? null : side };
  }

  private member(id: string): Member {
    const member = this.members.get(id);
    if (!member) throw new Error(`${id} is not in this combat`);
    return member;
  }
}
