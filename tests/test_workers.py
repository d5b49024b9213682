import subprocess
import sys

PARENT = """
import os, time
from heistpress import workers

def work():
    print(os.getpid(), flush=True)
    time.sleep(60)

if __name__ == "__main__":
    workers.cores = lambda: 2
    list(workers.in_parallel(work, [(), ()]))
"""


def test_workers_end_with_their_parent(write):
    command = [sys.executable, write(PARENT, "parent.py")]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as parent:
        assert parent.stdout.readline() and parent.stdout.readline()
        parent.kill()
        parent.communicate(timeout=30)  # the pipe stays open for as long as any worker lives
