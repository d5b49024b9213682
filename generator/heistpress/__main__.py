import atexit
import gc


def run() -> None:
    """The command, in a process of its own. Most of its objects live until it ends."""
    gc.set_threshold(100_000, 10, 10)
    atexit.register(gc.freeze)  # or Python would search them all for garbage on the way out
    from heistpress.cli import main, shared

    main(obj=shared.OWN_PROCESS)


if __name__ == "__main__":
    run()
