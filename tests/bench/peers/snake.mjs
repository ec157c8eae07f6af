// Solo Snake by Tickhall's rules, without the pause, the boost and the log, for the peers to run.

const field = 1200;
const speed = 5;
const width = 30;
const countdown = 180;
const heartbeat = 12;
const steps = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

const distance = (from, to) => Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
const isVertical = (heading) => steps[heading][0] === 0;
const outside = (at, one, other) =>
  Math.max(0, Math.min(one, other) - width / 2 - at, at - Math.max(one, other) - width / 2);
const within = (x, y, reach) => x * x + y * y <= reach * reach;

export class Snake {
  id = Math.random().toString(32).slice(2).padEnd(14, "0");
  tick = 0;
  ack = 0;
  phase = "countdown";
  points = [
    { x: 600, y: 600 },
    { x: 900, y: 600 },
  ];
  heading = "left";
  turns = [];
  grow = 0;
  score = 0;
  food = this.placeFood();
  lastFrame = 0;
  hasNews = false;

  turn(n, to) {
    if (n !== this.ack + 1 || !Object.hasOwn(steps, to)) return;
    this.ack = n;
    this.hasNews = true;
    if (this.turns.length < 3 && isVertical(to) !== isVertical(this.turns.at(-1) ?? this.heading)) this.turns.push(to);
  }

  step() {
    this.tick++;
    if (this.phase === "running") {
      this.move();
      this.eat();
      if (this.collides()) this.announce("over");
    } else if (this.tick === countdown) {
      this.announce("running");
    }
  }

  /** The frame that Tickhall would send on this tick, if any. */
  frameDue() {
    const stale = this.phase === "running" && this.tick - this.lastFrame >= heartbeat;
    return this.hasNews || stale ? this.frame() : null;
  }

  frame() {
    this.hasNews = false;
    this.lastFrame = this.tick;
    const { phase, heading, turns, grow, score } = this;
    const points = this.points.map(({ x, y }) => [x, y]);
    const snake = { points, heading, turns, grow, boost: false, alive: phase !== "over", score };
    const moved = Math.max(0, this.tick - countdown);
    const state = { phase, pauses: 0, ticks_moved: moved, snakes: [snake], food: [[this.food.x, this.food.y]] };
    return JSON.stringify({
      type: "frame",
      match: this.id,
      phase: "begun",
      tick: this.tick,
      acks: [this.ack],
      spectators: 0,
      state,
    });
  }

  joined() {
    return JSON.stringify({ type: "joined", match: this.id, game: "snake", setup: { field }, seat: 0 });
  }

  result() {
    return JSON.stringify({ type: "result", match: this.id, seats: [{ measures: { score: this.score }, rank: 1 }] });
  }

  announce(phase) {
    this.phase = phase;
    this.hasNews = true;
  }

  move() {
    const { points } = this;
    if (this.turns.length > 0 && distance(points[0], points[1]) >= width) {
      this.heading = this.turns.shift();
      points.unshift({ ...points[0] });
    }
    const step = steps[this.heading];
    points[0].x += step[0] * speed;
    points[0].y += step[1] * speed;
    if (this.grow > 0) {
      this.grow -= speed;
      return;
    }
    const tail = points[points.length - 1];
    const corner = points[points.length - 2];
    tail.x += Math.sign(corner.x - tail.x) * speed;
    tail.y += Math.sign(corner.y - tail.y) * speed;
    if (distance(tail, corner) === 0) points.pop();
  }

  eat() {
    if (!within(this.food.x - this.points[0].x, this.food.y - this.points[0].y, 60)) return;
    this.score += 20;
    this.grow += 60;
    this.food = this.placeFood();
    this.hasNews = true;
  }

  collides() {
    const { x, y } = this.points[0];
    return Math.min(x, y, field - x, field - y) <= width / 2 || this.nearStraights(3, x, y, width / 2);
  }

  nearStraights(first, x, y, reach) {
    for (let index = first; index < this.points.length; index++) {
      const from = this.points[index - 1];
      const to = this.points[index];
      if (outside(x, from.x, to.x) < reach && outside(y, from.y, to.y) < reach) return true;
    }
    return false;
  }

  placeFood() {
    const draw = () => 60 + 30 * Math.floor(Math.random() * 37);
    for (;;) {
      const x = draw();
      const y = draw();
      if (!within(x - this.points[0].x, y - this.points[0].y, 60) && !this.nearStraights(1, x, y, 30)) return { x, y };
    }
  }
}
