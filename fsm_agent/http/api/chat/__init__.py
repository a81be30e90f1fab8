"""A session as a chat of the Vercel AI SDK."""

from fsm_agent.http.api.chat.routes import router as router
