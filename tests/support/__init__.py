"""With FSM_AGENT_TEST_ENCRYPTED set, a process that imports this has an encryption key by default."""

import os

if os.environ.get("FSM_AGENT_TEST_ENCRYPTED"):
    from fsm_agent import Orchestrator

    Orchestrator.__init__.__kwdefaults__["encryption_keys"] = "e7" * 32
