import { useState } from "preact/hooks";
import { submitting } from "../../page/forms";
import { t } from "../../words/catalogue";
import { HomeLink } from "../parts/Link";
import { join } from "../state/screen";
import { Front } from "./Front";

export function Join({ game }: { game: string }) {
  const [name, setName] = useState("");
  const [busy, setBusy] = useState(false);
  async function submit() {
    setBusy(true);
    await join(game, name);
    setBusy(false);
  }
  return (
    <Front>
      <form class="stack" onSubmit={submitting(submit)}>
        <h2>{t("page-case-invited")}</h2>
        <p>{t("page-case-invite-help")}</p>
        <label class="field">
          {t("page-case-your-name")}
          <input value={name} maxLength={40} onInput={(it) => setName(it.currentTarget.value)} />
        </label>
        <button class="primary large" disabled={busy}>
          {t("page-case-join")}
        </button>
      </form>
      <HomeLink />
    </Front>
  );
}
