/** The words that agree with a sentence's subject: `take${s}`, `${is} down`. */
export interface Grammar {
  readonly plural: boolean;
  readonly s: string;
  readonly is: string;
  readonly has: string;
  readonly its: string;
}

export const SINGULAR: Grammar = { plural: false, s: 's', is: 'is', has: 'has', its: 'its' };

export const PLURAL: Grammar = { plural: true, s: '', is: 'are', has: 'have', its: 'their' };
