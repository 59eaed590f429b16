import { useState } from "preact/hooks";
import type { About } from "../protocol";
import type { Session } from "../state/session";

export function JoinForm({ session, about }: { session: Session; about: About }) {
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const [faction, setFaction] = useState(about.factions[0]?.id ?? null);

  function submit(event: Event) {
    event.preventDefault();
    session.join(name, password, faction);
  }

  return (
    <main class="front">
      <p class="brand">Overheard</p>
      <h1>{about.name}</h1>
      <p>{about.description}</p>
      <form onSubmit={submit}>
        <label for="name">Name</label>
        <input
          id="name"
          required
          autocomplete="username"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <label for="password">Password</label>
        <input
          id="password"
          type="password"
          required
          autocomplete="current-password"
          value={password}
          onInput={(event) => setPassword(event.currentTarget.value)}
        />
        <p class="quiet">New here? Make both up. Use them again to come back as the same person.</p>
        {about.factions.length > 0 && (
          <fieldset>
            <legend>Faction</legend>
            {about.factions.map(({ id, name, description }) => (
              <div key={id} class="choice">
                <input
                  id={`faction-${id}`}
                  type="radio"
                  name="faction"
                  checked={faction === id}
                  onChange={() => setFaction(id)}
                />
                <label for={`faction-${id}`}>{name}</label>
                <p class="quiet">{description}</p>
              </div>
            ))}
          </fieldset>
        )}
        {session.problem.value && (
          <p class="notice bad" role="alert">
            {session.problem.value}
          </p>
        )}
        <button class="primary" disabled={session.phase.value === "joining"}>
          Play
        </button>
      </form>
    </main>
  );
}
