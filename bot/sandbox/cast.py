"""The people whom a visitor to the chat page can be."""

from bot.sandbox.person import Person
from bot.sandbox.server import Sandbox

STUDENTS = {"Fathima": "en", "Nimal": "si", "Kavya": "ta"}
TUTOR = "Mrs Perera"
GROUP = "Maths class"


def gather_class(sandbox: Sandbox) -> Person:
    """Make the students, their tutor and their group, and return the tutor."""
    group = sandbox.group(GROUP)
    for name, language in STUDENTS.items():
        sandbox.person(name, language=language).join(group)
    tutor = sandbox.person(TUTOR)
    tutor.join(group, admin=True)
    return tutor
