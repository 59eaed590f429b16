// The baseline: no rules and no storage, only one room emit and one acknowledgement per action.
// node relay.js ROOMS    prints its address

import { createServer } from "node:http";
import { Server } from "socket.io";

const rooms = Number(process.argv[2]);
const id = (prefix, number) => prefix + String(number).padStart(11, "0");
const http = createServer();
const io = new Server(http, { transports: ["websocket"] });
const began = Date.now();
let agents = 0;
let facts = 0;

io.on("connection", (socket) => {
  const agent = id("a", agents);
  let room = id("r", agents++ % rooms);
  socket.join(room);

  socket.on("act", ({ action }, acknowledge) => {
    const time = (Date.now() - began) / 1000;
    if (action.type === "move") {
      const origin = room;
      room = action.to;
      socket.leave(origin);
      socket.join(room);
      const terms = { time, agent, origin, room };
      io.to([origin, room]).emit("update", { id: id("f", facts++), predicate: "Move", terms });
    } else {
      const terms = { time, agent, item: action.item, room, quantity: 1 };
      io.to(room).emit("update", { id: id("f", facts++), predicate: "Pickup", terms });
    }
    acknowledge({ ok: true });
  });
});

http.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${http.address().port}`));
