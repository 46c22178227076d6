"""A robot docks power cells in a maze of glowing tubes. A docked cell lights up green."""

from pixelart import Drawing, Outline, PixelSkin

PALETTE = {
    ".": "#0c0820",  # floor, its grid
    ",": "#241c50",
    "k": "#0c0820",
    ":": "#08482c",  # dock
    "P": "#ff3cc8",  # wall: tube, fainter tube, glow, inside
    "q": "#c028b0",
    "p": "#8c1c94",
    "v": "#3c1060",
    "C": "#38e8ff",  # cell, light to dark
    "c": "#1490c8",
    "d": "#0c3c70",
    "G": "#70ff50",  # docked cell, the dock's mark
    "g": "#20b848",
    "W": "#ffffff",
    "Y": "#ffe030",  # robot
    "y": "#e09010",
    "X": "#ff3050",
    "1": "#605c78",  # invalid cell
    "2": "#282440",
}

DRAWINGS = [
    Drawing(
        """
        g:  Cc  WG  W.  .W
        ::  cd  Gg  YY  YY
        """,
        Outline(top="p"),
    ),
    Drawing(
        """
        :::  CCc  GGg  .W.  YWY
        :g:  Cdc  GWg  YYY  .Y.
        :::  ccc  ggg  y.y  y.y
        """,
        Outline(top="v", rim="q"),
    ),
    Drawing(
        """
        ::::  CCCc  GGGg  .WW.  YWWY
        :gg:  Cddc  GWWg  YYYY  .YY.
        :gg:  Cddc  GWWg  .YY.  .YY.
        ::::  cccc  gggg  y..y  y..y
        """,
        Outline(top="v", rim="P"),
    ),
    Drawing(
        """
        :::::  .CCC.  .GGG.  YYYYY  YYYYY
        ::g::  CdddC  GGWGG  YkYkY  YWYWY
        :g:g:  CdcdC  GWWWG  YYYYY  YYYYY
        ::g::  CdddC  GGWGG  .yWy.  yyWyy
        :::::  .CCC.  .GGG.  .y.y.  y...y
        """,
        Outline(top="v", rim="P"),
    ),
    Drawing(
        """
        ::::::  .CCCC.  .GGGG.  .YYYY.  .YYYY.
        ::gg::  CddddC  GggggG  YkYYkY  YWYYWY
        :g::g:  CdccdC  GgWWgG  YYYYYY  YYYYYY
        :g::g:  CdccdC  GgWWgG  ..yy..  y.yy.y
        ::gg::  CddddC  GggggG  yYWWYy  .YWWY.
        ::::::  .CCCC.  .GGGG.  .Y..Y.  .Y..Y.
        """,
        Outline(top="v", rim="Pp"),
    ),
    Drawing(
        """
        ::::::::  .dddddd.  .gggggg.  ...WW...  ...PP...
        ::::::::  dCCCCCCd  gGGGGGGg  .YYYYYY.  .YYYYYY.
        ::gggg::  dCddddCd  gGGWWGGg  .YkYYkY.  .YWYYWY.
        ::g::g::  dCdccdCd  gGWWWWGg  .YYYYYY.  yYYYYYYy
        ::g::g::  dCdccdCd  gGWWWWGg  ...yy...  y..yy..y
        ::gggg::  dCddddCd  gGGWWGGg  .yYWWYy.  .yYWWYy.
        ::::::::  dCCCCCCd  gGGGGGGg  y.YYYY.y  ..YYYY..
        ::::::::  .dddddd.  .gggggg.  ..y..y..  .y....y.
        """,
        Outline(top="v", rim="pPp"),
        floor=",....... " + ". " * 7,
    ),
    Drawing(
        """
        ::::::::::::  .dddddddddd.  .gggggggggg.  .....WW.....  .....PP.....
        ::::::::::::  ddCCCCCCCCdd  ggGGGGGGGGgg  .....yy.....  .....yy.....
        ::ggg::ggg::  dCccccccccCd  gGGGGGGGGGGg  ..YYYYYYYY..  ..YYYYYYYY..
        ::g::::::g::  dCcddddCdcCd  gGGggggWWGGg  ..YkkkkkkY..  ..YkkkkkkY..
        ::g::::::g::  dCcdddCddcCd  gGGgggWWgGGg  .yYkCkkCkYy.  Y.YkWkkWkY.Y
        :::::GG:::::  dCcddCCddcCd  gGGggWWggGGg  ..YkkkkkkY..  y.YkkWWkkY.y
        :::::GG:::::  dCcddCCCdcCd  gGGgWWWWWGGg  ..YYYYYYYY..  y.YYYYYYYY.y
        ::g::::::g::  dCcdddCddcCd  gGGgggWWgGGg  .....yy.....  .y...yy...y.
        ::g::::::g::  dCcddCdddcCd  gGGggWWggGGg  .yyYYWWYYyy.  ..yYYWWYYy..
        ::ggg::ggg::  dCccccccccCd  gGGGGGGGGGGg  .y.YYYYYY.y.  ...YYYYYY...
        ::::::::::::  ddCCCCCCCCdd  ggGGGGGGGGgg  ....y..y....  ....y..y....
        ::::::::::::  .dddddddddd.  .gggggggggg.  ...YY..YY...  ...YY..YY...
        """,
        Outline(top="v", rim="pPp"),
        floor=", " + ",........... " * 11,
    ),
]

sheets = PixelSkin(
    PALETTE,
    shine=("CcdGg", "WCcWG"),
    dull=("CcdGgW", "122g::"),
    grid_colour="#241c50",
    drawings=DRAWINGS,
).sheets
