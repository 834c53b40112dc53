import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Trouble } from '../api/client.js';
import { useTitle } from '../shell/routes.js';

export interface Tab {
  readonly name: string;
  readonly href: string;
  readonly current: boolean;
}

interface Props {
  title: string;
  about?: ComponentChildren;
  tabs?: readonly Tab[];
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Page({ title, about, tabs, actions, children }: Props): JSX.Element {
  useTitle(title);
  useLayoutEffect(() => void scrollTo(0, 0), [title]);
  return (
    <>
      <div class="page-head">
        <div>
          <h1>{title}</h1>
          {about && <p class="muted">{about}</p>}
        </div>
        {actions}
        {tabs && (
          <nav class="tabs" aria-label="Views">
            {tabs.map(({ name, href, current }) => (
              <a key={name} href={href} aria-current={current ? 'page' : undefined}>
                {name}
              </a>
            ))}
          </nav>
        )}
      </div>
      {children}
    </>
  );
}

export function Sheet(props: { title: string; aside?: ComponentChildren; children: ComponentChildren }): JSX.Element {
  return (
    <section class="sheet stack">
      <div class="heading">
        <h2>{props.title}</h2>
        {props.aside}
      </div>
      {props.children}
    </section>
  );
}

export function Alert({ trouble }: { trouble?: Trouble }): JSX.Element | null {
  return trouble ? (
    <p class="trouble" role="alert">
      {trouble.message}
    </p>
  ) : null;
}
