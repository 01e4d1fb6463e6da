"""Reads a folder of .proto files, for what they promise or to make their messages."""

import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from google.protobuf.descriptor_pb2 import FieldDescriptorProto, FileDescriptorSet
from google.protobuf.descriptor_pool import DescriptorPool
from google.protobuf.message_factory import MessageFactory


def compiled(folder: Path) -> Any:
    """Its files' descriptors."""
    with tempfile.NamedTemporaryFile() as out:
        subprocess.run(["protoc", "--include_imports", f"--descriptor_set_out={out.name}",
                        *sorted(file.name for file in folder.glob("*.proto"))],
                       cwd=folder, check=True)
        return FileDescriptorSet.FromString(out.read()).file


def message_types(folder: Path) -> tuple[Any, Any]:
    """ClientMessage and ServerMessage, as a program that was built from that folder has them."""
    pool = DescriptorPool()
    for file in compiled(folder):
        pool.Add(file)
    types = MessageFactory(pool).GetMessages(["protocol.proto"])
    return types["nightshift.pb.ClientMessage"], types["nightshift.pb.ServerMessage"]


def declarations(scope: str, messages: Any, enums: Any) -> Iterator[str]:
    for enum in enums:
        yield from (f"{scope}.{enum.name}: {value.name} = {value.number}" for value in enum.value)
    for message in messages:
        name = f"{scope}.{message.name}"
        yield name
        for field in message.field:
            label = FieldDescriptorProto.Label.Name(field.label)
            kind = field.type_name or FieldDescriptorProto.Type.Name(field.type)
            # An `optional` field is in a oneof of its own.
            oneof = (f" in {message.oneof_decl[field.oneof_index].name}"
                     if field.HasField("oneof_index") else "")
            yield f"{name}: {label} {kind} {field.name} = {field.number}{oneof}"
        yield from declarations(name, message.nested_type, message.enum_type)


def promises(folder: Path) -> set[str]:
    """With each one's file, which generated code is named for."""
    return {line for file in compiled(folder) for line in
            declarations(f"{file.name}: {file.package}", file.message_type, file.enum_type)}


def broken_promises(released: Path, present: Path) -> list[str]:
    return sorted(promises(released) - promises(present))
