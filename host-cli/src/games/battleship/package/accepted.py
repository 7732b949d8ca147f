"""A fleet is a list of cells, with each cell once for every hit that it can still take."""

input()
fleets: list[list[str]] = [[], []]
for _ in range(int(input())):
    armor, width, height, *corners = input().split()
    for player, corner in enumerate(corners):
        rows = [chr(ord(corner[0]) + down) for down in range(int(height))]
        cells = [f"{row}{int(corner[1:]) + across}" for row in rows for across in range(int(width))]
        fleets[player] += cells * (2 if armor == "Q" else 1)

missiles, player = [input().split(), input().split()], 0
while all(fleets) and any(missiles):
    name, enemy = f"Player-{player + 1}", 1 - player
    if not missiles[player]:
        print(name, "has no more missiles left to launch")
    elif (target := missiles[player].pop(0)) in fleets[enemy]:
        print(name, "fires a missile with target", target, "which got hit")
        fleets[enemy].remove(target)
        continue
    else:
        print(name, "fires a missile with target", target, "which got miss")
    player = enemy
print("Peace Declared" if all(fleets) else f"Player-{player + 1} won the battle")
