import type { ComponentChildren } from "preact";
import type { Hint } from "../../words/hints";
import { ActButton } from "../actions/ActButton";

export function NextStep({ hint, children }: { hint: Hint; children?: ComponentChildren }) {
  return (
    <div class="prompt">
      <p>
        <strong>Next:</strong> {hint.text}
      </p>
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
