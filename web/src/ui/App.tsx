import type { Session } from "../state/session";
import { Front } from "./Front";
import { Game } from "./Game";
import { PlayerContext } from "./hooks";
import { JoinForm } from "./JoinForm";

export const TakenOver = ({ session }: { session: Session }) => (
  <Front>
    <h1>Playing elsewhere</h1>
    <p role="alert">Your character was opened in another tab or on another device.</p>
    <button class="primary" onClick={() => session.resume()}>
      Play here instead
    </button>
  </Front>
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
    <Front>
      <h1>Overheard</h1>
      <p role="status">{session.problem.value || "Connecting…"}</p>
    </Front>
  );
}
