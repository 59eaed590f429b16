import { useDraft } from "../page/drafts";
import { submitting } from "../page/forms";
import { worldLink } from "./api";
import { giveOrder } from "./orders";
import { pinned } from "./place";
import { useShownWorld } from "./state";
import { Messages } from "./widgets";

const STOPPED = "The server has stopped serving, as it could not store a step. See its output.";

function Orders({ paused }: { paused: boolean }) {
  const [text, setText] = useDraft("announcement");
  async function announce(): Promise<void> {
    if (await giveOrder("announce", { text }, "Announced to everybody online.")) setText("");
  }
  return (
    <div class="orders">
      <form onSubmit={submitting(announce)}>
        <input
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          aria-label="Announcement"
          placeholder="A line for everybody online"
          maxLength={280}
          autocomplete="off"
          required
        />
        <button>Announce</button>
      </form>
      <button class="primary" onClick={() => void giveOrder(paused ? "resume" : "pause", {}, "")}>
        {paused ? "Resume the town" : "Pause the town"}
      </button>
    </div>
  );
}

export function Header({ inStudy }: { inStudy: boolean }) {
  const { world, status } = useShownWorld();
  const past = world.live && pinned.value;
  const fault = status?.serving === false ? STOPPED : undefined;
  return (
    <header>
      <div class="title-bar">
        {inStudy && <a href={location.pathname}>← The study</a>}
        <h1>{world.name}</h1>
        {!world.live && <span class="tag replay">Replay</span>}
        {past && <span class="tag replay">Looking back</span>}
        {status?.paused && <span class="tag paused">Paused</span>}
        {world.live && !past && !status?.paused && <span class="tag live">Live</span>}
        {status && (
          <span>
            {status.connected} online{past && " now"}
          </span>
        )}
        {world.worlds.length > 1 && (
          <select
            aria-label="World"
            value={world.world}
            onChange={({ currentTarget: menu }) => {
              location.assign(worldLink(menu.value));
              // Back may show this page again just as it was left.
              menu.value = world.world;
            }}
          >
            {world.worlds.map((id) => (
              <option key={id} value={id}>
                {id}
              </option>
            ))}
          </select>
        )}
        {status && <Orders paused={status.paused} />}
      </div>
      <Messages fault={fault} />
    </header>
  );
}
