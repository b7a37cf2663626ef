"""The static site, as a mapping of paths to contents."""

from pathlib import Path

from yahtzee.tools.errors import ToolError
from yahtzee.tools.site.runtime import DEFAULT_INTERPRETER

# Only in a wheel, where hatch_build.py puts it.
_PREBUILT = Path(__file__).with_name("prebuilt")


def is_prebuilt() -> bool:
    """Return whether this is an installed package, which carries its site."""
    return _PREBUILT.is_dir()


def get_site(interpreter: str = DEFAULT_INTERPRETER) -> dict[str, bytes]:
    """Return the site's files: those that an installed package carries, or else a fresh build."""
    if not is_prebuilt():
        # It needs Babel, which an installed package does without.
        from yahtzee.tools.site.builder import build_site

        return build_site(interpreter)
    if interpreter != DEFAULT_INTERPRETER:
        raise ToolError(
            f"the installed package carries the {DEFAULT_INTERPRETER} site only. "
            f"In a clone of the project, run `make site INTERPRETER={interpreter}`."
        )
    return {
        file.relative_to(_PREBUILT).as_posix(): file.read_bytes()
        for file in sorted(_PREBUILT.rglob("*"))
        if file.is_file()
    }
