"""Turns pictures written as text, one letter a pixel, into the tiles of a skin.

A drawing shows five sprites side by side: the goal, the box, the box on a goal, the man
standing and the man cheering. A dot lets the ground show. The animations and the invalid
boxes are derived from these.
"""

from dataclasses import dataclass

from PIL import Image, ImageColor

from sheet import WALL_SHAPES, Figures, Tiles, compose

MAIN_TILE = 24
FRAMES = 4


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

    def grid(self, size, shape):
        return generate(size, lambda x, y: self.letter_at(x, y, size, shape))


@dataclass
class Drawing:
    """A skin at one tile size. `floor` is a repeating pattern, its rows separated by spaces."""

    sprites: str
    wall: Wall
    floor: str = "."


@dataclass
class PixelSkin:
    """`palette` gives each letter its colour; X is the cross on an invalid box.

    `shine` and `dull` each pair the boxes' letters with those that replace them: under the
    glint that crosses a selected box, and on an invalid one. `pad` is the letter of the
    ground around a man who stands on a goal.
    """

    palette: dict
    shine: tuple
    dull: tuple
    pad: str
    grid_colour: str
    drawings: list

    def sheets(self):
        """Maps each file's suffix to its sheet. The largest drawing makes the main sheet."""
        by_size = {len(columns(each.sprites)[0]): each for each in self.drawings}
        largest = max(by_size)
        sheets = {"": compose(self.tiles(by_size[largest], MAIN_TILE // largest))}
        for size, drawing in by_size.items():
            if size != MAIN_TILE:
                sheets[f"@{size}"] = compose(self.tiles(drawing, 1))
        return sheets

    def tiles(self, drawing, scale):
        goal, box, placed_box, standing, cheering = columns(drawing.sprites)
        size = len(goal)
        floor = generate(size, lambda x, y: repeated(drawing.floor.split(), x, y))
        pad = generate(size, lambda x, y: self.pad)

        def figures(ground, under_man, crate):
            def paint(sprite, under=floor):
                return self.paint(over(sprite, under), scale)

            return Figures(
                ground=paint(ground),
                man=paint(standing, under_man),
                box=paint(crate),
                invalid_box=paint(self.crossed_out(crate)),
                man_frames=[paint(pose, under_man) for pose in waving(standing, cheering)],
                box_frames=[paint(self.glinting(crate, frame)) for frame in range(FRAMES)],
            )

        walls = {name: self.paint(drawing.wall.grid(size, shape), scale) for name, shape in WALL_SHAPES.items()}
        return Tiles(figures(floor, floor, box), figures(goal, pad, placed_box), walls, self.grid_colour)

    def paint(self, grid, scale):
        size = len(grid)
        tile = Image.new("RGBA", (size, size))
        tile.putdata([ImageColor.getcolor(self.palette[letter], "RGBA") for row in grid for letter in row])
        return tile.resize((size * scale, size * scale), Image.NEAREST)

    def glinting(self, box, frame):
        """A band of light that moves from the top left to the bottom right."""
        size = len(box)
        lit = [row.translate(str.maketrans(*self.shine)) for row in box]
        middle = (frame + 0.5) * 2 * (size - 1) / FRAMES
        return generate(size, lambda x, y: (lit if abs(x + y - middle) <= size / 3 else box)[y][x])

    def crossed_out(self, box):
        size = len(box)
        dull = [row.translate(str.maketrans(*self.dull)) for row in box]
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
