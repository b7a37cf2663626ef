"""Files whose path holds a hash of their content, so that two versions never share a path."""

import base64
import hashlib
from pathlib import PurePosixPath


class Assets:
    """Collects files under assets/. Each `add` returns the relative address that it chose."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add(self, name: str, content: bytes) -> str:
        file = PurePosixPath(name)
        path = f"assets/{file.stem}.{fingerprint({file.name: content})}{file.suffix}"
        self.files[path] = content
        return path

    def add_directory(self, name: str, files: dict[str, bytes]) -> str:
        """Add files that refer to one another by name: the hash goes on their directory."""
        directory = f"assets/{name}.{fingerprint(files)}"
        self.files |= {f"{directory}/{file}": content for file, content in files.items()}
        return directory


def fingerprint(files: dict[str, bytes]) -> str:
    """Return a short hash of these names and contents."""
    listing = "".join(f"{integrity(files[name])} {name}\n" for name in sorted(files))
    return hashlib.sha256(listing.encode()).hexdigest()[:10]


def integrity(content: bytes) -> str:
    """Return a hash as `fetch` and a content security policy take it."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
