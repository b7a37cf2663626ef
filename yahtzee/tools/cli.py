"""The `yahtzee` command: serve the site, or write it to a directory."""

import argparse
import errno
import os
import signal
import sys
from contextlib import ExitStack
from pathlib import Path

from yahtzee.tools.directory import write_site
from yahtzee.tools.errors import ToolError
from yahtzee.tools.relay import LocalRelay
from yahtzee.tools.server import SiteServer
from yahtzee.tools.site import get_site, is_prebuilt
from yahtzee.tools.site.runtime import DEFAULT_INTERPRETER, INTERPRETERS

# The same from one run to the next, so that a live game goes on after a restart.
_RELAY_PORT = 7447


def main(arguments: list[str] | None = None) -> None:
    """Run the command. A failure exits with a message and no traceback."""
    options = _parser().parse_args(arguments)
    try:
        if options.command == "serve":
            with ExitStack() as stack:
                if options.relay:
                    _start_relay(options.relay, stack)
                _serve(options.interpreter, options.port)
        else:
            _build(options.interpreter, options.directory)
    except (ToolError, OSError) as error:
        sys.exit(f"yahtzee: {error}")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="yahtzee", description="Yahtzee as a web page.")
    commands = parser.add_subparsers(dest="command", required=True)
    serve = commands.add_parser("serve", help="serve the game on this computer")
    serve.add_argument("--port", type=_port, default=8000, help="default: 8000; 0 picks a free one")
    serve.add_argument(
        "--relay",
        type=Path,
        metavar="PROGRAM",
        help="in a clone: run this nostr-relay program, as the only relay for live games",
    )
    build = commands.add_parser("build", help="write the static site to a directory")
    build.add_argument("directory", type=Path, metavar="DIR")
    for command in (serve, build):
        command.add_argument(
            "--interpreter",
            choices=INTERPRETERS,
            default=DEFAULT_INTERPRETER,
            help="the Python that runs in the browser (default: %(default)s)",
        )
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)


def _start_relay(program: Path, stack: ExitStack) -> None:
    """Point the build at a relay on this computer, or at none if that does not start."""
    if is_prebuilt():
        raise ToolError("--relay needs a clone of the project: the installed site has its list.")
    # Or a plain `kill` would leave the relay running.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        os.environ["RELAYS"] = stack.enter_context(LocalRelay(program, _RELAY_PORT)).url
        print("To try a live game, open its invitation in a private window.", flush=True)
    except ToolError as error:
        os.environ["RELAYS"] = ""
        print(f"yahtzee: live play is off, and the rest works: {error}", file=sys.stderr)


def _serve(interpreter: str, port: int) -> None:
    files = get_site(interpreter)
    try:
        server = SiteServer(files, port=port)
    except OSError as error:
        cause = "it is already in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise ToolError(
            f"cannot serve on port {port}: {cause}. "
            "Choose another with --port N, or with `make run PORT=N`."
        ) from error
    with server:
        try:
            print(f"Yahtzee is at {server.url} (Ctrl+C stops it)", flush=True)
            server.serve_forever()
        except KeyboardInterrupt:
            print()


def _build(interpreter: str, directory: Path) -> None:
    files = get_site(interpreter)
    write_site(files, directory)
    print(f"Wrote the site to {directory} ({len(files)} files)")
