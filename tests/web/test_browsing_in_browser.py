import io
import re

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.web.support import DESKTOP, PHONE, assert_sound, follow, sideways_scroll

PAGES = [
    "/",
    "/?q=What is the capital of France?",
    "/?q=How does cheese affect the hourglass?",
    "/rulings/mages.combo.boost",
    "/games",
    "/games/mages",
    "/games/mages/crib",
    "/games/mages/glossary",
    "/concepts/mice:wheel",
    "/doubts",
    "/map?concept=mice:cheese&to=mice:hourglass",
]


@pytest.mark.parametrize(
    ("viewport", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")], ids=["phone", "dark desktop"]
)
def test_every_page_is_sound(site, open_page, viewport, scheme):
    page = open_page(site, viewport=viewport, color_scheme=scheme)
    for address in PAGES:
        page.goto(site + address)
        assert_sound(page)


@pytest.mark.parametrize("lang", ["ru", "pl"])
def test_no_page_scrolls_sideways_in_another_language(site, open_page, lang):
    page = open_page(f"{site}/?lang={lang}")
    for address in [*PAGES, "/games/mice/glossary", "/nothing"]:
        page.goto(site + address)
        assert (page.locator("html").get_attribute("lang"), sideways_scroll(page)) == (lang, 0), address


def test_browsing_and_going_back_need_no_script(site, open_page):
    page = open_page(site, java_script_enabled=False)
    page.get_by_role("link", name="Rules", exact=True).click()
    page.locator("a[href='/games/mages']").click()
    page.get_by_role("heading", name=re.compile("^Wards?$")).click()
    page.get_by_role("link", name="Each ward cancels 1 damage").click()
    expect(page.locator("h1")).to_have_text("Each ward cancels 1 damage")
    page.get_by_role("link", name="Polski").click()
    expect(page.locator("h1")).to_have_text("Każda osłona znosi 1 obrażenie")
    page.go_back()
    expect(page).to_have_url(f"{site}/rulings/mages.ward.reduces-damage")


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_map_recentres_shows_a_ruling_and_finds_a_path(site, open_page, viewport):
    page = open_page(f"{site}/map?concept=mice:cheese", viewport=viewport)
    follow(page.locator(".map a[href$='mice:wheel']"))
    expect(page.locator(".map .centre")).to_have_attribute("href", "/concepts/mice:wheel")
    page.locator(".map .dot").first.press("Enter")
    expect(page.locator("#map-choice")).to_have_text(page.locator("#ruling-1").text_content())
    page.get_by_label("To", exact=True).select_option("mice:hourglass")
    page.get_by_role("button", name="Show").click()
    expect(page.locator("#path .chip")).to_have_text(
        [re.compile(w, re.I) for w in ("wheel", "surge", "hourglass")]
    )
    expect(page.locator("#path .cite")).to_have_count(2)


def test_the_glossary_is_filtered_by_any_language_without_accents(site, open_page):
    page = open_page(f"{site}/games/mages/glossary")
    rows = page.locator("tbody tr:visible")
    page.get_by_role("searchbox").fill("OSLONA")
    expect(rows.filter(has_text="барьер").first).to_be_visible()
    assert rows.count() < 5
    page.get_by_role("searchbox").fill("zzzz")
    expect(page.get_by_text("Nothing matches.")).to_be_visible()


@pytest.mark.parametrize("game", ["mice", "mages"])
def test_a_crib_sheet_prints_on_one_sheet_of_paper(site, open_page, game):
    printed = pypdfium2.PdfDocument(
        io.BytesIO(open_page(f"{site}/games/{game}/crib?lang=ru").pdf(format="A4"))
    )
    assert len(printed) <= 2
    assert "Спросить" not in printed[0].get_textpage().get_text_bounded()
