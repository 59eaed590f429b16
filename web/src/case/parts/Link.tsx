import type { ComponentChildren } from "preact";
import { Icon } from "../../art/Icon";
import { t } from "../../words/catalogue";
import { go, linkTo } from "../state/screen";

interface Props {
  to: string;
  class?: string;
  children: ComponentChildren;
}

/** To another screen, without loading the page again. */
export function Link({ to, ...rest }: Props) {
  function follow(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  }
  return <a href={to} onClick={follow} {...rest} />;
}

export const HomeLink = () => (
  <Link to={linkTo(null)} class="home">
    <Icon name="left" />
    <span>{t("page-case-all-cases")}</span>
  </Link>
);
