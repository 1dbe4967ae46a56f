"""Prints what a recogniser mishears in calls.txt, and the share of wrong words.

    python listen.py MODEL PROGRAM ARGUMENTS...

PROGRAM runs once a call, with the call in place of TEXT and a file to write in place of WAV.
"""

import re
import subprocess
import sys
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
    """So that "Roof 2!" and "roof two" are the same."""
    found = re.findall(r"\d+|[a-z']+", text.lower())
    spelled = " ".join(num2words(word) if word.isdigit() else word for word in found)
    return re.findall(r"[a-z']+", spelled)


def recordings(calls, command):
    with TemporaryDirectory() as scratch:
        wav = Path(scratch, "call.wav")
        for call in calls:
            subprocess.run([{"TEXT": call, "WAV": wav}.get(it, it) for it in command], check=True)
            # A recogniser drops a word that starts on its first sample.
            yield numpy.pad(soxr.resample(*soundfile.read(wav), HZ), HZ // 4)


if len(sys.argv) < 3:
    sys.exit(__doc__)
model, *command = sys.argv[1:]
recognise = pipeline("automatic-speech-recognition", model)
options = {"generate_kwargs": {"language": "en", "num_beams": 1, "max_new_tokens": 40}}
calls = Path(__file__).with_name("calls.txt").read_text().splitlines()

wrong = 0
for call, samples in zip(calls, recordings(calls, command)):
    heard = recognise(samples, **options if "whisper" in model else {})["text"]
    if edits := Levenshtein.distance(words(call), words(heard)):
        print(f"{call} | {heard.strip()}")
    wrong += min(edits, len(words(call)))
print(f"{wrong / len(words(' '.join(calls))):.1%} wrong")
