"""Cards that give turns go first, and plain cards last. Each other is played or left, in order."""

from functools import cache


def solve(cards: list[list[int]], hand: int) -> int:
    def first(start: int, kind: int) -> int:
        return next((at for at in range(start, len(cards)) if kinds[at] == kind), len(cards))

    @cache
    def best(drawn: int, turns: int, *undecided: int) -> int:
        held = [kind for kind, at in enumerate(undecided) if at < drawn and turns > 0]
        most = sum(plain[drawn][:turns])
        for kind in held[:1] if 0 in held else held:
            draws, score, bonus = cards[undecided[kind]]
            rest = *undecided[:kind], first(undecided[kind] + 1, kind), *undecided[kind + 1 :]
            played = best(min(drawn + draws, len(cards)), min(turns + bonus - 1, 80), *rest)
            most = max(most, score + played, best(drawn, turns, *rest) if kind else 0)
        return most

    kinds = [0 if turns else draws or 3 for draws, _, turns in cards]
    plain = [sorted((s for c, s, t in cards[:n] if c == t == 0), reverse=True) for n in range(81)]
    return best(hand, 1, first(0, 0), first(0, 1), first(0, 2))


for case in range(1, int(input()) + 1):
    hand, deck = ([list(map(int, input().split())) for _ in range(int(input()))] for _ in range(2))
    print(f"Case #{case}: {solve(hand + deck, len(hand))}")
