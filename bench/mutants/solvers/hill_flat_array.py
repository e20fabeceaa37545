"""BFS as it is written in C: a flat array with a border too high to climb, and an array for the queue."""


def solve(grid: list[str]) -> int:
    width = len(grid[0]) + 1
    text = '~' * width + '~'.join(grid) + '~' * (width + 1)
    start, goal = text.index('S'), text.index('E')
    height = text.replace('S', 'a').replace('E', 'z').encode()
    steps = [-1] * len(text)
    steps[start] = 0
    queue = [0] * (len(grid) * len(grid[0]))
    queue[0] = start
    head, tail = 0, 1
    while head < tail:
        here = queue[head]
        head += 1
        if here == goal:
            break
        for there in here - width, here - 1, here + 1, here + width:
            if steps[there] < 0 and height[there] <= height[here] + 1:
                steps[there] = steps[here] + 1
                queue[tail] = there
                tail += 1
    return steps[goal]
