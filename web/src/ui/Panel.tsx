import type { ComponentChildren } from "preact";

interface Props {
  /** What a screen reader calls the panel, and its heading unless there is a `title`. */
  name: string;
  title?: string;
  children: ComponentChildren;
}

export function Panel({ name, title = name, children }: Props) {
  return (
    <section class="panel" aria-label={name}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
