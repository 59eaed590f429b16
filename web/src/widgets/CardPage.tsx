import type { ComponentChildren } from "preact";
import { Skyline } from "../art/Skyline";

const DUSK = 18.5;

/** The frame of every screen outside the game. */
export function CardPage({ children }: { children: ComponentChildren }) {
  return (
    <main class="card-page">
      <div class="skyline">
        <Skyline hour={DUSK} />
      </div>
      <div class="card stack">{children}</div>
    </main>
  );
}
