/** Asking a teller for their source, and calling them a liar. */
import {
  contradicts,
  inVersion,
  latestAccount,
  quotedSpeaker,
  saidIn,
} from "../../mirror/accounts";
import { alibiFor } from "../../mirror/alibis";
import { falseWitness, isOfficer } from "../../mirror/law";
import type { Mirror } from "../../mirror/mirror";
import { WHOLE } from "../../mirror/story";
import { isDisputed, statementsOn } from "../../mirror/testimony";
import { useDraft } from "../../page/drafts";
import type { FactCopy } from "../../protocol";
import { usePlayer } from "../../state/context";
import { toggled } from "../../util";
import { Checkbox } from "../../widgets/Checkbox";
import { Sentence } from "../../widgets/Sentence";
import { rich, t } from "../../words/catalogue";
import { nameOf, nounOf } from "../../words/names";
import { retold } from "../../words/facts";
import { FactLine } from "../journal/FactLine";
import { FactPicker } from "../journal/FactPicker";
import { StoryEditor, useStory } from "../journal/StoryEditor";
import { schemaOf } from "../forms/schema";
import { Waiting } from "../talk/ListenerButtons";
import { useApproach } from "../talk/useApproach";
import { FaceToFace } from "./FaceToFace";

const STORIES_OFFERED = 8;

export function AskSource(props: { fact: string; agent: string; account: number }) {
  const { fact: id, agent, account } = props;
  const { mirror, actions } = usePlayer();
  const [story, setStory, forget] = useStory(`source:${id}:${account}`, { hide: [], account });
  const pattern = { predicates: ["Tell"], terms: { fact: id, target: agent }, wanted: ["agent"] };
  const ask = { type: "ask", pattern, ...story };
  const approach = useApproach(ask, forget);
  const fact = mirror.journal.get(id);
  if (!fact) return null;
  const [target, sent] = [nounOf(mirror, agent), actions.isPending(ask)];
  return (
    <>
      <p>{t("page-lies-source-help", { target })}</p>
      <StoryEditor fact={fact} story={story} onChange={setStory} locked={sent} />
      <FaceToFace agent={agent}>
        <button class="primary" aria-busy={sent} onClick={() => void approach({ talk: agent })}>
          {t("page-talk-to-listeners", { verb: "ask", listeners: target })}
        </button>
      </FaceToFace>
      <Waiting />
    </>
  );
}

/** The words that the server will quote: their latest account, or those in a telling of theirs. */
function wordsOf(mirror: Mirror, agent: string, fact: FactCopy): FactCopy | undefined {
  const account = latestAccount(fact, agent);
  if (account) return inVersion(fact, account);
  const [cited, said] = [mirror.journal.cited(fact), saidIn(fact)];
  return cited && said && quotedSpeaker(fact) === agent ? inVersion(cited, said) : undefined;
}

/** What the player holds that speaks against those words. */
function evidenceAgainst(mirror: Mirror, agent: string, words: FactCopy): FactCopy[] {
  const fact = mirror.journal.get(words.id);
  if (!fact) return [];
  const rivals = statementsOn(mirror, fact).filter(({ version }) => contradicts(version, words));
  const theirOwn = rivals.filter(({ speaker }) => speaker === agent);
  const found = [
    !fact.invented && contradicts(fact, words) && fact,
    alibiFor(mirror, fact, words)?.evidence,
    ...[...theirOwn, ...rivals].map(({ telling }) => telling),
  ];
  return [...new Set(found.flatMap((it) => it || []))];
}

export function AccuseDialog({ agent, fact: id }: { agent: string; fact?: string }) {
  const { mirror, uiState } = usePlayer();
  const fact = id && mirror.journal.get(id);
  const words = fact && wordsOf(mirror, agent, fact);
  if (fact && words) return <Accusation agent={agent} cited={fact.id} words={words} />;
  const told = mirror.journal
    .select((it) => !!latestAccount(it, agent))
    .map((entry) => ({ ...entry, doubted: isDisputed(mirror, entry.fact) }))
    .sort((a, b) => Number(b.doubted) - Number(a.doubted));
  const name = nameOf(mirror, agent);
  return (
    <>
      <p>{t(told.length ? "page-lies-which-story" : "page-lies-no-story", { name })}</p>
      <ul class="facts">
        {told.slice(0, STORIES_OFFERED).map(({ fact, doubted }) => (
          <li key={fact.id} class="row">
            <p>
              {doubted && <span class="tag">{t("page-lies-disputed")}</span>}{" "}
              <Sentence parts={retold(mirror, wordsOf(mirror, agent, fact) ?? fact, WHOLE)} />
            </p>
            <button
              class="small"
              onClick={() => (uiState.dialog.value = { kind: "accuse", agent, fact: fact.id })}
            >
              {t("page-choose")}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

function Accusation({ agent, cited, words }: { agent: string; cited: string; words: FactCopy }) {
  const { mirror, actions } = usePlayer();
  const most = schemaOf(mirror.about, "accuse").properties?.evidence?.maxItems ?? Infinity;
  const suggested = evidenceAgainst(mirror, agent, words).slice(0, most);
  const [picked, pick] = useDraft<string[] | null>(`evidence:${agent}:${cited}`, null);
  // The player's own copy may name them as the culprit, so it is never given away unasked.
  const harmless = suggested.filter(
    ({ id, terms }) => id !== words.id || terms.agent !== mirror.me,
  );
  const evidence = picked ?? harmless.slice(0, 1).map(({ id }) => id);
  const shown = new Set([...suggested, ...evidence.flatMap((id) => mirror.journal.get(id) ?? [])]);
  const accuse = { type: "accuse", target: agent, fact: cited, evidence };
  const approach = useApproach(accuse, () => pick(null));
  const tellings = isOfficer(mirror, mirror.me) ? mirror.journal.citing(words.id) : [];
  const charges = tellings.filter((it) => !it.invented && falseWitness(mirror, it) === agent);
  const perjury = charges.find(({ predicate }) => predicate === "Tell") ?? charges[0];
  const arrest = { type: "arrest", target: agent, fact: perjury?.id };
  const approachToArrest = useApproach(arrest);
  const target = nounOf(mirror, agent);
  return (
    <>
      <div class="preview">
        <p class="eyebrow">{t("page-lies-room-will-hear")}</p>
        <p class="prose">
          {rich("page-lies-accusation", {
            name: nameOf(mirror, mirror.me),
            target,
            words: <Sentence parts={retold(mirror, words, WHOLE)} />,
          })}
        </p>
      </div>
      <fieldset class="group stack" disabled={actions.isPending(accuse)}>
        <legend>{t("page-lies-evidence")}</legend>
        {!suggested.length && <p class="quiet">{t("page-lies-no-evidence")}</p>}
        {[...shown].map((fact) => (
          <Checkbox
            key={fact.id}
            checked={evidence.includes(fact.id)}
            onToggle={() => pick(toggled(evidence, fact.id).slice(-most))}
          >
            <FactLine fact={fact} askable={false} />
          </Checkbox>
        ))}
        {evidence.length < most && (
          <details>
            <summary>{t("page-lies-add-evidence")}</summary>
            <FactPicker onPick={(id) => pick([...new Set([...evidence, id])])} />
          </details>
        )}
      </fieldset>
      <FaceToFace agent={agent}>
        <button
          class="primary"
          aria-busy={actions.isPending(accuse)}
          onClick={() => void approach({})}
        >
          {t("page-lies-call-liar", { target })}
        </button>
        {perjury && (
          <button aria-busy={actions.isPending(arrest)} onClick={() => void approachToArrest({})}>
            {t("page-lies-arrest-liar", { target })}
          </button>
        )}
      </FaceToFace>
      <Waiting />
    </>
  );
}
