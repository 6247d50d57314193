"""Usage: run_simalign.py MODEL SOURCE TARGET. Prints a line a pair: Argmax's links, a tab, and Itermax's."""

import sys

import torch
from simalign import SentenceAligner

model, source_file, target_file = sys.argv[1:]
# Idle threads spin, which would count against its CPU time.
torch.set_num_threads(1)
aligner = SentenceAligner(model=model, token_type="bpe", matching_methods="ai")

with open(source_file, encoding="utf8") as sources, open(target_file, encoding="utf8") as targets:
    for source, target in zip(sources, targets):
        found = aligner.get_word_aligns(source.split(), target.split())
        print("\t".join(" ".join(f"{i}-{j}" for i, j in found[method]) for method in ("inter", "itermax")))
