"""A Yahtzee bot that chases its commonest face, and then takes the most points on offer.

It reads a game's state as one line of JSON, and answers with a move as another.
"""

import json
import sys


def greedy(state):
    dice = state["dice"]
    # A turn starts with no dice on the table.
    if not dice:
        return {"type": "roll", "keep": []}

    commonest = max(dice, key=lambda face: (dice.count(face), face))
    # A move names the dice to keep by their positions, from 0 to 4.
    keep = [position for position, face in enumerate(dice) if face == commonest]
    if state["rollsLeft"] > 0 and len(keep) < len(dice):
        return {"type": "roll", "keep": keep}

    best = max(state["options"], key=lambda option: option["points"])
    return {"type": "score", "category": best["category"]}


for line in sys.stdin:
    # Without the flush, the answer would wait in a buffer while the game waits for it.
    print(json.dumps(greedy(json.loads(line))), flush=True)
