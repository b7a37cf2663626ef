"""The one error that the command line reports without a traceback."""


class ToolError(Exception):
    """A job cannot be done. The message tells the user why, and what to do."""
