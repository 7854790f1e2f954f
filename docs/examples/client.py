"""Plays one game of Dixit at random and tells its story, with only the standard library.

python client.py HOST:PORT NAME [PLAYERS]

As the host, it starts the game once PLAYERS are seated.
"""

import json
import random
import socket
import sys

NEWS = {
    "joined": "joined",
    "left": "left the table",
    "removed": "was removed",
    "skipped": "skipped by the host",
    "timed_out": "ran out of time",
    "ended": "The host ended the game",
    "game_over": "won",
}


def say(*words: object) -> None:
    # Only what is printable, so that a server's text can't drive the terminal.
    print("".join(filter(str.isprintable, " ".join(map(str, words)))).strip(), flush=True)


def tell(state: dict, before: dict) -> None:
    """Print what is new since the state before."""
    if (result := state["result"]) and result["round"] != (before["result"] or {}).get("round"):
        points = ", ".join(f"{each['name']} +{each['points']}" for each in result["points"])
        say(f'Round {result["round"]}, "{result["clue"]["text"]}":', points)
    told = max((event["seq"] for event in before["events"]), default=0)
    for event in state["events"]:
        if event["seq"] > told:
            names = ", ".join(player["name"] for player in event["players"])
            say(names, NEWS.get(event["kind"], f"({event['kind']})"))


def main(address: str, name: str, players: str = "3") -> None:
    host, _, port = address.rpartition(":")
    link = socket.create_connection((host.strip("[]"), int(port)))

    def send(**request: object) -> None:
        link.sendall(json.dumps(request).encode() + b"\n")

    send(type="join", protocol=1, name=name, bot=True)
    seated = started = False
    answered = state = None
    for line in link.makefile("rb"):
        message = json.loads(line)
        if message["type"] == "welcome":
            seated = True
        elif message["type"] == "error":
            print("Refused:", ascii(message["reason"]), ascii(message["args"]), file=sys.stderr)
            if message["fatal"] or not seated:
                sys.exit(1)
        elif message["type"] == "state":
            tell(message, state or message)
            state, prompt = message, message["prompt"]
            if state["phase"] == "over" and answered:
                for each in state["standings"]:
                    say(f"{each['place']}.", each["name"], each["score"])
                return
            ready = len(state["players"]) >= int(players) and not state["cannot_start"]
            idle = state["phase"] in ("lobby", "over")
            if idle and ready and state["host"] == state["you"] and not started:
                started = True
                send(type="start")
            if prompt and answered != (state["step"], prompt["action"]):
                answered = state["step"], prompt["action"]
                cards = random.sample(prompt["cards"], prompt["min"])
                # Only a clue has text, but the server ignores fields that it doesn't need.
                send(type=prompt["action"], step=state["step"], cards=cards, text="far from home")
    sys.exit("The server closed the connection.")


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    main(*sys.argv[1:])
