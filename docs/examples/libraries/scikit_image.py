# gridcheck check terrain --moves 8 --corners squeeze --charge mean --source scikit_image.py
from skimage.graph import route_through_array

Cell = tuple[int, int]


def find(grid: list[list[int]], start: Cell, goal: Cell) -> object:
    try:
        return route_through_array(grid, start, goal)  # A route and its cost. It takes a negative weight for a wall.
    except ValueError:  # There is no route.
        return None
