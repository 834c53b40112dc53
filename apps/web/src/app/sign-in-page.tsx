import type { JSX } from 'preact';
import { tokenFromLink } from '../api/token-storage.js';
import type { Auth } from '../session/use-auth.js';
import { Button, ErrorAlert, Field, Form, formText } from '../ui/index.js';

export function SignInPage({ auth }: { auth: Auth }): JSX.Element {
  const signIn = (data: FormData): void => {
    const typed = formText(data, 'link');
    auth.signIn(tokenFromLink(typed) ?? typed);
  };
  return (
    <section class="panel sign-in">
      <h1>Who goes there?</h1>
      <p>
        The referee comes in by the link that <code>npm start</code> prints. Players and spectators get a link from the
        referee.
      </p>
      <ErrorAlert error={auth.error} />
      <Form class="row" onSubmit={signIn}>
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
