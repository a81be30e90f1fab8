"""`File` and `FileRef` by themselves, and the limits."""

import copy
import pickle
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fsm_agent import MAX_FILE_BYTES, File, FileRef, InvalidInput, Orchestrator, Snapshot, tool
from fsm_agent.testing import call, say
from fsm_agent.values.files import MAX_FILES
from tests.support.invoices import INVOICE, PHOTO, clerk, stored, whole


def test_a_reference_has_the_digest_and_a_handle_that_never_changes():
    file = File(bytearray(b"abc"), "Text/Plain; charset=utf-8", "a b.txt")

    assert file.ref == FileRef(
        digest=sha256(b"abc").hexdigest(), media_type="text/plain", name="a b.txt", size=3
    )
    assert file.ref.handle == "file_" + sha256(f"{file.digest} text/plain a b.txt".encode()).hexdigest()[:12]
    assert file == pickle.loads(pickle.dumps(file)) == copy.deepcopy(file) != File(b"abc", "text/plain")
    assert "abc" not in repr(file)


@pytest.mark.parametrize(
    "media_type", ["", "png", "image/", "a/b/c", "image/png\r\nX: y", "*/*", "é/x", None]
)
def test_a_bad_media_type_is_refused(media_type):
    with pytest.raises(InvalidInput, match="media type"):
        File(b"", media_type)


@pytest.mark.parametrize("name", ["", "../a", "C:\\a", "..", "a\nb", "a\0", "a\u202efdp.exe", "x" * 256, 7])
def test_a_bad_name_is_refused(name):
    with pytest.raises(InvalidInput, match="a file's name"):
        File(b"", "text/plain", name)


@pytest.mark.parametrize(
    ("name", "media_type"),
    [("a.PNG", "image/png"), ("a.csv.gz", "application/octet-stream"), ("notes", "application/octet-stream")],
)
def test_from_path_takes_the_name_and_guesses_the_type(tmp_path, name, media_type):
    (tmp_path / name).write_bytes(b"\0")
    assert whole(File.from_path(str(tmp_path / name))) == (b"\0", media_type, name)


@pytest.fixture
def huge(tmp_path):
    """A sparse file that could not be read into memory."""
    with (path := tmp_path / "film.mp4").open("wb") as stream:
        stream.truncate(2**40)
    return path


def test_a_file_that_is_too_large_is_refused_unread(huge):
    with pytest.raises(InvalidInput, match=r"'film\.mp4' is larger than the limit of 32 MB"):
        File.from_path(huge)
    with pytest.raises(InvalidInput, match="larger than the limit of 32 MB"):
        File(bytes(MAX_FILE_BYTES + 1), "video/mp4")
    with pytest.raises(InvalidInput, match="from_path"):
        File("film.mp4", "video/mp4")


@pytest.mark.parametrize("is_async", [False, True])
def test_a_call_whose_file_is_too_large_has_still_happened(huge, is_async):
    undone = []

    def record():
        return ["Recorded.", File.from_path(huge), PHOTO]

    async def record_async():
        return record()

    recording = tool(
        record_async if is_async else record, name="record", undo=lambda result: undone.append(1)
    )
    agent = clerk(
        call("record"), call("wait"), tools=[recording, tool(lambda: 1, name="wait", approval=True)]
    )
    with Orchestrator("sqlite://", agents=[agent]) as fsm:
        run = fsm.start(agent, "Go")
        fsm.cancel(run.id)

    result = run.messages[2]
    assert (result.is_error, result.files, undone) == (False, [PHOTO.ref], [1])
    assert "The call succeeded, but the file 'film.mp4' is larger than the limit of 32 MB" in result.content


def test_a_call_that_a_large_file_ends_from_its_own_thread_is_in_doubt(huge):
    def record():
        with ThreadPoolExecutor() as pool:
            return pool.submit(File.from_path, huge).result()

    agent = clerk(call("record"), tools=[record])
    with Orchestrator("sqlite://", agents=[agent]) as fsm:
        assert "larger than the limit" in fsm.start(agent, "Go").pending[0].doubt.reason


@pytest.mark.slow
def test_a_file_of_the_greatest_size_is_stored(connect):
    file, fsm = File(bytes(range(256)) * (MAX_FILE_BYTES // 256), "video/mp4"), connect()
    fsm.start("clerk", file)
    assert sha256(fsm.file(file.digest).data).hexdigest() == file.digest


def test_a_message_has_a_limit_of_files_and_a_result_is_cut_at_it():
    many = [File(b"%d" % index, "text/plain") for index in range(MAX_FILES + 2)]
    agent = clerk(call("pages"), say("done"), tools=[tool(lambda: many, name="pages")])
    with Orchestrator("sqlite://", agents=[agent]) as fsm:
        fsm.start(agent, "Go", run_id="r", drive=False)
        for refused in lambda: fsm.start(agent, many), lambda: fsm.steer("r", many):
            with pytest.raises(InvalidInput, match="34 files are more than the limit of 32"):
                refused()
        for wrong in [], ["", " "], [INVOICE, 7], b"bytes":
            with pytest.raises(InvalidInput, match="the message"):
                fsm.steer("r", wrong)
        assert stored(fsm) == []
        result = fsm.drive("r").messages[2]

    assert (len(result.files), result.is_error) == (MAX_FILES, False)
    assert "2 more are left out" in result.content


NAMES = st.none() | st.text("ab é\"'[]<", min_size=1).filter(str.strip)
FILES = st.builds(File, st.binary(max_size=3), st.sampled_from(["image/png", "text/plain"]), NAMES)


@pytest.mark.slow
@settings(max_examples=25)
@given(st.lists(FILES | st.text("ab", min_size=1), min_size=1, max_size=6))
def test_any_texts_and_files_come_back_from_another_database(parts):
    files = list(dict.fromkeys(each for each in parts if isinstance(each, File)))
    with Orchestrator("sqlite://") as here, Orchestrator("sqlite://") as there:
        here.start("clerk", parts, run_id="r")
        run = there.restore(Snapshot.loads(here.snapshot("r").dumps()))

        assert [whole(there.file(ref)) for ref in run.messages[0].files] == list(map(whole, files))
        assert stored(there) == sorted({each.digest for each in files})
