import type { JSX } from 'preact';

export function ErrorAlert({ error }: { error?: { message: string } }): JSX.Element | null {
  if (!error) return null;
  return (
    <p class="error" role="alert">
      {error.message}
    </p>
  );
}
