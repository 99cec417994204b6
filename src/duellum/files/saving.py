"""Write a file so that a reader, or a failure, finds the old one or the new, and never a part."""

import os
import secrets
from pathlib import Path


def write_whole(target: Path, data: bytes) -> None:
    draft = target.with_name(f".duellum-{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            if target.exists():
                draft.chmod(target.stat().st_mode)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        error.filename = str(target)
        raise
    finally:
        draft.unlink(missing_ok=True)
