"""The same SVG that a page shows, with its styles written into it, as resvg needs it."""

import re
from collections.abc import Mapping
from copy import deepcopy
from functools import cache
from math import hypot, pi, sqrt
from typing import Final
from xml.etree.ElementTree import Element, SubElement, tostring

from cssselect2 import ElementWrapper
from defusedxml.ElementTree import fromstring

from condotta.web.chronicle.stylesheets import Declarations, Styles, resolved
from condotta.web.middleware.static_files import static_file

EMBEDDED: Final = "data:image/jpeg;base64,"
_PRESENTATION: Final = re.compile(
    r"(fill|stroke|marker)(-.+)?|font-(size|weight)|text-anchor|letter-spacing"
    r"|color|opacity|paint-order|visibility|display"
)
_NOT_XML: Final = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_EVERYWHERE: Final = "M-9999-9999H9999V9999H-9999Z"


def flattened(markup: str, styles: tuple[str, ...]) -> str:
    """With no style sheet, variable or reference to anything outside itself."""
    root = fromstring(_NOT_XML.sub("\ufffd", markup))
    named = {name: deepcopy(each) for each in root.iter() if (name := each.get("id"))}
    _Flattener(_sheets(styles), named).flatten(ElementWrapper.from_xml_root(root), {})
    _shrink_layers(root)
    root.set("xmlns", "http://www.w3.org/2000/svg")
    return tostring(root, "unicode")


@cache
def _sheets(names: tuple[str, ...]) -> Styles:
    return Styles("".join(static_file(name).read_text(encoding="utf-8") for name in names))


def _with_variables(inherited: Mapping[str, str], declared: Declarations) -> dict[str, str]:
    variables = dict(inherited)
    for name, value in declared.items():
        if name.startswith("--"):
            variables[name] = resolved(value, variables)
    return variables


class _Flattener:
    def __init__(self, styles: Styles, named: Mapping[str, Element]) -> None:
        self._styles, self._named = styles, named

    def flatten(self, node: ElementWrapper, outer: Mapping[str, str]) -> None:
        element, declared = node.etree_element, self._styles.declared(node)
        element.attrib.pop("class", None)
        variables = _with_variables(outer, declared)
        for name, value in declared.items():
            _declare(element, name, resolved(value, variables))
        _measure_dashes(element)
        if element.tag == "image" and not element.get("href", "").startswith(EMBEDDED):
            element.attrib.clear()
        # A clipping path may hold no group, and has no colours to settle.
        if element.tag == "clipPath":
            return
        if element.tag == "use":
            self._expand(element)
            node = ElementWrapper.from_xml_root(element)  # No selector reaches into a copy.
        for child in node.iter_children():
            self.flatten(child, variables)

    def _expand(self, use: Element) -> None:
        """Each copy takes its colours from where it is used, so each must be written out."""
        copy = deepcopy(self._named[use.attrib.pop("href").removeprefix("#")])
        for each in copy.iter():
            each.attrib.pop("id", None)
        if copy.tag == "symbol":
            copy.tag = "svg"
            copy.attrib |= {size: use.attrib.pop(size) for size in ("width", "height")}
        shift = f"translate({use.attrib.pop('x', 0)} {use.attrib.pop('y', 0)})"
        use.tag = "g"
        use.set("transform", f"{use.get('transform', '')} {shift}")
        use.append(copy)


def _declare(element: Element, name: str, value: str) -> None:
    if _PRESENTATION.fullmatch(name):
        element.set(name, value)
    elif name == "font":
        weight, size, *_ = value.split()
        element.attrib |= {"font-weight": weight, "font-size": size}
    elif name == "background":
        element.insert(0, Element("path", d=_EVERYWHERE, fill=value))
    elif (name, value) == ("text-transform", "uppercase"):
        element.text = (element.text or "").upper()


def _measure_dashes(ring: Element) -> None:
    """resvg ignores `pathLength`, in whose units our circles and ellipses are dashed."""
    if (length := ring.attrib.pop("pathLength", None)) and (dashes := ring.get("stroke-dasharray")):
        radii = (float(ring.get(axis, ring.get("r", "0"))) for axis in ("rx", "ry"))
        unit = pi * sqrt(2) * hypot(*radii) / float(length)
        ring.set("stroke-dasharray", " ".join(f"{float(d) * unit:.2f}" for d in dashes.split()))


def _shrink_layers(root: Element) -> None:
    """resvg paints whatever is clipped on a layer of up to 25 times the picture, taking seconds.

    So no viewport clips; and a filter that does nothing keeps each other layer to the map's frame.
    """
    for number, viewport in enumerate(list(root.iter("svg"))):
        viewport.set("overflow", "visible")
        clipped = viewport.findall(".//*[@clip-path]")
        if clipped and (box := viewport.get("viewBox")):
            frame = dict(zip(("x", "y", "width", "height"), box.split(), strict=True))
            frame |= {"filterUnits": "userSpaceOnUse", "color-interpolation-filters": "sRGB"}
            SubElement(SubElement(viewport, "filter", frame, id=f"frame-{number}"), "feOffset")
            for each in clipped:
                each.set("filter", f"url(#frame-{number})")
