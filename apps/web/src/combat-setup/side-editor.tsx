import type { JSX } from 'preact';
import type { CampaignView, CombatantSpec } from '../api/types.js';
import { ArmourContext, type ArmourSettings, useTableScale } from '../character-sheet/armour-scale.js';
import { sheetSummary } from '../character-sheet/sheet-summary.js';
import { ShortForm } from '../character-sheet/short-form.js';
import { StatBlockInput } from '../character-sheet/stat-block-input.js';
import { Button, Checkbox } from '../ui/index.js';
import { displayName } from '../utils/format.js';
import { availableCharacters, type DraftMember, type DraftSide, membersFrom } from './draft-side.js';

interface Props {
  draft: DraftSide;
  rules: ArmourSettings;
  campaign?: CampaignView;
  /** The ids of the characters who are already on a side. */
  taken: readonly string[];
  onChange: (change: (draft: DraftSide) => DraftSide) => void;
}

function MemberRow(props: { member: DraftMember; onChange: (member?: DraftMember) => void }): JSX.Element {
  const { member, onChange } = props;
  const { from, sheet, count, hidden } = member;
  const name = displayName(sheet.id, sheet.name);
  const scale = useTableScale();
  const setCount = (typed: string): void =>
    onChange({ ...member, count: typed === '' || (typed === '1' && !sheet.count) ? undefined : Number(typed) });
  return (
    <li class="draft-member">
      <span class="item-text">
        <span class="name">{name}</span> <span class="muted">{sheetSummary(sheet, scale)}</span>
      </span>
      {from !== 'roster' && (
        <>
          <input
            type="number"
            min={1}
            aria-label={`How many of ${name}`}
            placeholder={String(sheet.count ?? 1)}
            value={count ?? ''}
            onInput={(event) => setCount(event.currentTarget.value)}
          />
          <Checkbox checked={hidden} onChange={() => onChange({ ...member, hidden: !hidden })}>
            hidden
          </Checkbox>
        </>
      )}
      <Button quiet label={`Remove ${name}`} onClick={() => onChange()}>
        ✕
      </Button>
    </li>
  );
}

/** Edits one side's members, who come from the roster, the bestiary, pasted stat blocks or a short form. */
export function SideEditor({ draft: { members }, rules, campaign, taken, onChange }: Props): JSX.Element {
  const editMembers = (change: (all: readonly DraftMember[]) => DraftMember[]): void =>
    onChange((side) => ({ ...side, members: change(side.members) }));
  const add = (member: DraftMember): void => editMembers((all) => [...all, member]);
  const replace = (old: DraftMember, next?: DraftMember): void =>
    editMembers((all) => all.flatMap((member) => (member === old ? (next ?? []) : member)));
  const replacePasted = (sheets?: CombatantSpec[]): void =>
    onChange((side) => {
      if (!sheets) return { ...side, parsing: true };
      return { members: [...side.members.filter(({ from }) => from !== 'paste'), ...membersFrom('paste', sheets)] };
    });
  const addFromForm = (sheet: CombatantSpec, form: HTMLFormElement): void => {
    add({ from: 'form', sheet });
    form.reset();
    form.querySelector('input')?.focus();
  };
  const characters = availableCharacters(campaign).filter(({ id }) => !taken.includes(id));
  const monsters = (campaign?.bestiary ?? []).filter(
    ({ id }) => !members.some(({ from, sheet }) => from === 'bestiary' && sheet.id === id),
  );
  const offered = [...membersFrom('roster', characters), ...membersFrom('bestiary', monsters)];
  return (
    <ArmourContext.Provider value={rules}>
      {members.length > 0 && (
        <ul>
          {members.map((member, index) => (
            <MemberRow key={index} member={member} onChange={(next) => replace(member, next)} />
          ))}
        </ul>
      )}
      {offered.length > 0 && (
        <div class="row tight">
          {offered.map((member) => (
            <Button key={`${member.from} ${member.sheet.id}`} onClick={() => add(member)}>
              + {displayName(member.sheet.id, member.sheet.name)}
            </Button>
          ))}
        </div>
      )}
      <StatBlockInput onParsed={replacePasted} />
      <ShortForm submitLabel="Add to the side" onSubmit={addFromForm} />
    </ArmourContext.Provider>
  );
}
