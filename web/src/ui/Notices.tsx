import { useEffect } from "preact/hooks";
import { Icon } from "../art";
import { usePlayer } from "./hooks";

const GLANCE_MS = 3000;
const MS_PER_LETTER = 60;

export function Notices({ online }: { online: boolean }) {
  const { notice } = usePlayer().happenings;
  const shown = notice.value;
  useEffect(() => {
    if (!shown) return;
    const reading = GLANCE_MS + shown.text.length * MS_PER_LETTER;
    const timer = setTimeout(() => (notice.value = null), reading);
    return () => clearTimeout(timer);
  }, [notice, shown]);

  const lost = "The connection was lost. Trying to get you back in…";
  const said = online ? shown : { tone: "bad", text: lost };
  return (
    <div class="notices" role="alert">
      {said && (
        <p key={said.text} class={`notice ${said.tone}`}>
          <Icon name={said.tone === "good" ? "check" : "warning"} size={20} />
          <span>{said.text}</span>
        </p>
      )}
    </div>
  );
}
