import type { JSX } from 'preact';
import type { CombatantSpec } from '../api/shapes.js';
import { Field, itemsOf, numberOf, textOf } from '../ui/form.js';

type Sheet = Partial<CombatantSpec>;

const idOf = (weapon: string | { id: string }): string => (typeof weapon === 'string' ? weapon : weapon.id);

/** A weapon or spell as it is typed: its name, then perhaps its dice. */
const typedAs = (
  one: string | { id: string; damage?: string; heal?: string; tier?: number; slots?: number },
): string =>
  typeof one === 'string'
    ? one
    : [
        one.id,
        one.damage,
        one.heal && `heals ${one.heal}`,
        one.tier && `tier ${one.tier}`,
        (one.slots ?? 1) !== 1 && `x${one.slots}`,
      ]
        .filter(Boolean)
        .join(' ');

const GEAR =
  /^(?<id>.+?)(?: (?<damage>\d*d\d+(?:[-+]\d+)?))?(?: heals (?<heal>\d*d\d+(?:[-+]\d+)?))?(?: tier (?<tier>\d+))?(?: [x×](?<slots>\d+))?$/i;

/** What the field cannot say about a weapon or spell, such as its reach, is kept from the old sheet. */
function gearIn(data: FormData, name: string, old: readonly (string | { id: string })[] = []): { id: string }[] {
  return itemsOf(data, name).map((typed) => {
    const { id = typed, damage, heal, tier, slots } = GEAR.exec(typed.replace(/\s+/g, ' '))?.groups ?? {};
    const known = old.find((one) => idOf(one) === id);
    return {
      ...(typeof known === 'object' && known),
      id,
      damage,
      heal,
      tier: tier && Number(tier),
      slots: slots && Number(slots),
    };
  });
}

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
    weapons: gearIn(data, 'weapons', old.weapons),
    spells: gearIn(data, 'spells', old.spells),
    ...Object.fromEntries(numbers),
    ...artsIn(data, old),
    ...breathIn(data),
  };
}

function artsIn(data: FormData, old: Sheet): Sheet {
  const rank = numberOf(data, 'archery');
  if (rank === undefined) return {};
  const art = old.arts?.find(({ ranged }) => ranged) ?? { id: 'archery', ranged: true };
  return { arts: [...(old.arts ?? []).filter((one) => one !== art), { ...art, rank }] };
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
            placeholder="sword, bow, claw 1d4"
            defaultValue={sheet.weapons?.map(typedAs).join(', ')}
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
          defaultValue={sheet.spells?.map(typedAs).join(', ')}
        />
      </Field>
      <details>
        <summary>More</summary>
        <div class="row">
          {numbers.slice(COMMON)}
          <Field label="Archery rank">
            <input name="archery" type="number" min={0} defaultValue={sheet.arts?.find(({ ranged }) => ranged)?.rank} />
          </Field>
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
      </details>
    </>
  );
}

/** A combatant's numbers in a line. */
export function summaryOf({ hp, ac, descendingAc, level, weapons = [], spells = [] }: Sheet): string {
  const armour = ac === undefined ? `AC ${descendingAc} descending` : `AC ${ac}`;
  return [`${hp} hp`, armour, level !== undefined && `level ${level}`, ...[...weapons, ...spells].map(typedAs)]
    .filter(Boolean)
    .join(' · ');
}
