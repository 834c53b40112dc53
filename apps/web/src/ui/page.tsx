import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';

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
  useEffect(() => void (document.title = `${title} · Roundkeeper`), [title]);
  useLayoutEffect(() => void scrollTo(0, 0), [title]);
  return (
    <>
      <div class="page-header">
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
