import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { call, pause, persist } from '../api/client.js';
import { useLoaded } from '../api/resource.js';
import type { CombatantSpec, StatBlocks } from '../api/shapes.js';
import { Field } from '../ui/form.js';
import { Alert } from '../ui/page.js';

interface Props {
  /** Gets nothing while the text is being read. */
  onRead: (combatants?: CombatantSpec[]) => void;
}

/** Stat blocks are read as they are pasted or typed. */
export function Paste({ onRead }: Props): JSX.Element {
  const [text, setText] = useState('');
  const [armour, setArmour] = useState('');
  const [hitDie, setHitDie] = useState(8);
  const body = { text, hitDie, armour: armour || undefined };
  const { value, trouble, stale } = useLoaded(text.trim() ? JSON.stringify(body) : undefined, async (signal) => {
    await pause(0);
    return persist(() => call<StatBlocks>('POST', '/stat-blocks', { body, signal }), signal);
  });
  useEffect(() => onRead(stale ? undefined : (value?.combatants ?? [])), [value, stale, text]);

  return (
    <div class="stack">
      <Field label="Paste stat blocks" wide>
        <textarea
          rows={3}
          spellcheck={false}
          placeholder="Kobold (3): AC 7; HD 1; hp 5, 4, 3; #AT 1; D 1-6."
          value={text}
          onInput={(event) => (setText(event.currentTarget.value), onRead())}
        />
      </Field>
      {text.trim() && (
        <div class="row">
          <Field label="Bare armour classes are">
            <select value={armour} onChange={(event) => setArmour(event.currentTarget.value)}>
              <option value="">descending below 10</option>
              <option>descending</option>
              <option>ascending</option>
            </select>
          </Field>
          <Field label="Hit die">
            <select value={hitDie} onChange={(event) => setHitDie(Number(event.currentTarget.value))}>
              {[8, 6].map((faces) => (
                <option key={faces} value={faces}>
                  d{faces}
                </option>
              ))}
            </select>
          </Field>
        </div>
      )}
      <Alert trouble={trouble} />
      {!!value?.unread.length && (
        <ul class="caution" aria-label="Not read">
          {value.unread.map((one, at) => (
            <li key={at}>
              Line {one.line}, <q>{one.text}</q>: {one.reason}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
