"""Finding one's way in the page: history, links, the keyboard and a narrow screen."""

import pytest

from refkit.cli import main
from tests.report.browser import listed, opened


@pytest.fixture(scope="module")
def shard(tmp_path_factory):
    """Some shipped cases of every op, and a third of those of the passes."""
    folder = tmp_path_factory.mktemp("shard")
    words = ["-k", "smoke or pass-", "--shard=1/3", "--backend=reference", "--jobs=1"]
    assert main(["run", *words, f"--out={folder}"]) == 0
    return folder


def fragment(page):
    return "#" + page.url.partition("#")[2]


def close(page):
    page.keyboard.press("Escape")
    page.wait_for_url(lambda address: "#case?" not in address)


def test_a_shard_has_each_result_under_its_pass(visit, shard):
    page = visit("#cases?topic=no+pass", shard)
    assert page.locator("#passes tbody th").count() > 15
    # Only the entries that check the driver have no pass.
    assert 0 < page.locator("#rows a").count() < 10


@pytest.mark.parametrize("leave", [close, lambda page: page.go_back()])
def test_leaving_a_case_returns_to_the_same_place(visit, leave):
    page = visit("#cases")
    page.get_by_text("Show more").click()
    row = page.locator("#rows a").nth(170)
    row.scroll_into_view_if_needed()
    top = page.evaluate("scrollY")
    row.click()
    opened(page)
    leave(page)
    page.wait_for_selector("dialog", state="hidden")
    assert (page.evaluate("scrollY"), page.locator("#rows a").count()) == (top, 200)


def test_closed_cases_leave_no_steps_in_the_history(visit):
    page = visit("#ops")
    page.get_by_role("link", name="Fails 28 cases").click()
    for number in range(3):
        page.locator("#rows a").nth(number).click()
        opened(page).get_by_role("link", name="reference").click()
        close(page)
    page.go_back()
    assert fragment(page) == "#ops"
    listed(page, 206)


def test_back_brings_back_a_list_with_its_further_rows(visit):
    page = visit("#cases?verdict=pass")
    page.get_by_text("Show more").click()
    top, count = page.evaluate("scrollY"), page.locator("#rows a").count()
    page.locator("nav").get_by_text("Ops").dispatch_event("click")
    page.go_back()
    assert count > 100 and len(listed(page, count)) == count
    page.wait_for_function("top => scrollY === top", arg=top)


def test_down_and_enter_open_the_first_result(visit):
    page = visit()
    page.keyboard.press("/")
    page.keyboard.type("softmax")
    page.locator("h1").click()
    page.keyboard.press("/")
    page.keyboard.type("mean[i8")
    first = listed(page, 6)[0]
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    assert opened(page).locator("h2").inner_text() == first


def test_a_link_to_a_cause_outlives_the_report(visit, second):
    page, links = visit(), {}
    for title in ("last elements", "ValueError"):
        cause = page.locator(".cause", has_text=title)
        cause.locator("summary").click()
        cause.get_by_text("Link to this cause").click()
        links[title] = fragment(page)
    rebuilt = visit(links["last elements"], second.folder)
    assert "last elements" in rebuilt.locator(".cause[open] summary").inner_text()
    assert rebuilt.locator("#notice").is_hidden()
    fixed = visit(links["ValueError"], second.folder)
    assert "no such cause" in fixed.locator("#notice").inner_text()
    assert not fixed.locator(".cause[open]").count()


def test_the_address_matches_the_list_after_leaving_it(visit):
    page = visit()
    page.get_by_label("Verdict").select_option("error")
    listed(page, 1)
    for section in ("Ops", "Cases"):
        page.locator("nav").get_by_text(section).click()
    listed(page, 206)
    assert fragment(page) == "#cases"


@pytest.mark.parametrize(
    ("query", "notice"),
    [("backend=npu", "no backend “npu”"), ("verdict=flaky", "“flaky”"), ("group=2", "no such")],
)
def test_a_filter_that_the_report_lacks_is_named(visit, query, notice):
    page = visit(f"#cases?{query}")
    assert notice in page.locator("#notice").inner_text()
    assert listed(page, 0) == []
    page.get_by_text("Clear the filters").click()
    listed(page, 206)
    assert page.locator("#notice").is_hidden()


def test_verdicts_can_be_searched_for_and_failures_listed_together(visit):
    page = visit()
    assert "27 wrong results, 1 error" in page.locator(".standings").inner_text()
    page.get_by_label("Search").fill("declined")
    assert all(case.startswith("mean[i8") for case in listed(page, 3))
    page.get_by_role("link", name="Fails 28 cases").click()
    listed(page, 28)


def test_the_tables_explain_themselves(visit):
    page = visit()
    page.evaluate("document.querySelectorAll('details').forEach(one => one.open = true)")
    for part, words in {
        "#support": ("no Mean of int8 over … columns", "all declined", "Rule set"),
        "#passes": ("some fail", "refkit's rewrite"),
        "#accuracy thead": ("allowed error used", "median, worst", "time"),
        ".standings": ("ties=away A promise: how a quantized result is rounded",),
    }.items():
        text = page.locator(part).inner_text()
        assert [one for one in words if one not in text] == []


def test_causes_come_first_and_many_ops_are_folded(visit, shard):
    page = visit()
    assert page.locator(".cause").first.bounding_box()["y"] < 400
    page = visit(folder=shard)
    row = page.locator("#ops").get_by_role("rowheader", name="Attention", exact=True)
    assert row.is_hidden()
    page.get_by_role("button", name="Sequences").click()
    assert row.is_visible()
    page.locator(".family", has_text="Sequences").locator("a").first.click()
    assert page.get_by_label("Op or pass").input_value() == "Sequences"
    assert page.locator("#rows a").count() and page.locator("#notice").is_hidden()


def test_a_phone_shows_whole_names_under_headings_that_stay(visit, shard):
    page = visit(folder=shard)
    page.set_viewport_size({"width": 390, "height": 500})
    names = page.locator("#passes tbody th")
    assert names.evaluate_all("all => all.every(one => one.scrollWidth <= one.clientWidth)")
    names.last.evaluate("one => one.scrollIntoView({block: 'end'})")
    heading, last = page.locator("#passes thead").bounding_box(), names.last.bounding_box()
    assert page.locator("nav").bounding_box()["height"] <= heading["y"] < last["y"]
