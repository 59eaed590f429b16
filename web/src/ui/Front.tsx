import type { ComponentChildren } from "preact";
import { Skyline } from "../art";

const DUSK = 18.5;

/** The frame of every screen outside the game. */
export function Front({ children }: { children: ComponentChildren }) {
  return (
    <main class="front">
      <div class="skyline">
        <Skyline hour={DUSK} />
      </div>
      <div class="card stack">{children}</div>
    </main>
  );
}
