// Snake on Node's `ws`, with Tickhall's messages and one timer for all matches.
import { WebSocketServer } from "ws";
import { Snake } from "./snake.mjs";

const matches = new Map();
const server = new WebSocketServer({ host: "127.0.0.1", port: 0, perMessageDeflate: false, backlog: 4096 });

server.on("listening", () => console.log(`listening on http://127.0.0.1:${server.address().port}`));
server.on("connection", (socket) => {
  socket.on("error", () => socket.terminate());
  socket.on("close", () => matches.delete(socket));
  socket.on("message", (text) => {
    const message = JSON.parse(text);
    if (message.type === "input") return matches.get(socket)?.turn(message.n, message.action.to);
    if (message.type === "alive") return;
    if (message.type === "ping") return socket.send(JSON.stringify({ type: "pong", sent: message.sent }));
    const snake = new Snake();
    matches.set(socket, snake);
    socket.send(snake.joined());
    socket.send(snake.frame());
  });
});

function tick() {
  matches.forEach((snake, socket) => {
    snake.step();
    const frame = snake.frameDue();
    if (frame) socket.send(frame);
    if (snake.phase !== "over") return;
    socket.send(snake.result());
    matches.delete(socket);
  });
}

// On absolute deadlines, and catching up four ticks at most, as Tickhall does.
const began = performance.now();
const tickMs = 1000 / 60;
let passed = 0;
function run() {
  const due = Math.floor((performance.now() - began) / tickMs) - passed;
  passed += due;
  for (let left = Math.min(due, 4); left > 0; left--) tick();
  setTimeout(run, Math.ceil(began + (passed + 1) * tickMs - performance.now()));
}
run();
