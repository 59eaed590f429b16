import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../art/Icon";
import { t } from "../../words/catalogue";
import { timeOf } from "../state/names";
import type { Closed } from "./closed";
import { House } from "./House";
import { among, Lies } from "./Lies";

const STEP_MS = 4000;

export function Replay(closed: Closed) {
  const { view, ending } = closed;
  const last = view.brief.times.length - 1;
  const [time, setTime] = useState(0);
  const [wanted, setPlaying] = useState(false);
  const playing = wanted && time < last;
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setTime(time + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, time]);
  function show(next: number, play = false) {
    setTime(next);
    setPlaying(play);
  }
  return (
    <section class="panel replay" aria-label={t("page-case-replay")}>
      <div class="row">
        <h2>{t("page-case-replay")}</h2>
        <button class="primary" onClick={() => (playing ? show(time) : show(time % last, true))}>
          {!playing && <Icon name="play" size={16} />}{" "}
          {t(playing ? "page-case-pause" : "page-case-play")}
        </button>
      </div>
      <div class="steps" data-repeats data-playing={playing}>
        {view.brief.times.map((name, at) => {
          const count = among(closed, ending.solution.lies, at).length;
          return (
            <button key={at} aria-pressed={at === time} onClick={() => show(at)}>
              <b>{name}</b> {count > 0 && <small>{t("page-case-lies", { count })}</small>}
            </button>
          );
        })}
      </div>
      <House {...closed} time={time} />
      <div class="stack captions" aria-live="polite">
        <h3>{timeOf(view, time)}</h3>
        {ending.solution.events[time]?.map((event) => (
          <p key={event} class="event">
            {event}
          </p>
        ))}
        <Lies {...closed} time={time} />
      </div>
    </section>
  );
}
