"""Bytes to text, for records saved as UTF-8, UTF-16 or Windows-1252.

MicroPython has no codecs but UTF-8, hence the two written here.
"""

import io

# What Windows-1252 puts at 0x80 to 0x9F; everywhere else it agrees with Unicode.
_WINDOWS_1252 = list("€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ")
_REPLACEMENT = "\ufffd"


def decode(data: bytes) -> str:
    """The text in `data`. UTF-16 is known by its byte-order mark or by its zero bytes."""
    if data[:2] == b"\xff\xfe" or data[1:2] == b"\x00":
        return _utf16(data, high=1)
    if data[:2] == b"\xfe\xff" or data[:1] == b"\x00":
        return _utf16(data, high=0)
    try:
        return data.decode()
    except UnicodeError:
        text = io.StringIO()
        for byte in data:
            text.write(_WINDOWS_1252[byte - 0x80] if 0x80 <= byte < 0xA0 else chr(byte))
        return text.getvalue()


def _utf16(data: bytes, high: int) -> str:
    text = io.StringIO()
    lead = 0
    for position in range(0, len(data) - 1, 2):
        unit = data[position + high] << 8 | data[position + 1 - high]
        trails = 0xDC00 <= unit < 0xE000
        if lead and trails:
            text.write(chr(0x10000 + ((lead - 0xD800) << 10) + unit - 0xDC00))
        elif lead or trails:
            text.write(_REPLACEMENT)
        lead = unit if 0xD800 <= unit < 0xDC00 else 0
        if not (lead or trails):
            text.write(chr(unit))
    return text.getvalue()
