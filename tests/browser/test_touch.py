from tests.browser.player import PHONE, name_of


def touch(player, *points):
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    for step, (x, y) in enumerate(points):
        kind = "touchMove" if step else "touchStart"
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_finger_drags_a_card_to_the_trick_without_scrolling_the_page(site, visitor):
    player = visitor(PHONE)
    player.open(f"{site}/games/hearts?seed=1")
    player.play_until(player.page.locator('[data-manner="playable"]'))
    name, (x, y) = name_of(player.playable.first), player.aim(player.playable.first)
    touch(player, (x, y), (x, y - 40), (x, y - 150), (PHONE["width"] / 2, PHONE["height"] / 2))
    player.card("hand0", name).wait_for(state="detached")
    player.wait()
    assert (player.cards("hand0").count(), player.flaws()) == (12, [])
