"""Prints what a recogniser mishears in a file of calls, and the share of wrong words.

    python listen.py MODEL LANGUAGE CALLS PROGRAM ARGUMENTS...

PROGRAM runs once a call, with the call in place of TEXT and a file to write in place of WAV.
"""

import re
import subprocess
import sys
import unicodedata
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy
import soundfile
import soxr
from num2words import num2words
from rapidfuzz.distance import Levenshtein
from transformers import pipeline

HZ = 16_000


def words(text):
    """So that "Café 2!" and "cafe two" are the same."""
    spelled = re.sub(r"\d+", lambda number: f" {num2words(number[0], lang=language)} ", text)
    letters = unicodedata.normalize("NFD", spelled.casefold())
    return re.findall(r"[a-z]+", "".join(c for c in letters if c not in "'’" and not unicodedata.combining(c)))


def recordings(calls, command):
    with TemporaryDirectory() as scratch:
        wav = Path(scratch, "call.wav")
        for call in calls:
            subprocess.run([{"TEXT": call, "WAV": wav}.get(it, it) for it in command], check=True)
            # A recogniser drops a word that starts on its first sample.
            yield numpy.pad(soxr.resample(*soundfile.read(wav), HZ), HZ // 4)


if len(sys.argv) < 5:
    sys.exit(__doc__)
model, language, path, *command = sys.argv[1:]
recognise = pipeline("automatic-speech-recognition", model)
options = {"generate_kwargs": {"language": language, "num_beams": 1, "max_new_tokens": 40}}
calls = Path(path).read_text(encoding="utf-8").splitlines()

wrong = 0
for call, samples in zip(calls, recordings(calls, command)):
    heard = recognise(samples, **options if "whisper" in model else {})["text"]
    if edits := Levenshtein.distance(words(call), words(heard)):
        print(f"{call} | {heard.strip()}")
    wrong += min(edits, len(words(call)))
print(f"{wrong / len(words(' '.join(calls))):.1%} wrong")
