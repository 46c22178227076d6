"""Turns pictures written as text, one letter a pixel, into the tiles of a skin.

A drawing shows five sprites side by side: the goal, the box, the box on a goal, the man
standing and the man cheering. A dot lets the ground show. The animations and the invalid
boxes are derived from these.
"""

from dataclasses import dataclass

from PIL import Image, ImageColor

from sheet import FRAMES, WALL_SHAPES, Figures, Tiles, compose

MAIN_TILE = 24


def columns(text):
    """The grids that stand side by side in `text`, each as a list of rows."""
    rows = [line.split() for line in text.strip().splitlines()]
    return [list(grid) for grid in zip(*rows, strict=True)]


def generate(size, letter_at):
    return ["".join(letter_at(x, y) for x in range(size)) for y in range(size)]


def repeated(pattern, x, y):
    row = pattern[y % len(pattern)]
    return row[x % len(row)]


def over(sprite, ground):
    return generate(len(ground), lambda x, y: ground[y][x] if sprite[y][x] == "." else sprite[y][x])


def paint(grid, palette, scale=1):
    size = len(grid)
    tile = Image.new("RGBA", (size, size))
    tile.putdata([ImageColor.getcolor(palette[letter], "RGBA") for row in grid for letter in row])
    return tile.resize((size * scale, size * scale), Image.NEAREST)


def recoloured(grid, pairs):
    return [row.translate(str.maketrans(*pairs)) for row in grid]


@dataclass
class Wall:
    """A repeating top with edges. Each edge must fit in half a tile, as walls join by quarters.

    `top` and `face` are rows separated by spaces; the face shows where the south is open.
    `north`, `west` and `east` are the colours of those rims from the outside in.
    """

    top: str
    face: str
    north: str = ""
    west: str = ""
    east: str = ""

    def letter_at(self, x, y, size, shape):
        face = self.face.split()
        column, side_rim, across = (0, self.west, x) if x < size // 2 else (2, self.east, size - 1 - x)
        row, end_rim, along = (0, self.north, y) if y < size // 2 else (2, face, size - 1 - y)
        in_side_rim, in_end_rim = across < len(side_rim), along < len(end_rim)
        side_open, end_open = shape[1][column] == ".", shape[row][1] == "."

        if end_open and in_end_rim and row == 2:
            return repeated(face, x, len(face) - 1 - along)
        if end_open and in_end_rim and not (side_open and across < min(along, len(side_rim))):
            return self.north[along]
        if side_open and in_side_rim:
            return side_rim[across]
        if shape[row][column] == "." and in_side_rim and in_end_rim:
            # An inner corner, where the rim turns to meet the neighbours' edges.
            return self.north[along] if row == 0 and along > across else side_rim[across]
        return repeated(self.top.split(), x, y)


@dataclass
class Outline:
    """A wall seen from straight above: a repeating top in one rim, given from the outside in."""

    top: str
    rim: str = ""

    def letter_at(self, x, y, size, shape):
        across, along = (x, 0, size - 1 - x), (y, 0, size - 1 - y)
        gaps = [(column, row) for row in range(3) for column in range(3) if shape[row][column] == "."]
        depth = min((max(across[column], along[row]) for column, row in gaps), default=size)
        return self.rim[depth] if depth < len(self.rim) else repeated(self.top.split(), x, y)


@dataclass
class Drawing:
    """A skin at one tile size. `floor` is a repeating pattern, its rows separated by spaces."""

    sprites: str
    wall: Wall | Outline
    floor: str = "."

    def size(self):
        return len(columns(self.sprites)[0])


@dataclass
class PixelSkin:
    """`palette` gives each letter its colour; X is the cross on an invalid box, and a colon the
    ground around whatever stands on a goal.

    `shine` and `dull` each pair the boxes' letters with those that replace them: under the
    glint that crosses a selected box, and on an invalid one. `arrived` does the same for a
    man on a goal.
    """

    palette: dict
    shine: tuple
    dull: tuple
    grid_colour: str
    drawings: list
    arrived: tuple = ("", "")

    def sheets(self):
        """Maps each file's suffix to its sheet. The largest drawing makes the main sheet."""
        largest = max(self.drawings, key=Drawing.size)
        return {"": compose(self.tiles(largest, MAIN_TILE // largest.size())), **self.companions()}

    def companions(self):
        return {f"@{drawing.size()}": compose(self.tiles(drawing, 1)) for drawing in self.drawings}

    def tiles(self, drawing, scale):
        goal, box, placed_box, standing, cheering = columns(drawing.sprites)
        size = drawing.size()
        floor = generate(size, lambda x, y: repeated(drawing.floor.split(), x, y))
        pad = generate(size, lambda x, y: ":")

        def figures(ground, under, crate, poses):
            def tile(sprite, ground=under):
                return paint(over(sprite, ground), self.palette, scale)

            return Figures(
                ground=tile(ground, floor),
                man=tile(poses[0]),
                box=tile(crate),
                invalid_box=tile(self.crossed_out(crate)),
                man_frames=[tile(pose) for pose in waving(*poses)],
                box_frames=[tile(self.glinting(crate, frame)) for frame in range(FRAMES)],
            )

        def wall(shape):
            return paint(generate(size, lambda x, y: drawing.wall.letter_at(x, y, size, shape)), self.palette, scale)

        poses = [standing, cheering]
        return Tiles(
            on_floor=figures(floor, floor, box, poses),
            on_goal=figures(goal, pad, placed_box, [recoloured(pose, self.arrived) for pose in poses]),
            walls={name: wall(shape) for name, shape in WALL_SHAPES.items()},
            grid_colour=self.grid_colour,
        )

    def glinting(self, box, frame):
        """A band of light that moves from the top left to the bottom right."""
        size = len(box)
        lit = recoloured(box, self.shine)
        middle = (frame + 0.5) * 2 * (size - 1) / FRAMES
        return generate(size, lambda x, y: (lit if abs(x + y - middle) <= size / 3 else box)[y][x])

    def crossed_out(self, box):
        size = len(box)
        dull = recoloured(box, self.dull)
        margin, stroke = size // 6, size // 12

        def on_cross(x, y):
            inside = margin <= min(x, y) and max(x, y) < size - margin
            return inside and min(abs(x - y), abs(x + y - size + 1)) <= stroke

        return generate(size, lambda x, y: "X" if on_cross(x, y) else dull[y][x])


def waving(standing, cheering):
    """One arm up, both, the other, neither."""
    half = len(standing) // 2

    def joined(left, right):
        return [a[:half] + b[half:] for a, b in zip(left, right)]

    return [joined(cheering, standing), cheering, joined(standing, cheering), standing]
