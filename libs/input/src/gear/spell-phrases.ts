import type { SpellSpec } from '#engine';
import { takeEffect } from './effect-phrases.js';
import { Phrase } from './phrase.js';
import { takeRider } from './riders.js';

const HEALING = /^(?:mass )?(?:cure|heal)|healing|^lay(?:ing)? on/i;

/** Reads "sleep x2", "fireball 6d6 tier 3" or "cure light wounds 1d6+1". */
export function readSpell(typed: string): { item: SpellSpec; rest: string } {
  const phrase = new Phrase(typed);
  const effect = takeEffect(phrase);
  const numbers = {
    maxTargets: phrase.takeNumber(/\b([1-9]\d{0,2}) targets?\b/i),
    tier: phrase.takeNumber(/\b(?:tier|level|lvl) ([1-9]\d?)\b|\b([1-9])(?:st|nd|rd|th)(?:[- ]level)?\b/i),
    slots: phrase.takeNumber(/(?<=[ (])x ?(\d{1,2})\b|^(\d) ?x |\((\d)\)|\b(\d{1,2}) ?x?(?: ?\/ ?| per | a )day\b/i),
    uses: phrase.takeNumber(/\b(\d{1,3}) (?:uses?|charges?)\b/i),
    castingTime: phrase.takeNumber(/\bcasting time (\d{1,2})\b/i),
  };
  const saysHeals = phrase.take(/(?<=[ (])heals(?= \d*d?\d)/i) !== undefined;
  const saysDamage = phrase.take(/(?<=\d )damage\b/i) !== undefined;
  const dice = phrase.takeDice();
  const rider = /\bsave\b/i.test(phrase.text) ? takeRider(phrase) : undefined;
  const id = phrase.takeName();
  const heals = saysHeals || (!saysDamage && HEALING.test(id));
  const given = Object.entries({ ...numbers, [heals ? 'heal' : 'damage']: dice, ...rider, ...effect }).filter(
    ([, value]) => value !== undefined,
  );
  if (!id || given.length === 0) return { item: { id: typed.trim() }, rest: '' };
  return { item: { id, ...Object.fromEntries(given) }, rest: phrase.rest };
}
