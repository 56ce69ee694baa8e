"""A textbook flood-fill mouse for `maze mouse --program`, and for mms.

It floods its way to the centre and back, and then takes the shortest way that it knows at full speed.
"""
from collections import deque
from itertools import groupby

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def ask(command):
    print(command, flush=True)
    return input()


width, height = int(ask("mazeWidth")), int(ask("mazeHeight"))
centre = {(x, y) for x in ((width - 1) // 2, width // 2) for y in ((height - 1) // 2, height // 2)}
is_open = {}  # by pair of cells, once it has been sensed
here, facing = (0, 0), 0


def beside(cell, side):
    return cell[0] + STEPS[side][0], cell[1] + STEPS[side][1]


def ways(cell, hope):
    for side in range(4):
        x, y = other = beside(cell, side)
        if 0 <= x < width and 0 <= y < height and is_open.get(frozenset((cell, other)), hope):
            yield side, other


def flood(goals, hope):
    distance, queue = dict.fromkeys(goals, 0), deque(goals)
    while queue:
        cell = queue.popleft()
        for _, other in ways(cell, hope):
            if other not in distance:
                distance[other] = distance[cell] + 1
                queue.append(other)
    return distance


def downhill(distance, cell, heading, hope):
    """The side towards the goal, and straight on if that is as good."""
    return min(ways(cell, hope), key=lambda way: (distance[way[1]], way[0] != heading))


def drive(side, cells):
    global here, facing
    for turn in [[], ["turnRight"], ["turnRight"] * 2, ["turnLeft"]][(side - facing) % 4]:
        ask(turn)
    ask(f"moveForward {cells}")
    facing = side
    for _ in range(cells):
        here = beside(here, side)


for goals in (centre, {(0, 0)}):
    while here not in goals:
        for turn, sensor in enumerate(["wallFront", "wallRight", "wallBack", "wallLeft"]):
            is_open[frozenset((here, beside(here, (facing + turn) % 4)))] = ask(sensor) == "false"
        distance = flood(goals, True)
        if here not in distance:
            raise SystemExit
        drive(downhill(distance, here, facing, True)[0], 1)

distance, cell, sides = flood(centre, False), here, [facing]
while cell not in centre:
    side, cell = downhill(distance, cell, sides[-1], False)
    sides.append(side)
for side, straight in groupby(sides[1:]):
    drive(side, len(list(straight)))
