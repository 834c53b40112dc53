import { omit } from 'es-toolkit';
import type { JSX } from 'preact';
import type { Command, Library } from '../api/types.js';
import { ToneMark } from '../combatants/condition-tags.js';
import { toList } from '../command-forms/command-field.js';
import { useLibrary } from '../library/use-library.js';
import { Button } from '../ui/index.js';

type Choice = Pick<Library['spells'][number], 'about' | 'tone'> & { readonly name: string; readonly command: Command };

/** The library's entries, each as the command that it makes of this one. Who acts and at whom stay as they are. */
function choicesFor({ spells, conditions, weapons }: Library, { type, actor, targets, target }: Command): Choice[] {
  if (type === 'condition')
    return conditions.map((entry) => ({
      ...entry,
      name: entry.condition.name,
      command: { type, targets, ...entry.condition },
    }));
  return [
    ...spells.map((entry) => ({
      ...entry,
      name: entry.spell.id,
      command: { type: 'cast', actor, targets: targets ?? target, spell: omit(entry.spell, ['uses']) },
    })),
    ...weapons.map((entry) => ({
      ...entry,
      name: entry.weapon.id,
      command: {
        type: entry.weapon.kind === 'missile' ? 'shoot' : 'attack',
        actor,
        target: target ?? toList(targets)[0],
        weapon: entry.weapon,
      },
    })),
  ];
}

/** Fills a command's form with a common condition, spell or thing to throw. */
export function LibraryPicker({ command, onPick }: { command: Command; onPick: (next: Command) => void }): JSX.Element {
  const choices = choicesFor(useLibrary(), command);
  const pickedName = command.name ?? ((command.spell ?? command.weapon) as { id?: string } | undefined)?.id;
  const picked = choices.find(({ name }) => name === pickedName);
  return (
    <>
      <div class="row tight library" role="group" aria-label="Common ones" aria-busy={choices.length === 0}>
        {choices.map((choice) => (
          <Button key={choice.name} pressed={choice === picked} onClick={() => onPick(choice.command)}>
            <ToneMark tone={choice.tone} /> {choice.name}
          </Button>
        ))}
      </div>
      <p class="muted">
        {picked?.about ?? 'Pick one, or fill in your own.'}
        {command.type === 'cast' && ' Cast from here, it spends no slot.'}
      </p>
    </>
  );
}
