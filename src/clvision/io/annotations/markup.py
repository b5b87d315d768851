"""Parsing the XML of Pascal VOC, imglab and CVAT."""

import re
from pathlib import Path
from typing import Any

from clvision.io.annotations.values import content

Element = Any

VOC, IMGLAB, CVAT = "annotation", "dataset", "annotations"  # their root elements

_FIRST_TAG = re.compile(rb"<!--.*?(?:-->|\Z)|<(?:\w+:)?(\w+)", re.S)
_BARE_AMPERSAND = re.compile(rb"&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[0-9a-fA-F]+);)")


def root_name(start: bytes) -> str:
    """The first element of a file that begins so, however damaged the rest is."""
    names = (tag[1] for tag in _FIRST_TAG.finditer(start.replace(b"\0", b"")))
    return next(filter(None, names), b"").decode().lower()


def parse(path: Path) -> Element:
    """The root of a file, with all tags in lower case and without their namespaces."""
    from lxml import etree

    data, encoding = content(path).lstrip(), None
    if root_name(data) == IMGLAB and b"<dataset" in data:
        # dlib declares ISO-8859-1, but writes names and labels byte for byte, and escapes nothing.
        data, encoding = _BARE_AMPERSAND.sub(b"&amp;", data.decode("utf-8-sig").encode()), "utf-8"
    parser = etree.XMLParser(encoding=encoding, resolve_entities="internal", remove_comments=True)
    root = etree.fromstring(data, parser)
    for element in root.iter(etree.Element):
        element.tag = etree.QName(element).localname.lower()
    return root


def text(element: Element, path: str) -> str:
    """The text of the element at `path`, or "" if there is none."""
    return str(element.findtext(path, "")).strip()
