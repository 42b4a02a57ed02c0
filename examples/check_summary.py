"""Check each sentence of a summary against its source, and say why it stands or falls.

    python examples/check_summary.py examples/source.txt examples/summary.txt

Each file has one sentence on a line. The exit status is 1 if a sentence is not supported.
"""

import sys
from pathlib import Path

import verbkb


def sentences(path: str) -> list[str]:
    """Return the lines of a file that are not blank."""
    lines = Path(path).read_text(encoding="utf-8").splitlines()
    return [line.strip() for line in lines if line.strip()]


def check(kb: verbkb.KnowledgeBase, source: list[str], claim: str) -> bool:
    """Print the verdict on one claim, with the sentence that decides it."""
    answers = kb.entails_many((sentence, claim) for sentence in source)
    decided = [pair for pair in zip(answers, source, strict=True) if pair[0].label != "neutral"]
    if not decided:
        print(f"UNSUPPORTED   {claim}")
        return False
    answer, sentence = max(decided, key=lambda pair: pair[0].probability)
    print(f"{'supported' if answer else 'CONTRADICTED':<14}{claim}")
    print(f"{'':<14}by: {sentence} ({answer.probability:.2f})")
    return bool(answer)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    kb, source = verbkb.load(), sentences(sys.argv[1])
    verdicts = [check(kb, source, claim) for claim in sentences(sys.argv[2])]
    sys.exit(0 if all(verdicts) else 1)
