"""Plays Snake on a Tickhall server, with a bot's token from your profile page."""

import argparse
import asyncio
import json
import sys
from typing import Any

import websockets
from websockets.exceptions import WebSocketException
from websockets.version import version

Json = dict[str, Any]
Point = list[int]

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
OPPOSITE = {"up": "down", "down": "up", "left": "right", "right": "left"}
# Frames can be 12 ticks apart, and a snake moves 5 units a tick.
STRIDE = 60
WIDTH = 30
# websockets 14 renamed this argument, and Debian 12 has version 10.
HEADERS = "additional_headers" if int(version.split(".")[0]) >= 14 else "extra_headers"


def ahead(point: Point, to: str, far: int) -> Point:
    return [at + step * far for at, step in zip(point, STEPS[to])]


def touches(point: Point, body: list[Point]) -> bool:
    """Whether the point is within a snake's width of a straight piece of the body."""
    return any(
        all(min(a, b) - WIDTH < at < max(a, b) + WIDTH for at, a, b in zip(point, *ends))
        for ends in zip(body, body[1:])
    )


def choose(state: Json, seat: int, field: int) -> str:
    """Of the ways with enough room, the one that leads nearest to food."""
    own = state["snakes"][seat]
    head, *rest = own["points"]
    others = [snake for snake in state["snakes"] if snake is not own and snake["alive"]]
    bodies = [rest] + [snake["points"] for snake in others]

    def blocked(point: Point) -> bool:
        outside = any(not WIDTH / 2 <= at <= field - WIDTH / 2 for at in point)
        return outside or any(touches(point, body) for body in bodies)

    def cost(to: str) -> tuple[int, int, bool]:
        steps = range(WIDTH, STRIDE + WIDTH + 1, 10)
        room = next((far for far in steps if blocked(ahead(head, to, far))), steps.stop)
        x, y = ahead(head, to, STRIDE)
        distances = (abs(x - food[0]) + abs(y - food[1]) for food in state["food"])
        return -room, min(distances, default=0), to != own["heading"]

    return min((to for to in STEPS if to != OPPOSITE[own["heading"]]), key=cost)


async def play(url: str, token: str, opening: Json) -> None:
    address = url.rstrip("/").replace("http", "ws", 1) + "/api/v1/ws"
    options: Json = {HEADERS: {"Authorization": f"Bearer {token}"}}
    # Version 10 loads its names lazily, which hides them from a type checker.
    async with websockets.connect(address, **options) as socket:  # type: ignore[attr-defined]

        async def send(**message: object) -> None:
            await socket.send(json.dumps(message))

        await send(**opening)
        match, seat, field, sent = "", 0, 0, 0
        async for text in socket:
            message = json.loads(text)
            if message["type"] == "joined":
                match, seat = message["match"], message["seat"]
                field = message["setup"]["field"]
                print(f"watch {url.rstrip('/')}/watch/{match}", flush=True)
                if "seats" in opening:
                    await send(type="add_bots", match=match)
            elif message["type"] == "frame" and message["state"].get("phase") == "running":
                own = message["state"]["snakes"][seat]
                if not own["alive"] or own["turns"] or message["acks"][seat] < sent:
                    continue
                to = choose(message["state"], seat, field)
                if to != own["heading"]:
                    sent += 1
                    await send(type="input", match=match, n=sent, action={"kind": "turn", "to": to})
            elif message["type"] == "result":
                own = message["seats"][seat]
                print(f"scored {own['measures']['score']}, place {own['rank']}")
                return
            elif message["type"] == "error":
                print(f"{message['code']}: {message['message']}", file=sys.stderr)
                if not match:
                    break
    sys.exit("The connection ended with no result.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", help="such as http://127.0.0.1:8080")
    parser.add_argument("token")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--arena", action="store_true", help="play against three house bots")
    where.add_argument("--join", metavar="MATCH", help="take a seat in an arena's lobby")
    given = parser.parse_args()

    opening: Json = {"type": "start", "game": "snake", "variant": "classic"}
    if given.arena:
        opening |= {"variant": "arena", "seats": 4}
    if given.join:
        opening = {"type": "join", "match": given.join}
    try:
        asyncio.run(play(given.url, given.token, opening))
    except (OSError, WebSocketException) as failure:
        sys.exit(f"Check the address and the token: {failure}")


if __name__ == "__main__":
    main()
