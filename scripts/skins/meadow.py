"""A rabbit rolls pumpkins between the hedges. On the dug beds they ripen to gold."""

from pixelart import Drawing, PixelSkin, Wall

PALETTE = {
    ".": "#88c058",  # grass, its tufts
    ",": "#78b04c",
    ":": "#7c5024",  # bed, its furrows
    "u": "#4c2c1c",
    "e": "#b8e070",  # seedling
    "L": "#50a058",  # hedge, light to dark
    "T": "#2c7440",
    "t": "#205c38",
    "F": "#10482c",
    "f": "#f8b8d0",  # blossom, ears
    "H": "#ffa850",  # pumpkin, light to dark
    "O": "#f07018",
    "o": "#b84410",
    "I": "#fff8b0",  # ripe pumpkin, light to dark
    "Y": "#ffdc38",
    "y": "#d8a018",
    "W": "#ffffff",  # rabbit
    "w": "#d0d0e0",
    "k": "#302838",
    "X": "#d01028",
    "1": "#b8b8b0",  # invalid pumpkin
    "2": "#84847c",
}

DRAWINGS = [
    Drawing(
        """
        ::  HO  IY  W.  .W
        :u  Oo  Yy  WW  WW
        """,
        Wall(top="T", face="t"),
    ),
    Drawing(
        """
        :::  .t.  .L.  W.W  f.f
        :e:  HOO  IYY  WWW  WfW
        :::  OOo  YYy  wWw  W.W
        """,
        Wall(top="T", face="F"),
    ),
    Drawing(
        """
        ::::  .Ot.  .Yt.  W.W.  .W.W
        :ee:  HOOO  IYYY  WWW.  .WWW
        :ee:  OOOo  YYYy  kWkW  WkWk
        ::::  .oo.  .yy.  WWWW  WWWW
        """,
        Wall(top="T", face="F", north="L"),
    ),
    Drawing(
        """
        :::::  ..t..  ..t..  .W.W.  W...W
        :e:e:  HHOOO  IIYYY  .W.W.  .W.W.
        ::e::  HOoOo  IYyYy  WWWWW  WWWWW
        :uuu:  OOoOo  YYyYy  WkWkW  WkWkW
        :::::  .ooo.  .yyy.  .WfW.  .WfW.
        """,
        Wall(top="TTTTT TLTTT TTTTT TTTLT", face="t F", north="L"),
    ),
    Drawing(
        """
        ::::::  ...t..  ...t..  .W..W.  W....W
        :e::e:  .HOtO.  .IYtY.  .W..W.  .W..W.
        ::ee::  HOoOOo  IYyYYy  WWWWWW  WWWWWW
        ::ee::  HOoOOo  IYyYYy  WkWWkW  WkWWkW
        :uuuu:  OOoOOo  YYyYYy  WWffWW  WWffWW
        ::::::  .oooo.  .yyyy.  .wwww.  w.ww.w
        """,
        Wall(top="TTTTTT TTTTLT TLTTTT TTTTTT TTTLTT TTTTTT", face="tTt FFF", north="L"),
    ),
    Drawing(
        """
        ::::::::  ....tt..  ....LL..  .WW..WW.  WW....WW
        ::::::::  .HOttOO.  .IYLLYY.  .Wf..fW.  Wf....fW
        ::e::e::  HHoHOoOO  IIyIYyYY  .Wf..fW.  .Wf..fW.
        ::eeee::  HOoHOoOo  IYyIYyYy  .WWWWWW.  .WWWWWW.
        :::ee:::  HOoOOoOo  IYyYYyYy  WWkWWkWW  WWkWWkWW
        ::uuuu::  OOoOOoOo  YYyYYyYy  WWWffWWW  WWWffWWW
        ::::::::  .OoOOoo.  .YyYYyy.  .wWWWWw.  .wWkkWw.
        ::::::::  ..tttt..  ..uuuu..  .WW..WW.  WW....WW
        """,
        Wall(top="TTTTTTTT TLLTTTTT TTTTTfTT TTtTTTTT TTTTTLLT TTTTTTTT TLTTtTTT T", face="tTtt FtFF FFFF", north="L"),
        floor=". . .,...... . . .....,., ......,. .",
    ),
    Drawing(
        """
        ::::::::::::  ......ttL...  ......LLe...  ...WW..WW...  .WW......WW.
        :uu::::::uu:  .....tt.LL..  .....LL.ee..  ...Wf..fW...  ..Wf....fW..
        ::::::::::::  ..HHOttOOO..  ..IIYLLYYY..  ...Wf..fW...  ...Wf..fW...
        :::ee:::ee::  .HHoHOOOoOO.  .IIyIYYYyYY.  ...WWWWWW...  ...WWWWWW...
        :::eee:eee::  HHoHHOOOOoOo  IIyIIYYYYyYy  ..WWWWWWWW..  ..WWWWWWWW..
        :::::eee::::  HOoHOOOOOoOo  IYyIYYYYYyYy  ..WWkWWkWW..  W.WWkWWkWW.W
        ::::::e:::::  HOoHOOOOOoOo  IYyIYYYYYyYy  ..WWWffWWW..  WwWWWffWWWwW
        ::::::e:::::  OOoOOOOOOoOo  YYyYYYYYYyYy  ...wWWWWw...  .WWwWkkWwWW.
        ::::uuuuu:::  OOoOOOOOOooo  YYyYYYYYYyyy  ..WWwwwwWW..  ...WwwwwW...
        ::::::::::::  .OOoOOOOooo.  .YYyYYYYyyy.  ..wWWWWWWw..  ...WWWWWW...
        :uu::::::uu:  ..oooooooo..  ..yyyyyyyy..  ...WWWWWW...  ..WWWWWWWW..
        ::::::::::::  ...tttttt...  ...uuuuuu...  ..WWWttWWW..  .WW..tt..WW.
        """,
        Wall(
            top="T TLLTTT LTTtTT TTTTTTTTfTTT TTTTLL TtTLTT T TLLTTT TTfTTTTTTtTT TTTTLL TtTTTT T",
            face="tTTt tttt FtFF FFFF",
            north="L",
        ),
        floor=". . .,.,........ ..,......... . . . . .......,.,.. ........,... . .",
    ),
]

sheets = PixelSkin(
    PALETTE,
    shine=("HOoIYy", "IHOWIY"),
    dull=("HOoIYy", "112W11"),
    grid_colour="#68a044",
    drawings=DRAWINGS,
).sheets
