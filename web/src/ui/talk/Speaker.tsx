import { Icon } from "../../art";
import { nameOf, phraseOf } from "../../words/names";
import { usePlayer } from "../hooks";

export function Speaker({ agent, quote }: { agent: string; quote: string }) {
  const player = usePlayer();
  const { mirror, desk } = player;
  const name = nameOf(mirror, agent);

  function mute() {
    desk.toggleMute(agent);
    desk.sheet.value = null;
    player.notices.reply("good", `${name} is muted. Undo it under “You”.`);
  }

  async function report() {
    if (await player.report(agent, quote)) desk.sheet.value = null;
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
