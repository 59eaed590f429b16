import { useRef, useState } from "preact/hooks";
import type { Refusal } from "../protocol";
import { t } from "../words/catalogue";
import type { View } from "./api";
import { fromProlific } from "./credentials";
import { Page } from "./Page";

const PROLIFIC = "https://app.prolific.com/";

const FAREWELLS = {
  completed: ["study-completed-title", "study-completed"],
  released: ["study-released-title", "study-released"],
  dropped: ["study-dropped-title", "study-dropped"],
  withdrawn: ["study-withdrawn-title", "study-withdrawn"],
} as const;

const Onward = ({ url, label }: { url: string; label: string }) => (
  <a class="onward" href={url} rel="noreferrer">
    {label}
  </a>
);

/** For somebody who leaves with no code. */
const WayOut = ({ prolific, others }: { prolific: string; others: string }) =>
  fromProlific ? (
    <>
      <p>{prolific}</p>
      <Onward url={PROLIFIC} label={t("study-prolific-back")} />
    </>
  ) : (
    <p>{others}</p>
  );

function Code({ code }: { code: string }) {
  const box = useRef<HTMLInputElement>(null);
  const [said, say] = useState("");
  async function copy(): Promise<void> {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(code);
      say(t("study-copied"));
    } catch {
      // Plain HTTP, as on a classroom's network, has no clipboard.
      say(t("study-code-selected"));
    }
  }
  return (
    <div class="code">
      <label for="code" class="eyebrow">
        {t("study-code")}
      </label>
      <div class="buttons">
        <input id="code" ref={box} readOnly value={code} />
        <button onClick={() => void copy()}>{t("study-copy")}</button>
      </div>
      <p role="status" class="quiet">
        {said}
      </p>
    </div>
  );
}

function Payment({ view: { ending, completed, code, url } }: { view: View }) {
  if (!code && !url) {
    const prolific = t(!ending || completed ? "study-prolific-no-code" : "study-prolific-claim");
    return <WayOut prolific={prolific} others={t("study-no-code")} />;
  }
  const byLink = code && fromProlific ? "study-link-or-code" : "study-follow-link";
  return (
    <>
      <p>
        {t(url ? byLink : "study-give-code")}
        {ending === "withdrawn" && ` ${t("study-done-already")}`}
      </p>
      {code && <Code code={code} />}
      {url && (
        <Onward url={url} label={t("study-finish-at", { site: url.split(/[/?#]/)[2] ?? "" })} />
      )}
    </>
  );
}

export function Done({ view, ending }: { view: View; ending: keyof typeof FAREWELLS }) {
  const [title, words] = FAREWELLS[ending];
  return (
    <Page title={t(title)}>
      <p class="prose">{t(words)}</p>
      <Payment view={view} />
    </Page>
  );
}

/** The request may have arrived already, so it cannot be called back. */
export const Withdrawing = () => (
  <Page title={t("study-withdrawing-title")}>
    <p class="prose">{t("study-withdrawing")}</p>
    <p>{t("study-withdrawing-check")}</p>
  </Page>
);

export const Declined = ({ onReread }: { onReread: () => void }) => (
  <Page title={t("study-declined-title")}>
    <p class="prose">{t("study-declined")}</p>
    <WayOut prolific={t("study-prolific-return")} others={t("study-close-page")} />
    <div class="buttons">
      <button onClick={onReread}>{t("study-reread")}</button>
    </div>
  </Page>
);

export const Barred = ({ refusal: { code, message } }: { refusal: Refusal }) =>
  code === "too_many" ? (
    <Page title={t("study-full-title")}>
      <p class="prose">{t("study-full")}</p>
      <WayOut prolific={t("study-prolific-return")} others={t("study-full-next")} />
    </Page>
  ) : (
    <Page title={t("study-bad-link-title")}>
      <p class="prose">{message}</p>
      <WayOut prolific={t("study-prolific-bad-link")} others={t("study-bad-link-next")} />
    </Page>
  );
