import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { ImprovisedFields } from '../command-forms/improvised-fields.js';
import { PlainField } from '../command-forms/plain-field.js';
import { useLibrary } from '../library/use-library.js';
import { Button, Field, formText, selectOptions } from '../ui/index.js';

/** A spell or weapon from the library, with what the user has changed in it. */
interface Picked {
  /** Its name in the library. */
  readonly name: string;
  readonly kind: 'spell' | 'weapon';
  readonly item: Readonly<Record<string, unknown>>;
}

const FIELD = 'common';

/** Adds to a list what was picked in `CommonGear`. A pick replaces an item of the same name. */
export function withCommonGear<T extends string | { id: string }>(
  list: T[],
  data: FormData,
  kind: Picked['kind'],
): T[] {
  const picks = JSON.parse(formText(data, FIELD) || '[]') as Picked[];
  const items = picks.flatMap((pick) => (pick.kind === kind ? (pick.item as unknown as T) : []));
  const nameOf = (item: T): string => (typeof item === 'string' ? item : item.id).toLowerCase();
  return [...list.filter((own) => !items.some((item) => nameOf(item) === nameOf(own))), ...items];
}

/** Picks common spells and weapons for a sheet, each with its numbers open to change. A hidden field holds them. */
export function CommonGear(): JSX.Element {
  const { spells, weapons } = useLibrary();
  const [picks, setPicks] = useState<readonly Picked[]>([]);
  const field = useRef<HTMLInputElement>(null);
  const change = (next: readonly Picked[]): void => {
    setPicks(next);
    if (!field.current) return;
    field.current.value = JSON.stringify(next);
    field.current.dispatchEvent(new Event('input', { bubbles: true }));
  };
  // By now the form has put its draft into the field.
  useEffect(() => {
    const { form, value } = field.current ?? {};
    if (value) setPicks(JSON.parse(value) as Picked[]);
    const forget = (): void => {
      setPicks([]);
      if (field.current) field.current.value = '';
    };
    form?.addEventListener('reset', forget);
    return () => form?.removeEventListener('reset', forget);
  }, []);
  const offered = [
    ...spells.map(({ spell }): Picked => ({ name: spell.id, kind: 'spell', item: { ...spell } })),
    ...weapons.map(({ weapon }): Picked => ({ name: weapon.id, kind: 'weapon', item: { ...weapon } })),
  ].filter(({ name }) => !picks.some((pick) => pick.name === name));
  const add = (select: HTMLSelectElement): void => {
    change([...picks, ...offered.filter(({ name }) => name === select.value)]);
    select.value = '';
  };
  return (
    <>
      {picks.map((pick, index) => {
        const setItem = (item: Picked['item']): void => change(picks.with(index, { ...pick, item }));
        const count = pick.kind === 'spell' && !('uses' in pick.item) ? 'slots' : 'uses';
        return (
          <div key={pick.name} class="row common-gear" role="group" aria-label={pick.name}>
            <ImprovisedFields kind={pick.kind} value={pick.item} onChange={setItem} />
            <PlainField
              field={{ name: count, kind: 'number', label: count === 'slots' ? 'Slots' : 'Uses', required: false }}
              value={pick.item[count]}
              onChange={(value) => setItem({ ...pick.item, [count]: value })}
            />
            <Button quiet onClick={() => change(picks.toSpliced(index, 1))}>
              Remove
            </Button>
          </div>
        );
      })}
      <div class="row">
        <Field label="Add a common one">
          <select onChange={(event) => add(event.currentTarget)}>
            {selectOptions([['', 'A spell or a flask…'], ...offered.map(({ name }) => [name, name] as const)])}
          </select>
        </Field>
        <input ref={field} type="hidden" name={FIELD} />
      </div>
    </>
  );
}
