import type { JSX } from 'preact';
import type { CampaignView } from '#campaigns';
import { Button } from '../ui/button.js';
import { Check, Form } from '../ui/form.js';
import { Paste } from './paste.js';
import { isFree, type Muster, type Recruit } from './recruits.js';
import { SheetFields, sheetIn, summaryOf } from './sheet-fields.js';

interface Props {
  muster: Muster;
  campaign?: CampaignView;
  /** The characters who are on some side already. */
  taken: readonly string[];
  onChange: (change: (muster: Muster) => Muster) => void;
}

function Line({ recruit, onChange }: { recruit: Recruit; onChange: (recruit?: Recruit) => void }): JSX.Element {
  const { from, sheet, count, hidden } = recruit;
  const name = sheet.name ?? sheet.id;
  const recount = (typed: string): void =>
    onChange({ ...recruit, count: typed === '' || (typed === '1' && !sheet.count) ? undefined : Number(typed) });
  return (
    <li class="recruit">
      <span class="who">
        <span class="name">{name}</span> <span class="muted">{summaryOf(sheet)}</span>
      </span>
      {from !== 'roster' && (
        <>
          <input
            type="number"
            min={1}
            aria-label={`How many of ${name}`}
            placeholder={String(sheet.count ?? 1)}
            value={count ?? ''}
            onInput={(event) => recount(event.currentTarget.value)}
          />
          <Check checked={hidden} onChange={() => onChange({ ...recruit, hidden: !hidden })}>
            hidden
          </Check>
        </>
      )}
      <Button quiet label={`Remove ${name}`} onClick={() => onChange()}>
        ✕
      </Button>
    </li>
  );
}

/** Makes up one side, from the roster, the bestiary, pasted stat blocks and a short form. */
export function Mustering({ muster: { recruits }, campaign, taken, onChange }: Props): JSX.Element {
  const edit = (change: (all: readonly Recruit[]) => Recruit[]): void =>
    onChange((now) => ({ ...now, recruits: change(now.recruits) }));
  const add = (recruit: Recruit): void => edit((all) => [...all, recruit]);
  const offered: Recruit[] = [
    ...(campaign?.characters ?? [])
      .filter((one) => isFree(one) && !taken.includes(one.id))
      .map((sheet) => ({ from: 'roster' as const, sheet })),
    ...(campaign?.bestiary ?? [])
      .filter(({ id }) => !recruits.some((one) => one.from === 'bestiary' && one.sheet.id === id))
      .map((sheet) => ({ from: 'bestiary' as const, sheet })),
  ];
  return (
    <>
      {recruits.length > 0 && (
        <ul>
          {recruits.map((recruit, at) => (
            <Line
              key={at}
              recruit={recruit}
              onChange={(next) => edit((all) => all.flatMap((one) => (one === recruit ? (next ?? []) : one)))}
            />
          ))}
        </ul>
      )}
      {offered.length > 0 && (
        <div class="row tight">
          {offered.map((one) => (
            <Button key={`${one.from} ${one.sheet.id}`} onClick={() => add(one)}>
              + {one.sheet.name ?? one.sheet.id}
            </Button>
          ))}
        </div>
      )}
      <Paste
        onRead={(read) =>
          onChange((now) =>
            read
              ? {
                  recruits: [
                    ...now.recruits.filter(({ from }) => from !== 'paste'),
                    ...read.map((sheet) => ({ from: 'paste' as const, sheet })),
                  ],
                }
              : { ...now, reading: true },
          )
        }
      />
      <details>
        <summary>Or fill in a short form</summary>
        <Form
          class="stack"
          onSubmit={(data, form) => (
            add({ from: 'form', sheet: sheetIn(data) }),
            form.reset(),
            form.querySelector('input')?.focus()
          )}
        >
          <SheetFields />
          <div>
            <Button submit>Add to the side</Button>
          </div>
        </Form>
      </details>
    </>
  );
}
