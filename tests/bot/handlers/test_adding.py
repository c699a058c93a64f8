import asyncio

from bot.cli import main
from model.corpus import parse_example
from tests.bot.school import invited_tutor, make_class, told

SOUND = "Nimal had 12 marbles. He lost 5 of them. How many marbles are left?"
IMPOSSIBLE = "Nimal had 5 marbles. He lost 12 of them. How many marbles are left?"
RIDDLE = "A snail climbs 3 m by day and slips 2 m by night. When is it out of a 10 m well?"


async def test_a_problem_is_filed_where_the_tutor_says_and_comes_first_for_the_class(school, amaya):
    await make_class(school.tutor, amaya)
    await school.tutor.ask("/add")
    assert "whole problem" in (await school.tutor.ask("12")).text
    assert (await school.tutor.ask(SOUND)).text.startswith(
        f"Taking away · Easy · Elementary\n\n{SOUND}"
    )
    for label in ("Change topic", "O/L", "Ages", "Change difficulty", "Hard", "Save it"):
        await school.tutor.choose(label)
    await amaya.ask("/topic ages")
    assert f"Ages · Hard\n\n{SOUND}" in (await amaya.ask("/problem")).text
    assert (await amaya.ask("7")).text.startswith("Correct!")


async def test_a_broken_problem_is_offered_mended(school):
    assert "This would mend it" in (await school.tutor.ask(f"/add {IMPOSSIBLE}")).text
    await school.tutor.choose("Use the mended text")
    await school.tutor.choose("Save it")
    [(text,)] = await school.report("corpus", "text")
    assert text != IMPOSSIBLE
    assert text.endswith("How many marbles are left?")


async def test_a_problem_keyed_by_a_tutor_goes_only_to_their_classes(school, amaya, kumar):
    raj = await invited_tutor(school)
    await make_class(school.tutor, amaya)
    await make_class(raj, kumar)
    for tutor, key in [(school.tutor, "8 days"), (raj, "10")]:
        assert "need the answer from you" in (await tutor.ask(f"/add {RIDDLE}")).text
        heading = (await tutor.ask(key)).text.partition(" · ")[0]
        await tutor.choose("Save it")
    assert "Another tutor" in raj.messages[-1].text
    for student in (amaya, kumar):
        await student.ask(f"/topic {heading}")
    assert "I am writing" in (await kumar.ask("/problem")).text
    shown = await amaya.ask("/problem")
    assert RIDDLE in shown.text
    assert "Hint" not in shown.labels
    assert (await amaya.ask("8")).text == "Correct! Well done.\nAnswer: 8 days"


async def test_a_problem_that_the_bot_cannot_read_is_filed_at_the_level_of_the_class(school):
    tutor, puzzle = school.tutor, "What is the next prime number after the integer 13?"
    await tutor.ask(f"/add {puzzle}")
    assert " · O/L\n" in (await tutor.ask("17")).text
    await make_class(tutor)
    await tutor.ask(f"/add {puzzle}")
    assert " · Elementary\n" in (await tutor.ask("17")).text
    tutor.send_document("sums.csv", f"{puzzle},17".encode())
    assert (await tutor.hear()).text.endswith(" · Elementary")


async def test_giving_up_a_fix_says_that_the_problem_stays(school):
    await school.tutor.ask(f"/add {SOUND}")
    await school.tutor.choose("Save it")
    await school.tutor.ask(f"/add {SOUND}")
    assert "stays as it was" in (await school.tutor.choose("Cancel")).text
    assert await school.report("corpus", "text") == [(SOUND,)]


async def test_a_file_is_added_after_a_look_and_exported_for_training(school, monkeypatch, capsys):
    async def export(*options):
        assert await asyncio.to_thread(main, ["export", "corpus", *options]) == 0
        return capsys.readouterr().out.splitlines()

    tutor, disputed = school.tutor, SOUND.replace("12", "13")
    rows = [
        "Term 1;;",
        "",
        "No.;Question;Answer",
        f"1;{SOUND};7",
        f"2;{RIDDLE};8",
        f"3;{disputed};9",
    ]
    content = "\r\n".join(rows).encode("utf-16")
    tutor.send_document("sums.csv", content)
    summary = (await tutor.hear()).text
    assert "Your answer: 8 (your classes only)" in summary
    assert "1 problem needs a look" in summary
    assert RIDDLE in summary
    assert await school.report("corpus", "text") == []
    await tutor.choose("Add 2 problems")
    await told(tutor, "Please check it: I get 8")
    await tutor.choose("Use 8")
    await tutor.choose("Save it")

    monkeypatch.setenv("GANITHA_DB", str(school.settings.database))
    assert await export() == [SOUND, RIDDLE, disputed]
    assert await export("--lang", "ta") == []
    examples = [parse_example(line, "en") for line in await export("--annotated")]
    assert [(e.text, e.equations) for e in examples] == [
        (SOUND, "x = 12 - 5"),
        (disputed, "x = 13 - 5"),
    ]

    tutor.send_document("again.txt", f"{SOUND}\n{RIDDLE}".encode())
    assert (await tutor.hear()).text == "I already have 2 of the problems."


async def test_a_file_that_cannot_be_used_is_refused_with_the_cause(school):
    for content, cause in [(b"PK\x03\x04\x14\x00", "CSV UTF-8"), (b"a" * 1_000_001, "too big")]:
        school.tutor.send_document("sums.xlsx", content)
        assert cause in (await school.tutor.hear()).text
