"""Plays a LeetCode `Solution` against the judge. What the solution prints goes to stderr."""

import itertools
import os
import re
import sys
from array import array
from pathlib import Path
from types import ModuleType

# LeetCode imports each of these, and then all its names. Later names replace earlier ones.
MODULES = (
    "typing string re datetime collections heapq bisect copy math random statistics "
    "itertools functools operator io sys json builtins"
)
# What a solution in Python 2 takes from `itertools`.
OLD_ITERTOOLS = {
    "izip": zip,
    "imap": map,
    "ifilter": filter,
    "ifilterfalse": itertools.filterfalse,
    "izip_longest": itertools.zip_longest,
}
# Longer than the words of any list, so the reply to it is -1.
NO_WORD = "notalowercaseword"


class Master:
    def __init__(self) -> None:
        self._judge = os.fdopen(os.dup(1), "w")
        os.dup2(2, 1)

    def guess(self, word: object) -> int:
        is_word = isinstance(word, str) and re.fullmatch("[a-z]{1,16}", word)
        sys.stdout.flush()
        print(word if is_word else NO_WORD, file=self._judge, flush=True)
        reply = sys.stdin.readline()
        if not reply:
            sys.exit()
        return int(reply)


def main() -> None:
    count = int(input().split()[0])
    words = [input() for _ in range(count)]
    master = Master()
    vars(itertools).update(OLD_ITERTOOLS)
    vars(sys).update(maxint=sys.maxsize)
    # A real module, since `dataclass` looks for the one that its class is in.
    names = vars(sys.modules.setdefault("solution", ModuleType("solution")))
    names.update(Master=Master, xrange=range, array=array)
    for line in ("from {} import *", "import {}"):
        exec("\n".join(map(line.format, MODULES.split())), names)  # noqa: S102
    sys.setrecursionlimit(500_000)
    path = Path(__file__).with_name("solution.py")
    exec(compile(path.read_text("utf-8"), path, "exec"), names)  # noqa: S102
    names["Solution"]().findSecretWord(words, master)


main()
