"""Parquet, written a row group at a time. Needs the extra `parquet`."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

import pyarrow as pa
from django.utils.text import StreamingBuffer
from pyarrow.parquet import ParquetWriter
from pydantic_core import to_json

from scoring.exports.columns import Batch, Chunks, Column, Kind, Layout

# A group is held in memory until it is written, and an entry for each until the file ends.
ROW_GROUP_BYTES = 4 * 1024 * 1024
# Where rows are rare, a batch outweighs its values, and a group would take long to fill.
ROW_GROUP_BATCHES = 200

_TYPES: dict[Kind, pa.DataType] = {
    "id": pa.string(),
    "text": pa.string(),
    "integer": pa.int64(),
    "decimal": pa.float64(),
    "boolean": pa.bool_(),
    "time": pa.timestamp("ms", "UTC"),
    "json": pa.json_(),
}
# Without these, a null turns pandas' integers into floats and its booleans into objects.
_PANDAS_TYPES: dict[Kind, dict[str, str]] = {
    "integer": {"pandas_type": "int64", "numpy_type": "Int64"},
    "boolean": {"pandas_type": "bool", "numpy_type": "boolean"},
}


def write(table: Layout, batches: Iterator[Batch]) -> Chunks:
    """Only the last chunk has the footer, without which no reader opens the file."""
    schema, sink = _schema(table), StreamingBuffer()
    group: list[pa.RecordBatch] = []
    size = 0
    with ParquetWriter(sink, schema, compression="zstd") as writer:
        for batch in batches:
            arrays = [_array(*pair) for pair in zip(table.columns, batch, strict=True)]
            group.append(pa.RecordBatch.from_arrays(arrays, schema=schema))
            size += group[-1].get_total_buffer_size()
            if size >= ROW_GROUP_BYTES or len(group) == ROW_GROUP_BATCHES:
                writer.write_table(pa.Table.from_batches(group))
                group, size = [], 0
            yield sink.read()  # Even if empty, so that a download notices a client that is gone.
        if group:
            writer.write_table(pa.Table.from_batches(group))
    yield sink.read()


def _schema(table: Layout) -> pa.Schema:
    fields = [pa.field(one.name, _type(one), table.is_nullable(one)) for one in table.columns]
    for_pandas = [
        {"name": one.name, "field_name": one.name, "metadata": None, **_PANDAS_TYPES[one.kind]}
        for one in table.columns
        if one.kind in _PANDAS_TYPES
    ]
    return pa.schema(fields, {"pandas": json.dumps({"index_columns": [], "columns": for_pandas})})


def _type(column: Column) -> pa.DataType:
    return pa.list_(_TYPES[column.items]) if column.items else _TYPES[column.kind]


def _array(column: Column, values: Sequence[Any]) -> pa.Array:
    if column.kind == "time":
        return pa.array(values, pa.string()).cast(_TYPES["time"])
    if column.kind == "json" and not column.items:
        values = [None if value is None else to_json(value) for value in values]
    return pa.array(values, _type(column))
