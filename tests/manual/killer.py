"""The manual's wrong Killer Word solver: it rules out no word after a miss."""


def places(word: str, letter: str) -> list[int]:
    return [at for at, own in enumerate(word) if own == letter]


def cost(secret: str, words: list[str], order: str) -> int:
    left, misses = [word for word in words if len(word) == len(secret)], 0
    for letter in order:
        if any(letter in word for word in left):
            if letter in secret:
                left = [word for word in left if places(word, letter) == places(secret, letter)]
            else:
                misses += 1
    return misses


for case in range(1, int(input()) + 1):
    n, m = map(int, input().split())
    words = [input() for _ in range(n)]
    orders = [input() for _ in range(m)]
    print(f"Case #{case}:", *(max(words, key=lambda w: cost(w, words, o)) for o in orders))
