import { Icon } from "../../art/Icon";
import { usePlayer } from "../../state/context";
import { rich, t } from "../../words/catalogue";
import { nameOf, nounOf } from "../../words/names";

export function MuteOrReport({ agent, quote }: { agent: string; quote: string }) {
  const player = usePlayer();
  const { mirror, uiState } = player;
  const name = nameOf(mirror, agent);

  function mute() {
    uiState.toggleMute(agent);
    uiState.dialog.value = null;
    player.notices.reply("good", t("page-talk-muted", { name }));
  }

  async function report() {
    if (await player.report(agent, quote)) uiState.dialog.value = null;
  }

  return (
    <>
      <p class="preview">
        {rich("page-talk-said", {
          name: <bdi class="person">{name}</bdi>,
          words: <bdi>{quote}</bdi>,
        })}
      </p>
      <p class="quiet">{t("page-talk-mute-help")}</p>
      <div class="buttons">
        <button onClick={mute}>
          <Icon name="mute" size={18} /> {t("page-talk-mute", { target: nounOf(mirror, agent) })}
        </button>
        <button onClick={() => void report()}>
          <Icon name="flag" size={18} /> {t("page-talk-report")}
        </button>
      </div>
    </>
  );
}
