import { type CombatantSpec, normalizeId } from '#engine';
import { invalid, Problem } from '#input';
import * as roster from './roster.js';
import { type Campaign, characterNamed, monsterNamed } from './campaign.js';
import type { CampaignEvent } from './events.js';
import { evolve } from './evolve.js';
import { checkFree } from './fitness.js';
import type { CampaignCommand, CampaignCommandOf, CampaignInput, SettingsInput } from './input.js';
import { owing } from './outcomes.js';
import { checkedSettings, optionsFor, type Recruit, tryOut } from './sheets.js';

export const MOST_IN_BESTIARY = 2000;

/** The events of one request. Each is applied to `campaign`, which is a copy, before the next is decided. */
export class CampaignDecider {
  readonly events: CampaignEvent[] = [];

  constructor(readonly campaign: Campaign) {}

  found({ characters = [], bestiary = [], ...settings }: CampaignInput): void {
    this.emit({ type: 'CampaignFounded', data: checkedSettings({ ...this.campaign.settings, ...settings }) });
    this.enrol(characters);
    this.addMonsters(bestiary, 'bestiary');
  }

  configure(changes: SettingsInput): void {
    if (Object.keys(changes).length === 0) return;
    const { settings } = this.campaign;
    const options = optionsFor(changes.ruleset ?? settings.ruleset, settings.options);
    this.emit({ type: 'SettingsChanged', data: checkedSettings({ ...settings, options, ...changes }) });
  }

  give(command: CampaignCommand): void {
    this.carryOut(command);
    if (command.note === undefined) return;
    const one = 'character' in command ? characterNamed(this.campaign, command.character, 'character') : undefined;
    this.emit({ type: 'ChronicleWritten', data: { note: command.note, ...(one && { character: one.sheet.id }) } });
  }

  private carryOut(command: CampaignCommand): void {
    const { campaign } = this;
    switch (command.type) {
      case 'enrol':
        return this.enrol(command.characters);
      case 'edit':
        return this.emit(...roster.edit(campaign, command));
      case 'level':
        return this.emit(...roster.level(campaign, command));
      case 'rest':
        return this.emit(...roster.rest(campaign, command));
      case 'raise':
      case 'kill':
      case 'retire':
      case 'recall':
        return this.emit(...roster[command.type](campaign, command));
      case 'addMonsters':
        return this.addMonsters(command.monsters, 'monsters');
      case 'removeMonster':
        return this.emit({
          type: 'MonsterRemoved',
          data: { id: monsterNamed(campaign, command.monster, 'monster').id },
        });
      case 'acceptDiscrepancy':
      case 'dismissDiscrepancy':
        return this.ruleOn(command, command.type === 'acceptDiscrepancy');
      case 'chronicle':
    }
  }

  private enrol(recruits: readonly Recruit[]): void {
    recruits.forEach((recruit, at) => this.emit(roster.enrol(this.campaign, recruit, `characters.${at}`)));
  }

  private addMonsters(monsters: readonly CombatantSpec[], path: string): void {
    const { bestiary, settings } = this.campaign;
    const seen = new Set<string>();
    monsters.forEach((monster, at) => {
      const id = normalizeId(monster.id);
      if (seen.has(id)) throw invalid(`${path}.${at}.id`, `"${monster.id}" is listed twice. Give each its own id.`);
      seen.add(id);
      if (!bestiary.has(id) && bestiary.size >= MOST_IN_BESTIARY)
        throw new Problem(413, `A bestiary takes at most ${MOST_IN_BESTIARY} monsters. Remove some first.`);
      if (typeof monster.hp === 'number' && monster.hp < 1)
        throw invalid(`${path}.${at}.hp`, `${monster.id} needs at least 1 hp.`);
      tryOut(settings, { ...monster, count: undefined }, `${path}.${at}`);
      this.emit({ type: 'MonsterAdded', data: monster });
    });
  }

  private ruleOn({ combat, seq, characters }: CampaignCommandOf<'acceptDiscrepancy'>, accepted: boolean): void {
    const { campaign } = this;
    const fight = campaign.fights.get(combat);
    if (!fight?.report)
      throw invalid('combat', `The campaign has no fight "${combat}". Its discrepancies give the ids.`);
    if (seq !== undefined && seq !== fight.report.seq)
      throw new Problem(409, `That fight is at entry ${fight.report.seq}, not ${seq}. Look at its discrepancy again.`);
    const named = characters?.map((typed, at) => characterNamed(campaign, typed, `characters.${at}`).sheet.id);
    const owed = owing(campaign, fight).filter(({ character }) => named?.includes(character) ?? true);
    if (owed.length === 0)
      throw new Problem(409, `The roster agrees with "${fight.report.name}" there, so there is nothing to rule on.`);
    for (const { vigour, ...data } of owed) {
      if (accepted) checkFree(campaign, data.character);
      this.emit(
        accepted ? { type: 'DiscrepancyAccepted', data: { ...data, vigour } } : { type: 'DiscrepancyDismissed', data },
      );
    }
  }

  private emit(...events: readonly CampaignEvent[]): void {
    for (const event of events) {
      evolve(this.campaign, event, new Date().toISOString());
      this.events.push(event);
    }
  }
}
