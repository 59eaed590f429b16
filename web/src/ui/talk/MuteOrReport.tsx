import { Icon } from "../../art/Icon";
import { usePlayer } from "../../state/context";
import { nameOf, phraseOf } from "../../words/names";

export function MuteOrReport({ agent, quote }: { agent: string; quote: string }) {
  const player = usePlayer();
  const { mirror, uiState } = player;
  const name = nameOf(mirror, agent);

  function mute() {
    uiState.toggleMute(agent);
    uiState.dialog.value = null;
    player.notices.reply("good", `${name} is muted. Undo it under “You”.`);
  }

  async function report() {
    if (await player.report(agent, quote)) uiState.dialog.value = null;
  }

  return (
    <>
      <p class="preview">
        <bdi class="person">{name}</bdi>: {quote}
      </p>
      <p class="quiet">
        Muting hides their speech from you. Reporting sends these words to whoever runs this town.
        They are told of neither.
      </p>
      <div class="buttons">
        <button onClick={mute}>
          <Icon name="mute" size={18} /> Mute {phraseOf(mirror, agent)}
        </button>
        <button onClick={() => void report()}>
          <Icon name="flag" size={18} /> Report these words
        </button>
      </div>
    </>
  );
}
