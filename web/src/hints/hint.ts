import type { DialogSpec } from "../state/dialogs";
import type { Plan } from "../state/plans";
import { t } from "../words/catalogue";

/** A button that moves things on. */
export interface HintStep extends Plan {
  label: string;
  /** The dialog that it ends in, where the rest is up to the player. */
  opens?: DialogSpec;
  /** It is never the gold button. */
  aside?: boolean;
}

/** What to do next. `focus` is whom or what to look for, and `room` where. */
export interface Hint {
  /** What the open stage asks. */
  task?: string;
  text: string;
  steps: HintStep[];
  focus?: string;
  room?: string;
  /** The person, item or station that the server should be asked about, to check the steps. */
  subject?: string;
  /** When it goes out of date, if nothing happens before then. */
  until?: number;
}

/** Two whole sentences, one after the other. */
export const both = (first: string, second: string): string => t("hint-both", { first, second });

/** A hint about somebody or something in this room. */
export const atHand = (id: string, text: string, steps: HintStep[] = []): Hint => ({
  text,
  steps,
  focus: id,
  subject: id,
});
