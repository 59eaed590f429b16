import { signal } from "@preact/signals";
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
    <Dialog title="Withdraw from the study?" onClose={close}>
      <p>You may leave at any time, and need give no reason.</p>
      <p>
        Your id, your answers and anything that you said in the game will be erased. What your
        character did stays in the town's records, without your id or its name.
      </p>
      <p>
        <strong>This cannot be undone.</strong> The next page says how to claim any payment or
        credit that you are due.
      </p>
      {participant.problem.value && <p role="alert">{participant.problem.value}</p>}
      <div class="buttons">
        <button class="primary" onClick={close}>
          Stay in the study
        </button>
        <button onClick={() => participant.submit("withdraw")}>
          Withdraw and erase my answers
        </button>
      </div>
    </Dialog>
  );
}
