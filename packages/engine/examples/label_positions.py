"""Asks the solver for the best move in each position, through `rattlecup advise --batch`."""

import json
from subprocess import PIPE, Popen

COMMAND = ["rattlecup", "advise", "--batch", "--top", "1"]
POSITIONS = [
    {"dice": [1, 1, 6, 6, 6], "rollsLeft": 2, "boxes": {}},
    {"dice": [1, 1, 6, 6, 6], "rollsLeft": 0, "boxes": {"sixes": 24}},
    {"dice": [2, 3, 4, 5, 5], "rollsLeft": 2, "boxes": {"smallStraight": 30}},
]

# One process answers every question, so the game is solved only once.
with Popen(COMMAND, stdin=PIPE, stdout=PIPE, text=True) as solver:
    for position in POSITIONS:
        print(json.dumps(position), file=solver.stdin, flush=True)
        answer = json.loads(solver.stdout.readline())
        if "error" in answer:
            raise ValueError(answer["error"]["message"])

        best = answer["options"][0]
        move = f"keep {best['keep']}" if "keep" in best else f"score {best['score']}"
        print(f"{position['dice']}: {move}, and expect {best['expected']:.2f}")
