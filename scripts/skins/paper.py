"""A light skin: an ink cat delivers parcels across a notebook, to the green marks."""

from pixelart import Drawing, Outline, PixelSkin

PALETTE = {
    ".": "#fbf6e8",  # paper, its ruling
    ",": "#ece8dc",
    ":": "#b0e8a0",  # highlighter, the mark on it
    "g": "#48a858",
    "i": "#3f5fa8",  # wall: ink, wash, hatching
    "w": "#a9c0e8",
    "h": "#8ca8dc",
    "H": "#ffc878",  # parcel, light to dark
    "O": "#f0a040",
    "o": "#b8642c",
    "r": "#d03830",  # string, collar
    "I": "#7fd48c",  # delivered parcel, light to dark
    "G": "#34a058",
    "n": "#176838",
    "W": "#ffffff",
    "k": "#22202c",  # cat, on a goal, its eyes and nose
    "m": "#581458",
    "y": "#ffe04a",
    "p": "#f098a8",
    "X": "#d01820",
    "1": "#d4d0c8",  # invalid parcel
    "2": "#98948c",
}

DRAWINGS = [
    Drawing(
        """
        I:  HO  Gn  k.  .k
        ::  Oo  nn  kk  kk
        """,
        Outline(top="h"),
    ),
    Drawing(
        """
        :::  HHo  GGn  k.k  k.k
        :g:  HOo  GWn  kkk  kkk
        :::  ooo  nnn  .k.  k.k
        """,
        Outline(top="h"),
    ),
    Drawing(
        """
        ::::  HHHo  GGGn  k..k  k..k
        :gg:  HOOo  GWGn  kkkk  kkkk
        :gg:  HOOo  GGGn  kyky  ykyk
        ::::  oooo  nnnn  .kkk  kkk.
        """,
        Outline(top="w", rim="i"),
    ),
    Drawing(
        """
        :::::  HHrHo  GGGGn  k...k  k...k
        :g:g:  HOrOo  GGWGn  kkkkk  kkkkk
        ::g::  rrrro  GWWWn  kykyk  kykyk
        :g:g:  HOrOo  GGWGn  .kkk.  kkpkk
        :::::  ooooo  nnnnn  .k.k.  k...k
        """,
        Outline(top="w", rim="i"),
    ),
    Drawing(
        """
        ::::::  ooooo.  nnnnn.  k...k.  k...k.
        :g::g:  oHrHo,  nGWGn.  kkkkk.  kkkkk.
        ::gg::  orrro,  nWWWn.  kykyk.  kykyk.
        ::gg::  oHrHo,  nGWGn.  kkkkk.  kkpkkk
        :g::g:  ooooo,  nnnnn.  .kkk.k  .kkk.k
        ::::::  .,,,,,  ......  .kkkk.  k...k.
        """,
        Outline(top="wwh whw hww", rim="i"),
        floor="....., ....., ....., ....., ....., ,,,,,,",
    ),
    Drawing(
        """
        ::::::::  ooooooo.  nnnnnnn.  .k...k..  .k...k..
        ::::::::  oHHrHHo.  nIIIIIn.  .kkkkk..  .kkkkk..
        ::g::g::  oHOrOOo.  nGGGGWn.  .kykyk..  .kykyk..
        :::gg:::  orrrrro.  nWGGWGn.  .kkpkk.k  kkkpkkk.
        :::gg:::  oHOrOOo.  nGWWGGn.  ..rrr..k  k.rrr.k.
        ::g::g::  oHOrOOo.  nGGGGGn.  .kkkkk.k  .kkkkk.k
        ::::::::  ooooooo.  nnnnnnn.  .kkWkkk.  ..kWkkk.
        ::::::::  ........  ........  .kk.kk..  .kk.kk..
        """,
        Outline(top="wwwh wwhw whww hwww", rim="i"),
        floor="......., " * 7 + ",",
    ),
    Drawing(
        """
        ::::::::::::  ooooooooooo.  nnnnnnnnnnn.  ..k.....k...  ..k.....k...
        ::::::::::::  oHHHHrHHHHo.  nIIIIIIIIIn.  ..kk...kk...  ..kk...kk...
        ::::::::::::  oHOOOrOOOOo.  nIGGGGGGGGn.  ..kkkkkkk...  ..kkkkkkk...
        :::gg:::gg::  oHrrOrOrrOo.  nIGGGGGGWGn.  .kkykkkykk..  .kkykkkykk..
        ::::gg:gg:::  oHOrrrrrOOo.  nIGGGGGWWGn.  .kkykkkykk..  .kykykykyk..
        :::::ggg::::  orrrrrrrrro.  nIWWGGWWGGn.  .kkkkpkkkk..  kkkkkpkkkkk.
        :::::ggg::::  oHOOrrrOOOo.  nIGWWWWGGGn.  ..kkkkkkk..k  k.kkkpkkk.k.
        ::::gg:gg:::  oHOrOrOrOOo.  nIGGWWGGGGn.  ...rryrr...k  kk.rryrr.kk.
        :::gg:::gg::  oHOOOrOOWWo.  nIGGGGGGGGn.  ..kkkWkkk..k  .kkkkWkkkk..
        ::::::::::::  oHOOOrOOWWo.  nIGGGGGGGGn.  ..kkWWWkk.kk  ...kWWWk...k
        ::::::::::::  ooooooooooo.  nnnnnnnnnnn.  ..kkkWkkkkk.  ...kkWkkkkk.
        ::::::::::::  ............  ............  ..kkk.kkk...  ..kkk.kkk...
        """,
        Outline(top="wwwh wwhw whww hwww", rim="i"),
        floor="..........., " * 11 + ",",
    ),
]

sheets = PixelSkin(
    PALETTE,
    shine=("HOoIGn", "WHOWIG"),
    dull=("HOorIGnW", "1121::g:"),
    grid_colour="#d0ccc0",
    drawings=DRAWINGS,
    arrived=("k", "m"),
).sheets
