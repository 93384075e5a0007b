from typer.testing import CliRunner

from dora.cli.chat import app


def test_piped_input_gets_one_reply_a_line_and_bad_lines_lose_nothing():
    lines = b"\xef\xbb\xbfTell me about Basilico\r\n\n" + b"x" * 2001 + b"\nits phone number?\xff\n"
    result = CliRunner().invoke(app, ["--database-url", "sqlite://"], input=lines)
    found, phone = result.stdout.splitlines()
    assert "Basilico" in found and "01632" in phone
    assert "at most 2,000 characters" in result.stderr
