// Plays Snake on a Tickhall server, with a bot's token from your profile page.
//   node examples/snake-bot.mjs http://127.0.0.1:8080 TOKEN [MATCHES]
import { text } from "node:stream/consumers";
import WebSocket from "ws";

const [url = process.env.TICKHALL_URL, token = process.env.TICKHALL_TOKEN, matches = "1"] = process.argv.slice(2);
if (!url || !token) {
  console.error("Give the server's URL and a bot's token, as arguments or as TICKHALL_URL and TICKHALL_TOKEN.");
  process.exit(2);
}

const steps = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const opposite = { up: "down", down: "up", left: "right", right: "left" };
// Frames can be 12 ticks apart, and the snake moves 5 units a tick.
const stride = 60;
const width = 30;

/** Whether the point is nearer than a snake's width to the straight piece from `a` to `b`. */
const touches = (point, a, b) =>
  [0, 1].every((i) => point[i] > Math.min(a[i], b[i]) - width && point[i] < Math.max(a[i], b[i]) + width);

/** How far the head can go this way, up to three strides. */
function room([[x, y], ...corners], to, field) {
  for (let far = width; far < 3 * stride; far += 10) {
    const point = [x + steps[to][0] * far, y + steps[to][1] * far];
    const hitsWall = point.some((at) => at < width / 2 || at > field - width / 2);
    if (hitsWall || corners.slice(1).some((corner, i) => touches(point, corners[i], corner))) return far;
  }
  return 3 * stride;
}

/** Of the ways with enough room, the one that leads nearest to the food. */
function choose({ points, heading }, [foodX, foodY], field) {
  const [x, y] = points[0];
  const cost = (to) => {
    const distance = Math.abs(x + steps[to][0] * stride - foodX) + Math.abs(y + steps[to][1] * stride - foodY);
    const cramped = Math.max(0, stride + width - room(points, to, field));
    return cramped * 1000 + distance + (to === heading ? 0 : 1);
  };
  const ways = Object.keys(steps).filter((to) => to !== opposite[heading]);
  return ways.sort((a, b) => cost(a) - cost(b))[0];
}

const address = new URL("/api/v1/ws", url.replace(/^http/, "ws"));
const socket = new WebSocket(address, { headers: { Authorization: `Bearer ${token}` } });
const send = (message) => socket.send(JSON.stringify(message));
const start = () => send({ type: "start", game: "snake", variant: "classic" });
let left = Number(matches);
let field = 0;
let n = 0;

const handlers = {
  joined({ match, setup }) {
    console.log(`watch ${new URL(`/watch/${match}`, url)}`);
    field = setup.field;
    n = 0;
  },
  frame({ match, acks, state }) {
    const [snake] = state.snakes;
    const turning = acks[0] < n || snake.turns.length > 0;
    if (state.phase !== "running" || turning) return;
    const to = choose(snake, state.food[0], field);
    if (to !== snake.heading) send({ type: "input", match, n: ++n, action: { kind: "turn", to } });
  },
  result({ seats }) {
    console.log(`scored ${seats[0].measures.score}`);
    if (--left > 0) start();
    else socket.close();
  },
  error: ({ code, message }) => console.error(`${code}: ${message}`),
};

socket.on("open", start);
socket.on("message", (data) => {
  const message = JSON.parse(data);
  handlers[message.type]?.(message);
});
socket.on("unexpected-response", async (_request, response) => {
  console.error(`${response.statusCode}: ${await text(response)}`);
  process.exit(1);
});
socket.on("error", (error) => console.error(error.message));
socket.on("close", () => process.exit(left > 0 ? 1 : 0));
