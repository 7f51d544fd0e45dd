#!/usr/bin/env python3
"""A small Warren bot, to copy and improve. It needs Python 3.9 and the `warren` program.

`warren pipe` keeps the connection, and this script talks to it in lines of JSON.
docs/protocol.md explains the messages.
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Iterator
from typing import Any

Message = dict[str, Any]

WIDTH, HEIGHT = 80, 21
# What a step in each direction adds to a square's number, clockwise from north.
STEPS = {"N": -80, "NE": -79, "E": 1, "SE": 81, "S": 80, "SW": 79, "W": -1, "NW": -81}
GLYPHS = {"HORIZONTAL_WALL": "-", "VERTICAL_WALL": "|", "CLOSED_DOOR": "+", "STAIRS_DOWN": ">"}


class View:
    """The parts of a hero's view that this bot uses."""

    def __init__(self) -> None:
        self.terrain = ["ROCK"] * (WIDTH * HEIGHT)
        self.hazards = [0] * (WIDTH * HEIGHT)
        self.in_sight: set[int] = set()
        self.things: dict[int, Message] = {}
        self.status: Message = {}
        self.pack: dict[str, Message] = {}

    def apply(self, diff: Message) -> None:
        square = 0
        for skipped, count in zip(diff["sight"][::2], diff["sight"][1::2]):
            square += skipped + count
            self.in_sight ^= set(range(square - count, square))
        for run in diff["squares"]:
            for square in range(run["first"], run["first"] + run["count"]):
                self.terrain[square], self.hazards[square] = run["terrain"], run["hazard"]
                (self.in_sight.add if run["in_sight"] else self.in_sight.discard)(square)
        # All are lifted before any is put down, since one may step to where another was.
        offsets = list(STEPS.values())
        moved = {n // 8 + offsets[n % 8]: self.things.pop(n // 8) for n in diff["steps"]}
        self.things.update(moved)
        for square in diff["cleared"]:
            self.things.pop(square, None)
        self.things.update({thing["square"]: thing for thing in diff["things"]})
        self.status.update(diff.get("status", {}))
        if pack := diff.get("pack"):
            for letter in pack["removed"]:
                self.pack.pop(letter, None)
            self.pack.update({entry["letter"]: entry for entry in pack["entries"]})

    def glyph(self, square: int) -> str:
        if square in self.things:
            return str(self.things[square]["glyph"])
        if self.terrain[square] == "ROCK":
            return " "
        return GLYPHS.get(self.terrain[square], "." if square in self.in_sight else ":")

    def picture(self) -> str:
        rows = ("".join(self.glyph(y * WIDTH + x) for x in range(WIDTH)) for y in range(HEIGHT))
        return "\n".join(row.rstrip() for row in rows)


def ideas(view: View) -> Iterator[Message]:
    """Yields commands, the most pressing first. The first that takes a turn is the bot's move."""
    here = next((at for at, thing in view.things.items() if thing["kind"] == "SELF"), 0)
    # The map's edge is solid, so a hero's square always has eight neighbours.
    around = {direction: here + offset for direction, offset in STEPS.items()}
    # A hazard is fire, gas or the mark of a coming blow. A wary step is refused if it is unsafe.
    if view.hazards[here]:
        for direction, square in sorted(around.items(), key=lambda way: view.hazards[way[1]]):
            if square not in view.things:
                yield {"action": {"move": direction}, "wary": not view.hazards[square]}
    for direction, square in around.items():
        if view.things.get(square, {}).get("kind") == "MONSTER":
            yield {"action": {"ability": {"key": "shield_bash", "direction": direction}}}
            yield {"action": {"move": direction}}
    if any(thing["menacing"] for thing in view.things.values()):
        yield {"charge": {}}
    # The lowest three bits of this set are HUNGRY, WEAK and STARVING.
    if view.status.get("conditions", 0) & 0b111:
        for letter, item in view.pack.items():
            if item["family"] == "FOOD":
                yield {"action": {"use": {"letter": letter}}}
    if 3 * view.status["hp"] < 2 * view.status["max_hp"]:
        yield {"journey": {"rest": {}}}
    yield {"journey": {"explore": {}}}
    for direction, square in around.items():
        if view.terrain[square] == "LOCKED_DOOR":
            yield {"action": {"move": direction}}
    if "STAIRS_DOWN" in view.terrain:
        stairs = view.terrain.index("STAIRS_DOWN")
        yield {"action": {"down": {}}} if here == stairs else {"journey": {"travel": stairs}}
    yield {"action": {"search": {}}}


class Game:
    """One connection to a server, and the view that it keeps current."""

    def __init__(self, pipe: "subprocess.Popen[str]") -> None:
        assert pipe.stdin and pipe.stdout
        self.requests, self.replies = pipe.stdin, pipe.stdout
        self.view = View()

    def ask(self, request: Message, reply: str) -> None:
        """Sends a request, and reads up to the first message of the kind `reply`."""
        print(json.dumps(request), file=self.requests, flush=True)
        for line in self.replies:
            message = json.loads(line)
            if update := message.get("update"):
                self.take(update)
            if problem := message.get("refusal") or message.get("goodbye"):
                sys.exit(problem["text"])
            if reply in message:
                return
        sys.exit("The connection has ended.")

    def take(self, update: Message) -> None:
        if update["keyframe"]:
            self.view = View()
        self.view.apply(update["diff"])
        for line in update["diff"]["messages"]:
            print(f"{line['turn']:5}  {line['text']}")

    def is_over(self) -> bool:
        return self.view.status.get("standing") in ("DEAD", "WON")

    def move(self) -> None:
        turn = self.view.status["turn"]
        for command in ideas(self.view):
            self.ask({"command": command}, "answer")
            if self.view.status["turn"] != turn or self.is_over():
                return


def main() -> None:
    parser = argparse.ArgumentParser(description="Plays one game of Warren.")
    parser.add_argument("address", help="the server, as `warren play` takes it")
    parser.add_argument("--name", default="Example", help="the bot's name")
    parser.add_argument("--seed", default="", help="the same seed gives the same dungeon")
    parser.add_argument("--event", default="", help="the key of an event to play for")
    parser.add_argument("--turns", type=int, default=5000, help="stop once this turn is past")
    parser.add_argument("--warren", default="warren", help="the path of the warren program")
    args = parser.parse_args()

    command = [args.warren, "pipe", args.address, "--name", args.name, "--bot"]
    own_game = {"world": args.name, "kind": "PRIVATE", "quest": "short", "seed": args.seed}
    try:
        pipe = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )
    except OSError as error:
        sys.exit(f"Cannot run {args.warren}: {error.strerror}. Give its path with --warren.")
    with pipe:
        game = Game(pipe)
        game.ask({"play": {"event": args.event} if args.event else own_game}, "update")
        while not game.is_over() and game.view.status["turn"] < args.turns:
            game.move()
        # This ends the pipe's input, and reads whatever it still has to print.
        pipe.communicate()
    print(game.view.picture())
    print("Level {depth}, turn {turn}, {hp} of {max_hp} hit points.".format(**game.view.status))


if __name__ == "__main__":
    main()
