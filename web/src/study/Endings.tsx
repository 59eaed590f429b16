import { useRef, useState } from "preact/hooks";
import type { Refusal } from "../protocol";
import type { View } from "./api";
import { fromProlific } from "./credentials";
import { Page } from "./Page";

const PROLIFIC = "https://app.prolific.com/";

const FAREWELLS = {
  completed: ["Thank you for taking part", "You have finished, and all your answers are saved."],
  released: [
    "No game could begin in time",
    "Too few players were here at once, and we will not keep you any longer. It is no fault of yours. Thank you for waiting.",
  ],
  dropped: ["Thank you for your time", "We are sorry that your game was cut short."],
  withdrawn: [
    "You have withdrawn",
    "Your id, your answers and anything that you said in the game have been erased. Thank you for your time.",
  ],
} as const;

const RETURN_IT =
  "return your submission with “Cancel participation”. That does not count against you.";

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
      <Onward url={PROLIFIC} label="Back to Prolific" />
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

function Payment({ view: { ending, completed, code, url } }: { view: View }) {
  if (!code && !url) {
    const prolific =
      !ending || completed
        ? "This study has no completion code. On Prolific, enter NOCODE in its place."
        : `To be paid for your time, send the researcher a message on Prolific. Then ${RETURN_IT}`;
    return <WayOut prolific={prolific} others="Tell whoever invited you that you took part." />;
  }
  const otherwise = code && fromProlific ? ", or enter this code on Prolific" : "";
  return (
    <>
      <p>
        {url
          ? `To finish, follow the link below${otherwise}.`
          : "Give this code to whoever invited you. Your link will show it again."}
        {ending === "withdrawn" && " If you have done so already, there is nothing more to do."}
      </p>
      {code && <Code code={code} />}
      {url && <Onward url={url} label={`Finish at ${url.split(/[/?#]/)[2]}`} />}
    </>
  );
}

export function Done({ view, ending }: { view: View; ending: keyof typeof FAREWELLS }) {
  const [title, words] = FAREWELLS[ending];
  return (
    <Page title={title}>
      <p class="prose">{words}</p>
      <Payment view={view} />
    </Page>
  );
}

/** The request may have arrived already, so it cannot be called back. */
export const Withdrawing = () => (
  <Page title="Withdrawing">
    <p class="prose">
      You have asked to withdraw. Keep this page open until it says that you have.
    </p>
    <p>If it closes before then, open your link again to check.</p>
  </Page>
);

export const Declined = ({ onReread }: { onReread: () => void }) => (
  <Page title="Thank you for considering it">
    <p class="prose">
      You chose not to take part, and that is quite all right. Your id has not been kept.
    </p>
    <WayOut prolific={`On Prolific, please ${RETURN_IT}`} others="You can close this page." />
    <div class="buttons">
      <button onClick={onReread}>Read about the study again</button>
    </div>
  </Page>
);

export const Barred = ({ refusal: { code, message } }: { refusal: Refusal }) =>
  code === "too_many" ? (
    <Page title="This study is full">
      <p class="prose">Every place has been taken. Thank you for coming all the same.</p>
      <WayOut
        prolific={`On Prolific, please ${RETURN_IT}`}
        others="Tell whoever invited you. You can close this page."
      />
    </Page>
  ) : (
    <Page title="This link does not work">
      <p class="prose">{message}</p>
      <WayOut
        prolific={`Open the study again from Prolific. If that does not help, tell the researcher there, and ${RETURN_IT}`}
        others="Whoever invited you can send it again."
      />
    </Page>
  );
