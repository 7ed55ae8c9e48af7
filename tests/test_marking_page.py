"""Markers: how answers are dealt among them, and their page in a real browser."""

import re
from collections import Counter

import pytest
from msgspec.structs import replace

from fake_lab import MANIFEST, Class, FakeJudge, flagged, grades, hand_in, page, type_marks
from logitlab.errors import KitError


class OneEssay(FakeJudge):
    """Out of 6: 4 for its first row, and 2 for its second."""

    manifest = replace(MANIFEST, written=MANIFEST.written[:1])


def class_of(size, root, judge=None, **settings):
    lab = Class(root)
    for number in range(size):
        hand_in(lab.inbox, f"student-{number}", why=f"Essay {number}.")
    lab.run(judge or OneEssay(), **settings)
    return lab


def essays(lab, marker):
    return set(map(int, re.findall(r"Essay (\d+)\.", page(lab.out, f"marking/{marker}.html"))))


def test_answers_are_dealt_evenly_and_stay_with_their_marker(tmp_path):
    lab = class_of(20, tmp_path, markers="Ann, Bo,Cy", twice=4)
    before = {name: essays(lab, name) for name in ("Ann", "Bo", "Cy")}
    assert [len(own) for own in before.values()] == [8, 8, 8]
    assert Counter(Counter(n for own in before.values() for n in own).values()) == {1: 16, 2: 4}
    hand_in(lab.inbox, "late", why="Essay 99.")
    lab.run(OneEssay(), markers="Cy,Bo,Ann")
    assert {name: essays(lab, name) - {99} for name in before} == before
    assert sum(99 in essays(lab, name) for name in before) == 1


def test_a_new_team_shares_out_only_what_is_unmarked(tmp_path):
    lab = class_of(6, tmp_path, markers="Ann,Bo", twice=0)
    type_marks(lab.sheet, "student-0", 3, "")
    lab.update(markers="../Cy")
    [only] = lab.out.glob("marking/*")
    assert essays(lab, only.stem) == {1, 2, 3, 4, 5}
    with pytest.raises(KitError, match="names someone twice"):
        lab.update(markers="Ann,ann")


class Marker:
    """Someone at a keyboard, in a browser of their own."""

    def __init__(self, browser, lab, name):
        self.context, self.lab, self.name = browser.new_context(), lab, name
        self.errors = []
        self.open()

    def open(self):
        self.tab = self.context.new_page()
        self.tab.on("pageerror", self.errors.append)
        self.tab.goto((self.lab.out / f"marking/{self.name}.html").as_uri())

    def press(self, *keys):
        for key in keys:
            self.tab.keyboard.press(key)

    def comment(self, text):
        self.press("c")
        self.tab.keyboard.insert_text(text)
        self.press("Escape")

    def essay(self):
        return int(re.search(r"\d+", self.tab.inner_text("#answer"))[0])

    def save(self):
        with self.tab.expect_download() as saving:
            self.press("s")
        # As a browser names a second download, should both fall in one second.
        name = saving.value.suggested_filename.removesuffix(".csv")
        saving.value.save_as(self.lab.out / f"{name} ({len(list(self.lab.out.iterdir()))}).csv")


@pytest.fixture
def marker(tab):
    opened = []

    def sit_down(lab, name):
        opened.append(Marker(tab.context.browser, lab, name))
        return opened[-1]

    yield sit_down
    for each in opened:
        each.context.close()
        assert each.errors == []


KEYS = {6: ["a"], 4: ["1"], 5: ["1", "Shift+Digit2"], 0: ["0"], 2: ["1", "2", "1"]}
ADVICE = '- Name the slope, "in words"; très bien'


def deserved(essay):
    return list(KEYS)[essay % len(KEYS)]


@pytest.mark.slow
def test_two_markers_mark_sixty_answers_by_keyboard(tmp_path, marker):
    lab = class_of(60, tmp_path, markers="Ann,Bo", twice=4)
    disputed = min(n for n in essays(lab, "Ann") & essays(lab, "Bo") if deserved(n) != 6)
    ann, bo = marker(lab, "Ann"), marker(lab, "Bo")
    for each in (ann, bo):
        written = False
        for count in range(32):
            if each is bo and count == 16:
                at = bo.essay()
                bo.tab.reload()
                assert bo.essay() == at
                assert bo.tab.inner_text("#status").startswith("16 of 32 marked · 16 not in")
            essay = each.essay()
            each.press(*KEYS[6 if (each, essay) == (bo, disputed) else deserved(essay)])
            if deserved(essay) == 0:
                each.press("r", "Enter") if written else each.comment(ADVICE)
                written = True
            each.press("Enter")
        each.save()
        assert each.tab.inner_text("#status") == "32 of 32 marked"

    summary = lab.update()
    totals = {f"student-{n}": f"{90 + deserved(n)}" for n in range(60)}
    found = {student: row["total"] for student, row in grades(lab.out).items()}
    assert found == totals | {f"student-{disputed}": ""}
    assert flagged(summary) == {"Markers disagree": [f"student-{disputed}"]}
    assert summary.returned == 59
    for essay in set(range(60)) - {disputed}:
        shown, first = lab.feedback(f"student-{essay}"), 4 * (deserved(essay) >= 4)
        assert f'flat end {first} / 4 Explains "success" {deserved(essay) - first} / 2' in shown
        assert shown.count(f"comment: {ADVICE}") == (deserved(essay) == 0)
    ann.tab.goto((lab.out / "report.html").as_uri())
    assert sorted(ann.tab.locator("#twice .tag").all_inner_texts()) == ["agree"] * 3 + ["differ"]
    assert " against " in ann.tab.inner_text("#twice")

    # Bo comes back to a fresh page, still blind to Ann's mark, and thinks again.
    bo.tab.close()
    bo.open()
    bo.press(*["ArrowLeft"] * 32)
    while bo.essay() != disputed:
        bo.press("ArrowRight")
    assert (bo.tab.input_value("#mark"), bo.tab.is_hidden("#remark")) == ("6", True)
    assert "Ann" not in page(lab.out, "marking/Bo.html")
    bo.press("x", *KEYS[deserved(disputed)])
    bo.save()
    assert lab.update().concerns == []
    assert {student: row["total"] for student, row in grades(lab.out).items()} == totals


@pytest.mark.slow
def test_names_are_hidden_until_asked_for_and_the_page_fits_a_phone(tmp_path, marker):
    one = marker(class_of(1, tmp_path), "all")
    assert "student-0" not in one.tab.inner_text("body")
    one.press("n")
    assert "student-0" in one.tab.inner_text("body")
    one.tab.set_viewport_size({"width": 390, "height": 800})
    assert one.tab.evaluate("document.documentElement.scrollWidth") <= 390


@pytest.mark.slow
def test_marks_are_typed_where_there_are_no_rows_and_a_bad_one_never_counts(tmp_path, marker):
    lab = class_of(1, tmp_path, FakeJudge())
    one = marker(lab, "all")
    one.press("1", "m", "3", ",", "5", "Enter")  # ticked 4, then adjusted
    one.press("1", "2", "Enter")
    assert "from 0 to 4" in one.tab.inner_text("#fault")
    one.press("Escape")
    one.save()
    lab.update()
    assert lab.marks("student-0") == ("90", "", "")
    one.press("2", ".", "5", "Enter")
    one.save()
    lab.update()
    assert lab.marks("student-0") == ("90", "6", "96")
    assert "adjustment −0.5" in lab.feedback("student-0")


@pytest.mark.slow
def test_two_people_on_the_unnamed_page_do_not_overrule_each_other(tmp_path, marker):
    lab = class_of(1, tmp_path)
    for key in "a0":
        one = marker(lab, "all")
        one.press(key)
        one.save()
    assert list(flagged(lab.update())) == ["Markers disagree"]


@pytest.mark.slow
def test_a_comment_is_reworded_everywhere_and_work_follows_a_marker_to_another_computer(
    tmp_path, marker
):
    lab = class_of(3, tmp_path, markers="Ann")
    laptop = marker(lab, "Ann")
    laptop.comment("Too shrot.\nNo plot.")
    laptop.press("1", "Enter", "2", "r", "Enter", "Enter")
    laptop.save()
    lab.update()
    desktop = marker(lab, "Ann")
    assert desktop.tab.inner_text("#status") == "2 of 3 marked"
    desktop.tab.on("dialog", lambda dialog: dialog.accept("Too short."))
    desktop.press("Enter", "0", "r", "Shift+Enter", "Escape")
    desktop.save()
    assert lab.update().final == 3
    pages = [lab.feedback(f"student-{number}") for number in range(3)]
    assert [sum(words in each for each in pages) for words in ("Too short.", "shrot")] == [2, 0]


@pytest.mark.slow
def test_a_browser_that_keeps_nothing_says_so_and_still_saves(tmp_path, marker):
    lab = class_of(1, tmp_path)
    one = marker(lab, "all")
    one.tab.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    one.press("a")
    assert one.tab.is_visible("#warning")
    one.save()
    assert lab.update().final == 1
