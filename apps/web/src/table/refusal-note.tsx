import type { JSX } from 'preact';
import { useRuleset, useSession } from '../session/session-context.js';
import { Button, Field, Form, formText, RuleNote } from '../ui/index.js';
import type { Refusal, SenderProps } from './use-command-sender.js';

export function RefusalNote({ state, refusal, sender }: SenderProps & { refusal: Refusal }): JSX.Element {
  const { command, error } = refusal;
  const { isReferee } = useSession();
  const rule = useRuleset(state.ruleset)?.rules.find(({ id }) => id === error.extras.rule);
  return (
    <div class="error stack">
      <div class="heading">
        <p role="alert">{error.message}</p>
        <Button quiet hotkey="Escape" onClick={sender.dismiss}>
          Dismiss
        </Button>
      </div>
      {rule && <RuleNote rule={rule} open />}
      {command && isReferee && error.extras.overridable && (
        <Form
          class="row"
          focus={refusal}
          onSubmit={(data) => sender.send({ ...command, override: formText(data, 'reason') })}
        >
          <Field label="Reason to allow it" wide>
            <input name="reason" required autocomplete="off" />
          </Field>
          <Button submit>Override</Button>
        </Form>
      )}
    </div>
  );
}
