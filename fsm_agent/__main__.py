import sys

from fsm_agent.cli import main

if __name__ == "__main__":
    sys.exit(main())
