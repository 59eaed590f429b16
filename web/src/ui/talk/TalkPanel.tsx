import { Icon } from "../../art/Icon";
import { Portrait } from "../../art/people/Portrait";
import { listeners, others } from "../../mirror/mirror";
import type { ConversationView } from "../../protocol";
import { usePlayer } from "../../state/context";
import { ActButton } from "../../widgets/ActButton";
import { FieldForm } from "../../widgets/FieldForm";
import { listed, t } from "../../words/catalogue";
import { labelOf, nameOf, nounOf } from "../../words/names";
import { schemaOf } from "../forms/schema";
import { TradeTable } from "../trade/TradeTable";
import { OwnQuestion, Question } from "./Question";
import { TalkLogView } from "./TalkLogView";

/** Each one asks the server for answers, which limits how often it may be asked. */
const QUESTIONS_SHOWN = 2;

export function TalkPanel() {
  const { mirror } = usePlayer();
  const { conversation, trade } = mirror.scene.value;
  const emotes = (schemaOf(mirror.about, "emote").properties?.emote?.enum ?? []) as string[];
  return (
    <div class="stack">
      {conversation ? <ConversationHeader conversation={conversation} /> : <Alone />}
      {trade && <TradeTable key={trade.id} trade={trade} />}
      {conversation && <OpenQuestions conversation={conversation} />}
      <TalkLogView />
      {mirror.about.speech && (
        <>
          <FieldForm
            action={{ type: "say" }}
            field="text"
            kind="text"
            label={t("page-talk-say")}
            placeholder={conversation ? t("page-talk-speak-to-them") : t("page-talk-speak-to-room")}
          />
          <details>
            <summary>{t("page-talk-gestures")}</summary>
            <div class="buttons">
              {emotes.map((emote) => (
                <ActButton key={emote} action={{ type: "emote", emote }}>
                  {labelOf("page-value", emote)}
                </ActButton>
              ))}
            </div>
          </details>
        </>
      )}
    </div>
  );
}

function Alone() {
  const { mirror, plans } = usePlayer();
  const people = others(mirror.scene.value);
  return (
    <>
      <p class="quiet">{people.length ? t("page-talk-start") : t("page-talk-alone")}</p>
      <div class="buttons">
        {people.map((id) => (
          <button key={id} onClick={() => void plans.run({ talk: id })}>
            <Portrait id={id} named={mirror.named(id)} size={24} />{" "}
            {t("page-talk-to", { target: nounOf(mirror, id) })}
          </button>
        ))}
      </div>
    </>
  );
}

function ConversationHeader({ conversation: { officer } }: { conversation: ConversationView }) {
  const { mirror, uiState, plans } = usePlayer();
  const scene = mirror.scene.value;
  const group = listeners(scene);
  const [first] = group;
  const trades =
    !scene.trade &&
    group.map((id) => (
      <button key={id} onClick={() => void plans.run({ trade: id })}>
        <Icon name="trade" size={18} />{" "}
        {t(group.length > 1 ? "page-talk-trade-with" : "page-talk-trade", {
          target: nounOf(mirror, id),
        })}
      </button>
    ));
  return (
    <>
      <div class="row">
        {first && <Portrait id={first} named={mirror.named(first)} size={44} />}
        <div class="grow">
          <p class="eyebrow">
            {officer && officer !== mirror.me
              ? t("page-talk-questioned-by")
              : t("page-talk-talking-with")}
          </p>
          <h3>{listed(group.map((id) => nameOf(mirror, id)))}</h3>
        </div>
        <ActButton action={{ type: "leave" }}>{t("page-talk-goodbye")}</ActButton>
      </div>
      <div class="buttons">
        <button onClick={() => (uiState.dialog.value = { kind: "ask" })}>
          <Icon name="ask" size={18} /> {t("page-talk-ask")}
        </button>
        <button onClick={() => (uiState.dialog.value = { kind: "pick" })}>
          <Icon name="tell" size={18} /> {t("page-talk-tell")}
        </button>
        {group.length === 1 && trades}
        {first && group.length === 1 && (
          <button onClick={() => (uiState.selected.value = first)}>{t("page-talk-more")}</button>
        )}
      </div>
      {group.length > 1 && trades && (
        <details>
          <summary>{t("page-talk-trade-with-whom")}</summary>
          <div class="buttons">{trades}</div>
        </details>
      )}
    </>
  );
}

/** What is waiting for an answer, on either side. */
function OpenQuestions({ conversation }: { conversation: ConversationView }) {
  const { mirror } = usePlayer();
  const { questions } = conversation;
  const onSale = mirror.scene.value.trade?.mine.answers.map(({ question }) => question) ?? [];
  const open = questions.filter(
    ({ id, asker, answered, passed }) =>
      ![asker, ...answered, ...passed].includes(mirror.me) && !onSale.includes(id),
  );
  const own = questions.findLast(({ asker }) => asker === mirror.me);
  return (
    <>
      {open.slice(-QUESTIONS_SHOWN).map((asked) => (
        <Question key={asked.id} asked={asked} />
      ))}
      {own && <OwnQuestion asked={own} />}
    </>
  );
}
