"""Lays tiles out as a YSokoban 4x8 sheet and writes it as a small PNG."""

from dataclasses import dataclass

from PIL import Image

COLUMNS, ROWS = 4, 8
FRAMES = COLUMNS

# Which squares around a tile are wall, for the five tiles that walls are cut from.
WALL_SHAPES = {
    "cross": (".#.", "###", ".#."),
    "horizontal": ("...", "###", "..."),
    "top": ("###", "###", "###"),
    "vertical": (".#.", ".#.", ".#."),
    "island": ("...", ".#.", "..."),
}

# The (column, row) of each tile that may carry the grid: floor, goal and the man.
GRID_TILES = [(column, row) for column in (0, 1) for row in (0, 1)] + [
    (column, row) for column in range(COLUMNS) for row in (4, 5)
]

CREDIT = """
### ### # # ###
#   # # # # # #
### # # ##  # #
  # # # # # # #
### ### # # ###

  ### ### # #
   #   #  # #
   #   #  ###
   #   #   #
   #   #   #
""".strip("\n").split("\n")

SMALLEST_LETTERED_TILE = 16


@dataclass
class Figures:
    """One kind of ground, floor or goal, and everything that can stand on it."""

    ground: Image.Image
    man: Image.Image
    box: Image.Image
    invalid_box: Image.Image
    man_frames: list
    box_frames: list


@dataclass
class Tiles:
    """A whole skin at one size. The walls are keyed like WALL_SHAPES."""

    on_floor: Figures
    on_goal: Figures
    walls: dict
    grid_colour: str


def credit_tile(floor, ink):
    tile = floor.copy()
    scale = tile.width // SMALLEST_LETTERED_TILE
    left = (tile.width - scale * len(CREDIT[0])) // 2
    top = (tile.height - scale * len(CREDIT)) // 2
    for row, line in enumerate(CREDIT):
        for column, mark in enumerate(line):
            if mark == "#":
                x, y = left + scale * column, top + scale * row
                tile.paste(ink, (x, y, x + scale, y + scale))
    return tile


def description_tile(size, grid_colour):
    """Split lines to the middle of the tile, and the grid mask, in the grid's colour."""
    tile = Image.new("RGBA", (size, size), "white")
    tile.paste(grid_colour, (0, 0, size // 2, 1))
    tile.paste(grid_colour, (0, 0, 1, size // 2))
    for column, row in GRID_TILES:
        tile.paste(grid_colour, (1 + column, 1 + row, 2 + column, 2 + row))
    return tile


def compose(tiles):
    floor, goal, walls = tiles.on_floor, tiles.on_goal, tiles.walls
    size = floor.ground.width
    clear = Image.new("RGBA", (size, size))
    credit = description = clear
    if size >= SMALLEST_LETTERED_TILE:
        credit = credit_tile(floor.ground, tiles.grid_colour)
        description = description_tile(size, tiles.grid_colour)
    rows = [
        [floor.ground, floor.man, floor.box, floor.invalid_box],
        [goal.ground, goal.man, goal.box, goal.invalid_box],
        [walls["cross"], walls["horizontal"], walls["top"], clear],
        [walls["vertical"], walls["island"], credit, description],
        floor.man_frames,
        goal.man_frames,
        floor.box_frames,
        goal.box_frames,
    ]
    sheet = Image.new("RGBA", (COLUMNS * size, ROWS * size))
    for row, line in enumerate(rows):
        for column, tile in enumerate(line):
            sheet.paste(tile, (column * size, row * size))
    return sheet


def save(sheet, path):
    """Keeps the colours exact: an indexed PNG if they fit in one."""
    counts = sheet.getcolors(256)
    if counts is None:
        sheet.save(path, optimize=True)
        return
    colours = sorted(colour for _, colour in counts)
    index = {colour: number for number, colour in enumerate(colours)}
    indexed = Image.new("P", sheet.size)
    indexed.putpalette([channel for colour in colours for channel in colour[:3]])
    indexed.putdata([index[colour] for colour in sheet.getdata()])
    indexed.save(path, optimize=True, transparency=index[0, 0, 0, 0])
