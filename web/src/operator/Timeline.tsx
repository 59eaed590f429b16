import { useEffect, useState } from "preact/hooks";
import { type Choice, Select } from "../widgets/Select";
import { elapsed, townTime } from "../words/time";
import { useQuery } from "./api";
import { dragged, goTo, moment, pinned, playing, time, viewpoint } from "./place";
import { useShownWorld } from "./state";

const FRAME_MS = 250;
const SPEEDS = [1, 4, 15, 60].map((times): Choice => [String(times), `${times}×`]);
const MARKS = ["offered", "completed", "unfinished"];
// In a live world the marks are asked for again after this many steps.
const MARKS_STALE = 50;

export function Timeline() {
  const { world, town, status } = useShownWorld();
  const [speed, setSpeed] = useState("4");
  const marksVersion = Math.floor(town.last_step / MARKS_STALE);
  const marks = useQuery("marks", { agent: viewpoint.value }, marksVersion)?.marks ?? [];
  const latest = !pinned.value;
  const atEnd = latest || town.step >= town.last_step;

  useEffect(() => {
    if (!playing.value) return;
    const timer = setInterval(() => {
      if (playing.value) time.value = (time.value ?? 0) + (Number(speed) * FRAME_MS) / 1000;
    }, FRAME_MS);
    return () => clearInterval(timer);
  }, [playing.value, speed]);
  useEffect(() => {
    if (time.value !== null && time.value > town.last_time) goTo();
  }, [time.value]);

  function play(): void {
    // Quarters of a second keep the address short.
    time.value = atEnd ? 0 : Math.ceil(town.time * 4) / 4;
    playing.value = true;
  }

  const now = moment.value.time ?? (latest && status ? status.now : town.time);
  return (
    <section class="card timeline" aria-label="Timeline">
      <div class="controls">
        <p class="moment">
          <strong>{elapsed(now)}</strong> {townTime(world, now)}
          <span class="faint step">
            {" "}
            · step {town.step} of {town.last_step}
          </span>
        </p>
        <button data-repeats aria-label="Back one event" onClick={() => goTo(town.earlier)}>
          ‹ Back
        </button>
        <button class="primary" onClick={() => (playing.value ? goTo(town.step) : play())}>
          {playing.value ? "Stop" : atEnd ? "Replay" : "Play"}
        </button>
        <button
          data-repeats
          aria-label="Next event"
          disabled={atEnd}
          onClick={() => goTo(town.later)}
        >
          Next ›
        </button>
        <Select label="Speed" choices={SPEEDS} value={speed} onChange={setSpeed} />
        {world.live && !latest && <button onClick={() => goTo()}>Back to now</button>}
        <p class="legend faint">
          Quests
          {MARKS.map((kind) => (
            <span key={kind}>
              <i class={`mark ${kind}`} /> {kind}
            </span>
          ))}
        </p>
      </div>
      {/* A shortcut for the pointer. The keyboard reaches these moments from each quest. */}
      <div class="marks" aria-hidden="true">
        {marks.map((mark) => (
          <i
            key={`${mark.kind} ${mark.step}`}
            class={`mark ${mark.kind}`}
            style={{ left: `${(100 * mark.step) / town.last_step}%` }}
            title={`${mark.title} (${mark.kind})`}
            onClick={() => goTo(mark.step)}
          />
        ))}
      </div>
      <input
        type="range"
        aria-label="Moment"
        aria-valuetext={`${elapsed(town.time)}, step ${town.step}`}
        min={1}
        max={town.last_step}
        value={moment.value.step ?? town.step}
        onInput={(event) => {
          playing.value = false;
          dragged.value = event.currentTarget.valueAsNumber;
        }}
        onChange={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
    </section>
  );
}
