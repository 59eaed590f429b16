import { PlayerContext } from "../state/context";
import type { Session } from "../state/session";
import { CardPage } from "../widgets/CardPage";
import { t } from "../words/catalogue";
import { Game } from "./Game";
import { JoinForm } from "./JoinForm";

export const TakenOver = ({ session }: { session: Session }) => (
  <CardPage>
    <h1>{t("page-elsewhere")}</h1>
    <p role="alert">{t("page-elsewhere-why")}</p>
    <button class="primary" onClick={() => session.resume()}>
      {t("page-elsewhere-resume")}
    </button>
  </CardPage>
);

export function App({ session }: { session: Session }) {
  const phase = session.phase.value;
  const about = session.about.value;
  const player = session.player.value;

  if (phase === "taken_over") return <TakenOver session={session} />;
  if (player) {
    return (
      <PlayerContext.Provider value={player}>
        <Game online={phase === "playing"} onLogOut={() => void session.logOut()} />
      </PlayerContext.Provider>
    );
  }
  if (about && phase !== "resuming") return <JoinForm session={session} about={about} />;
  return (
    <CardPage>
      <h1>{t("page-title")}</h1>
      <p role="status">{session.problem.value || t("page-connecting")}</p>
    </CardPage>
  );
}
