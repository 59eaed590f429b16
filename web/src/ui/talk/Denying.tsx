import { accountsOf, inAccount, isDenial } from "../../mirror/accounts";
import { mayBeCrime } from "../../mirror/law";
import type { FactCopy } from "../../protocol";
import { usePlayer } from "../../state/context";
import { t } from "../../words/catalogue";
import { StoryEditor, useStory } from "../journal/StoryEditor";
import { Reminder } from "../journal/StoryNotes";
import { ListenerButtons, Waiting } from "./ListenerButtons";

export const DENIALS = { me: "page-lies-deny-me", event: "page-lies-deny-event" };
type What = keyof typeof DENIALS;

/** What the player was told, so that a denial lets slip nothing that only the culprit knows. */
function allegation(fact: FactCopy, me: string): number | undefined {
  const told = accountsOf(fact).filter((account) => !isDenial(account));
  return (told.findLast(({ terms }) => terms.agent === me) ?? told.at(-1))?.at;
}

/** A denial answers what somebody has said, or a crime that could be laid at the player's door. */
export function DenyButtons({ fact }: { fact: FactCopy }) {
  const { mirror, uiState } = usePlayer();
  if (!mirror.about.lies || fact.invented) return null;
  const account = allegation(fact, mirror.me);
  const [told, crime] = [account !== undefined, mayBeCrime(mirror, fact.predicate)];
  const { agent, target } = inAccount(fact, account).terms;
  const blamed =
    agent === mirror.me ? told || crime : crime && !fact.terms.agent && target !== mirror.me;
  const offered: What[] = [];
  if (blamed) offered.push("me");
  if (told || crime) offered.push("event");
  return offered.map((what) => (
    <button
      key={what}
      onClick={() => (uiState.dialog.value = { kind: "deny", fact: fact.id, what })}
    >
      {t("page-lies-denial", { words: t(DENIALS[what]) })}
    </button>
  ));
}

export function DenyDialog({ fact: id, what }: { fact: string; what: What }) {
  const { mirror, actions } = usePlayer();
  const [story, setStory, forget] = useStory(`deny:${what}:${id}`);
  const fact = mirror.journal.get(id);
  if (!fact) return null;
  const account = allegation(fact, mirror.me);
  const alleged = inAccount(fact, account);
  const terms = Object.entries(alleged.terms).filter(([term]) => what !== "me" || term !== "agent");
  const denial: FactCopy = {
    ...alleged,
    terms: Object.fromEntries(terms),
    denied: what === "event" || undefined,
    cleared: what === "me" ? mirror.me : undefined,
  };
  const deny = { type: "deny", fact: id, what, hide: story.hide, account };
  const knows = fact.witnessed ?? (fact.source ? [] : Object.keys(fact.terms));
  const isLie =
    what === "me" ? knows.includes("agent") && fact.terms.agent === mirror.me : knows.length > 0;
  const editing = { fact: denial, story, onChange: setStory, locked: actions.isPending(deny) };
  return (
    <>
      <StoryEditor {...editing} fixed />
      {isLie && <p class="candour">{t("page-lies-denial-untrue")}</p>}
      {account === undefined && <p class="quiet">{t("page-lies-denial-unprompted")}</p>}
      <Reminder fact={denial} story={story} />
      <ListenerButtons verb="tell" action={deny} onDone={forget} />
      <Waiting />
    </>
  );
}
