import type { JSX } from 'preact';
import { tokenIn } from '../api/token.js';
import { Button } from '../ui/button.js';
import { Field, Form, textOf } from '../ui/form.js';
import type { Door } from './session.js';

export function SignIn({ door }: { door: Door }): JSX.Element {
  const enter = (data: FormData): void => {
    const typed = textOf(data, 'link');
    door.enter(tokenIn(typed) ?? typed);
  };
  return (
    <section class="sheet gate">
      <h1>Who goes there?</h1>
      <p>
        The referee comes in by the link that <code>npm start</code> prints. Players and spectators get a link from the
        referee.
      </p>
      {door.refusal && (
        <p class="trouble" role="alert">
          {door.refusal}
        </p>
      )}
      <Form class="row" onSubmit={enter}>
        <Field label="Link or token" wide>
          <input name="link" type="password" required pattern="\s*[!-~]+\s*" autocomplete="off" />
        </Field>
        <Button primary submit>
          Come in
        </Button>
      </Form>
    </section>
  );
}
