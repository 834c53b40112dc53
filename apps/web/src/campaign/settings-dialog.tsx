import type { JSX } from 'preact';
import { path, postOnce, requestJson } from '../api/http-client.js';
import type { CampaignView } from '../api/types.js';
import { useAsyncAction } from '../api/use-async-action.js';
import { HouseRulesFields, useHouseRules } from '../combat-setup/house-rules-fields.js';
import { DraftScope, useDiscardDrafts } from '../drafts/use-draft.js';
import { Dialog, Field, Form, formNumber, formText, SubmitRow } from '../ui/index.js';

interface Props {
  /** The campaign to edit. Without it, the dialog creates a campaign. */
  campaign?: CampaignView;
  onSaved: (campaign: CampaignView) => void;
  onClose: () => void;
}

function SettingsForm({ campaign, onSaved, onClose }: Props): JSX.Element {
  const discardDrafts = useDiscardDrafts();
  const houseRules = useHouseRules(campaign);
  const { run, error } = useAsyncAction();
  const save = async (data: FormData): Promise<void> => {
    const body = {
      name: formText(data, 'name'),
      deathAt: formNumber(data, 'deathAt'),
      timeZone: formText(data, 'timeZone'),
      ...(await houseRules.forCampaign()),
    };
    if (campaign) onSaved(await requestJson<CampaignView>('PATCH', path`/campaigns/${campaign.id}`, { body }));
    else onSaved(await postOnce<CampaignView>('/campaigns', body));
    discardDrafts();
  };
  return (
    <Dialog title={campaign ? 'Settings' : 'New campaign'} onClose={onClose}>
      <Form class="stack" draft="form" error={error} onSubmit={(data) => run(() => save(data))}>
        <div class="row">
          <Field label="Name" wide>
            <input name="name" required autocomplete="off" defaultValue={campaign?.name} />
          </Field>
          <Field label="Dead at hp">
            <input name="deathAt" type="number" max={0} defaultValue={campaign?.deathAt ?? 0} />
          </Field>
          <Field label="Time zone">
            <input
              name="timeZone"
              list="time-zones"
              required
              autocomplete="off"
              defaultValue={campaign?.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone}
            />
            <datalist id="time-zones">
              {Intl.supportedValuesOf('timeZone').map((zone) => (
                <option key={zone} value={zone} />
              ))}
            </datalist>
          </Field>
        </div>
        <HouseRulesFields form={houseRules} />
        <SubmitRow primary>{campaign ? 'Save' : 'Found it'}</SubmitRow>
      </Form>
    </Dialog>
  );
}

export const SettingsDialog = (props: Props): JSX.Element => (
  <DraftScope name="settings">
    <SettingsForm {...props} />
  </DraftScope>
);
