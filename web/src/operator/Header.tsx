import { trouble, worldId } from "./api";
import { give } from "./orders";
import { notice, startAfresh, useSight } from "./state";

function Orders({ paused }: { paused: boolean }) {
  async function announce(form: HTMLFormElement): Promise<void> {
    const text = new FormData(form).get("text");
    if (await give("announce", { text }, "Announced to everybody online.")) form.reset();
  }
  return (
    <div class="orders">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void announce(event.currentTarget);
        }}
      >
        <input
          name="text"
          aria-label="Announcement"
          placeholder="A line for everybody online"
          maxLength={280}
          autocomplete="off"
          required
        />
        <button>Announce</button>
      </form>
      <button class="primary" onClick={() => void give(paused ? "resume" : "pause", {}, "")}>
        {paused ? "Resume the town" : "Pause the town"}
      </button>
    </div>
  );
}

export function Header({ inStudy }: { inStudy: boolean }) {
  const { world, status } = useSight();
  const state = !world.live ? "Replay" : status?.paused ? "Paused" : "Live";
  const fault =
    status?.serving === false
      ? "The server has stopped serving, as it could not store a step. See its output."
      : trouble.value && `${trouble.value} What you see may be out of date.`;
  return (
    <header>
      <div class="masthead">
        {inStudy && <a href={location.pathname}>← The study</a>}
        <h1>{world.name}</h1>
        <span class={`tag ${state.toLowerCase()}`}>{state}</span>
        {status && <span>{status.connected} online</span>}
        {world.worlds.length > 1 && (
          <select
            aria-label="World"
            value={world.world}
            onChange={(event) => {
              startAfresh();
              worldId.value = event.currentTarget.value;
              history.replaceState(null, "", `?world=${encodeURIComponent(worldId.value)}`);
            }}
          >
            {world.worlds.map((id) => (
              <option key={id}>{id}</option>
            ))}
          </select>
        )}
        {status && <Orders paused={status.paused} />}
      </div>
      <p role="alert" class="banner">
        {fault}
      </p>
      <p role="status" class="toast">
        {notice.value}
      </p>
    </header>
  );
}
