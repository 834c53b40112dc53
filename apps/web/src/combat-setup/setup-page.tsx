import { uniq } from 'es-toolkit';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { path, postOnce } from '../api/http-client.js';
import { errorsWithin, type Failure } from '../api/problem-wording.js';
import type { Answer, CampaignList, CampaignView, DiceMode } from '../api/types.js';
import { useAsyncAction } from '../api/use-async-action.js';
import { useResource } from '../api/use-resource.js';
import { colorClassAt } from '../combatants/side-colors.js';
import { CompareDialog } from '../comparison/compare-dialog.js';
import { DraftScope, useDiscardDrafts, useDraft } from '../drafts/use-draft.js';
import { navigate, redirect, routes } from '../routing/routes.js';
import type { RulesChoice } from '../rulesets/rules-choice.js';
import { Button, Checkbox, ErrorAlert, Field, Page, selectOptions } from '../ui/index.js';
import { displayName, formatList } from '../utils/format.js';
import {
  availableCharacters,
  type DraftMember,
  type DraftSide,
  membersFrom,
  presentMembers,
  toCombatantRequest,
} from './draft-side.js';
import { HouseRulesFields, useHouseRules } from './house-rules-fields.js';
import { SideEditor } from './side-editor.js';
import { checkUnsentForms } from './unsent-forms.js';

interface Side extends DraftSide {
  readonly id: string;
  readonly surprised?: boolean;
  /** Who rolls for this side, if not as for the fight. */
  readonly dice?: DiceMode;
}

/** The sides, and the campaign whose characters and monsters they hold. */
interface Lineup {
  readonly campaign?: string;
  readonly sides: readonly Side[];
}

const EMPTY_LINEUP: Lineup = {
  sides: [
    { id: 'party', members: [] },
    { id: 'foes', members: [] },
  ],
};

/** Another campaign brings its own roster. What was pasted or typed stays. */
function sidesIn(campaign: CampaignView | undefined, lineup: Lineup): readonly Side[] {
  const characters = availableCharacters(campaign);
  if (lineup.campaign === campaign?.id) {
    const current = (member: DraftMember): DraftMember | [] => {
      const sheet = member.from === 'roster' ? characters.find(({ id }) => id === member.sheet.id) : member.sheet;
      return sheet ? { ...member, sheet } : [];
    };
    return lineup.sides.map((side) => ({ ...side, members: side.members.flatMap(current) }));
  }
  return lineup.sides.map((side, index) => {
    const own = side.members.filter(({ from }) => from === 'paste' || from === 'form');
    return { ...side, members: [...membersFrom('roster', index === 0 ? characters : []), ...own] };
  });
}

function toSideRequest(side: Side): object {
  const { id, surprised, dice } = side;
  return { id, surprised, dice, combatants: presentMembers(side).map(toCombatantRequest) };
}

function CampaignSelect({ id = '' }: { id?: string }): JSX.Element | null {
  const campaigns = useResource<CampaignList>('/campaigns?limit=100').value?.campaigns ?? [];
  return campaigns.length === 0 ? null : (
    <Field label="Campaign">
      <select value={id} onChange={(event) => redirect(routes.setup(event.currentTarget.value || undefined))}>
        <option value="">None</option>
        {selectOptions(campaigns.map((campaign) => [campaign.id, campaign.name]))}
      </select>
    </Field>
  );
}

function SetupForm({ campaign }: { campaign?: CampaignView }): JSX.Element {
  const [name, setName] = useDraft('name', '');
  const houseRules = useHouseRules(campaign);
  const rules = houseRules.inForce;
  const [comparing, setComparing] = useState(false);
  const [lineup, setLineup] = useDraft('lineup', EMPTY_LINEUP);
  const sides = sidesIn(campaign, lineup);
  const page = useRef<HTMLDivElement>(null);
  const [unsent, setUnsent] = useState<Failure>();
  const { busy, error, run, dismiss } = useAsyncAction();
  useEffect(dismiss, [JSON.stringify(houseRules.rules)]);
  const discardDrafts = useDiscardDrafts();
  const setSides = (change: (all: readonly Side[]) => readonly Side[]): void => {
    setLineup((current) => ({ campaign: campaign?.id, sides: change(sidesIn(campaign, current)) }));
    setUnsent(undefined);
    dismiss();
  };
  const updateSide = (index: number, changes: (side: Side) => Partial<Side>): void =>
    setSides((all) => all.map((side, other) => (other === index ? { ...side, ...changes(side) } : side)));

  // A side that rolls as the fight does has no dice of its own, and so follows a later change of the fight's.
  const otherDice = (dice: DiceMode): DiceMode | undefined => {
    const other = dice === 'table' ? 'server' : 'table';
    return other === rules.dice ? undefined : other;
  };
  const filledSides = sides.filter((side) => presentMembers(side).length > 0);
  const errorsOf = (side: Side): Failure | undefined => errorsWithin(error, `sides.${filledSides.indexOf(side)}`);
  const isInSides = error?.extras.errors?.every(({ path }) => /^sides\.\d+\.(id|combatants\.\d)/.test(path));
  const taken = sides.flatMap(({ members }) =>
    members.filter(({ from }) => from === 'roster').map(({ sheet }) => sheet.id),
  );
  const foes = filledSides
    .slice(1)
    .flatMap(({ members }) => members.filter(({ hidden }) => !hidden))
    .map(({ sheet }) => displayName(sheet.id, sheet.name).replace(/[ -]\d+$/, ''));
  const defaultName = foes.length > 0 ? `Against ${formatList(uniq(foes).slice(0, 2))}` : 'A fight';
  const fight = async (): Promise<object> => ({
    name: name.trim() || defaultName,
    campaign: campaign?.id,
    ...(await houseRules.forFight()),
    sides: filledSides.map(toSideRequest),
  });
  const adopt = ({ ruleset, isOwn, text, rules, options }: RulesChoice): void => {
    houseRules.change({ ruleset, isOwn, options, ...(isOwn && { text, rules }) });
    setComparing(false);
  };
  const isParsing = sides.some(({ parsing }) => parsing);
  const start = async (): Promise<void> => {
    const unfinished = checkUnsentForms(page.current);
    setUnsent(unfinished);
    if (unfinished) return;
    const { id } = await postOnce<Answer>('/combats', await fight());
    discardDrafts();
    navigate(routes.table(id));
  };

  return (
    <div ref={page} class="stack">
      <div class="row">
        <Field label="Name of the fight" wide>
          <input placeholder={defaultName} value={name} onInput={(event) => setName(event.currentTarget.value)} />
        </Field>
        <CampaignSelect id={campaign?.id} />
      </div>
      <div class="columns">
        {sides.map((side, index) => (
          <section key={index} class={`panel side stack ${colorClassAt(index)}`} aria-label={`Side ${index + 1}`}>
            <div class="heading">
              <input
                class="side-name"
                aria-label="Name of the side"
                value={side.id}
                onInput={({ currentTarget: { value } }) => updateSide(index, () => ({ id: value }))}
              />
              <Checkbox
                checked={side.surprised}
                onChange={() => updateSide(index, ({ surprised }) => ({ surprised: !surprised }))}
              >
                surprised
              </Checkbox>
              <Checkbox
                checked={(side.dice ?? rules.dice) === 'table'}
                onChange={() => updateSide(index, ({ dice = rules.dice }) => ({ dice: otherDice(dice) }))}
              >
                rolls real dice
              </Checkbox>
            </div>
            <ErrorAlert error={errorsWithin(errorsOf(side), 'id')} />
            <DraftScope name={`side ${index}`}>
              <SideEditor
                error={errorsOf(side)}
                rules={rules}
                draft={side}
                campaign={campaign}
                taken={taken}
                onChange={(update) => updateSide(index, (current) => ({ parsing: false, ...update(current) }))}
              />
            </DraftScope>
          </section>
        ))}
      </div>
      <div>
        <Button quiet onClick={() => setSides((all) => [...all, { id: `side-${sides.length + 1}`, members: [] }])}>
          + Another side
        </Button>
      </div>
      <section class="panel stack" aria-label="Rules">
        <HouseRulesFields form={houseRules} />
        <div>
          <Button disabled={filledSides.length < 2 || isParsing} onClick={() => setComparing(true)}>
            Compare rules
          </Button>
        </div>
      </section>
      {comparing && (
        <CompareDialog
          first={houseRules.rules}
          subject={async () => ({ fight: await fight() })}
          onAdopt={adopt}
          onClose={() => setComparing(false)}
        />
      )}
      <div class="sticky-footer">
        <ErrorAlert
          error={unsent ?? (isInSides ? { message: 'Something in a side needs mending. It is marked there.' } : error)}
        />
        <Button primary disabled={busy || filledSides.length === 0 || isParsing} onClick={() => run(start)}>
          Start the fight
        </Button>
      </div>
    </div>
  );
}

export function SetupPage({ campaign: id }: { campaign?: string }): JSX.Element {
  const { value: campaign, error } = useResource<CampaignView>(id && path`/campaigns/${id}`);
  return (
    <Page title="New fight">
      <ErrorAlert error={error} />
      {(id === undefined || campaign) && <SetupForm campaign={campaign} />}
    </Page>
  );
}
