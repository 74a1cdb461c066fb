"""Whatever the output is, no sign is lost and no traceback is shown."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

COMMANDS = [
    "--help",
    "--version",
    "odds --help",
    "odds --table chaos --hand 'T 6' --up T",
    "deal --table chaos --cards 'AS 9D KH TC' --bets 10 --json",
    "simulate --table chaos --rounds 10 --jobs 1",
    "plan --ramp 1:10 --play basic --rounds 10 --jobs 1",
    "history",
]
LOSS = "deal --table chaos --cards 'TS 9D 6H 9C' --bets 10 --moves stand"
PROGRAM = [sys.executable, "-m", "chaos_blackjack"]

needs_linux = pytest.mark.skipif(not Path("/dev/full").exists(), reason="no always-full device")


def redirected(line, redirection):
    script = f'"$@" {redirection}'
    words = ["sh", "-c", script, "sh", *PROGRAM, *shlex.split(line)]
    done = subprocess.run(words, capture_output=True, text=True)
    return done.returncode, done.stdout, done.stderr


@pytest.mark.parametrize(
    ("encoding", "loss"),
    [("ascii", "-10"), ("cp1252", "-10"), ("cp437", "-10"), ("utf-8", "−10"), ("utf-16", "−10")],
)
def test_a_minus_sign_survives_any_encoding(encoding, loss):
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    output = subprocess.check_output([*PROGRAM, *shlex.split(LOSS)], env=environment)
    assert f"16 loses to 18, {loss}." in output.decode(encoding)


@needs_linux
@pytest.mark.parametrize("line", COMMANDS)
@pytest.mark.parametrize(
    ("redirection", "cause"), [(">/dev/full", "the disk is full"), (">&-", "it is closed")]
)
def test_output_that_cannot_be_written_is_one_line(line, redirection, cause):
    error = f"chaos-blackjack: the output cannot be written: {cause}\n"
    assert redirected(line, redirection) == (2, "", error)


@needs_linux
@pytest.mark.parametrize("redirection", ["2>/dev/full", "2>&-"])
def test_bad_input_keeps_its_status_with_nowhere_to_complain(redirection):
    assert redirected("odds --table poker", redirection) == (2, "", "")


@needs_linux
def test_a_reader_that_has_left_is_not_complained_of():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*PROGRAM, "--help"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


@needs_linux
@pytest.mark.parametrize("command", [[], ["history"]], ids=["play", "history"])
@pytest.mark.parametrize(
    ("folder", "cause"),
    [
        ("~nobody9/x", "no such home folder"),
        ("x" * 300, "file name too long"),
        ("loop", "symbolic link"),
        ("/dev/null", "is a file"),
    ],
    ids=lambda text: text[:12],
)
def test_a_bad_data_folder_is_named(run, tmp_path, monkeypatch, command, folder, cause):
    monkeypatch.chdir(tmp_path)
    Path("loop").symlink_to("loop")
    status, out, err = run(*command, "--data-dir", folder)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert folder in err
    assert cause in err
