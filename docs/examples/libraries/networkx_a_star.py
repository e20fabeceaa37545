# gridcheck check terrain --source networkx_a_star.py
import math

import networkx

Cell = tuple[int, int]


def find(grid: list[list[int]], start: Cell, goal: Cell) -> object:
    graph = networkx.grid_2d_graph(len(grid), len(grid[0]))
    graph.remove_nodes_from([(row, col) for row, col in graph if grid[row][col] < 0])
    try:
        return networkx.astar_path(graph, start, goal, math.dist, lambda _, to, __: grid[to[0]][to[1]])
    except networkx.NetworkXNoPath:
        return None
