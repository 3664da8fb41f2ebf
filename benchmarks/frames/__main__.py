"""A package's `__main__` is not run again in a worker, which so stays as small as in the app."""

from benchmarks.frames import main

main()
