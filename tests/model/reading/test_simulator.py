"""Acts out random stories, and holds the reader to the counts that they really end with.

Nothing here knows how the reader works. A `World` moves numbers about and says what it did.
"""

from collections import Counter
from random import Random

import pytest

from model.abstention import Abstention
from model.reading.reader import read

STORIES_OF_EACH_SORT = 100
PEOPLE = {"Amal": "he", "Ravi": "he", "Dilani": "she", "Mrs. Silva": "she", "Zandor": "he"}
THINGS = ["pens", "buns", "marbles", "red beads", "blue beads", "widgets", "toy cars"]
DAYS = ["Monday", "Tuesday", "Friday"]
# Verbs are written as present/past/base. Each phrase has what it does to its subject's count, and
# to the other person's.
DEEDS = [
    ("buys/bought/buy", "{n} {things}", 1, 0),
    ("finds/found/find", "{n} more {things}", 1, 0),
    ("gets/got/get", "another {n} {things}", 1, 0),
    ("loses/lost/lose", "{n} {things}", -1, 0),
    ("sells/sold/sell", "{n} {things}", -1, 0),
    ("throws/threw/throw", "away {n} {things}", -1, 0),
    ("gives/gave/give", "{n} {things} to {other}", -1, 1),
    ("gives/gave/give", "{other} {n} {things}", -1, 1),
    ("lends/lent/lend", "{other} {n} {things}", -1, 1),
    ("sells/sold/sell", "{n} {things} to {other}", -1, 1),
    ("returns/returned/return", "{n} {things} to {other}", -1, 1),
    ("loses/lost/lose", "{n} {things} to {other}", -1, 1),
    ("gets/got/get", "{n} {things} from {other}", 1, -1),
    ("takes/took/take", "{n} {things} from {other}", 1, -1),
    ("borrows/borrowed/borrow", "{n} {things} from {other}", 1, -1),
    ("buys/bought/buy", "{n} {things} from {other}", 1, -1),
    ("wins/won/win", "{n} {things} from {other}", 1, -1),
    ("buys/bought/buy", "{other} {n} {things}", 0, 1),
    ("buys/bought/buy", "{n} {things} for {other}", 0, 1),
    ("counts/counted/count", "{n} {things}", 0, 0),
    ("wants/wanted/want", "{n} more {things}", 0, 0),
    ("does/did/do", "not sell {n} {things}", 0, 0),
]
# Each has what it does to the count in one place, and in the other.
MOVES = [
    ("{n} more {crowd} came into the {place}", 1, 0),
    ("{n} {crowd} entered the {place}", 1, 0),
    ("{n} {crowd} left the {place}", -1, 0),
    ("{n} {crowd} ran away from the {place}", -1, 0),
    ("{n} {crowd} came out of the {place}", -1, 0),
    ("{n} {crowd} came from the {other} to the {place}", 1, -1),
    ("{n} {crowd} from the {other} came into the {place}", 1, -1),
    ("{n} {crowd} went from the {other} to the {place}", 1, -1),
    ("Amal took {n} {crowd} from the {other} to the {place}", 1, -1),
    ("Amal brought {n} {crowd} from the {other} to the {place}", 1, -1),
    ("Amal took {n} {crowd} out of the {place}", -1, 0),
    ("Amal put {n} more {crowd} in the {place}", 1, 0),
    ("{n} {crowd} were removed from the {place}", -1, 0),
    ("{n} {crowd} were taken from the {place}", -1, 0),
    ("Amal saw {n} {crowd} near the {place}", 0, 0),
]


class World:
    def __init__(self, random):
        self.random = random
        self.is_past = random.random() < 0.5
        self.people = random.sample(sorted(PEOPLE), 3)
        self.things = random.sample(THINGS, 2)
        self.counts = Counter()
        self.sentences = []
        self.last_subject = None

    def verb(self, forms):
        return forms.split("/")[self.is_past]

    def subject(self, person):
        """A pronoun stands only for the subject just before, when nobody else could be meant."""
        rivals = [each for each in self.people if PEOPLE[each] == PEOPLE[person]]
        is_plain = person == self.last_subject and len(rivals) == 1
        self.last_subject = person
        return PEOPLE[person] if is_plain and self.random.random() < 0.7 else person

    def say(self, *wordings):
        sentence = self.random.choice(wordings)
        self.sentences.append(sentence[0].upper() + sentence[1:])

    def have(self, person, things, *, hidden=False):
        self.counts[person, things] = count = self.random.randint(30, 60)
        amount = "some" if hidden else count
        self.say(f"{self.subject(person)} {self.verb('has/had')} {amount} {things}.")

    def act(self, person, other, things):
        verb, words, own, others = self.random.choice(DEEDS)
        n = self.random.randint(2, 9)
        self.counts[person, things] += own * n
        self.counts[other, things] += others * n
        deed = f"{self.subject(person)} {self.verb(verb)} "
        deed += words.format(n=n, things=things, other=other)
        self.say(f"{deed}.", f"Then {deed}.", f"Later, {deed}.")

    def bustle(self):
        for _ in range(self.random.randint(1, 3)):
            person, other = self.random.sample(self.people[:2], 2)
            self.act(person, other, self.random.choice([*self.things, self.things[0]]))


def ends_unknown(world):
    (one, other, _), things = world.people, world.things[0]
    world.have(one, things)
    world.have(other, things)
    if world.random.random() < 0.5:
        world.have(one, world.things[1])
    world.bustle()
    own, others = world.counts[one, things], world.counts[other, things]
    word = "more" if own > others else "fewer"
    question, answer = world.random.choice(
        [
            (f"How many {things} does {one} have now?", own),
            (f"How many {things} has {other} now?", others),
            (f"How many {things} do {one} and {other} have altogether now?", own + others),
            (f"How many {word} {things} does {one} have than {other} now?", abs(own - others)),
        ]
    )
    world.say(question)
    return answer


def starts_unknown(world):
    one, things = world.people[0], world.things[0]
    world.have(one, things, hidden=True)
    start = world.counts[one, things]
    world.bustle()
    world.say(f"Now {one} has {world.counts[one, things]} {things}.")
    world.say(
        f"How many {things} did {one} have at first?", f"How many {things} did {one} start with?"
    )
    return start


def changes_by_unknown(world):
    (one, other, _), things = world.people, world.things[0]
    world.have(one, things)
    sign, verb = world.random.choice([(1, "picks up/picked up/pick up"), (-1, "uses/used/use")])
    amount = world.random.randint(2, 9)
    world.counts[one, things] += sign * amount
    world.say(f"{world.subject(one)} {world.verb(verb)} some {things}.")
    world.act(*world.random.sample([one, other], 2), things)
    world.say(f"Now {one} has {world.counts[one, things]} {things}.")
    world.say(f"How many {things} did {one} {verb.split('/')[2]}?")
    return amount


def compares(world):
    random, things = world.random, world.things[0]
    verb = random.choice(["has/had/have", "buys/bought/buy", "donates/donated/donate"])
    does, first = world.verb(verb), world.people[0]
    counts = {first: random.randint(20, 40)}
    world.say(f"{first} {does} {counts[first]} {things}.")
    for person in world.people[1:]:
        other, gap = random.choice(sorted(counts)), random.randint(2, 9)
        more, fewer = f"{gap} more {things} than", f"{gap} fewer {things} than"
        counts[person], words = random.choice(
            [
                (counts[other] + gap, f"{person} {does} {more} {other}."),
                (counts[other] + gap, f"{other} {does} {fewer} {person}."),
                (counts[other] - gap, f"{person} {does} {fewer} {other}."),
                (counts[other] - gap, f"{other} {does} {more} {person}."),
                (counts[other] * gap, f"{person} {does} {gap} times as many {things} as {other}."),
            ]
        )
        world.say(words)
    base, asked = verb.split("/")[2], random.choice(world.people[1:])
    if random.random() < 0.3:
        world.say(f"How many {things} {world.verb('do/did')} they {base} altogether?")
        return sum(counts.values())
    world.say(f"How many {things} {world.verb('does/did')} {asked} {base}?")
    return counts[asked]


def tallies_deeds(world):
    random, done = world.random, Counter()
    verbs = {"bought": "buy", "sold": "sell", "painted": "paint"}
    choices = (world.people[:2], sorted(verbs), world.things, DAYS)
    first = deed = tuple(map(random.choice, choices))
    for _ in range(4):
        if deed not in done:
            (person, verb, things, day), done[deed] = deed, random.randint(2, 30)
            words = f"{world.subject(person)} {verb} {done[deed]} {things}"
            world.say(f"{words} on {day}.", f"On {day}, {words}.")
        at = random.choice([0, 1, 2, 3, 3, 3])
        deed = (*first[:at], random.choice(choices[at]), *first[at + 1 :])
    person, verb, things, day = first
    if random.random() < 0.5:
        world.say(f"How many {things} did {person} {verbs[verb]} in all?")
        return sum(count for each, count in done.items() if each[:3] == first[:3])
    world.say(f"How many {things} were {verb} on {day}?")
    return sum(count for each, count in done.items() if each[1:] == first[1:])


def moves_about(world):
    random = world.random
    crowd, places = random.choice(["goats", "hens", "quokkas"]), ["shed", "garden"]
    counts = {place: random.randint(30, 60) for place in places}
    for place, count in counts.items():
        world.say(f"There were {count} {crowd} in the {place}.")
    for _ in range(random.randint(1, 2)):
        (words, here, there), (place, other) = random.choice(MOVES), random.sample(places, 2)
        n = random.randint(2, 9)
        counts[place] += here * n
        counts[other] += there * n
        world.say(words.format(n=n, crowd=crowd, place=place, other=other) + ".")
    place = random.choice(places)
    world.say(f"How many {crowd} are in the {place} now?")
    return counts[place]


def makes_groups(world):
    random, (one, other, _), things = world.random, world.people, world.things[0]
    count, size, has = random.randint(3, 9), random.randint(10, 20), world.verb("has/had")
    unknown = random.choice(["total", "total", "size", "count"])
    if unknown == "total":
        world.say(
            f"{one} {has} {count} bags of {size} {things}.",
            f"{one} {has} {count} bags. Each bag {has} {size} {things}.",
            f"{one} {has} {count} bags with {size} {things} in each bag.",
        )
        world.counts[one, things] = count * size
        world.act(*random.sample([one, other], 2), things)
        world.say(f"How many {things} does {one} have now?")
        return world.counts[one, things]
    used, puts = random.randint(2, 9), world.verb("packs/packed")
    world.say(f"{one} {has} {count * size + used} {things}.")
    world.say(f"{one} {world.verb('uses/used')} {used} of them.")
    if unknown == "size":
        world.say(f"{one} {puts} the rest equally into {count} bags.")
        world.say(f"How many {things} are in each bag?", "How many are there in each bag?")
        return size
    world.say(f"{one} {puts} the rest in bags of {size}.")
    world.say("How many bags are there?", f"How many bags {world.verb('does/did')} {one} fill?")
    return count


@pytest.mark.parametrize(
    ("tell", "least_share"),
    [
        (ends_unknown, 0.4),
        (starts_unknown, 0.3),
        (changes_by_unknown, 0.5),
        (compares, 0.9),
        (tallies_deeds, 0.35),
        (moves_about, 0.35),
        (makes_groups, 0.7),
    ],
)
def test_a_story_gets_its_true_answer_or_none(tell, least_share):
    answered, wrong = 0, []
    for seed in range(STORIES_OF_EACH_SORT):
        world = World(Random(seed))
        truth = tell(world)
        text = " ".join(world.sentences)
        try:
            answer = [part.value for part in read(text, "en").answer]
        except Abstention:
            continue
        answered += 1
        if answer != [truth]:
            wrong.append(f"{text} It is {truth}, not {answer[0]}.")
    assert not wrong, "\n".join(wrong)
    assert answered >= least_share * STORIES_OF_EACH_SORT
