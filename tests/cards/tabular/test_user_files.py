import pytest

from cards.tabular.user_files import FileKind
from engine.core.errors import InputError

KIND = FileKind("a list", "")
SHORT = ["", "Zoo ×4", "• 15 Seal\n", "\x1b[1m4 Seal\x1b[0m", '<?xml encoding="cp1252"?><é/>']


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", SHORT)
def test_a_short_text_is_never_misread(text, encoding):
    decoded, notices = KIND.decode(text.encode(encoding))
    assert decoded == text
    assert bool(notices) == (encoding == "cp1252" and not text.isascii())


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_last_letter_of_a_large_file_decides(encoding):
    text = "4 Seal\n" * 1_500_000 + "1 Crèche"
    assert KIND.decode(text.encode(encoding))[0][-6:] == "Crèche"


@pytest.mark.parametrize("lines", [1, 1_500_000])
def test_a_byte_of_no_usual_encoding_is_refused(lines):
    with pytest.raises(InputError, match="--encoding"):
        KIND.decode(b"4 Seal\n" * lines + b"\x81")
