import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Table, TableProps } from "../../games/Table";

const loaded = signal<typeof Table | "failed" | null>(null);

/** The boards are a download of their own, for those who come to a station. */
export async function loadTable(): Promise<void> {
  try {
    loaded.value = (await import("../../games/Table")).Table;
  } catch {
    loaded.value = "failed";
  }
}

export function LazyTable(props: TableProps) {
  useEffect(() => void loadTable(), []);
  const Loaded = loaded.value;
  if (Loaded && Loaded !== "failed") return <Loaded {...props} />;
  return (
    <section class="stage">
      <p class="banner" role="status">
        {Loaded ? "The board could not be loaded. Refresh the page to go on." : "Setting up…"}
      </p>
    </section>
  );
}
