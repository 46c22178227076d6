"""contrast at the screen's own resolution: flat shapes, and nothing else."""

from smooth import Pen, SmoothSkin, shrunk


def floor():
    pen = Pen()
    pen.box("#1c1c1c", 0, 0, 100, 100)
    pen.box("#000000", 1, 1, 99, 99)
    return pen.image()


def goal():
    pen = Pen(("#5fffff", 10))
    pen.oval("#000000", 50, 50, 14)
    pen.edge = None
    for quarter in range(4):  # These show around the player.
        with pen.moved(50, 50, 90 * quarter):
            pen.shape("#5fffff", "M-46 -46 -26 -46 -46 -26")
    return pen.image()


def box(on_goal):
    pen = Pen(("#000000", 3))
    pen.box("#ffe878" if on_goal else "#ff8700", 6, 6, 94, 94, 12)
    pen.edge = None
    if on_goal:
        pen.line("#000000", 12, "M29 52 44 67 72 34")
    else:
        pen.box("#000000", 28, 28, 72, 72, 4)
    return pen.image()


def man(facing, arms):
    pen = Pen(("#000000", 4))
    if facing == "right":
        pen.line("#ffffff", 13, "M54 41 44 62 60 72 60 89 M44 62 36 78 22 88 M54 42 67 52 83 47")
        pen.oval("#ffffff", 61, 18, 13)
        return pen.image()
    lifts = (0.8, 0.8) if facing == "up" else arms
    limbs = "M46 42 46 64 37 89 M54 42 54 64 63 89"
    for side, lift in zip((-1, 1), lifts):
        limbs += f" M50 41 {50 + side * 18} {44 - 5 * lift} {50 + side * 30} {60 - 42 * lift}"
    pen.line("#ffffff", 13, limbs)
    pen.oval("#ffffff", 50, 18, 13)
    return pen.image()


def wall(plan):
    plan.paint("#7c8ce0", plan.whole)
    plan.paint("#3c4c9c", shrunk(plan.whole, 7))


sheets = SmoothSkin(floor, goal, box, man, wall, grid_colour="#484848").sheets
