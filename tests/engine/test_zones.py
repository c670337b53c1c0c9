"""--timezone."""

import os

from harness import TestCase, parse, pauses, records, run


def banner(stamp):
    return f"{stamp} GC log file created /var/log/gc.log.1\n"


class Zones(TestCase):
    def test_a_stamp_with_no_zone(self):
        for zone, local, wanted in (
            ("UTC", "2026-07-01 12:00:00", "2026-07-01T12:00:00.000Z"),
            ("+05:30", "2026-07-01 12:00:00", "2026-07-01T06:30:00.000Z"),
            ("-0800", "2026-07-01 20:00:00", "2026-07-02T04:00:00.000Z"),
            ("Europe/Paris", "2026-01-01 12:00:00", "2026-01-01T11:00:00.000Z"),
            ("Europe/Paris", "2026-03-29 01:59:59", "2026-03-29T00:59:59.000Z"),
            ("Europe/Paris", "2026-03-29 03:00:00", "2026-03-29T01:00:00.000Z"),
            ("Europe/Paris", "2026-10-25 02:30:00", "2026-10-25T00:30:00.000Z"),
            ("Europe/Paris", "2026-10-25 03:00:00", "2026-10-25T02:00:00.000Z"),
        ):
            record = self.only("log_rotation", banner(local), "--timezone", zone)
            self.assert_has(record, {"@timestamp": wanted, "time_basis": "assumed_zone"})

    def test_it_applies_to_a_start_time_and_an_envelope_but_not_to_a_zoned_stamp(self):
        zone = ("--timezone", "Asia/Tokyo")
        for log, arguments in (
            (pauses(1), ("--start-time", "2026-01-01T09:00:00")),
            (pauses(1), ("--start-time", "2026-01-01T00:00:00Z")),
            (b"INFO   | jvm 1    | 2026/01/01 09:00:01 | " + pauses(1), ()),
            (b"[2026-01-01T01:00:01.000+0100]" + pauses(1), ()),
        ):
            [record] = records(log, *arguments, *zone)
            self.assertEqual("2026-01-01T00:00:00.998Z", record["@timestamp"], log)

    def test_the_environment_is_ignored_and_a_bad_zone_refused(self):
        done = run(stdin=banner("2026-07-01 12:00:00"), env={**os.environ, "TZ": "Asia/Tokyo"})
        self.assertEqual("2026-07-01T12:00:00.000Z", parse(done.stdout)[0]["@timestamp"])
        for zone in "Europe/Pariss", "Europe", "", "zone.tab", "tzdata.zi", "/Europe/Paris":
            self.assertEqual(2, run("--timezone", zone).returncode)
