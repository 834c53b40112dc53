import type { Rule } from './rule.js';

/** A roll that a command must bring. With `of`, it brings one for each of those combatants, by id. */
export interface Need {
  readonly name: string;
  readonly dice: string;
  /** One die counts, so a single number is that die and not the sum. */
  readonly keep?: 'highest' | 'lowest';
  readonly of?: readonly string[];
}

export type OverrideCost = 'fallIntoNextRound' | 'useLaterAction';

export type Refusal =
  | {
      readonly kind: 'rule';
      readonly rule: string;
      readonly detail: string;
      readonly needs?: readonly Need[];
      readonly overridable?: true;
      /** What an override would do that the referee may not expect, and the same in a sentence or two. */
      readonly overrideWould?: readonly OverrideCost[];
      readonly warning?: string;
    }
  | { readonly kind: 'invalid'; readonly path: string; readonly detail: string }
  | { readonly kind: 'limit'; readonly detail: string };

/** Carries a refusal up to `decide`, which returns it as a value. */
export class RefusalError extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.detail);
  }
}

/** What a rule has against a command. `what` is a sentence without its full stop; `instead` says what would work. */
export interface Objection {
  readonly rule: Rule;
  readonly what: string;
  readonly instead: string;
  /** The referee cannot override this objection. */
  readonly firm: boolean;
}

/** An objection of turn, timing or equipment, which the referee can override. */
export const objection = (rule: Rule, what: string, instead: string): Objection => ({
  rule,
  what,
  instead,
  firm: false,
});

export const firmObjection = (rule: Rule, what: string, instead: string): Objection => ({
  rule,
  what,
  instead,
  firm: true,
});

export function refuse({ rule, what, instead, firm }: Objection, needs?: readonly Need[]): never {
  throw new RefusalError({
    kind: 'rule',
    rule: rule.id,
    detail: `${what} (${rule.id}). ${instead}`,
    ...(needs && { needs }),
    ...(!firm && { overridable: true }),
  });
}

/** Refuses a command that is malformed or names what does not exist. */
export function reject(path: string, detail: string): never {
  throw new RefusalError({ kind: 'invalid', path, detail });
}

/** Runs `work`, and gives a refusal that it raises as a value. */
export function catchRefusal<T>(work: () => T): T | { readonly refusal: Refusal } {
  try {
    return work();
  } catch (error) {
    if (error instanceof RefusalError) return { refusal: error.refusal };
    throw error;
  }
}
