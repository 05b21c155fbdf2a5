"""Raised and lowered text as plain characters, so that 2³ never becomes 23."""

from typing import Literal

Script = Literal["superscript", "subscript"]

_FORMS = {
    "superscript": dict(zip("0123456789+-−=()ni ", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱ ", strict=True)),
    "subscript": dict(zip("0123456789+-−=()n ", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ ", strict=True)),
}
#: These mean the same on the line.
_LEVEL = ("st", "nd", "rd", "th", "™", "®", "*", "†")


def in_script(text: str, script: Script | None) -> str:
    if script is None or text.strip() in _LEVEL:
        return text
    if all(char in _FORMS[script] for char in text):
        return "".join(_FORMS[script][char] for char in text)
    return f"{'^' if script == 'superscript' else '_'}({text})"
