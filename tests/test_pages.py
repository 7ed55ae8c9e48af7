"""The pages that people read, in a real browser."""

from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest

from fake_lab import FLIPPED, SUMMED, FakeJudge, hand_in, snapshot, type_marks, type_overrides
from logitlab.folder import grade_class

MARKUP = "<img src=x onerror=document.title=1><i id=injected>"
AWKWARD = "a#b %41 & {{7}} " + "W" * 90
COPIED = (
    " ".join(a + b for a in "bcdfghjklm" for b in ("at", "en", "ik", "od", "ug")) + f" `{MARKUP}`"
)
PIXEL = (
    "data:image/png;base64,"
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg=="
)
pytestmark = pytest.mark.slow
PAGES = ["report.html", "similar.html", "written/w01_why.html", "students/*/feedback.html"]


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    inbox, out = tmp_path_factory.mktemp("in"), tmp_path_factory.mktemp("out")
    hand_in(inbox, "ann", why="A sentence of ann's alone.")
    hand_in(inbox, "bob", fix=COPIED)
    hand_in(inbox, AWKWARD, why="x" * 30_000, fix=COPIED, choice="while True: " + "y" * 500)
    hand_in(inbox, "eve", why=f"`</p>{MARKUP}`", inv_logit=f"raise E('</pre>{MARKUP}')")
    (inbox / "dan.ipynb").write_text("{")
    roster = tmp_path_factory.mktemp("roster") / "roster.csv"
    roster.write_text(f"student\nann\nbob\ndan\neve\n../{MARKUP}\n")
    grade_class(FakeJudge(), inbox, out, roster)
    hand_in(inbox, "bob", fix=COPIED, cost=SUMMED)
    type_marks(out / "marks.csv", "bob", 4, 4, comment="Name the gradient.")
    type_marks(out / "marks.csv", "eve", 0, 0, comment=MARKUP)
    type_overrides(out, "bob,q01,25,Shared with a classmate", f"eve,q02,1,{MARKUP}")
    grade_class(FakeJudge(), inbox, out, roster)
    return out


def visit(tab, out):
    """Each page in turn, with everything unfolded."""
    paths = [path for pattern in PAGES for path in out.glob(pattern)]
    assert len(paths) == 9
    for path in paths:
        tab.goto(path.as_uri())
        tab.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
        yield path


def test_no_page_overflows_a_phone_or_a_laptop(tab, out):
    for path in visit(tab, out):
        for width in (390, 1280):
            tab.set_viewport_size({"width": width, "height": 800})
            assert tab.evaluate("document.documentElement.scrollWidth") <= width, (path, width)


def test_names_answers_and_comments_stay_text_and_nothing_is_fetched(tab, out):
    shown = 0
    for path in visit(tab, out):
        assert tab.locator("#injected, script, link, [src]").count() == 0, path
        shown += MARKUP in tab.inner_text("body")
    assert shown == 7  # the report, the answers, the similar pair, and four students' feedback


def test_every_link_leads_somewhere(tab, out):
    links = set()
    for _ in visit(tab, out):
        links.update(tab.evaluate("[...document.links].map(link => link.href)"))
    assert len(links) > 25
    for link in map(urlsplit, links):
        assert link.scheme == "file"
        with open(url2pathname(link.path), encoding="utf-8") as target:
            assert not link.fragment or f'id="{link.fragment}"' in target.read(), link


def test_from_the_report_to_a_lost_mark_beside_its_code(tab, out):
    tab.goto((out / "report.html").as_uri())
    mistake = tab.locator("section", has_text="Summed where a mean was asked for")
    assert "1 student of 4" in mistake.inner_text()
    assert mistake.locator("code").all_inner_texts() == ["sum", "mean"]
    mistake.locator("summary").click()
    mistake.get_by_role("link", name="bob").click()
    card = tab.locator(":target")
    for words in ("15 / 40", "−25", "5 times too large", "Question 2"):
        assert words in card.inner_text()
    assert card.locator(".named").inner_text().strip() == "return sum(errors)"
    assert "the autograder gave 30): Shared with" in tab.inner_text("#q01_inv_logit")
    assert "Name the gradient." in tab.inner_text("#w01_why")
    assert tab.locator(".tile dd").all_inner_texts() == ["60 / 90", "8 / 10", "68 / 100"]


def test_the_report_counts_the_class(tab, out):
    tab.goto((out / "report.html").as_uri())
    bins = tab.locator(".histogram").first.locator("> div > div").all_text_contents()
    assert bins == ["", "", "1", "", "", "", "1", "1", "1"]
    assert tab.locator(".counts").all_inner_texts()[1].split() == ["2", "1", "1"]
    bars = [bar.get_attribute("aria-label") for bar in tab.locator(".bar").all()]
    assert bars == ["2 full, 1 some, 1 none", "2 full, 2 some, 0 none", "3 full, 0 some, 1 none"]


def test_written_answers_sit_beside_the_rubric(tab, out):
    tab.set_viewport_size({"width": 1280, "height": 800})
    tab.goto((out / "written/w01_why.html").as_uri())
    assert "vanishing slope" in tab.inner_text("aside")
    assert tab.locator("article .tag").all_inner_texts() == [
        "Unmarked",
        "Unmarked",
        "4 / 6",
        "0 / 6",
    ]
    rubric, answers = (tab.locator(part).bounding_box() for part in ("aside", "main"))
    assert rubric["x"] + rubric["width"] <= answers["x"]


def test_an_answer_looks_as_it_did_in_jupyter(tab, tmp_path):
    answer = (
        "One sentence\non two lines, with *stress*, `$code$` and \\$5 if x<y and z>0.\n\n"
        "| Start | $|a*b*c|$ |\n|---|--:|\n| far | 0.347 |\n| near | 0.247 |\n\n"
        "$$\\frac{1}{1 + e^{-z}} < \\text{a <b}$$\n\n"
        f"![pasted]({PIXEL}) <img src='{PIXEL}' width=40> ![beside it](plot.png) $\\frac{{1}}{{$"
    )
    hand_in(tmp_path / "in", "ann", why=answer)
    grade_class(FakeJudge(), tmp_path / "in", tmp_path / "out")
    for name in ("written/w01_why.html", "students/ann/feedback.html", "marking/all.html"):
        tab.goto((tmp_path / "out" / name).as_uri())
        paper = tab.locator(".paper").first
        first = "One sentence on two lines, with stress, $code$ and $5 if x<y and z>0."
        assert paper.locator("p").first.inner_text() == first
        assert paper.locator("td").all_inner_texts() == ["far", "0.347", "near", "0.247"]
        assert paper.locator("th math").text_content() == "|a*b*c|"
        assert paper.locator("mtext").text_content().split() == ["a", "<b"]
        above, below = (part.bounding_box() for part in paper.locator("mfrac > *").all())
        assert above["y"] + above["height"] <= below["y"]
        assert paper.locator("img").evaluate_all("all => all.map(i => i.naturalWidth)") == [1, 1]
        assert "[a picture that is not inside the notebook" in paper.inner_text()
        assert paper.locator("code").last.inner_text() == "\\frac{1}{"


def test_no_markup_in_an_answer_runs_fetches_or_covers_the_page(tab, tmp_path):
    answer = "\n\n".join(
        [
            "<script>document.title = 'ran'</script></template></div><svg onload=alert(1)>",
            "[a](javascript:alert(1)) <a href='data:text/html,x'>b</a> <iframe src=x></iframe>",
            "<img src=report.html> <img src='data:image/svg+xml;base64,AAAA'> <base href=x>",
            "$\\href{javascript:alert(1)}{x} \\text{<img src=x onerror=alert(1)>}$",
            "<math><mtext><table><mglyph><style><img src=x onerror=alert(1)>",
            "<span id=mark class=tick style='position:fixed;inset:0;background:url(x)'>c</span>",
            "$\\def\\a{\\a\\a}\\a$ $" + "{" * 900 + "x" + "}" * 900 + "$ \ue00099\ue001",
        ]
    )
    hand_in(tmp_path / "in", "ann", why=answer)
    grade_class(FakeJudge(), tmp_path / "in", tmp_path / "out")
    for name in ("written/w01_why.html", "students/ann/feedback.html", "marking/all.html"):
        tab.goto((tmp_path / "out" / name).as_uri())
        inside = tab.locator(".paper").first.locator("*")
        tags = set(inside.evaluate_all("all => all.map(e => e.localName)"))
        attributes = set(inside.evaluate_all("all => all.flatMap(e => e.getAttributeNames())"))
        assert "p" in tags and not tags & {"script", "svg", "iframe", "img", "base", "style"}
        assert attributes <= {"rel", "display", "style"}
        assert "fixed" not in tab.locator(".paper").first.inner_html()


def test_a_slip_is_shown_as_one_trial_with_its_change_and_half_its_marks(tab, tmp_path):
    hand_in(tmp_path / "in", "ann", inv_logit=FLIPPED)
    grade_class(FakeJudge(), tmp_path / "in", tmp_path / "out")
    tab.goto((tmp_path / "out/students/ann/feedback.html").as_uri())
    card = tab.locator("#q01_inv_logit")
    assert card.inner_text().count("Matches the sigmoid") == 1
    for words in ("15 / 30", "−15", "You keep 15 of these 30", "line 2 of Question 1"):
        assert words in card.inner_text()
    assert card.locator("del").inner_text().strip() == "− return 1 / (1 + exp(z))"
    assert card.locator("ins").inner_text().strip() == "+ return 1 / (1 + exp(-z))"
    assert card.locator(".named").inner_text().strip() == "return 1 / (1 + exp(z))"


def test_a_students_folder_holds_no_rubric_and_no_one_elses_work(out):
    for name, content in snapshot(out / "students").items():
        assert b"vanishing slope" not in content
        assert (b"A sentence of ann" in content) == (name == "ann/feedback.html")


def test_in_print_a_heading_stays_with_its_text(tab, out):
    tab.emulate_media(media="print")
    for _ in visit(tab, out):
        headings = tab.locator("h1, h2, h3")
        assert set(
            headings.evaluate_all("all => all.map(h => getComputedStyle(h).breakAfter)")
        ) == {"avoid"}
    tab.emulate_media(media="null")
