"""The typed, frozen tree that card text compiles to."""

from magicnumbers.effects.abilities import *  # noqa: F403
from magicnumbers.effects.declarations import *  # noqa: F403
from magicnumbers.effects.events import *  # noqa: F403
from magicnumbers.effects.selectors import *  # noqa: F403
from magicnumbers.effects.steps import *  # noqa: F403
from magicnumbers.effects.tree import *  # noqa: F403
