"""The size of paper that is usual where the user is."""

import locale
import os
import re
import sys

# From the Unicode Common Locale Data Repository. Every other country uses A4.
LETTER = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}


def local_paper() -> str:
    """Letter, too, where the locale names no country."""
    country = re.match(r"[a-z]+(?:_[A-Z][a-z]+)?_([A-Z]{2})\b", _locale_name())
    return "a4" if country and country[1] not in LETTER else "letter"


def _locale_name() -> str:
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "")
    if sys.platform == "win32" and not name:
        from ctypes import windll

        return locale.windows_locale.get(windll.kernel32.GetUserDefaultLCID(), "")
    return name
