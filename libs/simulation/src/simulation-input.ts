import type { Fight } from '#engine';
import { is, Optional, Required, rulesetOrDocument, type Script, ScriptInput } from '#input';
import { SIMULATION_LIMITS } from './limits.js';

const options = is.byId(is.setting, 50);

class RunsInput {
  @Optional(is.object(ScriptInput), 'A fight to run from its start. Give this or combat.') fight?: Fight &
    Partial<Pick<Script, 'commands'>>;
  @Optional(is.flag, "Play the fight's commands first, and run it from there.") withCommands?: boolean;
  @Optional(is.whole(1, SIMULATION_LIMITS.runs), 'How often to run it; 1000 by default.') runs: number = 1000;
  @Optional(is.whole(1, SIMULATION_LIMITS.rounds), 'A run is a draw after so many rounds; 100 by default.')
  rounds: number = 100;
  @Optional(is.text, "Repeats an earlier answer. By default the fight's seed, or else a new one.") seed?: string;
}

export class SimulationInput extends RunsInput {
  @Optional(rulesetOrDocument, 'Run the fight under this ruleset instead.') ruleset?: Fight['ruleset'];
  @Optional(options, "Options that replace the fight's own.") options?: Record<string, unknown>;
  @Optional(is.line, 'The id of a recorded combat to run from where it stands.') combat?: string;
  @Optional(is.whole(0), 'Run the combat as it stood just after this entry instead.') seq?: number;
  @Optional(is.whole(0), 'Or from just after this entry in the fight as it now stands, corrections and all.')
  after?: number;
}

export class VariantInput {
  @Optional(is.line, 'What the answer calls it; by default its ruleset and options.') name?: string;
  @Optional(rulesetOrDocument, "The fight's own by default.") ruleset?: Fight['ruleset'];
  @Optional(options, "Options that replace the fight's own.") options?: Record<string, unknown>;
}

const variants = is.listOf(is.object(VariantInput), { least: 2, most: SIMULATION_LIMITS.variants });

export class ComparisonInput extends RunsInput {
  @Optional(is.line, 'The id of a recorded combat, to run as it was set up.') combat?: string;
  @Required(variants, 'The rules to run it under. Each is compared with the first.') variants!: VariantInput[];
}
