"""Each kind of square has a lightness and a shape of its own, so none relies on hue.

A goal is a ring. A box is hollow, and fills in and lights up on a goal;
the man is white, and dark on a lit goal.
"""

from pixelart import Drawing, Outline, PixelSkin

PALETTE = {
    ".": "#000000",  # floor
    "k": "#000000",
    ":": "#5fffff",  # the light of a goal
    "T": "#3c4c9c",  # wall, its rim
    "L": "#6474c8",
    "O": "#ff8700",  # box, its shaded edge
    "o": "#a85c00",
    "Y": "#ffe878",  # glint
    "C": "#ffe878",  # box on a goal, its shaded edge
    "c": "#d7af00",
    "M": "#ffffff",  # man, and on a goal
    "m": "#d7005f",
    "X": "#ff3c50",
    "1": "#303030",  # invalid box
    "2": "#585800",
}

DRAWINGS = [
    Drawing(
        """
        :.  OO  CC  .M  M.
        ..  Oo  Cc  MM  MM
        """,
        Outline(top="T"),
    ),
    Drawing(
        """
        ...  OOo  CCc  .M.  MMM
        .:.  Oko  CCc  MMM  .M.
        ...  ooo  ccc  M.M  M.M
        """,
        Outline(top="T"),
    ),
    Drawing(
        """
        .::.  OOOo  CCCc  .MM.  MMMM
        :..:  OkOo  CCCc  MMMM  .MM.
        :..:  OOOo  CCCc  .MM.  .MM.
        .::.  oooo  cccc  M..M  M..M
        """,
        Outline(top="T"),
    ),
    Drawing(
        """
        .....  OOOOo  CCCCc  ..M..  M.M.M
        ..:..  OkkOo  CCCCc  MMMMM  .MMM.
        .:.:.  OkkOo  CCCCc  ..M..  ..M..
        ..:..  OOOOo  CCCCc  .MMM.  .MMM.
        .....  ooooo  ccccc  .M.M.  .M.M.
        """,
        Outline(top="T"),
    ),
    Drawing(
        """
        ......  OOOOOk  CCCCCk  ..MM..  M.MM.M
        ..::..  OkkkOk  CCCCCk  ..MM..  M.MM.M
        .:..:.  OkkkOk  CCkCCk  MMMMMM  .MMMM.
        .:..:.  OkkkOk  CCCCCk  ..MM..  ..MM..
        ..::..  OOOOOk  CCCCCk  .MMMM.  .MMMM.
        ......  kkkkkk  kkkkkk  .M..M.  .M..M.
        """,
        Outline(top="T", rim="L"),
    ),
    Drawing(
        """
        ........  OOOOOOOk  CCCCCCCk  ...MM...  M..MM..M
        ........  OOOOOOOk  CCCCCCCk  ...MM...  M..MM..M
        ...::...  OOkkkOOk  CCCCCkCk  .MMMMMM.  .MMMMMM.
        ..:..:..  OOkkkOOk  CkCCkCCk  M.MMMM.M  ..MMMM..
        ..:..:..  OOkkkOOk  CCkkCCCk  M.MMMM.M  ..MMMM..
        ...::...  OOOOOOOk  CCCCCCCk  ..MMMM..  ..MMMM..
        ........  OOOOOOOk  CCCCCCCk  ..M..M..  ..M..M..
        ........  kkkkkkkk  kkkkkkkk  .MM..MM.  .MM..MM.
        """,
        Outline(top="T", rim="L"),
    ),
    Drawing(
        """
        ............  OOOOOOOOOOOk  CCCCCCCCCCCk  .....MM.....  .....MM.....
        ............  OOOOOOOOOOOk  CCCCCCCCCCCk  ....MMMM....  .MM.MMMM.MM.
        ............  OOOOOOOOOOOk  CCCCCCCCCCCk  ....MMMM....  .MM.MMMM.MM.
        .....::.....  OOOkkkkkOOOk  CCCCCCCCkCCk  .....MM.....  .MM..MM..MM.
        ....::::....  OOOkkkkkOOOk  CCCCCCCkkCCk  ..MMMMMMMM..  .MMMMMMMMMM.
        ...::..::...  OOOkkkkkOOOk  CCkkCCkkCCCk  .MMMMMMMMMM.  ..MMMMMMMM..
        ...::..::...  OOOkkkkkOOOk  CCCkkkkCCCCk  .MM.MMMM.MM.  ....MMMM....
        ....::::....  OOOkkkkkOOOk  CCCCkkCCCCCk  .MM.MMMM.MM.  ....MMMM....
        .....::.....  OOOOOOOOOOOk  CCCCCCCCCCCk  ....MMMM....  ....MMMM....
        ............  OOOOOOOOOOOk  CCCCCCCCCCCk  ...MMMMMM...  ...MMMMMM...
        ............  OOOOOOOOOOOk  CCCCCCCCCCCk  ...MM..MM...  ...MM..MM...
        ............  kkkkkkkkkkkk  kkkkkkkkkkkk  ..MMM..MMM..  ..MMM..MMM..
        """,
        Outline(top="T", rim="L"),
    ),
]

sheets = PixelSkin(
    PALETTE,
    shine=("OoCc", "YOMC"),
    dull=("OoCc", "1122"),
    grid_colour="#484848",
    drawings=DRAWINGS,
    arrived=("M", "m"),
).sheets
