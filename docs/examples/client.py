"""Plays one game of Dixit at random, with only the standard library.

python client.py HOST:PORT NAME [PLAYERS]

As the host, it starts the game once PLAYERS are seated.
"""

import json
import random
import socket
import sys


def main(address: str, name: str, players: str = "3") -> None:
    host, _, port = address.rpartition(":")
    link = socket.create_connection((host.strip("[]"), int(port)))

    def send(**request: object) -> None:
        link.sendall(json.dumps(request).encode() + b"\n")

    send(type="join", protocol=1, name=name, bot=True)
    seated = started = False
    answered = None
    for line in link.makefile("rb"):
        message = json.loads(line)
        if message["type"] == "welcome":
            seated = True
        elif message["type"] == "error":
            # Quoted, so that a server's text can't drive the terminal.
            print(f"Refused: {message['message']!a}", file=sys.stderr)
            if message["fatal"] or not seated:
                sys.exit(1)
        elif message["type"] == "state":
            state, prompt = message, message["prompt"]
            if state["phase"] == "over" and answered:
                winners = [p["name"] for p in state["players"] if p["id"] in state["winners"]]
                print("Winners:", json.dumps(winners))
                return
            ready = len(state["players"]) >= int(players) and not state["start_problem"]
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
