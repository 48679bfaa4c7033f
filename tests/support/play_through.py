"""Plays each game from the attract screen to its end through a command: play_through.py look-listen

It needs only the standard library, so that it can try an installed kiosk from outside.
"""

import json
import random
import subprocess
import sys


def sensible_press(reply, rng):
    """A button that answers; mostly the right one, if the reply knows it."""
    question = (reply["game"] or {}).get("question") or {}
    if reply["asks"] == "question" and rng.random() < 0.8:
        return question["answer"]
    if reply["asks"] == "pick-square":
        squares = {button: value for button, value in reply["choices"].items() if button != "ok"}
        if reply["game"]["turn"] == "runner" and rng.random() < 0.8:
            return max(squares, key=lambda button: squares[button][1])
        return rng.choice(sorted(squares))
    return "ok" if "ok" in reply["choices"] else rng.choice(sorted(reply["choices"]))


def play(command, game):
    rng = random.Random(1)
    arguments = [*command, "sim", "--seed", "1", "--set", "race.track=15", "--set", "chase.rounds=7"]
    with subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as sim:

        def send(line):
            print(line, file=sim.stdin, flush=True)
            return json.loads(sim.stdout.readline())

        assert json.loads(sim.stdout.readline())["screen"] == "attract"
        for _ in range(1000):
            reply = send("settle")
            assert not reply["faults"], reply["faults"]
            if reply["asks"] == "game-over":
                break
            picks = [button for button, value in reply["choices"].items() if value == game]
            send(
                f"press {picks[0] if picks else sensible_press(reply, rng)}" if reply["choices"] else "wait 5"
            )
        sim.stdin.close()
    state = reply["game"]
    assert sim.returncode == 0 and state["name"] == game and (state.get("winner") or state.get("winners")), (
        reply
    )
    print(f"{game}: won by {state.get('winner') or state['winners']} after {reply['t']:.0f} s of play")


if __name__ == "__main__":
    for name in ("chase", "pictures", "melodies"):
        play(sys.argv[1:], name)
