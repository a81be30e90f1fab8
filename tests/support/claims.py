"""An agent that pays a claim against the last file it was sent, and files that a browser can really show."""

import struct
import zlib
from decimal import Decimal

import pytest

from fsm_agent import Agent, Approval, File, Orchestrator, tool
from fsm_agent.testing import FunctionModel, call, say


def png(width=640, height=400, name="photo.png"):
    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    rows = b"".join(b"\0" + bytes([40, 90 + y % 160, 200]) * width for y in range(height))
    head = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    content = b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")
    return File(content, "image/png", name)


def pdf(text="Invoice 1042", name="invoice.pdf", script=""):
    """One page with this text. `script` runs when the document opens, and when the page is clicked."""
    drawing, action = f"BT /F1 24 Tf 40 200 Td ({text}) Tj ET", f"<</S/JavaScript/JS({script})>>"
    font = "<</Font<</F1<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    form, buttons = (
        (f"/OpenAction{action}/AcroForm<</Fields[5 0 R]>>", "/Annots[5 0 R]") if script else ("", "")
    )
    objects = [
        f"<</Type/Catalog/Pages 2 0 R{form}>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 600]/Contents 4 0 R/Resources{font}{buttons}>>",
        f"<</Length {len(drawing)}>>stream\n{drawing}\nendstream",
        f"<</Type/Annot/Subtype/Widget/FT/Btn/Ff 65536/T(button)/Rect[0 0 600 600]/A{action}>>",
    ]
    body = "".join(f"{number} 0 obj{each} endobj\n" for number, each in enumerate(objects, 1))
    return File(f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode(), "application/pdf", name)


PHOTO, INVOICE = png(), pdf()


@tool(approval=Approval(roles=["finance"], prompt="Pay €{amount}?", standing=True))
def pay(amount: Decimal, proof: File) -> list:
    """Pay a claim from the company's account."""
    return [f"Paid {amount} against {proof.name} of {len(proof.data)} bytes.", pdf("Paid", "receipt.pdf")]


@tool(approval=True)
def archive(papers: list[File], note: dict | None = None) -> str:
    return " ".join(f"{each.name}={each.media_type}={len(each.data)}" for each in papers)


def _claim(request):
    last, files = request.messages[-1], [ref for each in request.messages for ref in each.files]
    if last.role == "tool" or not files or last.content.startswith("Hello"):
        return say("Noted.")
    asking = call("pay", amount="240.00", proof=files[-1].handle)
    return asking.model_copy(update={"text": "The file shows the damage and the amount."})


def _hand_on(request):
    last = request.messages[-1]
    return say("Noted.") if request.turn else call("claims", input=f"Pay {last.files[-1].handle}")


def agents():
    """`claims` asks to pay, unless it is only greeted. `desk` hands its last file on to `claims`."""
    claims = Agent("claims", model=FunctionModel(_claim), tools=[pay])
    return [claims, Agent("desk", model=FunctionModel(_hand_on), tools=[claims.as_tool()])]


@pytest.fixture
def fsm(sqlite_url):
    with Orchestrator(sqlite_url, agents=agents(), tools=[pay, archive]) as fsm:
        yield fsm
