import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CampaignView } from '#campaigns';
import { call, path, send } from '../api/client.js';
import { useTask } from '../api/resource.js';
import { type HouseRules, HouseRulesFields } from '../setup/house-rules.js';
import { useSession } from '../shell/session.js';
import { Button } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { Field, Form, numberOf, textOf } from '../ui/form.js';
import { Alert } from '../ui/page.js';

interface Props {
  /** Without one, it founds one. */
  campaign?: CampaignView;
  onSaved: (campaign: CampaignView) => void;
  onClose: () => void;
}

export function SettingsDialog({ campaign, onSaved, onClose }: Props): JSX.Element {
  const { rulesets } = useSession();
  const [rules, setRules] = useState<HouseRules>(
    campaign ?? { ruleset: rulesets[0]?.id ?? '', dice: 'server', options: {} },
  );
  const { run, trouble } = useTask();
  const save = async (data: FormData): Promise<void> => {
    const { ruleset, dice, options } = rules;
    const body = { name: textOf(data, 'name'), deathAt: numberOf(data, 'deathAt'), ruleset, dice, options };
    onSaved(
      await (campaign
        ? call<CampaignView>('PATCH', path`/campaigns/${campaign.id}`, { body })
        : send<CampaignView>('/campaigns', body)),
    );
  };
  return (
    <Dialog title={campaign ? 'Settings' : 'New campaign'} onClose={onClose}>
      <Form class="stack" onSubmit={(data) => run(() => save(data))}>
        <div class="row">
          <Field label="Name" wide>
            <input name="name" required autocomplete="off" defaultValue={campaign?.name} />
          </Field>
          <Field label="Dead at hp">
            <input name="deathAt" type="number" max={0} defaultValue={campaign?.deathAt ?? 0} />
          </Field>
        </div>
        <HouseRulesFields rules={rules} onChange={setRules} />
        <Alert trouble={trouble} />
        <div>
          <Button primary submit>
            {campaign ? 'Save' : 'Found it'}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
