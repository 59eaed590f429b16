import { signal } from "@preact/signals";
import { t } from "../words/catalogue";
import type { View } from "./api";
import { participant } from "./participant";
import { Dialog } from "./widgets";

/** It outlives the page that opened it, since a wait or a game can end meanwhile. */
const confirming = signal(false);
const close = () => (confirming.value = false);

export const canWithdraw = ({ stage, ending }: View): boolean =>
  participant.busy.value !== "withdraw" &&
  stage !== "consent" &&
  ending !== "withdrawn" &&
  ending !== "declined";

export const WithdrawButton = ({ label }: { label: string }) => (
  <button class="link" onClick={() => (confirming.value = true)}>
    {label}
  </button>
);

export function Withdrawal({ view }: { view: View }) {
  if (!confirming.value || !canWithdraw(view)) return null;
  return (
    <Dialog title={t("study-withdraw-title")} onClose={close}>
      <p>{t("study-withdraw-right")}</p>
      <p>{t("study-withdraw-erases")}</p>
      <p>
        <strong>{t("study-withdraw-final")}</strong> {t("study-withdraw-payment")}
      </p>
      {participant.problem.value && <p role="alert">{participant.problem.value}</p>}
      <div class="buttons">
        <button class="primary" onClick={close}>
          {t("study-withdraw-stay")}
        </button>
        <button onClick={() => participant.submit("withdraw")}>
          {t("study-withdraw-confirm")}
        </button>
      </div>
    </Dialog>
  );
}
