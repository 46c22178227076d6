"""neon at the screen's own resolution."""

from PIL import ImageChops

from smooth import Pen, Round, SmoothSkin, blurred, rounded, shrunk, stacked, with_glow

NIGHT = "#0c0820"
SHELL = ("#fff078", "#ffd020", "#e09010")


def floor():
    pen = Pen()
    pen.box(NIGHT, 0, 0, 100, 100)
    pen.line("#221a4c", 2, "M0 0 100 0 100 100 0 100 0 0")
    for x in (0, 100):
        for y in (0, 100):
            pen.line("#40348c", 2, f"M{x - 6} {y} {x + 6} {y} M{x} {y - 6} {x} {y + 6}")
    return pen.image()


def goal():
    pad, pen = Pen(), Pen()
    pad.box("#083424", 9, 9, 91, 91, 12)
    for quarter in range(4):
        with pen.moved(50, 50, 90 * quarter):
            pen.line("#48e860", 4, "M-39 -19 -39 -29 Q-39 -39 -29 -39 L-19 -39")
    pen.shape("#90ff70", "M50 37 63 50 50 63 37 50")
    return stacked(pad.image(), with_glow(pen.image(), "#30ff50", 4))


def box(on_goal):
    tube, halo = ("#d8ffc8", "#40ff40") if on_goal else ("#a8f8ff", "#10b8ff")
    pen = Pen((tube, 3.5))
    pen.box(Round(["#90ff68", "#20b040"] if on_goal else ["#1878c0", "#0c2c60"]), 14, 14, 86, 86, 13)
    pen.edge = None
    pen.shape("#ffffff24", "M18 46 18 28 Q18 18 28 18 L72 18 Q82 18 82 28 Q46 30 18 46")
    pen.edge = ("#107030", 2) if on_goal else None
    bolt = "M57 24 34 54 47 54 42 77 67 44 53 44"
    pen.shape("#ffffff" if on_goal else "#48e8ff", bolt)
    return with_glow(with_glow(pen.image(), halo, 2.5), halo + "90", 4)


def man(facing, arms):
    pen = Pen(("#40280c", 1.6))
    turn = 8 if facing == "right" else 0
    for side, lift in zip((-1, 1), arms):
        pen.line("#a8a4c8", 6, f"M{50 + side * 8} 78 {50 + side * 10} 88")
        pen.box(SHELL, 42 + side * 11 + turn / 3, 87, 58 + side * 11 + turn / 3, 94, 3.5)
        if not turn:
            x, y = 50 + side * (28 + 9 * lift), 74 - 32 * lift
            pen.line("#a8a4c8", 5, f"M{50 + side * 16} 61 Q{50 + side * (28 + 8 * lift)} 61 {x} {y}")
            pen.oval(Round(SHELL), x, y, 5.5)
    pen.box(SHELL, 33 + turn / 4, 54, 67 - turn / 4, 80, 7)
    if turn:
        pen.line("#a8a4c8", 5, "M50 63 Q62 72 77 64")
        pen.oval(Round(SHELL), 80, 63, 5.5)
    else:
        pen.oval("#ff3cc8" if facing == "down" else "#8c6410", 50, 67, 5)
    pen.line("#a8a4c8", 2.5, "M50 18 50 9")
    pen.oval(Round(["#ffc0f0", "#ff3cc8"]), 50, 8, 4.2)
    pen.box(SHELL, 25, 17, 75, 52, 12)
    pen.edge = None
    if facing == "up":
        pen.line("#a87010", 2.5, "M39 28 61 28 M39 35 61 35 M39 42 61 42")
        return with_glow(pen.image(), "#ffb02070")
    pen.box(("#241c50", NIGHT), 31 + 1.6 * turn, 24, 69 + turn / 2, 45, 8)
    for side in (-1, 1):
        x = 50 + 1.1 * turn + side * (6 if turn else 9)
        if max(arms) > 0:
            pen.line("#68f4ff", 3.2, f"M{x - 4} 37 Q{x} 27 {x + 4} 37")
        else:
            pen.box(("#d8fcff", "#38e8ff"), x - 3.2, 29, x + 3.2, 40, 3.2)
    return with_glow(pen.image(), "#ffb02070")


def wall(plan):
    def within(depth, radius):
        return rounded(shrunk(plan.whole, depth), radius)

    tube = ImageChops.subtract(within(11, 7), within(18, 5))
    plan.paint("#260c40", within(13, 7))
    plan.paint("#e018c0", ImageChops.multiply(blurred(tube, 5), blurred(shrunk(plan.whole, 3), 2)))
    plan.paint("#a010c090", ImageChops.multiply(blurred(tube, 9), within(13, 7)))
    plan.paint("#ff3cc8", tube)
    plan.paint("#ffd8f4", ImageChops.subtract(within(13.5, 6.3), within(15.5, 5.7)))


sheets = SmoothSkin(floor, goal, box, man, wall, grid_colour="#241c50").sheets
