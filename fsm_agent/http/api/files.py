"""The routes that take a file, and that give one back."""

from typing import Annotated

from fastapi import Query, Request, Response
from starlette.datastructures import UploadFile

from fsm_agent.authorization import UPLOAD
from fsm_agent.errors import InvalidInput
from fsm_agent.http import downloads, file_access
from fsm_agent.http.access import CurrentCaller
from fsm_agent.http.api.routing import api_router, as_json
from fsm_agent.values.files import UNKNOWN_TYPE, FileRef

router = api_router("files", json=False)

_FORM = "multipart/form-data"
_BYTES = {"type": "string", "format": "binary"}
_BODY = {
    "required": True,
    "content": {
        _FORM: {"schema": {"type": "object", "properties": {"file": _BYTES}, "required": ["file"]}},
        UNKNOWN_TYPE: {"schema": _BYTES},
    },
}


@router.post("/files", status_code=201, response_model=FileRef, openapi_extra={"requestBody": _BODY})
async def upload(
    request: Request,
    caller: CurrentCaller,
    name: Annotated[str | None, Query(description="The file's name, if the body is not a form.")] = None,
) -> Response:
    """Store a file, which is the body or the one file of a form. Put what this returns into a command."""
    await caller.require(UPLOAD, None)  # This comes before the body is read.
    media_type = request.headers.get("content-type")
    if media_type and media_type.lower().startswith(_FORM):
        async with request.form(max_files=1, max_fields=0) as form:
            if not isinstance(part := next(iter(form.values()), None), UploadFile):
                raise InvalidInput("the form has no file")
            content, media_type = await part.read(), part.content_type
            name = name or (part.filename and part.filename.replace("%22", '"'))  # Browsers escape quotes so.
    elif not (content := await request.body()):
        raise InvalidInput("the request has no body; send the file's bytes, or a multipart form")
    file = await file_access.received(caller, content, media_type, name)
    return as_json(await caller.fsm.upload(file, by=caller.actor), 201)


@router.get(
    "/files/{digest}",
    response_class=Response,
    responses={200: {"content": {each: {} for each in (*downloads.INLINE, UNKNOWN_TYPE)}}},
)
async def download(
    caller: CurrentCaller,
    digest: str,
    run_id: Annotated[
        str | None, Query(description="A run that has the file, and gives it its name.")
    ] = None,
    download: Annotated[bool, Query(description="Have a browser save the file, and not show it.")] = False,
) -> Response:
    """Return the bytes of a file in a run that you may read."""
    if run_id is None:
        ref = await file_access.by_digest(caller, digest)
    else:
        ref = await file_access.in_run(caller, run_id, digest)
    return await downloads.response(caller, ref, save=download)
