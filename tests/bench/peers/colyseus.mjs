// Snake on Colyseus, a room for each player. `patches` is the usual way: a schema state, patched 20 times a second.
// `frames` has no state, and sends exactly what Tickhall would.
import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Snake } from "./snake.mjs";

const Point = schema({ x: t.int16(), y: t.int16() }, "Point");
// The generator reads the first three.
const State = schema(
  {
    tick: t.uint32(),
    ack: t.uint32(),
    moving: t.boolean(),
    heading: t.string(),
    grow: t.uint16(),
    score: t.uint32(),
    food: Point,
    points: t.array(Point),
  },
  "State",
);

/** The room serves its player's next match too, which spares Colyseus a new room and socket for each. */
class SnakeRoom extends Room {
  maxClients = 1;
  snake = null;

  onCreate() {
    this.onMessage("start", (client) => {
      this.snake = new Snake();
      client.sendBytes("json", Buffer.from(this.snake.joined()));
      this.show(true);
    });
    this.onMessage("turn", (_client, { n, to }) => this.snake?.turn(n, to));
    this.onMessage("alive", () => {});
    this.onMessage("ping", (client) => client.sendBytes("json", Buffer.from('{"type":"pong","sent":0}')));
    this.setFixedTimestep(() => this.step(), 60);
  }

  step() {
    if (!this.snake) return;
    this.snake.step();
    this.show(false);
    if (this.snake.phase !== "over") return;
    this.clients[0]?.sendBytes("json", Buffer.from(this.snake.result()));
    this.snake = null;
  }
}

class FramesRoom extends SnakeRoom {
  onCreate() {
    super.onCreate();
    // Set before the timestep, this would start a second timer on the room's clock, which robs the steps of their time.
    this.patchRate = null;
  }

  show(isFirst) {
    const frame = isFirst ? this.snake.frame() : this.snake.frameDue();
    if (frame) this.clients[0]?.sendBytes("json", Buffer.from(frame));
  }
}

class PatchesRoom extends SnakeRoom {
  state = new State({ food: new Point() });

  show(isFirst) {
    const { state, snake } = this;
    if (snake.phase === "countdown" && !isFirst) return;
    state.tick = snake.tick;
    state.ack = snake.ack;
    state.moving = snake.phase === "running";
    state.heading = snake.heading;
    state.grow = snake.grow;
    state.score = snake.score;
    state.food.x = snake.food.x;
    state.food.y = snake.food.y;
    // Tail first, so that a tick changes only the two ends.
    while (state.points.length > snake.points.length) state.points.shift();
    while (state.points.length < snake.points.length) state.points.push(new Point());
    for (let index = 0; index < snake.points.length; index++) {
      const point = state.points[snake.points.length - 1 - index];
      point.x = snake.points[index].x;
      point.y = snake.points[index].y;
    }
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("snake", { patches: PatchesRoom, frames: FramesRoom }[process.argv[2]]);
await server.listen(0, "127.0.0.1", 4096);
console.log(`listening on http://127.0.0.1:${transport.server.address().port}`);
