import { useLayoutEffect } from "preact/hooks";
import { t } from "../words/catalogue";
import { Board } from "./board/Board";
import { Ending } from "./ending/Ending";
import { Join } from "./lobby/Join";
import { Lobby } from "./lobby/Lobby";
import { Waiting } from "./lobby/Waiting";
import { Notices } from "./parts/Notices";
import { game } from "./state/game";
import { house, screen } from "./state/screen";

function Screen() {
  const [now, view, lobby] = [screen.value, game.value?.view, house.value];
  if (now.name === "game" && view) {
    if (view.ending) return <Ending key={view.game} view={view} ending={view.ending} />;
    return <Board key={view.game} view={view} />;
  }
  if (now.name === "lobby" && lobby) return <Lobby lobby={lobby} />;
  if (now.name === "join") return <Join game={now.game} />;
  return <Waiting text={t(now.name === "making" ? "page-case-making" : "page-one-moment")} />;
}

export function App() {
  const title = game.value?.view.story.title ?? house.value?.house;
  useLayoutEffect(() => {
    if (title) document.title = title;
  }, [title]);
  return (
    <>
      <Screen />
      <Notices />
    </>
  );
}
