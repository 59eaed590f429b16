import { Icon } from "../../art/Icon";
import { Portrait } from "../../art/people/Portrait";
import { contradicts, inVersion, isDenial } from "../../mirror/accounts";
import { falseWitness, isOfficer, showsGuilt } from "../../mirror/law";
import {
  isDoubtful,
  type Side,
  speakersOf,
  standingArrests,
  type Statement,
  type Testimony,
  testimonyOn,
} from "../../mirror/testimony";
import type { FactCopy } from "../../protocol";
import { usePlayer } from "../../state/context";
import { ActButton } from "../../widgets/ActButton";
import { PersonName } from "../../widgets/PersonName";
import { Sentence } from "../../widgets/Sentence";
import { alibiText, support } from "../../words/doubts";
import { capital, listed, t } from "../../words/catalogue";
import { nameOf, nounOf } from "../../words/names";
import { marking, plain, sentence, withoutTerm } from "../../words/facts";
import { townTime } from "../../words/time";
import { DenyButtons } from "../talk/Denying";

/** Every account of a fact, side by side, and what the player can do about them. */
export function Accounts({ fact: id }: { fact: string }) {
  const { mirror, uiState } = usePlayer();
  const fact = mirror.journal.get(id);
  if (!fact) return null;
  const testimony = testimonyOn(mirror, fact);
  const { sides, neutral, twoFaced, alibis, disputed, framed } = testimony;
  const kinds = mirror.spec(fact.predicate)?.terms ?? {};
  const term = [...disputed, "agent", "room"].find((it) => it in kinds && it !== "said");
  const silent = speakersOf(neutral).map((speaker) => nameOf(mirror, speaker));
  return (
    <>
      {" "}
      {!isDoubtful(testimony) && <p class="quiet">{t("page-lies-undoubted")}</p>}
      <ul class="accounts" aria-label={t("page-lies-accounts")}>
        {sides.map((side, at) => (
          <SideCard key={at} {...{ fact, side, testimony }} />
        ))}
      </ul>
      {framed && <Clue text={t("page-lies-framed")} />}
      {twoFaced.map((speaker) => (
        <Clue key={speaker} text={t("page-lies-two-ways", { name: nameOf(mirror, speaker) })} />
      ))}
      {[...new Set(alibis.map((alibi) => capital(alibiText(mirror, alibi))))].map((text) => (
        <Clue key={text} text={text} />
      ))}
      {neutral.length > 0 && (
        <p class="quiet">
          {t(disputed.length ? "page-lies-silent-on-dispute" : "page-lies-silent-on-doer", {
            names: listed(silent),
            count: silent.length,
          })}
        </p>
      )}
      {standingArrests(mirror, fact).map((arrest) => (
        <OwnArrest key={arrest.id} arrest={arrest} doubted={disputed.length > 0} />
      ))}
      <div class="buttons">
        {term && (
          <button onClick={() => (uiState.dialog.value = { kind: "gap", fact: id, term })}>
            <Icon name="ask" size={18} /> {t("page-lies-ask-another")}
          </button>
        )}
        <button onClick={() => (uiState.dialog.value = { kind: "tell", fact: id })}>
          <Icon name="tell" size={18} /> {t("page-talk-tell")}
        </button>
        <DenyButtons fact={fact} />
      </div>
    </>
  );
}

const Clue = ({ text }: { text: string }) => (
  <p class="clue">
    <Icon name="search" size={18} /> {text}
  </p>
);

interface SideProps {
  fact: FactCopy;
  side: Side;
  testimony: Testimony;
}

function SideCard({ fact, side, testimony: { sides, disputed } }: SideProps) {
  const { mirror } = usePlayer();
  const { version, statements, own } = side;
  const parts = marking(sentence(mirror, inVersion(fact, version)), disputed);
  const { time } = version.terms;
  const isSoleClaim = sides.filter((it) => !it.own).length === 1;
  const isHeld =
    !contradicts(version, fact) && (own ?? (isDenial(version) === isDenial(fact) || isSoleClaim));
  // What the player saw is not theirs to unbelieve.
  const seen = sides.find((it) => it.own)?.version;
  const isRuledOut = !own && !!seen && (!!version.denied || contradicts(version, seen));
  const account = statements.find((it) => it.version === version)?.account;
  // What the player saw heads the rest, unless it is one of just two rivals.
  const isHeading =
    own &&
    sides.length > 1 &&
    (sides.length > 2 || !sides.some((it) => contradicts(it.version, version)));
  const look = isHeading ? "heading" : isHeld && !own && disputed.length ? "held" : "";
  const seenWords = fact.invented ? t("page-lies-your-story") : t("page-lies-you-saw");
  return (
    <li class={`account ${look}`}>
      <h3 class="eyebrow">
        {own && <Icon name={fact.invented ? "pen" : "eye"} size={15} />}{" "}
        {[own && seenWords, support(side)].filter(Boolean).join(" · ")}
      </h3>
      <p class="prose">
        <Sentence parts={parts.map(withoutTerm)} />
      </p>
      {typeof time === "number" && (
        <p class="quiet">
          <span class={disputed.includes("time") ? "marked" : undefined}>
            {townTime(mirror.about, time)}
          </span>
        </p>
      )}
      {!own && disputed.length > 0 && (
        <div class="buttons verdict">
          {isRuledOut ? (
            !fact.invented && <p class="quiet">{t("page-lies-saw-otherwise")}</p>
          ) : isHeld ? (
            <p>
              <Icon name="check" size={16} /> {t("page-lies-go-by")}
            </p>
          ) : (
            account !== undefined && (
              <ActButton
                action={{ type: "believe", fact: fact.id, account }}
                label={t("page-lies-believe-fact", { fact: plain(parts) })}
              >
                {t("page-lies-believe")}
              </ActButton>
            )
          )}
        </div>
      )}
      {[...new Map(statements.map((it) => [it.speaker, it])).values()].map((statement) => (
        <Teller key={statement.speaker} fact={fact} statement={statement} />
      ))}
    </li>
  );
}

function Teller({ fact, statement }: { fact: FactCopy; statement: Statement }) {
  const { mirror, uiState } = usePlayer();
  const { speaker: agent, account, telling, reported, from, pointsTo, version } = statement;
  const name = nameOf(mirror, agent);
  const reporter = telling?.source ?? telling?.terms.agent;
  const arrestable =
    telling && isOfficer(mirror, mirror.me) && falseWitness(mirror, telling) === agent;
  return (
    <div class="teller">
      <p>
        <Portrait id={agent} named={mirror.named(agent)} size={26} /> <PersonName name={name} />
        <span class="quiet">
          {reported &&
            typeof reporter === "string" &&
            t("page-lies-quoted-by", { person: nounOf(mirror, reporter) })}
          {from && t("page-lies-had-from", { person: nounOf(mirror, from) })}
          {pointsTo && t("page-lies-unbacked-by", { person: nounOf(mirror, pointsTo) })}
        </span>
      </p>
      <div class="buttons">
        {account !== undefined && !from && !isDenial(version) && (
          <button
            class="small"
            aria-label={t("page-lies-source-of", { name })}
            onClick={() =>
              (uiState.dialog.value = { kind: "source", fact: fact.id, agent, account })
            }
          >
            {t("page-dialog-source")}
          </button>
        )}
        <button
          class="small"
          aria-label={t(arrestable ? "page-lies-accuse-or-arrest-name" : "page-lies-accuse-name", {
            name,
          })}
          onClick={() =>
            (uiState.dialog.value = { kind: "accuse", agent, fact: telling?.id ?? fact.id })
          }
        >
          {arrestable ? t("page-lies-accuse-or-arrest") : t("page-lies-accuse")}
        </button>
      </div>
    </div>
  );
}

function OwnArrest({ arrest, doubted }: { arrest: FactCopy; doubted: boolean }) {
  const { mirror } = usePlayer();
  const [charge, target] = [mirror.journal.cited(arrest), arrest.terms.target];
  if (!charge || typeof target !== "string") return null;
  const given = { target: nounOf(mirror, target) };
  if (showsGuilt(mirror, charge, target)) {
    return (
      <p class="quiet">{t(doubted ? "page-lies-arrested-doubted" : "page-lies-arrested", given)}</p>
    );
  }
  return (
    <div class="prompt buttons">
      <p class="grow">{t("page-lies-arrested-wrongly", given)}</p>
      <ActButton primary action={{ type: "overturn", arrest: arrest.id }}>
        {t("page-lies-overturn")}
      </ActButton>
    </div>
  );
}
