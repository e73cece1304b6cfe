#!/usr/bin/env python3
"""Runs every reference case of the later dice systems, with the right text where BCDice's is wrong.

docs/systems.md lists the differences.
"""

import json
import subprocess
import sys
from pathlib import Path

SHARED = Path(__file__).resolve().parent.parent.parent / "shared"

# The wrong end of a case's text, and the right one.
CORRECTIONS = {
    # Only the last step's dice are all ones, and 18 meets 17.
    "EarthDawn4:g4": ("自動失敗", "成功 レベル：1"),
    # The 5 and the 6 succeed, which leaves no failure for a reroll to mend.
    "TheUnofficialHollowKnightRPG:g34": ("1成功", "2成功"),
    # `TG12+5` adds 17.
    "Torg:11": ("+5 ＞ 11", "+17 ＞ 23"),
    "Torg:12": ("+5 ＞ 0", "+17 ＞ 12"),
    "Torg:13": ("+5 ＞ -3", "+17 ＞ 9"),
    "Torg:14": ("+5 ＞ 0", "+17 ＞ 12"),
    "Torg:15": ("+5 ＞ -3", "+17 ＞ 9"),
    "Torg:16": ("+5 ＞ 15(技能無12)", "+17 ＞ 27(技能無24)"),
    "Torg:17": ("+5 ＞ 15(技能無12)", "+17 ＞ 27(技能無24)"),
    "Torg:18": ("+5 ＞ -5", "+17 ＞ 7"),
    "Torg:19": ("+5 ＞ 8", "+17 ＞ 20"),
    "Torg:20": ("+5 ＞ 3", "+17 ＞ 15"),
    "Torg:g2": ("+5 ＞ -3", "+17 ＞ 9"),
}


def corrected(line: str) -> str:
    case = json.loads(line)
    if case["id"] in CORRECTIONS:
        wrong, right = CORRECTIONS[case["id"]]
        case["text"] = case["text"].removesuffix(wrong) + right
    return json.dumps(case) + "\n"


with open(SHARED / "dice/more-systems.jsonl", encoding="utf-8") as file:
    cases = "".join(map(corrected, file))
check = [str(SHARED / "tools/check-dice"), sys.argv[1], "/dev/stdin"]
sys.exit(subprocess.run(check, input=cases, text=True, check=False).returncode)
