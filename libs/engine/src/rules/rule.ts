export interface Rule {
  readonly id: string;
  readonly title: string;
  /** In Markdown. A † marks the rest of its sentence as our ruling. */
  readonly text: string;
  /** The whole rule is our ruling on a point that the source leaves open. */
  readonly ruling: boolean;
}

/** Defines a rule. `id` may end in †, and `text` opens with its title in bold. */
export function rule(id: string, text: string): Rule {
  const title = /\*\*(.+?)\.?\*\*/.exec(text)?.[1] ?? id;
  return { id: id.replace('†', ''), title, text, ruling: id.endsWith('†') };
}
