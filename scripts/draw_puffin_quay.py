"""Draws the pictures on the cards of Puffin Quay, into that game's folder.

Run it from the checkout: `python -m scripts.draw_puffin_quay`.
"""

from collections.abc import Iterable
from pathlib import Path

FOLDER = Path(__file__).parent.parent / "src" / "cardwright" / "games" / "puffin-quay"
WIDTH, HEIGHT, GROUND = 320, 240, 196

INK, WHITE, CREAM, LAMP = "#27364a", "#fffdf6", "#f7e8c8", "#ffd66b"
RED, ORANGE, PINK, BROWN = "#cc4a3d", "#ef8f3a", "#eda79b", "#80553b"
GREEN, LEAF, BLUE, SLATE, STONE = "#3f8756", "#7db663", "#3473ad", "#4c5f75", "#aeaaa2"
DAY, DAWN, DUSK = ("#86c5e6", "#e6f4f1"), ("#f3b49a", "#fdefcb"), ("#34487a", "#eda184")


def box(x: int, y: int, width: int, height: int, fill: str, corner: int = 0) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{corner}" fill="{fill}"/>'


def disc(x: int, y: int, radius: int, fill: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


def shape(outline: str, fill: str) -> str:
    return f'<path d="{outline}" fill="{fill}"/>'


def line(course: str, ink: str, width: int = 3) -> str:
    pen = f'stroke="{ink}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{course}" fill="none" {pen}/>'


def cloud(x: int, y: int) -> str:
    return shape(f"M{x} {y}a11 11 0 0 1 7-19 17 17 0 0 1 32-3 11 11 0 0 1 9 22z", "#ffffffc8")


def gulls(x: int, y: int) -> str:
    return line(f"M{x} {y}q6-7 11 0q5-7 11 0m8-14q4-5 8 0q4-5 8 0", SLATE, 2)


def waves(y: int, fill: str, shift: int = 0) -> str:
    return shape(f"M{-shift} {y}{'q20 13 40 0' * 9}V{HEIGHT}H0z", fill)


def sea() -> str:
    return shape("M0 150q50-34 110 0m110 0q60-44 130 0", "#7ea9ae") + box(
        0, 150, 320, 90, "#5da5c9"
    )


def quay() -> str:
    joints = "".join(f"M{x} 206v14m20 0v20" for x in range(12, WIDTH, 44))
    wall = box(0, GROUND, WIDTH, 44, STONE) + line(joints + "M0 220h320", "#918d87", 2)
    return sea() + wall + box(0, GROUND, WIDTH, 9, "#d9d2c3")


def lawn() -> str:
    return (
        sea() + shape("M0 178q160-34 320 0v62H0z", LEAF) + shape("M0 214q170-24 320 2v24H0z", GREEN)
    )


def windows(across: Iterable[int], y: int, frame: str = WHITE, glass: str = SLATE) -> str:
    return "".join(
        box(x - 2, y - 2, 22, 26, frame, 2)
        + box(x, y, 18, 22, glass)
        + line(f"M{x + 9} {y}v22m-9-11h18", frame, 2)
        for x in across
    )


def door(x: int, fill: str) -> str:
    return shape(f"M{x} {GROUND}v-28a12 12 0 0 1 24 0v28z", fill) + disc(x + 19, 180, 2, LAMP)


def house(x: int, width: int, eaves: int, wall: str, roof: str) -> str:
    return (
        box(x + width - 34, eaves - 52, 14, 30, BROWN)
        + box(x, eaves, width, GROUND - eaves, wall)
        + box(x, eaves, width, 6, "#00000022")
        + shape(f"M{x - 9} {eaves}l22-38h{width - 26}l22 38z", roof)
    )


def awning(x: int, y: int, stripes: int, fill: str) -> str:
    return "".join(
        shape(f"M{x + 20 * at} {y}h20v20a10 10 0 0 1-20 0z", WHITE if at % 2 else fill)
        for at in range(stripes)
    )


def tree(x: int, y: int) -> str:
    crown = disc(x, y - 58, 26, GREEN) + disc(x - 16, y - 42, 17, GREEN)
    return box(x - 4, y - 40, 8, 40, BROWN) + crown + disc(x + 14, y - 46, 18, "#579d5c")


def flowers(across: Iterable[int], y: int) -> str:
    def flower(at: int, x: int) -> str:
        top = y - 14 - at * 7 % 12
        petals = disc(x, top, 7, (RED, WHITE, PINK, ORANGE)[at % 4])
        return line(f"M{x} {y}V{top}", "#2c6b43", 2) + petals + disc(x, top, 3, LAMP)

    return "".join(flower(at, x) for at, x in enumerate(across))


def fish(x: int, y: int, fill: str) -> str:
    return shape(f"M{x} {y}q13-14 26 0l9-7v14l-9-7q-13 14-26 0", fill) + disc(x + 7, y - 1, 1, INK)


def puffin(x: int, y: int, scale: float) -> str:
    bird = (
        shape("M-8-6l-4 7h16l-5-7m6 0l-2 7h17l-8-7", ORANGE)
        + shape("M-32-6q8-14 8-40 2-38 26-38 20 0 20 24 12 56-20 56z", INK)
        + shape("M18-52q14 46-16 47-18-8-6-42 10-8 22-5", WHITE)
        + disc(7, -66, 13, WHITE)
        + shape("M17-78q16 3 21 15-8 9-21 8 4-11 0-23", RED)
        + shape("M17-78l6 2q4 10 0 21h-6q4-11 0-23", LAMP)
        + disc(9, -68, 2, INK)
    )
    return f'<g transform="translate({x} {y}) scale({scale} {abs(scale)})">{bird}</g>'


def cottage() -> str:
    walls = house(92, 140, 134, WHITE, "#d6a550") + windows((108, 198), 150, BLUE) + door(150, RED)
    return cloud(70, 56) + lawn() + tree(276, 192) + walls + flowers(range(28, 90, 18), 200)


def townhouse() -> str:
    def front(x: int, eaves: int, wall: str) -> str:
        gable = shape(f"M{x} {GROUND}V{eaves}l36-32 36 32V{GROUND}z", wall)
        floors = "".join(windows((x + 11, x + 43), y) for y in range(eaves + 10, 130, 34))
        roof = line(f"M{x} {eaves}l36-32 36 32", INK, 6)
        return gable + floors + roof + door(x + 24, INK) + disc(x + 36, eaves - 9, 5, WHITE)

    return (
        gulls(256, 44) + quay() + front(62, 104, BLUE) + front(206, 100, LAMP) + front(134, 66, RED)
    )


def captains_house() -> str:
    tower = (
        box(146, 56, 44, 50, CREAM) + shape("M138 58l30-28 30 28z", RED) + disc(168, 74, 9, SLATE)
    )
    flag = line("M168 32V10", INK, 2) + shape("M169 10l24 6-24 7z", BLUE)
    fronts = windows((94, 126, 159, 192, 224), 120) + windows((94, 126, 192, 224), 160)
    walls = house(80, 176, 110, "#6f9fc0", SLATE) + fronts + door(156, RED)
    return cloud(250, 50) + quay() + tree(44, 196) + tree(290, 196) + walls + tower + flag


def fish_stall() -> str:
    posts = line("M90 80v116m144-116v116", BROWN, 6) + shape("M82 76l18-24h124l18 24z", "#285d91")
    counter = box(82, 156, 160, 40, BROWN) + box(76, 146, 172, 14, WHITE, 4)
    catch = "".join(fish(x, 141, fill) for x, fill in ((100, PINK), (144, SLATE), (188, ORANGE)))
    stall = posts + awning(82, 76, 8, BLUE) + counter + catch + fish(144, 178, CREAM)
    return gulls(256, 50) + quay() + stall + puffin(280, 197, -0.55)


def bakery() -> str:
    loaves = "".join(
        box(x, 166, 26, 16, "#c98437", 8) + line(f"M{x + 8} 173l3-4m5 4l3-4", CREAM, 2)
        for x in (102, 132, 162)
    )
    shop = box(96, 134, 98, 50, "#5b3b2c", 3) + loaves + awning(94, 122, 5, RED) + door(206, GREEN)
    walls = house(84, 160, 82, CREAM, RED) + windows((106, 155, 204), 93)
    return cloud(236, 30) + quay() + walls + shop + tree(284, 196)


def inn() -> str:
    beams = line("M86 140h148M86 92v48m50-48v48m48-48v48m50-48v48", BROWN, 5)
    lit = windows((102, 151, 200), 105, BROWN, LAMP) + windows((102, 200), 156, BROWN, LAMP)
    sign = line("M234 112h46m-34 0v8m24-8v8", INK) + box(240, 120, 38, 30, RED, 4)
    mug = box(249, 129, 14, 15, LAMP, 2) + line("M263 132h5v8h-5M250 128h12", WHITE)
    walls = house(84, 152, 90, CREAM, INK) + beams + lit + door(148, RED)
    return disc(276, 44, 16, CREAM) + quay() + walls + sign + mug


def dinghy() -> str:
    sails = shape("M166 30q50 60 62 124h-62z", WHITE) + shape("M156 48q-40 50-58 106h58z", RED)
    hull = shape("M84 164h160q-10 36-40 38h-84q-28-4-36-38", BROWN) + line("M86 165h156", CREAM, 5)
    boat = line("M161 24v140", INK, 4) + sails + hull
    return disc(264, 62, 22, WHITE) + sea() + boat + waves(188, "#3f8bb8") + waves(212, BLUE, 20)


def trawler() -> str:
    rig = line("M196 150V44m0 14l68 94M196 70L70 146m126-26l78-40v28", INK, 3)
    net = shape("M274 104q-22 36 0 38 22-2 0-38", ORANGE)
    cabin = box(106, 100, 66, 56, WHITE) + box(100, 94, 78, 9, INK, 3) + windows((114, 144), 112)
    hull = shape("M58 138q90 22 208 14l-14 52H92z", RED) + line("M60 139q90 22 205 14", WHITE, 6)
    boat = rig + net + box(146, 72, 16, 24, LAMP) + cabin + hull
    return gulls(232, 42) + sea() + boat + waves(188, "#3f8bb8", 10) + waves(212, BLUE, 30)


def ferry() -> str:
    funnels = "".join(box(x, 62, 24, 44, RED) + box(x, 62, 24, 10, INK) for x in (132, 176))
    decks = box(108, 100, 118, 26, CREAM, 6) + box(76, 122, 178, 36, WHITE, 6)
    ports = "".join(disc(x, 139, 6, BLUE) for x in range(96, 244, 23))
    bridge = "".join(box(x, 107, 14, 9, SLATE, 2) for x in range(118, 214, 21))
    hull = shape("M40 154h248l-24 50H62z", INK) + line("M48 165h232", LAMP, 3)
    boat = cloud(190, 52) + cloud(250, 36) + funnels + decks + ports + bridge + hull
    return sea() + boat + waves(190, "#3f8bb8", 24) + waves(213, BLUE, 4)


def garden() -> str:
    pickets = "".join(shape(f"M{x} 186v-34l5-7 5 7v34z", WHITE) for x in range(4, WIDTH, 18))
    fence = line("M0 160h320M0 176h320", CREAM, 4) + pickets
    orchard = f'<g transform="translate(-144 -156) scale(1.9)">{tree(170, 186)}</g>'
    apples = "".join(disc(x, y, 6, RED) for x, y in ((160, 74), (198, 66), (138, 118), (214, 112)))
    beds = flowers(range(20, 150, 21), 212) + flowers(range(214, 310, 21), 212)
    return disc(272, 50, 20, LAMP) + lawn() + fence + orchard + apples + beds


def puffin_rock() -> str:
    rock = shape("M40 240l26-54 60-14 90 2 62 18 20 48z", SLATE)
    turf = shape("M62 190q20-24 100-22 90 0 120 26-110-12-220-4", LEAF)
    birds = puffin(136, 180, 1.6) + puffin(236, 184, -0.95)
    return cloud(236, 56) + sea() + rock + turf + birds + waves(220, BLUE)


def lighthouse() -> str:
    beams = shape("M168 52L0 16v76zL320 22v62z", "#ffe9a070")
    tower = shape("M152 70h32l12 122h-56z", WHITE)
    bands = shape("M150 92h36l2 24h-41zm-5 48h46l2 24h-50z", RED)
    lantern = (
        box(155, 42, 26, 24, LAMP) + shape("M149 43l19-19 19 19z", RED) + box(145, 65, 46, 7, INK)
    )
    rock = shape("M84 240l24-44 50-12 66 8 34 48z", INK)
    return sea() + beams + tower + bands + lantern + door(156, SLATE) + rock + waves(216, "#2c5687")


SCENES = {
    cottage: DAY,
    townhouse: DAWN,
    captains_house: DAY,
    fish_stall: DAWN,
    bakery: DAY,
    inn: DUSK,
    dinghy: DAWN,
    trawler: DAY,
    ferry: DAY,
    garden: DAY,
    puffin_rock: DAWN,
    lighthouse: DUSK,
}


def picture(scene: str, overhead: str, horizon: str) -> str:
    sky = f'<stop stop-color="{overhead}"/><stop offset=".65" stop-color="{horizon}"/>'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">'
        f'<linearGradient id="sky" x2="0" y2="1">{sky}</linearGradient>'
        f"{box(0, 0, WIDTH, HEIGHT, 'url(#sky)')}{scene}</svg>\n"
    )


def main() -> None:
    for draw, sky in SCENES.items():
        file = FOLDER / f"{draw.__name__.replace('_', '-')}.svg"
        file.write_text(picture(draw(), *sky), encoding="utf-8")


if __name__ == "__main__":
    main()
