import { useState } from "preact/hooks";
import type { FactCopy } from "../../protocol";
import { plain, sentence } from "../../words/sentences";
import { ActButton } from "../actions/ActButton";
import { usePlayer } from "../hooks";
import { Panel } from "../Panel";
import { FactLine } from "./FactLine";

const BATCH = 30;
const ROUTINE = new Set(["Move", "Converse", "Tell", "Ask"]);

/** What somebody took the trouble to tell is never routine. */
const isRoutine = (fact: FactCopy) => ROUTINE.has(fact.predicate) && !fact.source;

export function JournalPanel() {
  const player = usePlayer();
  const { mirror } = player;
  const [routine, setRoutine] = useState(false);
  const [limit, setLimit] = useState(BATCH);
  const facts = mirror.journal.newestFirst().filter((fact) => routine || !isRoutine(fact));
  const talking = mirror.scene.value.conversation !== null;

  function showEarlier() {
    setLimit(limit + BATCH);
    if (facts.length < limit + BATCH) void player.readEarlier();
  }

  return (
    <Panel name="Journal">
      <p class="quiet">
        What you saw or were told. <span class="gap">Marked words</span> are what you do not know.
      </p>
      <label class="toggle">
        <input type="checkbox" checked={routine} onChange={() => setRoutine(!routine)} />
        Show comings, goings and chatter
      </label>
      {facts.length === 0 && <p class="quiet">Nothing of note yet.</p>}
      <ul class="facts">
        {facts.slice(0, limit).map((fact) => (
          <li key={fact.id} class="row">
            <FactLine fact={fact} />
            {talking && (
              <ActButton
                action={{ type: "tell", fact: fact.id }}
                label={`Tell: ${plain(sentence(mirror, fact))}`}
              >
                Tell
              </ActButton>
            )}
          </li>
        ))}
      </ul>
      {(facts.length > limit || mirror.journal.earlier.value !== null) && (
        <button onClick={showEarlier}>Show earlier</button>
      )}
    </Panel>
  );
}
