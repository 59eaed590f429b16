// The page's hints, sentences and updates without a browser, for a benchmark and a test. Bundle it with
// rolldown.words.js. Each line of input is a JSON request, and gets one line of reply.
import { createInterface } from "node:readline";
import { branchesTaken } from "../src/mirror/choices";
import { lawsBroken, showsGuilt } from "../src/mirror/law";
import { proves } from "../src/mirror/matcher";
import { Mirror } from "../src/mirror/mirror";
import { Expander } from "../src/net/compact";
import { setMessages } from "../src/words/catalogue";
import { goalText } from "../src/words/goals";
import { hintFor } from "../src/hints/hintFor";
import { plain, sentence } from "../src/words/facts";

let mirror;
let clock = 0;
Date.now = () => clock * 1000;

function reply({
  messages,
  about,
  view,
  updates = [],
  now,
  quest,
  proofs = [],
  nearby = [],
  picked,
  facts,
  action,
  judge,
  patterns = [],
  compact,
}) {
  if (compact) {
    const expander = new Expander();
    return compact.flatMap((it) =>
      Array.isArray(it) ? expander.expand(it) : (expander.see(it) ?? []),
    );
  }
  if (messages) return setMessages(messages.language, messages.own, messages.shipped) ?? {};
  if (view) {
    clock = view.now;
    mirror = new Mirror(about, view);
  }
  for (const update of updates) {
    clock = update.now;
    mirror.apply(update);
  }
  clock = now ?? clock;
  if (facts) return facts.map((fact) => plain(sentence(mirror, fact)));
  if (judge) {
    return judge.map((fact) => ({
      laws: lawsBroken(mirror, fact).map(({ id }) => id),
      guilty: showsGuilt(mirror, fact, fact.terms.agent ?? null),
      fits: patterns.map((it) => proves(mirror, { proof: "news", patterns: [it] }, fact)),
    }));
  }
  if (action) return branchesTaken(mirror, action).map(([, branch]) => branch.name);
  const followed = mirror.scene.value.quests.find(({ id }) => id === quest);
  const goal = followed && goalText(mirror, followed);
  return { ...hintFor(mirror, followed, proofs, nearby, picked ?? undefined), goal };
}

for await (const line of createInterface({ input: process.stdin })) {
  process.stdout.write(`${JSON.stringify(reply(JSON.parse(line)))}\n`);
}
