"""Lists assets/ in resources.qrc and compiles that into desktop/resources_rc.py, if it is stale."""

import hashlib
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from xml.sax.saxutils import escape

ROOT = Path(__file__).resolve().parent.parent
LIST = "resources.qrc"
COMPILED = "desktop/resources_rc.py"


def assets(root: Path) -> list[str]:
    found = (path.relative_to(root) for path in (root / "assets").rglob("*") if path.is_file())
    games = [path.name for path in (root / "assets").iterdir()]
    # The app shows the rulings on each game's page of the manual.
    pages = [page for game in games if (root / (page := f"docs/players/{game}.md")).exists()]
    return sorted([*pages, *(path.as_posix() for path in found if not path.name.startswith("."))])


def refresh(root: Path = ROOT) -> None:
    names = assets(root)
    lines = "".join(f"    <file>{escape(name)}</file>\n" for name in names)
    listing = f"<RCC>\n  <qresource>\n{lines}  </qresource>\n</RCC>\n"
    if not (root / LIST).exists() or (root / LIST).read_text("utf-8") != listing:
        (root / LIST).write_text(listing, "utf-8", newline="\n")

    content = b"".join((root / name).read_bytes() for name in names)
    stamp = f"# Assets: {hashlib.sha256(listing.encode() + content).hexdigest()}\n".encode()
    compiled = root / COMPILED
    if compiled.exists() and compiled.read_bytes().endswith(stamp):
        return
    draft = compiled.with_suffix(f".{os.getpid()}.tmp")
    try:
        # Qt on Windows cannot read the compression that rcc would choose on Linux.
        command = [str(_rcc()), "-g", "python", "--compress-algo", "zlib", LIST, "-o", str(draft)]
        subprocess.run(command, cwd=root, check=True)
        with draft.open("ab") as file:
            file.write(stamp)
        draft.replace(compiled)
    finally:
        draft.unlink(missing_ok=True)


def _rcc() -> Path:
    spec = find_spec("PySide6")
    if spec is None or spec.origin is None:
        sys.exit("PySide6 is not installed; `python run.py` sets everything up.")
    qt = Path(spec.origin).parent
    return qt / "rcc.exe" if sys.platform == "win32" else qt / "Qt/libexec/rcc"


if __name__ == "__main__":
    refresh()
