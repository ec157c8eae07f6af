"""Becomes the program in its arguments, with a terminal as its output. A child passes on what it prints there."""

import contextlib
import os
import sys
import tty

screen, terminal = os.openpty()
tty.setraw(terminal)
if os.fork() == 0:
    os.close(terminal)
    # Once the program has ended, the read fails.
    with contextlib.suppress(OSError):
        while printed := os.read(screen, 4096):
            os.write(1, printed)
else:
    os.dup2(terminal, 1)
    os.execv(sys.argv[1], sys.argv[1:])
