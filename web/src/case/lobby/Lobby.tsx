import { Icon } from "../../art/Icon";
import type { CaseLobby } from "../../protocol";
import { language, t } from "../../words/catalogue";
import { Link } from "../parts/Link";
import { NewCase } from "../parts/NewCase";
import { type Saved, savedGames } from "../state/saved";
import { go, linkTo, start } from "../state/screen";
import { Front } from "./Front";

function standing({ solved, title, questionsLeft }: Saved): string {
  if (solved === null) return t("page-case-today-begun", { title, count: questionsLeft });
  return t(solved ? "page-case-today-solved" : "page-case-today-failed", { title });
}

function Today({ day, saved }: { day: string; saved: Saved | undefined }) {
  const date = new Date(day).toLocaleDateString([language(), "en"], { timeZone: "UTC" });
  const open = () => (saved ? go(linkTo({ game: saved.game })) : void start({ today: true }));
  return (
    <button class="primary today" onClick={open}>
      <span class="grow">
        <b>{t("page-case-today")}</b>{" "}
        <span>{saved ? standing(saved) : t("page-case-today-help", { date })}</span>
      </span>
      <Icon name={saved?.solved ? "check" : "right"} size={30} />
    </button>
  );
}

function InProgress({ games }: { games: Saved[] }) {
  return (
    <section class="stack">
      <h2>{t("page-case-in-progress")}</h2>
      <ul class="begun">
        {games.map(({ game, title, difficulty, questionsLeft }) => (
          <li key={game}>
            <Link to={linkTo({ game })}>
              <b class="grow">{title}</b>
              <span class="chip">{t("page-case-level", { level: difficulty })}</span>
              <span class="quiet">{t("page-case-questions-left", { count: questionsLeft })}</span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Lobby({ lobby }: { lobby: CaseLobby }) {
  const games = savedGames();
  const today = games.find((it) => it.day === lobby.today);
  const begun = games.filter((it) => it.solved === null && it !== today);
  return (
    <Front>
      <Today day={lobby.today} saved={today} />
      <section class="stack">
        <h2>{t("page-case-new")}</h2>
        <NewCase suggested={games.some((it) => it.solved !== null) ? undefined : "easy"} />
      </section>
      {begun.length > 0 && <InProgress games={begun} />}
    </Front>
  );
}
