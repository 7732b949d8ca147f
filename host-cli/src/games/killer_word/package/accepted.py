"""Words that have drawn the same replies get the same calls, so split them class by class."""

from collections import defaultdict


def killer(words: list[str], places: dict[str, list[int]], order: str) -> str:
    points = [0] * len(words)
    groups = [[at for at, word in enumerate(words) if len(word) == n] for n in range(1, 11)]
    for letter in order:
        unsplit, groups = groups, []
        for group in unsplit:
            parts = defaultdict(list)
            for at in group:
                parts[places[letter][at]].append(at)
            for at in parts.get(0, []) if len(parts) > 1 else []:
                points[at] += 1
            groups += [part for part in parts.values() if len(part) > 1]
    return words[points.index(max(points))]


for case in range(1, int(input()) + 1):
    n, m = map(int, input().split())
    words, orders = [input() for _ in range(n)], [input() for _ in range(m)]
    places = {c: [sum((x == c) << i for i, x in enumerate(w)) for w in words] for c in orders[0]}
    print(f"Case #{case}:", *(killer(words, places, order) for order in orders))
