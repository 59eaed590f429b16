import { useRef, useState } from "preact/hooks";
import { listed, t } from "../../words/catalogue";
import { game } from "../state/game";
import { linkTo } from "../state/screen";
import type { View } from "../state/types";

/** The link is always on show, as a page over plain HTTP has no clipboard. */
function SharedLink({ title, help, link }: { title: string; help: string; link: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState("");
  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome(t("page-case-copied"));
    } catch {
      field.current?.focus();
      field.current?.select();
      setOutcome(t("page-case-copy-by-hand"));
    }
  }
  return (
    <div class="shared" role="group" aria-label={title}>
      <h3>{title}</h3>
      <p>{help}</p>
      <div class="field-form">
        <input ref={field} readOnly value={link} aria-label={title} />
        <button onClick={() => void copy()}>{t("page-case-copy")}</button>
      </div>
      <p class="quiet" role="status">
        {outcome}
      </p>
    </div>
  );
}

function detectives(view: View): string {
  const names = view.detectives.map((given, seat) => {
    const name = given || t("page-case-detective", { number: seat + 1 });
    return seat === game.value?.seat ? t("page-case-you", { name }) : name;
  });
  return t("page-case-playing", { names: listed(names) });
}

export const Invite = ({ view }: { view: View }) => (
  <SharedLink
    title={t("page-case-invite")}
    help={`${t("page-case-invite-help")} ${detectives(view)}`}
    link={linkTo({ game: view.game })}
  />
);

export const SendCase = ({ view }: { view: View }) => (
  <SharedLink
    title={t("page-case-send")}
    help={t("page-case-send-help")}
    link={linkTo({ case: view.case })}
  />
);
