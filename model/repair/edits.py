"""Changes to a text, each with the constraint that called for it."""

from collections.abc import Mapping
from dataclasses import dataclass

from model.language.scanner import Span


@dataclass(frozen=True)
class Edit:
    replacements: Mapping[Span, str]
    description: str

    def applied_to(self, text: str) -> str:
        for (start, end), new in sorted(self.replacements.items(), reverse=True):
            is_title = text[start].isupper() and not text[start:end].isupper()
            text = text[:start] + (new[0].upper() + new[1:] if is_title else new) + text[end:]
        return text
