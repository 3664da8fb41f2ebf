"""What run.py does once it knows that this Python will serve: set up .venv, and hand over."""

import ctypes
import hashlib
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

INSTALLERS = {
    "apt-get": ["apt-get update", "apt-get install -y --no-install-recommends {}"],
    "dnf": ["dnf install -y {}"],
    "pacman": ["pacman -S --needed --noconfirm {}"],
}
# What Qt's wheel expects of Linux, and the package that holds it, in the order of INSTALLERS.
QT_LIBRARIES = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd-glx", "libglvnd"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig"),
}
X11_LIBRARIES = {
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
}


def main(arguments: list[str]) -> int:
    testing, packaging = arguments[:1] == ["test"], arguments[:1] == ["package"]
    if sys.platform == "linux":
        provide_libraries(on_screen=packaging or (not testing and bool(os.environ.get("DISPLAY"))))
    provide_environment(testing or packaging)
    set_up("Compiling the assets", [str(PYTHON), str(ROOT / "packaging" / "resources.py")])
    if packaging:
        return hand_over([str(ROOT / "packaging" / "package.py"), *arguments[1:]])
    if not testing:
        return hand_over(["-P", "-m", "desktop", *arguments])
    os.chdir(ROOT)
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    in_parallel = ["-n", "auto", "--maxprocesses", "8", "--dist", "worksteal"]
    return hand_over(["-m", "pytest", *in_parallel, *arguments[1:]])


def provide_libraries(on_screen: bool) -> None:
    needed = {**QT_LIBRARIES, **(X11_LIBRARIES if on_screen else {})}
    missing = [name for name in needed if not loads(name)]
    if not missing:
        return
    for column, installer in enumerate(INSTALLERS):
        if shutil.which(installer):
            install_packages(installer, sorted({needed[name][column] for name in missing}))
            return
    say(f"Qt needs {', '.join(missing)}. If it does not start, install them.")


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def install_packages(installer: str, packages: list[str]) -> None:
    """Install system packages if that takes no password. Otherwise say how, and stop."""
    commands = [line.format(" ".join(packages)) for line in INSTALLERS[installer]]
    sudo = [] if os.geteuid() == 0 else ["sudo", "-n"]
    if not sudo or (shutil.which("sudo") and call([*sudo, "true"], quiet=True)):
        say(f"Installing {', '.join(packages)}.")
        # Only the last must succeed: one dead repository fails an update that served us well.
        if [call(sudo + command.split()) for command in commands][-1]:
            return
    by_hand = " && ".join(("sudo " if sudo else "") + command for command in commands)
    sys.exit(f"Boardroom needs some system packages. Run this, then try again:\n\n  {by_hand}")


def provide_environment(for_developing: bool) -> None:
    """Keep .venv in step with this Python, this folder and pyproject.toml."""
    made_for = f"{sys.version_info[:2]} {ROOT}"
    if not PYTHON.exists() or stamp("made-for") != made_for:
        if find_spec("ensurepip") is None and shutil.which("apt-get"):
            install_packages("apt-get", [f"python3.{sys.version_info[1]}-venv"])
        # The base Python, since this one may live in the very folder that is cleared.
        base = getattr(sys, "_base_executable", sys.executable)
        set_up("Making .venv", [base, "-m", "venv", "--clear", str(VENV)])
        (VENV / "made-for").write_text(made_for, "utf-8")

    project = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    wanted = f"{project} dev" if for_developing else project
    if not stamp("installed").startswith(wanted):
        say("Installing Boardroom's dependencies into .venv. This takes a minute, once.")
        pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        target = ".[dev]" if for_developing else "."
        # Wheels only: where the newest release has none, an older one is better than a compiler.
        set_up("Installing the dependencies", [*pip, "--only-binary=:all:", "--editable", target])
        (VENV / "installed").write_text(wanted, "utf-8")


def stamp(name: str) -> str:
    return (VENV / name).read_text("utf-8") if (VENV / name).exists() else ""


def set_up(task: str, command: list[str]) -> None:
    if not call(command):
        sys.exit(f"{task} failed, for the reason above.")


def call(command: list[str], quiet: bool = False) -> bool:
    """Set-up talks on stderr only, so that a command's JSON can be piped even the first time."""
    output = subprocess.DEVNULL if quiet else 2
    status = subprocess.call(
        command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=output, stderr=output
    )
    return status == 0


def hand_over(arguments: list[str]) -> int:
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # On Windows, exec would give the console back while the program is still running.
    return subprocess.call(command)


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
