import type { Plan } from "../state/plans";

/** A button that moves things on. */
export interface HintStep extends Plan {
  label: string;
}

/** What to do next. `focus` is whom or what to look for, and `room` where. */
export interface Hint {
  text: string;
  steps: HintStep[];
  focus?: string;
  room?: string;
  /** The person, item or station that the server should be asked about, to check the steps. */
  subject?: string;
  /** When it goes out of date, if nothing happens before then. */
  until?: number;
}

/** A hint about somebody or something in this room. */
export const atHand = (id: string, text: string, steps: HintStep[] = []): Hint => ({
  text,
  steps,
  focus: id,
  subject: id,
});
