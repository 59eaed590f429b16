import { signal } from "@preact/signals";
import type { View } from "./api";
import { Dialog } from "./bits";
import { visit } from "./visit";

/** It outlives the page that opened it, since a wait or a game can end meanwhile. */
const confirming = signal(false);
const close = () => (confirming.value = false);

export const canWithdraw = ({ stage, ending }: View): boolean =>
  visit.busy.value !== "withdraw" &&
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
      {visit.problem.value && <p role="alert">{visit.problem.value}</p>}
      <div class="buttons">
        <button class="primary" onClick={close}>
          Stay in the study
        </button>
        <button onClick={() => visit.take("withdraw")}>Withdraw and erase my answers</button>
      </div>
    </Dialog>
  );
}
