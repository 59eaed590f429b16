import type { ConversationView } from "../../protocol";
import { listed, nameOf } from "../../words/names";
import { ActButton } from "../actions/ActButton";
import { FieldForm } from "../actions/FieldForm";
import { usePlayer } from "../hooks";
import { Panel } from "../Panel";
import { Question } from "./Question";
import { Speech } from "./Speech";

export function TalkPanel() {
  const { mirror } = usePlayer();
  const { conversation, invitations } = mirror.scene.value;
  const { received, sent } = invitations;
  return (
    <Panel name="Conversation">
      {received.map((target) => (
        <div key={target} class="prompt">
          <p>{nameOf(mirror, target)} wants to talk to you.</p>
          <div class="buttons">
            <ActButton primary action={{ type: "converse", target }}>
              Listen
            </ActButton>
            <ActButton action={{ type: "decline", target }}>Not now</ActButton>
          </div>
        </div>
      ))}
      {sent && (
        <div class="row">
          <p>Waiting for {nameOf(mirror, sent)} to answer…</p>
          <ActButton action={{ type: "decline", target: sent }}>Cancel</ActButton>
        </div>
      )}
      {conversation && <Talking conversation={conversation} />}
      {!conversation && !sent && received.length === 0 && (
        <p class="quiet">You are not talking to anybody.</p>
      )}
      <Speech />
      {mirror.about.speech && (
        <FieldForm
          action={{ type: "say" }}
          field="text"
          kind="text"
          label="Say"
          placeholder={conversation ? "Speak to them" : "Speak to the room"}
        />
      )}
    </Panel>
  );
}

function Talking({ conversation }: { conversation: ConversationView }) {
  const { mirror } = usePlayer();
  const { members, officer, questions } = conversation;
  const others = members.filter((id) => id !== mirror.me).map((id) => nameOf(mirror, id));
  const open = questions.filter(
    ({ asker, answered, passed }) => ![asker, ...answered, ...passed].includes(mirror.me),
  );
  return (
    <>
      <div class="row">
        <p>
          {officer && officer !== mirror.me
            ? "You are being questioned by"
            : "You are talking with"}{" "}
          <strong>{listed(others)}</strong>.
        </p>
        <ActButton action={{ type: "leave" }}>Say goodbye</ActButton>
      </div>
      <p class="quiet">To pass on what you know, choose “Tell” in your journal.</p>
      {open.map((asked) => (
        <Question key={asked.id} asked={asked} />
      ))}
    </>
  );
}
