import type { ComponentChildren } from "preact";
import type { Hint } from "../../words/hints";
import { phraseOf } from "../../words/names";
import { ActButton } from "../actions/ActButton";
import { usePlayer } from "../hooks";

export function NextStep({ hint, children }: { hint: Hint; children?: ComponentChildren }) {
  const { mirror } = usePlayer();
  return (
    <div class="prompt">
      <p>
        <strong>Next:</strong> {hint.text}
      </p>
      {hint.exit && <p class="quiet">You are in {phraseOf(mirror, mirror.scene.value.room.id)}.</p>}
      <div class="buttons">
        {hint.exit && (
          <ActButton primary action={{ type: "move", to: hint.exit.id }}>
            Go to {hint.exit.name}
          </ActButton>
        )}
        {children}
      </div>
    </div>
  );
}
