from playwright.sync_api import expect

from tests.web.support import assert_sound


def test_a_player_asks_and_reads_the_answer(site, open_page):
    page = open_page(site)
    assert_sound(page)
    page.get_by_label("Your question").fill("Each ward cancels 1 damage")
    page.keyboard.press("Enter")
    expect(page.locator("#answer")).to_contain_text("Subtract your wards from the hit")
    assert_sound(page)
