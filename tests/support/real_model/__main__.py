"""Download the model and convert it, unless that is done. Needs the `real-model` dependency group."""

import sys
import tempfile
from pathlib import Path

from tests.support.real_model import CACHE, REPOSITORY, WEIGHTS


def prepare():
    try:
        from huggingface_hub import snapshot_download

        from tests.support.real_model.convert import SOURCE_FILES, convert
    except ImportError as error:
        sys.exit(f"{error}: run `pip install --group real-model` first")

    source = Path(snapshot_download(REPOSITORY, allow_patterns=SOURCE_FILES))
    CACHE.mkdir(exist_ok=True)
    # The file takes its name only once it is whole, so an interrupted run leaves nothing to trust.
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        partial = Path(scratch) / WEIGHTS.name
        convert(source, partial)
        partial.replace(WEIGHTS)


if __name__ == "__main__":
    if not WEIGHTS.exists():
        prepare()
    print(WEIGHTS)
