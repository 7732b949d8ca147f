"""Minimax: guess the candidate whose commonest reply leaves the fewest words."""

from collections import Counter


def matches(one: str, other: str) -> int:
    return sum(letter == other[at] for at, letter in enumerate(one))


left, reply = [input() for _ in range(int(input().split()[0]))], 0
while reply < 6:
    guess = min(left, key=lambda it: max(Counter(matches(it, word) for word in left).values()))
    print(guess, flush=True)
    reply = int(input())
    left = [word for word in left if matches(guess, word) == reply]
