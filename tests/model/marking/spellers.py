"""Spell numbers below a lakh from whole words, sharing nothing with the marker's own lists."""

SI_SMALL = [
    "බිංදුව", "එක", "දෙක", "තුන", "හතර", "පහ", "හය", "හත", "අට", "නවය", "දහය", "එකොළහ", "දොළහ",
    "දහතුන", "දාහතර", "පහළොව", "දහසය", "දාහත", "දහඅට", "දහනවය",
]  # fmt: skip
SI_HEADS = [
    "-", "එක්", "දෙ", "තුන්", "හාර", "පන්", "හය", "හත්", "අට", "නව", "දස", "එකොළොස්", "දොළොස්",
    "දහතුන්", "දාහතර", "පහළොස්", "දහසය", "දාහත්", "දහඅට", "දහනව",
]  # fmt: skip
SI_TENS = ["-", "-", "විස්ස", "තිහ", "හතළිහ", "පනහ", "හැට", "හැත්තෑව", "අසූව", "අනූව"]
SI_TENS_HEADS = ["-", "-", "විසි", "තිස්", "හතළිස්", "පනස්", "හැට", "හැත්තෑ", "අසූ", "අනූ"]

TA_SMALL = [
    "பூச்சியம்", "ஒன்று", "இரண்டு", "மூன்று", "நான்கு", "ஐந்து", "ஆறு", "ஏழு", "எட்டு",
    "ஒன்பது", "பத்து", "பதினொன்று", "பன்னிரண்டு", "பதின்மூன்று", "பதினான்கு", "பதினைந்து",
    "பதினாறு", "பதினேழு", "பதினெட்டு", "பத்தொன்பது",
]  # fmt: skip
TA_TENS = [
    "-", "-", "இருபது", "முப்பது", "நாற்பது", "ஐம்பது", "அறுபது", "எழுபது", "எண்பது",
    "தொண்ணூறு",
]  # fmt: skip
TA_HUNDREDS = [
    "-", "நூறு", "இருநூறு", "முந்நூறு", "நானூறு", "ஐந்நூறு", "அறுநூறு", "எழுநூறு", "எண்ணூறு",
    "தொள்ளாயிரம்",
]  # fmt: skip
TA_THOUSANDS = {"ஒன்று": "ஓர்", "மூன்று": "மூவ்", "நான்கு": "நால்", "ஐந்து": "ஐய்", "எட்டு": "எண்ண்"}
TA_SIGNS = dict(zip("அஆஇஎஏஐஒஓ", ["", *"ாிெேைொோ"], strict=True))
TA_SPOKEN = {
    "ஒன்று": "ஒண்ணு",
    "இரண்டு": "ரெண்டு",
    "மூன்று": "மூணு",
    "நான்கு": "நாலு",
    "ஐந்து ": "அஞ்சு ",
    "ஐம்ப": "அம்ப",
    "நாற்ப": "நாப்ப",
    "முந்நூ": "முன்னூ",
    "ஐந்நூ": "ஐநூ",
    "ூற்று ": "ூத்தி ",
    "பத்து ": "பத்தி ",
    "ரத்து ": "ரத்தி ",
}


def sinhala(number, *, joined, thousand=("දහස", "දහස්"), hundred="සියය"):
    thousands, hundreds, rest = number // 1000, number // 100 % 10, number % 100
    words = []
    if thousands:
        words += _si_below_100(thousands, SI_HEADS, SI_TENS_HEADS)
        words.append(thousand[bool(number % 1000)])
    if hundreds:
        words.append(("එක" if hundreds == 1 else SI_HEADS[hundreds]) + ("සිය" if rest else hundred))
    if rest or not number:
        words += _si_below_100(rest, SI_SMALL, SI_TENS)
    return ("" if joined else " ").join(words)


def spoken_sinhala(number, *, joined):
    words = sinhala(number, joined=joined, thousand=("දාහ", "දාස්"), hundred="සීය")
    return words.replace("නව", "නම").replace("දහසය", "දාසය").replace("දස", "දහ")


def _si_below_100(number, small, tens):
    if number < 20:
        return [small[number]]
    return (
        [SI_TENS_HEADS[number // 10], small[number % 10]] if number % 10 else [tens[number // 10]]
    )


def tamil(number, *, joined):
    thousands, hundreds, rest = number // 1000, number // 100 % 10, number % 100
    words = []
    if thousands:
        *tens, last = _ta_below_100(thousands)
        head = "" if thousands == 1 else TA_THOUSANDS.get(last, last)
        words += [*tens, _ta_join(head, "ஆயிரம்")]
    if hundreds:
        words.append(TA_HUNDREDS[hundreds])
    if rest or not number:
        words += _ta_below_100(rest)
    text = words[0]
    for word in words[1:]:
        text = _ta_join(_ta_oblique(text), word) if joined else f"{_ta_oblique(text)} {word}"
    return text


def spoken_tamil(number, *, joined):
    text = tamil(number, joined=joined) + " "
    for written, spoken in TA_SPOKEN.items():
        text = text.replace(written, spoken)
    return text.strip()


def _ta_below_100(number):
    if number < 20:
        return [TA_SMALL[number]]
    return [TA_TENS[number // 10], *([TA_SMALL[number % 10]] if number % 10 else [])]


def _ta_oblique(word):
    ending = next(ending for ending in ("ம்", "து", "று") if word.endswith(ending))
    return word.removesuffix(ending) + ("ற்று" if ending == "று" else "த்து")


def _ta_join(left, right):
    if left and right[0] in TA_SIGNS:
        return left[:-1] + TA_SIGNS[right[0]] + right[1:]
    return left + (f"{right[0]}்" if left and right[0] in "பத" else "") + right
