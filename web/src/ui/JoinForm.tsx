import { useState } from "preact/hooks";
import { Emblem } from "../art/people/factions";
import { useDraft } from "../page/drafts";
import { submitting } from "../page/forms";
import type { About } from "../protocol";
import type { Session } from "../state/session";
import { CardPage } from "../widgets/CardPage";
import { t } from "../words/catalogue";
import { Laws } from "./self/Laws";

export function JoinForm({ session, about }: { session: Session; about: About }) {
  const [name, setName] = useDraft("name");
  const [password, setPassword] = useState("");
  const [faction, setFaction] = useState(about.factions[0]?.id ?? null);
  return (
    <CardPage>
      <div>
        <p class="eyebrow">{t("page-join-above")}</p>
        <h1>{about.name}</h1>
        <p class="prose">{about.description}</p>
      </div>
      <form class="stack" onSubmit={submitting(() => session.join(name, password, faction))}>
        <div class="pair">
          <div class="field">
            <label for="name">{t("page-join-name")}</label>
            <input
              id="name"
              required
              autocomplete="username"
              maxLength={40}
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
            />
          </div>
          <div class="field">
            <label for="password">{t("page-join-password")}</label>
            <input
              id="password"
              type="password"
              required
              autocomplete="current-password"
              value={password}
              onInput={(event) => setPassword(event.currentTarget.value)}
            />
          </div>
        </div>
        <p class="quiet">{t("page-join-new")}</p>
        {about.factions.length > 0 && (
          <fieldset>
            <legend>{t("page-join-faction")}</legend>
            {about.factions.map(({ id, name, description }) => (
              <div key={id} class="choice">
                <input
                  id={`faction-${id}`}
                  type="radio"
                  name="faction"
                  checked={faction === id}
                  onChange={() => setFaction(id)}
                />
                <Emblem faction={id} size={40} />
                <div>
                  <label for={`faction-${id}`}>{name}</label>
                  <p class="quiet">{description}</p>
                </div>
              </div>
            ))}
          </fieldset>
        )}
        {session.problem.value && (
          <p class="notice bad" role="alert">
            {session.problem.value}
          </p>
        )}
        <button class="primary large" aria-busy={session.phase.value === "joining"}>
          {t("page-join-play")}
        </button>
      </form>
      <Laws laws={about.laws} faction={faction} />
    </CardPage>
  );
}
