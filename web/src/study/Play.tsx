import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { PlayerContext } from "../state/context";
import type { Player } from "../state/player";
import { Session } from "../state/session";
import { TakenOver } from "../ui/App";
import { Game } from "../ui/Game";
import { CardPage } from "../widgets/CardPage";
import { rich, t } from "../words/catalogue";
import type { Rating, Seat, View } from "./api";
import { participant } from "./participant";
import { RatingForm } from "./Stages";
import { Dialog, TimeLeft } from "./widgets";
import { WithdrawButton } from "./Withdrawal";

/** Time to see what a quest paid, before being asked about it. */
const LULL_MS = 1500;
/** Longer than a reload takes, or than the tab in use takes to join. */
const VACANT_MS = 2000;

/**
 * A tab joins when it is first looked at. Otherwise it joins only if none of their tabs is in the
 * game, so that their seat is kept and the tab in use never loses it.
 */
function useSession({ world, token, connected }: Seat, name: string, attempt: number): Session {
  const session = useMemo(() => new Session(world, { value: token }), [world, token, attempt]);
  const phase = session.phase.value;
  function join(): void {
    if (session.phase.peek() === "loading") void session.start();
    if (session.phase.peek() === "taken_over") session.resume();
  }
  useEffect(() => {
    const seen = new AbortController();
    function look(): void {
      document.title = t(document.hidden ? "study-tab-begun" : "study-tab-playing", {
        study: name,
      });
      if (document.hidden) return;
      seen.abort();
      join();
    }
    document.addEventListener("visibilitychange", look, { signal: seen.signal });
    look();
    return () => {
      seen.abort();
      session.close();
    };
  }, [session]);
  useEffect(() => {
    if (connected) return;
    const timer = setTimeout(join, VACANT_MS);
    return () => clearTimeout(timer);
  }, [session, connected, phase]);
  return session;
}

/** Whoever gave the last quest keeps talking, to offer the next, so that talk is not waited out. */
function occupied({ mirror, games, uiState }: Player, rating: Rating): boolean {
  const { conversation, trade, quests } = mirror.scene.value;
  const giver = quests.find(({ id }) => id === rating.quest)?.giver;
  const talking = conversation?.members.some((member) => member !== mirror.me && member !== giver);
  const onQuest = quests.some((quest) => quest.receiver === mirror.me && quest.status === "active");
  return onQuest || !!talking || !!(trade ?? games.shown.value ?? uiState.dialog.value);
}

/** It opens by itself only between quests. Otherwise, or once put off, it waits in the bar. */
function RatingPrompt({ rating, player }: { rating: Rating; player: Player | null }) {
  const [state, setState] = useState<"due" | "open" | "put off">("due");
  const lull = state === "due" && !!player && !occupied(player, rating);
  useEffect(() => {
    if (!lull) return;
    const timer = setInterval(() => {
      if (!document.querySelector("dialog[open], input:focus")) setState("open");
    }, LULL_MS);
    return () => clearInterval(timer);
  }, [lull]);
  const putOff = () => setState("put off");
  return (
    <>
      <button class="primary small" onClick={() => setState("open")}>
        {t("study-rating-open")}
      </button>
      {state === "open" && (
        <Dialog title={t("study-rating-title")} onClose={putOff}>
          <RatingForm rating={rating}>
            <button type="button" disabled={participant.busy.value === "send"} onClick={putOff}>
              {t("study-rating-later")}
            </button>
          </RatingForm>
        </Dialog>
      )}
    </>
  );
}

function Town({ session, seat, rejoin }: { session: Session; seat: Seat; rejoin: () => void }) {
  const phase = session.phase.value;
  const player = session.player.value;
  const problem = session.problem.value;
  if (phase === "taken_over") return <TakenOver session={session} />;
  if (player) {
    return (
      <PlayerContext.Provider value={player}>
        <Game online={phase === "playing"} />
      </PlayerContext.Provider>
    );
  }
  const out = phase === "out";
  const words = seat.token ? problem : t("study-banned");
  return (
    <CardPage>
      <h1>{t(out ? "study-left-title" : "study-begun-title")}</h1>
      <p role="status">{words || t(out ? "study-moment" : "study-entering")}</p>
      {out && problem && seat.token && (
        <button class="primary" onClick={rejoin}>
          {t("study-rejoin")}
        </button>
      )}
    </CardPage>
  );
}

export function Play({ view: { name, rating }, seat }: { view: View; seat: Seat }) {
  const [attempt, setAttempt] = useState(0);
  const session = useSession(seat, name, attempt);
  const player = session.phase.value === "playing" ? session.player.value : null;
  const opening = useRef<HTMLParagraphElement>(null);
  useEffect(() => opening.current?.focus(), []);
  return (
    <div class="study-play">
      <aside class="study-bar" aria-label={t("study-bar")}>
        <p ref={opening} tabIndex={-1} class="screen-reader-only">
          {t("study-begun")}
        </p>
        <span class="name">{name}</span>
        <span>
          <Icon name="clock" size={15} /> {rich("study-time-left", { time: <TimeLeft /> })}
          {participant.countdown.stopped.value && (
            <span class="quiet"> {t("study-time-stopped")}</span>
          )}
        </span>
        {seat.quests_needed !== null && (
          <span class="tally">
            {t("study-quests-done", { done: seat.quests, needed: seat.quests_needed })}
          </span>
        )}
        <div class="grow">
          {rating && <RatingPrompt key={rating.quest} rating={rating} player={player} />}
        </div>
        <span role="status" class="screen-reader-only">
          {rating && t("study-rating-due")}
        </span>
        <WithdrawButton label={t("study-withdraw-short")} />
      </aside>
      <Town session={session} seat={seat} rejoin={() => setAttempt(attempt + 1)} />
    </div>
  );
}
