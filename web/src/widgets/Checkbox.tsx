import type { RenderableProps } from "preact";

type Props = RenderableProps<{ class?: string; checked: boolean; onToggle: () => void }>;

export const Checkbox = ({ class: look = "toggle", checked, onToggle, children }: Props) => (
  <label class={look}>
    <input type="checkbox" checked={checked} onChange={onToggle} />
    {children}
  </label>
);
