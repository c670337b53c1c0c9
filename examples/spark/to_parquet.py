"""Converts a tree of JVM logs to Parquet, by running jvmlog on Spark's executors."""

import argparse
import heapq
import json
import math
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from typing import Any

from groups import Group, groups_under
from pyspark import SparkFiles
from pyspark.sql import SparkSession, types

SCALARS = {
    "string": types.StringType(),
    "integer": types.LongType(),
    "number": types.DoubleType(),
    "boolean": types.BooleanType(),
}
MESSAGE_BYTES = 4096


def spark_type(node: dict[str, Any], definitions: dict[str, Any]) -> types.DataType:
    if "$ref" in node:
        return spark_type(definitions[node["$ref"].removeprefix("#/$defs/")], definitions)
    if node.get("format") == "date-time":
        return types.TimestampType()
    if node["type"] == "array":
        return types.ArrayType(spark_type(node["items"], definitions))
    if "properties" in node:
        fields = node["properties"].items()
        return types.StructType(
            [types.StructField(k, spark_type(v, definitions)) for k, v in fields]
        )
    if node["type"] == "object":
        values = spark_type(node["additionalProperties"], definitions)
        return types.MapType(types.StringType(), values)
    return SCALARS[node["type"]]


def share_out(groups: list[Group], cores: int, task_bytes: int) -> list[list[Group]]:
    """Gives each group, largest first, to the task that has least to read."""
    sized = sorted(((sum(map(os.path.getsize, group)), group) for group in groups), reverse=True)
    wanted = max(cores, math.ceil(sum(size for size, _ in sized) / task_bytes))
    tasks: list[list[Group]] = [[] for _ in range(min(wanted, len(groups)))]
    loads = [(0, number) for number in range(len(tasks))]
    for size, group in sized:
        load, number = loads[0]
        tasks[number].append(group)
        heapq.heapreplace(loads, (load + size, number))
    return tasks


def convert(task: list[Group], binary: str, options: list[str], cwd: str | None) -> Iterator[str]:
    """On an executor: yields lines of JSON as jvmlog writes them."""
    for group in task:
        command = [SparkFiles.get(binary), *options, "--", *group]
        # A second pipe could fill up while we read the first.
        with tempfile.TemporaryFile() as errors:
            with subprocess.Popen(
                command, cwd=cwd, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=errors
            ) as process:
                # A line with no end is from a jvmlog that died, which its status explains better.
                yield from (line.decode() for line in process.stdout if line.endswith(b"\n"))
            errors.seek(max(0, errors.seek(0, os.SEEK_END) - MESSAGE_BYTES))
            message = errors.read().decode(errors="replace")
        if process.returncode:
            raise RuntimeError(f"jvmlog exited with {process.returncode} on {group[0]}: {message}")
        sys.stderr.write(message)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jvmlog", default="jvmlog", help="the binary to ship (default: on PATH)")
    parser.add_argument("--task-mb", type=int, default=128, help="input for a task (default: 128)")
    parser.add_argument("logs", help="a folder that the driver and every executor can read")
    parser.add_argument("parquet", help="a new folder, at any path or URL that Spark can write")
    parser.add_argument("options", nargs=argparse.REMAINDER, help="jvmlog's own options")
    arguments = parser.parse_args()

    if not (binary := shutil.which(arguments.jvmlog)):
        parser.error(f"{arguments.jvmlog} is not a program; name the binary with --jvmlog")
    arguments.jvmlog = os.path.abspath(binary)
    if not os.path.isdir(arguments.logs):
        parser.error(f"{arguments.logs} is not a folder on a mounted file system")
    if arguments.task_mb < 1:
        parser.error("--task-mb must be at least 1")

    # With these a task would never end, or its records would not reach the table.
    unfit = argparse.ArgumentParser(add_help=False)
    for names in ["-t", "--to"], ["-F", "--follow"], ["--checkpoint"], ["--connect"]:
        unfit.add_argument(*names, nargs="?", const=True)
    for name, value in vars(unfit.parse_known_args(arguments.options)[0]).items():
        if value:
            parser.error(f"jvmlog's --{name} cannot be used here")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    binary, options = arguments.jvmlog, arguments.options
    if not (groups := groups_under(arguments.logs)):
        sys.exit(f"{arguments.logs} holds no files")
    schema = json.loads(subprocess.check_output([binary, "--schema"]))
    # Spark already runs a task on each core.
    if b"--threads" in subprocess.check_output([binary, "--help"]):
        options = ["-j", "1", *options]
    # A relative path stays as it was typed, since it is in `src_file`.
    cwd = None if os.path.isabs(arguments.logs) else os.getcwd()

    # Spark's default, INT96, is deprecated in Parquet and has no zone.
    builder = SparkSession.builder.config(
        "spark.sql.parquet.outputTimestampType", "TIMESTAMP_MICROS"
    )
    with builder.appName("jvmlog").getOrCreate() as spark:
        context = spark.sparkContext
        context.addFile(binary)
        tasks = share_out(groups, context.defaultParallelism, arguments.task_mb * 2**20)
        lines = context.parallelize(tasks, len(tasks)).flatMap(
            lambda task: convert(task, os.path.basename(binary), options, cwd)
        )
        rows = spark.read.json(lines, spark_type(schema, schema["$defs"]), mode="FAILFAST")
        rows.write.parquet(arguments.parquet)


if __name__ == "__main__":
    main()
