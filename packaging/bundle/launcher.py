"""Where a bundle starts."""

import multiprocessing
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()  # a worker is this same program, and goes no further

    from chaos_blackjack.cli.windowed import main

    sys.exit(main())
