"""Style sheets worked out to plain values, for a painter that knows no variables."""

from collections.abc import Mapping
from contextlib import suppress
from math import prod

import tinycss2
from cssselect2 import ElementWrapper, Matcher, SelectorError, compile_selector_list
from tinycss2.ast import Node

Declarations = dict[str, list[Node]]


class Styles:
    """The light theme, at rest: at-rules are left out, and no element has the focus."""

    def __init__(self, css: str) -> None:
        self._matcher = Matcher()
        for rule in tinycss2.parse_stylesheet(css, skip_comments=True):
            if rule.type == "qualified-rule":
                body = tinycss2.parse_blocks_contents(rule.content)
                declarations = {
                    each.name: each.value for each in body if each.type == "declaration"
                }
                with suppress(SelectorError):  # A browser, too, drops a rule that it cannot read.
                    for selector in compile_selector_list(rule.prelude):
                        self._matcher.add_selector(selector, declarations)

    def declared(self, element: ElementWrapper) -> Declarations:
        return {
            name: value
            for _, _, pseudo_element, declarations in self._matcher.match(element)
            if pseudo_element is None
            for name, value in declarations.items()
        }


def resolved(value: list[Node], variables: Mapping[str, str]) -> str:
    return "".join(_resolved(token, variables) for token in value).strip()


def _resolved(token: Node, variables: Mapping[str, str]) -> str:
    if token.type != "function":
        return str(token.serialize())
    arguments = resolved(token.arguments, variables)
    if token.name == "var":
        name, _, default = arguments.partition(",")
        return variables.get(name.strip(), default.strip())
    if token.name == "calc":
        return str(prod(map(float, arguments.split("*"))))
    return f"{token.name}({arguments})"
