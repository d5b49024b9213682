"""For a PyYAML that was built without libyaml, whose own scanner refuses tabs between words."""

from typing import Any

import yaml


class TabLoader(yaml.BaseLoader):
    """Shows the scanner a space for each tab that is not indentation. Text keeps its tabs."""

    in_text = False

    def peek(self, index: int = 0) -> str:
        start = at = self.pointer + index
        letter: str = self.buffer[at]
        if letter != "\t":
            return letter
        while start and self.buffer[start - 1] in " \t":
            start -= 1
        starts_a_line = not start or self.buffer[start - 1] == "\n"
        carries_on = self.in_text and self.buffer[start] == " "
        return letter if starts_a_line and not (self.flow_level or carries_on) else " "

    def scan_plain(self) -> Any:
        self.in_text = True
        token = super().scan_plain()
        self.in_text = False
        return token
