import type { JSX } from 'preact';
import type { CombatantSpec } from '../api/shapes.js';
import { Field, itemsOf, numberOf, textOf } from '../ui/form.js';
import { artAsTyped, artIn, spellAsTyped, spellIn, weaponAsTyped, weaponIn } from './gear.js';

type Sheet = Partial<CombatantSpec>;

/** An item that was left as it stood keeps even what its field cannot say, such as `twoHanded: false`. */
const listIn = <T,>(
  typed: string[],
  read: (typed: string) => T,
  write: (one: T) => string,
  old: readonly T[] = [],
): T[] => typed.map((text) => old.find((one) => write(one) === text) ?? read(text));

/** The short form as a combatant. */
export function sheetIn(data: FormData, old: Sheet = {}): CombatantSpec {
  const name = textOf(data, 'name');
  const hp = textOf(data, 'hp');
  const numbers = NUMBERS.map(([field]) => [field, numberOf(data, field)] as const);
  return {
    id:
      old.id ??
      name
        .toLowerCase()
        .replace(/[^\p{L}\p{N}\p{M}]+/gu, '-')
        .replace(/^-|-$/g, '')
        .slice(0, 40),
    name,
    hp: /^-?\d+$/.test(hp) ? Number(hp) : hp,
    [textOf(data, 'scale')]: numberOf(data, 'armour'),
    class: textOf(data, 'class') || undefined,
    weapons: listIn(itemsOf(data, 'weapons'), weaponIn, weaponAsTyped, old.weapons),
    spells: listIn(itemsOf(data, 'spells'), spellIn, spellAsTyped, old.spells),
    arts: listIn(itemsOf(data, 'arts'), artIn, artAsTyped, old.arts),
    ...Object.fromEntries(numbers),
    ...breathIn(data),
  };
}

function breathIn(data: FormData): Sheet {
  const [pool, die] = textOf(data, 'breath').split(/d/i).map(Number);
  return pool && die ? { breath: { pool, die } } : {};
}

const NUMBERS = [
  ['level', 'Level'],
  ['attackBonus', 'To hit'],
  ['damageBonus', 'To damage'],
  ['initiativeBonus', 'To initiative'],
  ['wisdom', 'Wisdom'],
  ['battleCry', 'Battle cry'],
] as const;

const COMMON = 2;

export function SheetFields({ sheet = {} }: { sheet?: Sheet }): JSX.Element {
  const numbers = NUMBERS.map(([name, label]) => (
    <Field key={name} label={label}>
      <input name={name} type="number" step={name === 'level' ? 'any' : 1} defaultValue={sheet[name]} />
    </Field>
  ));
  return (
    <>
      <div class="row">
        <Field label="Name" wide>
          <input name="name" required autocomplete="off" defaultValue={sheet.name ?? sheet.id} />
        </Field>
        <Field label="Hit points">
          <input class="short" name="hp" required autocomplete="off" defaultValue={sheet.hp} />
        </Field>
        <Field label="Armour class">
          <input name="armour" type="number" required defaultValue={sheet.ac ?? sheet.descendingAc} />
        </Field>
        <Field label="Counted">
          <select name="scale">
            <option value="ac">ascending</option>
            <option value="descendingAc" selected={sheet.descendingAc !== undefined}>
              descending
            </option>
          </select>
        </Field>
      </div>
      <div class="row">
        <Field label="Weapons" wide>
          <input
            name="weapons"
            placeholder="sword, bow, halberd 1d10 reach"
            defaultValue={sheet.weapons?.map(weaponAsTyped).join(', ')}
          />
        </Field>
        <Field label="Class">
          <input class="middling" name="class" placeholder="fighter" defaultValue={sheet.class} />
        </Field>
        {numbers.slice(0, COMMON)}
      </div>
      <Field label="Spells" wide>
        <input
          name="spells"
          placeholder="sleep x2, fireball 6d6 tier 3, cure heals 1d8"
          defaultValue={sheet.spells?.map(spellAsTyped).join(', ')}
        />
      </Field>
      <details>
        <summary>More</summary>
        <div class="stack">
          <div class="row">
            {numbers.slice(COMMON)}
            <Field label="Breath pool">
              <input
                class="short"
                name="breath"
                pattern="\d+[dD]\d+"
                placeholder="5d10"
                defaultValue={sheet.breath && `${sheet.breath.pool}d${sheet.breath.die}`}
              />
            </Field>
          </div>
          <Field label="Arts" wide>
            <input
              name="arts"
              placeholder="archery rank 3 ranged, lance rank 2: groupCharge + feint"
              defaultValue={sheet.arts?.map(artAsTyped).join(', ')}
            />
          </Field>
          <p class="muted">
            A weapon's name may be followed by its dice and any of: +1 to hit, missile, small, large, huge, two-handed,
            reach, thrown, natural, 2 segments.
          </p>
        </div>
      </details>
    </>
  );
}

/** A combatant's numbers in a line. */
export function summaryOf({ hp, ac, descendingAc, level, weapons = [], spells = [] }: Sheet): string {
  const armour = ac === undefined ? `AC ${descendingAc} descending` : `AC ${ac}`;
  return [
    `${hp} hp`,
    armour,
    level !== undefined && `level ${level}`,
    ...weapons.map(weaponAsTyped),
    ...spells.map(spellAsTyped),
  ]
    .filter(Boolean)
    .join(' · ');
}
