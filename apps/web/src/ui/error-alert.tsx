import type { JSX } from 'preact';
import { type Failure, failureInWords } from '../api/problem-wording.js';

export function ErrorAlert({ error }: { error?: Failure }): JSX.Element | null {
  if (!error) return null;
  return (
    <p class="error" role="alert">
      {failureInWords(error)}
    </p>
  );
}
