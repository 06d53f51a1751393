"""The public surface, a promise a line."""

import inspect

import typer.main
from django.urls import reverse

import condotta
from condotta.cli.main import app

QUESTION = ("id", "seat", "blocking", "secret", "options", "default", "sample")
"""The rest of a question is the pages' business."""


def surface():
    return sorted({*_python(), *_commands(), *_routes(), *_kept_addresses()})


def _python():
    for name in condotta.__all__:
        thing = getattr(condotta, name)
        yield from _callable(f"condotta.{name}", thing)
        own = (each for each in vars(thing) if inspect.isclass(thing) and each[0] != "_")
        for member in QUESTION if thing is condotta.Question else own:
            yield from _callable(f"condotta.{name}.{member}", getattr(thing, member))


def _callable(name, thing):
    yield f"python {name}"
    if inspect.isfunction(thing):
        parameters = inspect.signature(thing).parameters.values()
        needed = sum(each.default is each.empty for each in parameters)
        yield f"python {name} needs no more than {needed} arguments"
        yield from (f"python {name} argument {n} {each.name}" for n, each in enumerate(parameters))


def _commands():
    for name, command in typer.main.get_command(app).commands.items():
        needed = " ".join(each.name.upper() for each in command.params if each.required)
        yield f"command {name} {needed}".strip()
        for each in command.params:
            yield from (f"command {name} {flag}" for flag in each.opts if flag.startswith("-"))


def _routes():
    from condotta.web.api import api

    described = api.get_openapi_schema(path_prefix="/api/v1/")
    schemas = described["components"]["schemas"]
    for path, methods in described["paths"].items():
        for method, operation in methods.items():
            route = f"http {method.upper()} {path}"
            for each in operation.get("parameters", ()):
                yield f"{route} takes {each['name']} in {each['in']}"
            bodies = {"body": operation.get("requestBody", {}), **operation["responses"]}
            for part, body in bodies.items():
                schema = body.get("content", {}).get("application/json", {}).get("schema", {})
                yield from _keys(f"{route} {part}", schema, schemas)


def _kept_addresses():
    """These end up in QR codes, bookmarks and calendars."""
    for name, blanks in {"join": 1, "host": 1, "calendar": 2, "setup-schema": 0}.items():
        yield f"address {reverse(name, args=['blank'] * blanks)}"


def _keys(at, schema, schemas):
    if "$ref" in schema:
        schema = schemas[schema["$ref"].rpartition("/")[2]]
    if "type" in schema:
        yield f"{at}: {schema['type']}"
    elif "anyOf" not in schema:
        yield at
    for each in schema.get("anyOf", ()):
        yield from _keys(at, each, schemas)
    if "items" in schema:
        yield from _keys(f"{at}[]", schema["items"], schemas)
    for key, each in schema.get("properties", {}).items():
        yield from _keys(f"{at}.{key}", each, schemas)
