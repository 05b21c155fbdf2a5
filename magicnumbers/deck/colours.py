"""The everyday name of a card's colour, for texts such as "a green Thing"."""

from colorsys import rgb_to_hsv

#: Each name, and the hue in degrees at which it gives way to the next.
_HUES = {"orange": 45, "yellow": 70, "green": 170, "blue": 255, "purple": 300, "pink": 345}


def colour_name(color: str) -> str:
    """`color` is "#rrggbb"."""
    hue, saturation, brightness = rgb_to_hsv(*(byte / 255 for byte in bytes.fromhex(color[1:])))
    if brightness < 0.15:
        return "black"
    if saturation < 0.12:
        return "white" if brightness > 0.85 else "grey"
    name = next((name for name, end in _HUES.items() if 15 <= hue * 360 < end), "red")
    if name == "orange" and brightness < 0.7:
        return "brown"
    return "pink" if name == "red" and saturation < 0.45 and brightness > 0.8 else name
