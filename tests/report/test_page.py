"""The page, in headless Chromium. Every test also fails on a console error or a request."""

import pytest

from refkit.cli import main
from tests.report.browser import listed, opened

TAIL = "binary[f32,add,length=19]"


def test_the_first_screen_gives_each_verdict(visit):
    failing, conforming = visit().locator(".standings tbody tr").all_inner_texts()
    for part in ("1.0<i>", "Fails 28 cases", "4 likely causes", "71 of 99", "99 of 102", "none"):
        assert part in failing
    # Only the whole shipped suite earns "Conforms".
    assert "✓ Passes all" in conforming and "ties=away" in conforming


def test_a_cell_leads_to_its_cases(visit):
    page = visit()
    page.get_by_role("link", name="it, Resize, quantized int8: 12 pass, 12 fail").click()
    cases = listed(page, 24)
    assert all(case.startswith("resize[i8") for case in cases)
    assert ["half=true" in case for case in cases] == [True] * 12 + [False] * 12


def test_filters_combine_and_survive_in_the_address(visit):
    page = visit()
    page.get_by_label("Verdict").select_option("fail")
    page.get_by_label("Search").fill("LAST elements length=2")
    wanted = ["binary[f32,add,length=21]", "binary[f32,add,length=23]"]
    assert listed(page, 2) == wanted
    assert listed(visit("#" + page.url.partition("#")[2]), 2) == wanted
    page.get_by_text("Clear the filters").click()
    assert len(listed(page, 206)) == 100
    page.get_by_text("Show more").click()
    assert len(listed(page, 206)) == 200


def test_a_cause_leads_to_a_failure_with_its_pictures(visit):
    page = visit()
    cause = page.locator(".cause", has_text="Wrong only in the last elements")
    cause.locator("summary").click()
    cause.locator("ol a").first.click()
    dialog = opened(page)
    for part in (TAIL, "last 3 of 19", "[0, 16]", f"--case '{TAIL}'", "op: ElementwiseBinary"):
        assert part in dialog.inner_text()
    strip = dialog.locator(".profile .map").last.get_attribute("aria-label")
    assert strip.endswith("0" * 16 + "999")
    assert dialog.locator(".map").first.locator("i").count() == 6 * 19
    assert "18" in dialog.locator(".bars").inner_text().split()
    dialog.get_by_role("link", name="6 cases").click()
    assert listed(page, 6)[0] == TAIL
    assert not dialog.is_visible()


def test_a_case_has_a_link_that_can_be_shared(visit):
    page = visit("#cases?verdict=error")
    page.locator("#rows a").click()
    opened(page)
    dialog = opened(visit("#" + page.url.partition("#")[2]))
    assert dialog.locator("h2").inner_text() == "odd|`name` <b>&amp; #?=% @you"
    assert "</script><script>alert(1)</script>" in dialog.inner_text()
    dialog.get_by_role("link", name="reference").click()
    dialog.get_by_text("runs in").wait_for()
    assert "no such case" in visit("#case?id=absent").locator("dialog").inner_text()


def test_text_from_cases_and_backends_makes_no_elements(visit):
    page = visit(f"#case?id={TAIL}&backend=it")
    assert "<img src=x onerror=alert(1)> & </script>" in opened(page).inner_text()
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 3)


@pytest.mark.parametrize("case", ["fold-pad", "fold-pad:after"])
def test_a_pass_shows_the_graph_before_and_after(visit, case):
    graphs = opened(visit(f"#case?id={case}")).locator("svg").all()
    assert [" ".join(graph.get_attribute("aria-label").split()) for graph in graphs] == [
        "Before the passes: input x, Pad, Convolution2d, output conv",
        "After the passes: input x, Convolution2d, output conv",
    ]


def test_new_types_and_an_unknown_op_are_shown(visit, vendors):
    def shown(case):
        return opened(visit(f"#case?id={case}", vendors.folder))

    assert "Cast: float8_e4m3fn[3" in shown("small-float").inner_text()
    assert "constant quint4[2,16] in blocks of 8" in shown("blocks[size=8,rows=1]").inner_text()
    gap = shown("gap")
    assert "VendorShift: float32[2,2,3], none, float32[3] ->" in gap.inner_text()
    assert gap.locator("svg").get_attribute("aria-label") == (
        "The graph: input x, input more, VendorShift down, Reshape, output flat"
    )


def test_passes_support_and_accuracy_lead_to_their_cases(visit):
    page = visit()
    page.locator("#passes [title^='it, FoldPadIntoConvolution2d']").click()
    assert listed(page, 2) == ["fold-pad:after", "fold-pad:before"]
    page.locator("#support summary").click()
    page.locator("#support .reasons a").click()
    assert all(case.startswith("mean[i8") for case in listed(page, 3))
    page.locator("#support a.chip").click()
    assert listed(page, 1) == ["query"]
    page.locator("#accuracy tr", has_text="Softmax").locator("a").last.click()
    listed(page, 12)
    assert "uses 0% of the bound" in page.locator("#rows li").first.inner_text()


def test_the_keyboard_is_enough(visit):
    page = visit()
    assert page.locator(".matrix [tabindex='0']").count() == 1
    page.locator(".matrix [tabindex='0']").focus()
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    assert listed(page, 24)[0].startswith("resize[i8")
    page.keyboard.press("/")
    page.keyboard.type("nearest,half=true,width=5")
    listed(page, 1)
    while not page.evaluate("document.activeElement.matches('#rows a')"):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    opened(page)
    page.keyboard.press("Escape")
    page.wait_for_url(lambda address: "#cases?" in address)
    assert page.evaluate("document.activeElement.matches('#rows a')")


def test_a_narrow_dark_screen(visit):
    page = visit()
    light = page.evaluate("getComputedStyle(document.body).backgroundColor")
    page.set_viewport_size({"width": 360, "height": 700})
    page.emulate_media(color_scheme="dark")
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") != light
    page.evaluate("document.querySelectorAll('details').forEach(one => one.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.locator("#rows a").first.click()
    assert opened(page).evaluate("one => one.scrollWidth <= one.clientWidth")


def test_changes_lead_to_their_cases(visit, first, second, tmp_path):
    main(["report", str(second.folder), f"--against={first.folder}", f"--out={tmp_path}"])
    page = visit(folder=tmp_path)
    page.get_by_role("link", name="3 broke").click()
    assert all(case.startswith("mean[f32") for case in listed(page, 3))
    page.locator("#rows a").first.click()
    assert "In the earlier run: pass." in opened(page).inner_text()
