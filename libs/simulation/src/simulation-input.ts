import type { Fight } from '#engine';
import { is, Optional, type Script, ScriptInput } from '#input';
import { SIMULATION_LIMITS } from './limits.js';

export class SimulationInput {
  @Optional(is.object(ScriptInput), 'A fight to run from its start. Give this or combat.') fight?: Fight &
    Partial<Pick<Script, 'commands'>>;
  @Optional(is.flag, "Play the fight's commands first, and run it from there.") withCommands?: boolean;
  @Optional(is.id, 'Run the fight under this ruleset instead.') ruleset?: string;
  @Optional(is.byId(is.setting, 50), "Options that replace the fight's own.") options?: Record<string, unknown>;
  @Optional(is.line, 'The id of a recorded combat to run from where it stands.') combat?: string;
  @Optional(is.whole(0), 'Run the combat as it stood just after this entry instead.') seq?: number;
  @Optional(is.whole(0), 'Or from just after this entry in the fight as it now stands, corrections and all.')
  after?: number;
  @Optional(is.whole(1, SIMULATION_LIMITS.runs), 'How often to run it; 1000 by default.') runs: number = 1000;
  @Optional(is.whole(1, SIMULATION_LIMITS.rounds), 'A run is a draw after so many rounds; 100 by default.')
  rounds: number = 100;
  @Optional(is.text, "Repeats an earlier answer. By default the fight's seed, or else a new one.") seed?: string;
}
