// Plays through an unmodified socket.io-client. Usage: node stock_client.mjs URL
import assert from "node:assert/strict";
import { createRequire } from "node:module";

const { io } = createRequire(new URL("../../web/", import.meta.url))("socket.io-client");

const socket = io(process.argv[2], { reconnection: false });
const updates = [];
socket.on("update", (batch) => updates.push(...batch));

/** The acknowledgement, with the updates that had arrived by then. */
function request(event, body) {
  const mark = updates.length;
  return new Promise((resolve, reject) => {
    socket.timeout(30_000).emit(event, body, (error, reply) => {
      if (error) reject(error);
      else resolve({ reply, before: updates.slice(mark) });
    });
  });
}

const { reply: joined } = await request("join", { name: "Stock", password: "plain" });
assert.equal(joined.ok, true, joined.message);
const { agent, view } = joined;
const look = async () => (await request("look", { agent })).reply.view;
assert.equal((await look()).room.id, view.room.id);

const to = view.room.exits[0].id;
const moved = await request("act", { agent, id: "walk", action: { type: "move", to } });
assert.deepEqual(moved.reply, { ok: true });
assert.ok(
  moved.before.some((update) => update.agent === agent && update.room?.id === to),
  "the move's update comes before its acknowledgement",
);

const drop = { agent, id: "drop", action: { type: "drop", gold: 3 } };
const dropped = await request("act", drop);
assert.deepEqual(dropped.reply, { ok: true });
assert.ok(
  dropped.before.some((update) => update.gold === view.gold - 3),
  "the drop's update comes before its acknowledgement",
);

const resent = await request("act", drop);
assert.deepEqual(resent.reply, dropped.reply);
assert.equal((await look()).gold, view.gold - 3, "a resent id has no second effect");

const greedy = await request("act", { agent, id: "more", action: { type: "drop", gold: 999 } });
assert.equal(greedy.reply.code, "not_enough_gold");

assert.deepEqual(
  updates.map(({ seq }) => seq),
  updates.map((_, at) => view.seq + 1 + at),
);
socket.close();
console.log("played");
