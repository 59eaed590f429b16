import type { Option } from "../protocol";
import type { Player } from "./player";

const GAP_MS = 400;
const RETRY_SECONDS = 2;

/**
 * Reports a subject's options now, after each change and when a cooldown ends, until the returned
 * function is called. A burst of changes costs one request.
 */
export function watchOptions(
  player: Player,
  subject: string | null,
  report: (options: Option[]) => void,
): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let due = Infinity;
  let asked = -Infinity;
  let stopped = false;

  function askIn(wait: number): void {
    const at = Math.max(performance.now() + wait, asked + GAP_MS);
    if (at >= due) return;
    due = at;
    clearTimeout(timer);
    timer = setTimeout(() => void ask(), at - performance.now());
  }

  async function ask(): Promise<void> {
    due = Infinity;
    asked = performance.now();
    const options = await player.options(subject);
    if (stopped) return;
    if (options) report(options);
    const waits = options?.map(({ refusal }) => refusal?.retry_after ?? Infinity);
    askIn(Math.min(...(waits ?? [RETRY_SECONDS])) * 1000);
  }

  const unsubscribe = player.mirror.scene.subscribe(() => askIn(0));
  return () => {
    stopped = true;
    clearTimeout(timer);
    unsubscribe();
  };
}
