import { type CombatantSpec, normalizeId } from '#engine';
import { invalid, Problem } from '#input';
import { uncarriedOutcomes } from '../carry-over/outcome-to-roster.js';
import { type Campaign, characterNamed, monsterNamed } from '../state/campaign.js';
import { checkNotInOpenFight } from '../state/character-checks.js';
import type { CampaignEvent } from '../state/events.js';
import { evolve } from '../state/evolve.js';
import { optionsFor } from '../state/overrides.js';
import type {
  CampaignCommand,
  CampaignCommandOf,
  CampaignInput,
  NewCharacter,
  SettingsInput,
} from './campaign-input.js';
import { validateCombatant, validateSettings } from './validate-by-ruleset.js';
import * as roster from './roster-commands.js';

const MAX_MONSTERS = 2000;

/** Decides the events of one request. It applies each to `campaign`, which must be a copy, before deciding the next. */
export class CampaignDecider {
  readonly events: CampaignEvent[] = [];

  constructor(readonly campaign: Campaign) {}

  found({ characters = [], bestiary = [], ...settings }: CampaignInput): void {
    this.emit({ type: 'CampaignFounded', data: validateSettings({ ...this.campaign.settings, ...settings }) });
    this.enrol(characters);
    this.addMonsters(bestiary, 'bestiary');
  }

  configure(changes: SettingsInput): void {
    if (Object.keys(changes).length === 0) return;
    const { settings } = this.campaign;
    const options = optionsFor(changes.ruleset ?? settings.ruleset, settings.options);
    this.emit({ type: 'SettingsChanged', data: validateSettings({ ...settings, options, ...changes }) });
  }

  give(command: CampaignCommand): void {
    this.decideCommand(command);
    if (command.note === undefined) return;
    const one = 'character' in command ? characterNamed(this.campaign, command.character, 'character') : undefined;
    this.emit({ type: 'ChronicleWritten', data: { note: command.note, ...(one && { character: one.sheet.id }) } });
  }

  private decideCommand(command: CampaignCommand): void {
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
        return this.removeMonster(monsterNamed(campaign, command.monster, 'monster'));
      case 'acceptDiscrepancy':
      case 'dismissDiscrepancy':
        return this.ruleOnDiscrepancy(command, command.type === 'acceptDiscrepancy');
      case 'chronicle':
    }
  }

  private enrol(newCharacters: readonly NewCharacter[]): void {
    newCharacters.forEach((newCharacter, at) =>
      this.emit(roster.enrol(this.campaign, newCharacter, `characters.${at}`)),
    );
  }

  private addMonsters(monsters: readonly CombatantSpec[], path: string): void {
    const { bestiary, settings } = this.campaign;
    const seen = new Set<string>();
    monsters.forEach((monster, at) => {
      const id = normalizeId(monster.id);
      if (seen.has(id)) throw invalid(`${path}.${at}.id`, `"${monster.id}" is listed twice. Give each its own id.`);
      seen.add(id);
      if (!bestiary.has(id) && bestiary.size >= MAX_MONSTERS)
        throw new Problem(413, `A bestiary takes at most ${MAX_MONSTERS} monsters. Remove some first.`);
      if (typeof monster.hp === 'number' && monster.hp < 1)
        throw invalid(`${path}.${at}.hp`, `${monster.id} needs at least 1 hp.`);
      validateCombatant(settings, { ...monster, count: undefined }, `${path}.${at}`);
      this.emit({ type: 'MonsterAdded', data: monster });
    });
  }

  private removeMonster({ id }: CombatantSpec): void {
    this.emit({ type: 'MonsterRemoved', data: { id } });
  }

  private ruleOnDiscrepancy(
    { combat, seq, characters }: CampaignCommandOf<'acceptDiscrepancy'>,
    accepted: boolean,
  ): void {
    const { campaign } = this;
    const fight = campaign.fights.get(combat);
    if (!fight?.report)
      throw invalid('combat', `The campaign has no fight "${combat}". Its discrepancies give the ids.`);
    if (seq !== undefined && seq !== fight.report.seq)
      throw new Problem(409, `That fight is at entry ${fight.report.seq}, not ${seq}. Look at its discrepancy again.`);
    const named = characters?.map((typed, at) => characterNamed(campaign, typed, `characters.${at}`).sheet.id);
    const outcomes = uncarriedOutcomes(campaign, fight).filter(({ character }) => named?.includes(character) ?? true);
    if (outcomes.length === 0)
      throw new Problem(409, `The roster agrees with "${fight.report.name}" there, so there is nothing to rule on.`);
    for (const { vigour, ...data } of outcomes) {
      if (accepted) {
        checkNotInOpenFight(campaign, data.character);
        this.emit({ type: 'DiscrepancyAccepted', data: { ...data, vigour } });
      } else this.emit({ type: 'DiscrepancyDismissed', data });
    }
  }

  private emit(...events: readonly CampaignEvent[]): void {
    for (const event of events) {
      evolve(this.campaign, event, new Date().toISOString());
      this.events.push(event);
    }
  }
}
