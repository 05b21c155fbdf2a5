# How cards look. A deck can override any of these under its own `theme:` key.

card_size: poker  # poker, 63x88, bridge, mini, tarot, or your own, such as 70x70mm or 2x3in

colors:
  thing: "#1b4b82"
  action: "#c8412d"
  other: "#2f7355"  # any other type
  rules: "#4a4660"  # rules cards, and blank cards of no type
  back: "#182a4a"
  trim: "#e9c46a"  # the gold on ribbons and on the back
  paper: "#ffffff"
  ink: "#1c1c22"

# By type or subtype, as in {Ship: "#006633"}. The narrowest holds, and a card's own color beats it.
type_colors:

# What a word in braces is printed as: a picture in the deck's folder, or a glyph. For example,
# {rum: art/rum.png, wind: "≋", luck: {glyph: "♣", color: "#006633"}}
icons:

# In points, on a poker card. Text starts at its size and shrinks to fit, but never below `smallest`.
sizes:
  value: 28
  stat: 20
  title: 15
  type: 6.5
  text: 10.5
  flavor: 8.5
  creator: 6
  smallest: 6

align: auto  # left, center, or auto: centred unless the text is long
pictures: auto  # fill the window, show the whole picture, or auto: fill if little is cut off

# By a card's title or its picture: fill the window, cropping about a point. For example,
# {Tug: top left, art/gull.png: 30% 20%}
focus:

tokens: 4  # copies of each token that the special rules define

# TrueType files in the deck's folder. The bundled fonts supply whatever these lack.
fonts:
  title:
  text:
  bold:
  italic:
  bold_italic:
  fallback:  # for characters that the others lack, such as Japanese

back:
  text:  # in place of the deck's name
  image:  # a picture in place of the whole design
