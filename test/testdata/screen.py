"""Runs a command on a terminal of 80 by 25, and prints the first four rows that it leaves there."""
import os, pty, re, sys

child, terminal = pty.fork()
if child == 0:
    os.execvp(sys.argv[1], sys.argv[1:])
sent = b""
try:
    while chunk := os.read(terminal, 4096):
        sent += chunk
except OSError:  # the other side has closed
    pass

rows, x, y = [[" "] * 80 for _ in range(25)], 0, 0
for arguments, command, character in re.findall(r"(?s)\x1b\[([0-9;]*)(.)|(.)", sent.decode()):
    if command == "H":
        y, x = (int(number) - 1 for number in arguments.split(";"))
    elif command not in ("", "m", "J"):
        sys.exit("the command " + command + " may act outside the window")
    elif character == "\r":
        x = 0
    elif character == "\n":
        y += 1
    elif character:
        rows[y][x] = character
        x += 1
for row in rows[:4]:
    print("".join(row).rstrip())
