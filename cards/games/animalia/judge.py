"""Runs the engine's judge on a pool of the catalog, and marks the proposals that it relies on."""

from dataclasses import dataclass
from typing import Any

from cards.games.animalia.catalog import ANIMALIA
from cards.pools.resolved import ResolvedPool
from engine.animalia.judge.cards import SlugLookup
from engine.animalia.judge.runner import ScenarioResult, judge
from engine.core.wording import in_one_line


@dataclass(frozen=True)
class JudgedScenario:
    finding: ScenarioResult
    # By card name: the fields that are stand-ins, on which the answer may rest.
    proposals: dict[str, list[str]]

    @property
    def passed(self) -> bool:
        return self.finding.passed

    def to_json(self) -> dict[str, Any]:
        finding = self.finding
        return {
            "name": finding.name,
            "passed": finding.passed,
            "checks": finding.checks,
            "failures": finding.failures,
            "log": [line.strip() for line in finding.log],
            "position": [line.strip() for line in finding.position],
            "proposals": self.proposals,
            "ignored": finding.ignored,
        }

    def lines(self) -> list[str]:
        finding = self.finding
        lines = [f"== {finding.name}", *finding.log, *finding.position]
        if self.proposals:
            cards = (f"{name} ({', '.join(fields)})" for name, fields in self.proposals.items())
            lines.append(f"Our proposals, not the game's own values: {'; '.join(cards)}.")
        for text in finding.ignored:
            lines.append(f"Not played, on {text['card']}: “{text['text']}”")
            if "approximation" in text:
                played = in_one_line(text["approximation"])
                lines.append(f"The designer's approximation played: “{played}”")
        lines += [f"FAILED: {failure}" for failure in finding.failures]
        if finding.passed and finding.checks:
            lines.append("As expected.")
        return lines


def answer_scenarios(text: str, pool: ResolvedPool) -> list[JudgedScenario]:
    findings = judge(text, ANIMALIA.engine_pool_of(pool), slug_finder(pool))
    return [JudgedScenario(finding, _proposals(finding, pool)) for finding in findings]


def slug_finder(pool: ResolvedPool) -> SlugLookup:
    def slug_of(name: str) -> str:
        card = pool.find(name)
        if card is None:
            raise pool.no_such_card(name)
        return card.slug

    return slug_of


def _proposals(finding: ScenarioResult, pool: ResolvedPool) -> dict[str, list[str]]:
    cards = [pool.cards[slug] for slug in finding.cards if slug in pool.cards]
    return {card.name: card.proposed_fields for card in cards if card.proposed_fields}
