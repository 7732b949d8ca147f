"""A legal start, and no more: a word of two letters on each edge whose ends are empty."""

words = [word for word in (input() for _ in range(int(input()))) if len(word) == 2]
edge_count, _, tiles = int(input().split()[1]), input(), input()
empty = {str(node) for node, tile in enumerate(tiles, 1) if tile == "."}
edges, rack = [input().split() for _ in range(edge_count)], input()
for a, b in edges:
    playable = (it for it in words if all(it.count(tile) <= rack.count(tile) for tile in it))
    if {a, b} <= empty and (word := next(playable, None)):
        print(f"2\n{a} {word[0]}\n{b} {word[1]}\n2\n{a} {b}\n{word}", flush=True)
        empty -= {a, b}
        words.remove(word)
        rack = input()
print(-1)
