import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { MatchProps } from "../../games/board";
import type { MatchPanel } from "../../games/MatchPanel";
import { t } from "../../words/catalogue";

const loaded = signal<typeof MatchPanel | "failed" | null>(null);

/** The boards are a download of their own, for those who come to a station. */
export async function loadMatchPanel(): Promise<void> {
  try {
    loaded.value = (await import("../../games/MatchPanel")).MatchPanel;
  } catch {
    loaded.value = "failed";
  }
}

export function LazyMatchPanel(props: MatchProps) {
  useEffect(() => void loadMatchPanel(), []);
  const Loaded = loaded.value;
  if (Loaded && Loaded !== "failed") return <Loaded {...props} />;
  return (
    <section class="room-panel">
      <p class="banner" role="status">
        {Loaded ? t("page-room-no-board") : t("page-room-setting-up")}
      </p>
    </section>
  );
}
