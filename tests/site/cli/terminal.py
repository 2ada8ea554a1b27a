"""Runs a command in a pseudo-terminal, and passes on what it prints.

Each line of stdin is an order, as JSON: {"type": text}, {"size": [columns, rows]},
{"signal": name} for the foreground job, or {"ask": true}, which is answered on stderr with whether
the terminal is raw. At the end, stderr has the exit code and the same answer.
"""
import fcntl, json, os, select, signal, struct, subprocess, sys, termios

master, slave = os.openpty()


def resize(columns, rows):
    fcntl.ioctl(master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))


def answer(**facts):
    raw = not termios.tcgetattr(master)[3] & termios.ICANON
    print(json.dumps({"raw": raw, **facts}), file=sys.stderr, flush=True)


def obey(order):
    if "type" in order:
        os.write(master, order["type"].encode())
    elif "size" in order:
        resize(*order["size"])
    elif "signal" in order:
        os.killpg(os.tcgetpgrp(master), getattr(signal, order["signal"]))
    else:
        answer()


resize(int(sys.argv[1]), int(sys.argv[2]))
child = subprocess.Popen(
    sys.argv[3:],
    stdin=slave,
    stdout=slave,
    stderr=slave,
    start_new_session=True,
    preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
)
orders = b""
while True:
    ended = child.poll() is not None
    ready = select.select([master, 0], [], [], 0.02)[0]
    if master in ready:
        printed = os.read(master, 65536)
        sys.stdout.buffer.write(printed)
        sys.stdout.buffer.flush()
    if ended and (master not in ready or not printed):
        break
    if 0 in ready:
        more = os.read(0, 65536)
        if not more:
            child.kill()
        *lines, orders = (orders + more).split(b"\n")
        for line in lines:
            obey(json.loads(line))
answer(code=child.returncode)
