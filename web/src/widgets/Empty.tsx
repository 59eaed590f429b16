import type { RenderableProps } from "preact";
import { Icon, type IconName } from "../art/Icon";

type Props = RenderableProps<{ icon: IconName; title: string }>;

/** Stands in for a panel's contents, and says how to get some. */
export function Empty({ icon, title, children }: Props) {
  return (
    <div class="empty">
      <Icon name={icon} size={36} />
      <h3>{title}</h3>
      <p class="quiet">{children}</p>
    </div>
  );
}
