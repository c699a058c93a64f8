"""A tutor's problems, from when they are typed until they are confirmed."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.store.tables import Tables
from model.problem import Answer, Part, Problem
from model.teaching.guide import Guide

KEPT_SECONDS = 7 * 24 * 60 * 60


@dataclass(frozen=True)
class Version:
    """A text as the reader takes it. Where it abstains, the problem has no answer."""

    problem: Problem
    guide: Guide | None


@dataclass(frozen=True)
class Proposal:
    written: Version
    mended: Version | None = None
    """The text with its broken constraints repaired."""
    tutors_key: Answer = ()
    """Only where the reader has no key, or another."""
    replaces: str | None = None
    """The code of the problem that this fixes."""

    @property
    def key(self) -> Answer:
        return self.tutors_key or self.written.problem.answer

    @property
    def is_plain(self) -> bool:
        """It has exactly one key, and nothing to choose between."""
        has_one_key = bool(self.tutors_key) != bool(self.written.problem.answer)
        return has_one_key and not (self.mended or self.replaces)


@dataclass(frozen=True)
class Pending:
    id: int
    batch: int
    """The id of the first that came with it."""
    proposal: Proposal


class Proposals(Tables):
    async def add(self, tutor_id: int, proposals: Sequence[Proposal]) -> list[Pending]:
        await self._run("DELETE FROM proposals WHERE made_at < ?", self._now - KEPT_SECONDS)
        added: list[Pending] = []
        for proposal in proposals:
            [(new_id, batch)] = await self._run(
                "INSERT INTO proposals VALUES (NULL, ?, ?, ?, ?) RETURNING id, coalesce(batch, id)",
                tutor_id,
                added[0].id if added else None,
                _encoded(proposal),
                self._now,
            )
            added.append(Pending(new_id, batch, proposal))
        return added

    async def find(self, tutor_id: int, pending_id: int) -> Pending | None:
        return next(iter(await self._select(tutor_id, "id", pending_id)), None)

    async def batch(self, tutor_id: int, batch: int) -> list[Pending]:
        return await self._select(tutor_id, "coalesce(batch, id)", batch)

    async def save(self, pending: Pending) -> None:
        await self._run(
            "UPDATE proposals SET proposal = ? WHERE id = ?", _encoded(pending.proposal), pending.id
        )

    async def remove(self, pending: Pending) -> None:
        await self._run("DELETE FROM proposals WHERE id = ?", pending.id)

    async def _select(self, tutor_id: int, column: str, value: int) -> list[Pending]:
        rows = await self._run(
            f"""SELECT id, coalesce(batch, id), proposal FROM proposals
                WHERE tutor_id = ? AND {column} = ? ORDER BY id""",
            tutor_id,
            value,
        )
        return [Pending(pending_id, batch, _decoded(text)) for pending_id, batch, text in rows]


def _encoded(proposal: Proposal) -> str:
    def record(version: Version) -> dict[str, Any]:
        return {**version.problem.record(), "guide": version.guide and version.guide.to_json()}

    return json.dumps(
        {
            "written": record(proposal.written),
            "mended": proposal.mended and record(proposal.mended),
            "tutors_key": [part.record() for part in proposal.tutors_key],
            "replaces": proposal.replaces,
        }
    )


def _decoded(text: str) -> Proposal:
    def version(record: dict[str, Any]) -> Version:
        guide = Guide.from_json(record["guide"]) if record["guide"] else None
        return Version(Problem.from_record(record), guide)

    fields = json.loads(text)
    return Proposal(
        version(fields["written"]),
        version(fields["mended"]) if fields["mended"] else None,
        tuple(map(Part.from_record, fields["tutors_key"])),
        fields["replaces"],
    )
