import { useEffect } from "preact/hooks";
import { usePlayer } from "./hooks";

const SHOWN_MS = 8000;

export function Notices({ online }: { online: boolean }) {
  const { notice } = usePlayer();
  const shown = notice.value;
  useEffect(() => {
    const timer = setTimeout(() => (notice.value = null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notice, shown]);

  return (
    <div class="notices" role="alert">
      {!online && <p class="notice bad">The connection was lost. Trying to get you back in…</p>}
      {online && shown && <p class={`notice ${shown.tone}`}>{shown.text}</p>}
    </div>
  );
}
