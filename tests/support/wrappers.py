"""Each envelope, as a function from a line and its index to what is stored, and a mailer."""

import itertools
import json
import textwrap


def stamp(index):
    return f"2026-03-11T09:{index // 6000 % 60:02}:{index // 100 % 60:02}.{index % 100:02}3093873Z"


def pieces(line, size):
    return [line[at : at + size] for at in range(0, len(line), size)] or [""]


def docker(line, index, size=16384):
    parts = (
        {"log": p, "stream": "stdout", "time": stamp(index)} for p in pieces(line + "\n", size)
    )
    return "".join(json.dumps(part, separators=(",", ":")) + "\n" for part in parts)


def cri(line, index, size=16384):
    *first, last = pieces(line, size)
    partial = "".join(f"{stamp(index)} stdout P {part}\n" for part in first)
    return f"{partial}{stamp(index)} stdout F {last}\n"


def journal_json(line, index):
    fields = {
        "_PID": "4127",
        "MESSAGE": line,
        "__REALTIME_TIMESTAMP": str(1772442847123456 + index),
    }
    return json.dumps(fields) + "\n"


def prefix(text):
    return lambda line, index: text.format(stamp=stamp(index)) + line + "\n"


def under_heading(heading, indent):
    """Only the first line says what the indented ones after it are."""
    return lambda line, index: (heading + "\n" if index == 0 else "") + indent + line + "\n"


def nest(outer, *prefixes):
    return lambda line, index: outer("".join(prefixes) + line, index)


WRAPPERS = {
    "docker": docker,
    "docker-split": lambda line, index: docker(line, index, 37),
    "cri": cri,
    "cri-split": lambda line, index: cri(line, index, 37),
    "timestamps": prefix("{stamp} "),
    "pod": prefix("[pod/shop-6d4f8b7c9-k2x7p/app] "),
    "pod-timestamps": prefix("[pod/shop-6d4f8b7c9-k2x7p/app] {stamp} "),
    "compose": prefix("shop-1  | "),
    "compose-coloured": prefix("\x1b[36mshop-1  | \x1b[0m"),
    "compose-v1-coloured": prefix("\x1b[33;1mshop_1  |\x1b[0m "),
    "journal": prefix("Mar 11 09:04:08 app-07 java[4127]: "),
    "journal-iso": prefix("2026-03-11T09:04:08+0100 app-07 java[4127]: "),
    "journal-no-host": prefix("Mar 11 09:04:08 java[4127]: "),
    "journal-monotonic": prefix("[  123.456789] app-07 java[4127]: "),
    "journal-long-uptime": prefix("[1234567.456789] app-07 java[4127]: "),
    "journal-unix": prefix("1772442847.123456 app-07 java[4127]: "),
    "journal-json": journal_json,
    "journal-bytes": lambda line, index: journal_json(list(f"{line}\r".encode()), index),
    "rsyslog": prefix("2026-03-11T09:04:08.033093+01:00 app-07 shop[4127]: "),
    "rfc3164": prefix("<14>Mar  4 08:24:49 app-07 shop: "),
    "rfc5424": prefix("<14>1 2026-03-11T09:04:08.033Z app-07 shop 4127 - - "),
    "rfc5424-nil": prefix("<14>1 - - - - - - \ufeff"),
    "rfc5424-data": prefix('<14>1 {stamp} app-07 shop 4127 ID7 [a x="\\] \\" \\\\"][b y="]"] '),
    "tanuki": prefix("INFO   | jvm 1    | 2026/03/11 08:52:13 | "),
    "quote": prefix("> "),
    "quote-twice": prefix("> > "),
    "maven": prefix("[INFO] "),
    "maven-error": prefix("[ERROR] "),
    "maven-coloured": prefix("[\x1b[1;33mWARNING\x1b[m] "),
    "ant-junit": prefix("    [junit] "),
    "ant-java": prefix("     [java] "),
    "ant-under-maven": prefix("[INFO]      [java] "),
    "sbt": prefix("[info] "),
    "sbt-error": prefix("[error] "),
    "gradle": prefix("2024-01-02T03:04:05.678+0000 [QUIET] [system.out] "),
    "jenkins": prefix("14:07:21  "),
    "jenkins-dated": prefix("[2024-01-02T03:04:05.678Z] "),
    "github": prefix("2024-01-02T03:04:05.6789012Z "),
    "gh-run-view": prefix("test (17, ubuntu)\tRun the tests\t2024-01-02T03:04:05.6789012Z "),
    "dropwizard": prefix("! "),
    "heroku": prefix("2023-08-14T11:20:05.410220+00:00 app[web.1]: "),
    "heroku-undated": prefix("app[web.1]: "),
    "cloud-foundry": prefix("   2022-06-20T15:10:01.10+0200 [APP/PROC/WEB/0] OUT "),
    "cloud-foundry-undated": prefix("[APP/PROC/WEB/0] ERR "),
    "maven-jenkins-docker": nest(docker, "14:07:21  ", "[INFO] "),
    "maven-jenkins-cri-split": nest(
        lambda line, index: cri(line, index, 37), "[2024-01-02T03:04:05.678Z] ", "[INFO] "
    ),
}

# These are an application's layout too, so a line that no grammar takes can become an `app_log`.
LAYOUTS = {
    "maven-clock": prefix("14:07:21,123 [INFO] "),
    "maven-elapsed": prefix("1234 [INFO] "),
    "maven-dated": prefix("2024-01-02 03:04:05,678 [WARNING] "),
    "jenkins-freestyle": prefix("14:07:21 "),
    "logcat": prefix("03-21 17:04:55.310  8841  8850 W System.err: "),
    "logcat-time": prefix("03-21 17:04:55.310 I/System.out( 8841): "),
    "logcat-brief": prefix("I/System.out( 8841): "),
    "studio-old": prefix("2019-03-21 17:04:55.310 8841-8850/com.shop I/System.out: "),
    "studio": prefix("2023-03-21 17:04:55.310  8841-8850  System.out     com.shop      I  "),
}

# Under sbt, these logs cannot be told from ones whose only decorator is the level.
UNDECORATED = ("jdk25-parallel-no-decorators", "jdk17-undecorated")
UNDECORATED += ("jdk21-json", "jdk25-json-jq", "actuator1-pretty")

# These add a line of their own.
HEADINGS = {
    "gradle-test": under_heading("CartTest > pays() STANDARD_OUT", "    "),
}


def wrap(name, log):
    lines = log.decode().splitlines()
    wrapper = (WRAPPERS | LAYOUTS | HEADINGS)[name]
    return "".join(wrapper(line, index) for index, line in enumerate(lines)).encode()


def mail(log, width, quote="", hanging=""):
    wrapper = textwrap.TextWrapper(
        width, subsequent_indent=hanging, break_on_hyphens=False, break_long_words=False
    )
    parts = itertools.chain(*map(wrapper.wrap, log.decode().splitlines()))
    return "".join(f"{quote}{part}\n" for part in parts).encode()
