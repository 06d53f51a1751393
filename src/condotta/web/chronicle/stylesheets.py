"""As much of CSS as our maps use, worked out to plain values for a painter that knows less."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import prod
from typing import Final, NamedTuple, Self

_COMMENT: Final = re.compile(r"/\*.*?\*/", re.DOTALL)
_AT_RULE: Final = re.compile(r"@[^{]*\{(?:[^{}]|\{[^{}]*\})*\}")
_RULE: Final = re.compile(r"([^{}]+)\{([^{}]*)\}")
_OUTER_COMMA: Final = re.compile(r",(?![^(]*\))")
_PLAIN_SELECTOR: Final = re.compile(r"[\w.\s>-]+")
_INNERMOST_CALL: Final = re.compile(r"(var|calc)\(([^()]*)\)")


class Node(NamedTuple):
    """An element as a selector sees it, or one step of a selector."""

    tag: str
    classes: frozenset[str]

    @classmethod
    def of(cls, step: str) -> Self:
        tag, *classes = step.split(".")
        return cls(tag, frozenset(classes))

    def selects(self, node: "Node") -> bool:
        return self.tag in ("", node.tag) and self.classes <= node.classes


CHILD: Final = Node.of(">")


class Rule(NamedTuple):
    rank: tuple[int, int, int]
    """Its specificity, and then its place in the sheets."""
    steps: tuple[Node, ...]
    declarations: dict[str, str]


class Styles:
    """The light theme, at rest: at-rules, states and attribute selectors are left out."""

    def __init__(self, css: str) -> None:
        self.root: dict[str, str] = {}
        self._rules: dict[str, list[Rule]] = defaultdict(list)
        for place, (selector, declarations) in enumerate(_rules(css)):
            if selector == ":root":
                self.root |= declarations
            elif _PLAIN_SELECTOR.fullmatch(selector):
                steps = tuple(map(Node.of, selector.split()))
                rank = selector.count("."), sum(step.tag.isalpha() for step in steps), place
                subject = min(steps[-1].classes, default=steps[-1].tag)
                self._rules[subject].append(Rule(rank, steps, declarations))

    def declared(self, lineage: Sequence[Node]) -> dict[str, str]:
        """For the last of the nodes, whose ancestors come before it."""
        names = (lineage[-1].tag, *lineage[-1].classes)
        rules = (rule for name in names for rule in self._rules.get(name, ()))
        matching = sorted(rule for rule in rules if _matches(rule.steps, lineage))
        return {name: value for rule in matching for name, value in rule.declarations.items()}


def resolved(value: str, variables: Mapping[str, str]) -> str:
    while call := _INNERMOST_CALL.search(value):
        arguments = [each.strip() for each in call[2].split(",")]
        value = value[: call.start()] + _call(call[1], arguments, variables) + value[call.end() :]
    return value


def _rules(css: str) -> Iterator[tuple[str, dict[str, str]]]:
    for selectors, body in _RULE.findall(_AT_RULE.sub("", _COMMENT.sub("", css))):
        pairs = (each.partition(":") for each in body.split(";") if each.strip())
        declarations = {name.strip(): value.strip() for name, _, value in pairs}
        for selector in _OUTER_COMMA.split(selectors):
            yield selector.strip(), declarations


def _matches(steps: Sequence[Node], lineage: Sequence[Node]) -> bool:
    if not (lineage and steps[-1].selects(lineage[-1])):
        return False
    if not (outer := steps[:-1]):
        return True
    if outer[-1] == CHILD:
        return _matches(outer[:-1], lineage[:-1])
    return any(_matches(outer, lineage[:depth]) for depth in range(1, len(lineage)))


def _call(function: str, arguments: list[str], variables: Mapping[str, str]) -> str:
    if function == "var":
        return variables.get(arguments[0], ", ".join(arguments[1:]))
    return str(prod(map(float, arguments[0].split("*"))))
