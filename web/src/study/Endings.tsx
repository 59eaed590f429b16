import { useRef, useState } from "preact/hooks";
import type { Refusal } from "../protocol";
import type { View } from "./api";
import { Page } from "./Page";

const FAREWELLS = {
  completed: ["Thank you for taking part", "You have finished, and all your answers are saved."],
  declined: [
    "Thank you for considering it",
    "You chose not to take part, and that is quite all right. Your id has not been kept. You can close this page.",
  ],
  released: [
    "No game could begin in time",
    "Too few players were here at once, and we will not keep you any longer. It is no fault of yours. Thank you for waiting.",
  ],
  dropped: [
    "Thank you for your time",
    "We are sorry that your game was cut short. This code shows that you took part.",
  ],
  withdrawn: [
    "You have withdrawn",
    "Your id, your answers and anything that you said in the game have been erased. Thank you for your time.",
  ],
} as const;

function Code({ code }: { code: string }) {
  const box = useRef<HTMLInputElement>(null);
  const [said, say] = useState("");
  async function copy(): Promise<void> {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(code);
      say("Copied.");
    } catch {
      // Plain HTTP, as on a classroom's network, has no clipboard.
      say("The code is selected. Copy it as you would any text.");
    }
  }
  return (
    <div class="code">
      <label for="code" class="eyebrow">
        Your completion code
      </label>
      <div class="buttons">
        <input id="code" ref={box} readOnly value={code} />
        <button onClick={() => void copy()}>Copy</button>
      </div>
      <p role="status" class="quiet">
        {said}
      </p>
    </div>
  );
}

export function Done({ view: { ending, code, url } }: { view: View }) {
  const [title, words] = FAREWELLS[ending ?? "completed"];
  return (
    <Page title={title}>
      <p class="prose">{words}</p>
      {code && <Code code={code} />}
      {code && ending === "withdrawn" && <p>Note it now: it cannot be shown again.</p>}
      {code && !url && ending !== "withdrawn" && (
        <p>Give this code to whoever invited you. Your link will show it again.</p>
      )}
      {url && (
        <a class="onward" href={url} rel="noreferrer">
          Finish at {url.split(/[/?#]/)[2]}
        </a>
      )}
      {ending === "declined" && (
        <div class="buttons">
          <button onClick={() => location.reload()}>Read about the study again</button>
        </div>
      )}
    </Page>
  );
}

export function Barred({ refusal: { code, message } }: { refusal: Refusal }) {
  const [title, words] = message.startsWith(FAREWELLS.withdrawn[0])
    ? FAREWELLS.withdrawn
    : code === "too_many"
      ? ["This study is full", "Every place has been taken. Thank you for coming all the same."]
      : ["This link does not work", `${message} Whoever invited you can send it again.`];
  return (
    <Page title={title}>
      <p class="prose">{words}</p>
    </Page>
  );
}
