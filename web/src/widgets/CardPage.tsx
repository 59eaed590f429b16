import type { ComponentChildren } from "preact";
import { Skyline } from "../art/Skyline";

/** The frame of every screen outside the game. */
export function CardPage({ children }: { children: ComponentChildren }) {
  return (
    <main class="card-page">
      <div class="skyline">
        <Skyline />
      </div>
      <div class="card stack">{children}</div>
    </main>
  );
}
