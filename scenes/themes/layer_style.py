"""How a layer is shown, once the groups around it are taken into account."""

from dataclasses import dataclass, replace
from xml.etree.ElementTree import Element

from .files import colour, number


@dataclass(frozen=True)
class LayerStyle:
    visible: bool = True
    x: float = 0  # the offset, in pixels
    y: float = 0
    tint: tuple[float, ...] = (1, 1, 1, 1)  # red, green, blue and alpha, from 0 to 1
    opacity: float = 1

    def within(self, layer: Element) -> "LayerStyle":
        """Returns the style of a layer or group that lies inside this one."""
        own_tint = colour(layer.get("tintcolor") or "#ffffff", "its Tint Color")
        x, y = number(layer, "offsetx", 0), number(layer, "offsety", 0)
        if layer.tag == "imagelayer" and "offsetx" not in layer.attrib:
            x, y = number(layer, "x", 0), y + number(layer, "y", 0)  # as older maps have it
        return LayerStyle(
            visible=self.visible and layer.get("visible") != "0",
            x=self.x + x,
            y=self.y + y,
            tint=tuple(outer * own / 255 for outer, own in zip(self.tint, own_tint, strict=True)),
            opacity=self.faded(layer).opacity,
        )

    def faded(self, node: Element) -> "LayerStyle":
        """Returns this style with a layer's or an object's own opacity applied."""
        return replace(self, opacity=self.opacity * number(node, "opacity", 1, 0, 1))

    def tint_text(self) -> str:
        """Returns the tint as RRGGBBAA, with the opacity in its alpha."""
        red, green, blue, alpha = self.tint
        return bytes(round(255 * part) for part in (red, green, blue, alpha * self.opacity)).hex()
