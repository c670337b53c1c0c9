"""--to html: the page as text, and as headless Chromium shows it."""

import functools
import html
import http.server
import json
import re
import subprocess
import threading

from harness import ROOT, FolderTestCase, corpus, output
from summaries import pause, summary, whole_run

HEAP, PAUSES = "Heap before and after GC", "Pauses over time"
RATE, LENGTHS = "Allocation rate", "Pauses by length"
ALL = {HEAP, PAUSES, RATE, LENGTHS}
CHARTS = {
    "jdk7-serial": ALL,
    "jdk17-parallel-promotion": ALL,
    "jdk8-cms-promotion": ALL,
    "jdk21-g1-cycle": ALL,
    "jdk25-zgc": ALL,
    "jdk25-zgc-stalls": {HEAP, RATE},
    "jdk17-shenandoah": ALL,
    "jdk11-epsilon": {HEAP, RATE},
    "jdk25-parallel-no-decorators": ALL - {RATE},
    "openj9/gencon": ALL,
    "openj9/metronome": {PAUSES, LENGTHS},
    "graal/current-plain": ALL,
    "jrockit/r27-parallel": ALL,
    "hpux/java-6-cms": ALL,
    "ibm/java-1.4.2": ALL,
    "threads/jdk8-jstack": set(),
}


def page(log, *arguments):
    return output("--to", "html", *arguments, stdin=log).decode()


def points(text, name):
    path = re.search(rf'class="{name}" d="(.*?)"', text)[1]
    return [(float(x), float(y)) for x, y in re.findall(r"[ML]([\d.]+) ([\d.]+)", path)]


class Text(FolderTestCase):
    def test_it_has_the_figures_of_the_summary(self):
        log = corpus("jdk17-g1-safepoint-stats")
        text = re.sub(r"<[^>]*>", " ", html.unescape(page(log)))
        figures = re.findall(r"\d+\.\d+", re.sub(r"(?m)^ +[\d.]+ m?s .*", "", summary(log)))
        self.assertGreater(len(figures), 15)
        self.assertEqual([], [figure for figure in figures if figure not in text])

    def test_a_long_run_stays_small_and_keeps_its_extremes(self):
        log = "".join(
            pause(n, 950, heap="63M->2M(64M)") if n == 71234 else pause(n, 1 + n % 7)
            for n in range(1, 200000)
        )
        text = page(log)
        self.assertLess(len(text), 50000)
        self.assertIn(">950.000 ms</text>", text)
        self.assertIn("<td>line 71234</td>", text)
        (x, y), *others = sorted(points(text, "dots young"), key=lambda point: point[1])
        self.assertAlmostEqual(58 + 487 * 71233 / 199999, x, delta=0.1)
        self.assertAlmostEqual(190 - 170 * 950 / 1000, y, delta=0.1)
        self.assertTrue(256 <= len(others) < 512)
        self.assertAlmostEqual(
            190 - 170 * 63 / 80, min(y for _, y in points(text, "line before")), delta=0.1
        )
        self.assertAlmostEqual(
            190 - 170 * 2 / 80, max(y for _, y in points(text, "line after")), delta=0.1
        )

    def test_many_runs_stay_small_and_keep_the_worst(self):
        ordinary = whole_run(*[2] * 29)
        text = page(ordinary * 1500 + whole_run(*[2] * 29, 777) + ordinary * 1500)
        self.assertLess(len(text), 1000000)
        self.assertEqual(20, text.count("<section>"))
        self.assertIn("<h2>standard input, run 1501</h2>", text)
        self.assertIn(">777.000 ms</text>", text)
        self.assertIn("Of 3001 runs", text)

    def test_the_rate_is_drawn_to_scale(self):
        text = page("".join(pause(n, 0, heap=f"{20 * n}M->10M(99M)") for n in (1, 2, 3)))
        self.assertIn('d="M58.0 190V88.0H301.5V20.0H545.0V190"', text)

    def test_the_time_axis_suits_the_span(self):
        def ticks(seconds, *arguments):
            text = page(pause(0.001, 1) + pause(seconds, 1), *arguments)
            return re.findall(r'class="middle".*?>(.*?)<', text.split("</svg>")[0])[1:3]

        self.assertEqual(["0.5 s", "1 s"], ticks(3))
        self.assertEqual(["15 min", "30 min"], ticks(3600))
        self.assertEqual(["2 d", "4 d"], ticks(7 * 86400))
        start = "--start-time", "2026-03-02T09:50:00Z"
        self.assertEqual(["10:15", "10:30"], ticks(3600, *start))
        self.assertEqual(["03-02 18:00", "03-03 00:00"], ticks(86400, *start))


class Browser(FolderTestCase):
    def inspect(self, pages, width=1200):
        """What Chromium finds in each page, having checked that it asked for nothing else."""
        asked = set()

        class Handler(http.server.SimpleHTTPRequestHandler):
            def log_request(self, *status):
                asked.add(self.path.split("?")[0].lstrip("/"))

            def log_error(self, *message):
                pass

        files = {f"{n}.html": text for n, text in enumerate(pages)}
        for name, text in files.items():
            self.write(name, text.encode())
        self.write("inspect.html", (ROOT / "tests/support/inspect.html").read_bytes())
        handler = functools.partial(Handler, directory=self.folder)
        with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
            threading.Thread(target=server.serve_forever).start()
            query = "&".join(f"{name}={width}" for name in files)
            command = [
                "chromium",
                "--headless",
                "--no-sandbox",
                "--disable-gpu",
                "--disable-dev-shm-usage",
                "--no-proxy-server",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                f"--user-data-dir={self.folder}/profile",
                "--dump-dom",
                f"http://127.0.0.1:{server.server_port}/inspect.html?{query}",
            ]
            try:
                done = subprocess.run(command, capture_output=True, text=True, timeout=180)
            finally:
                server.shutdown()
        self.assertEqual({"inspect.html", *files}, asked - {"favicon.ico"}, done.stderr)
        found = json.loads(html.unescape(re.search(r'"found">(.*?)</pre>', done.stdout)[1]))
        return [found[name] for name in files]

    def test_every_collector_is_drawn(self):
        shown = self.inspect([page(corpus(name)) for name in CHARTS])
        for (name, wanted), got in zip(CHARTS.items(), shown, strict=True):
            with self.subTest(name):
                self.assertEqual("22px", got["styled"])
                self.assertFalse(got["overflows"])
                self.assertEqual(wanted, set(got["charts"]))
                for chart in got["charts"].values():
                    self.assertGreater(chart["width"], 400)
                    self.assertGreater(chart["drawn"], 0)
                    self.assertEqual([], chart["outside"])
                if PAUSES in wanted:
                    self.assertIn(got["charts"][PAUSES]["worst"].split()[0], got["cells"])

    def test_text_from_a_log_stays_text_even_on_a_phone(self):
        evil = "</td><img src=x><script>alert(1)</script>&amp;\"'"
        common = {"dialect": "hotspot-unified", "src_file": evil, "duration_ns": 5}
        found = [
            {**common, "kind": "vm_info", "vm": {"name": evil}},
            {**common, "kind": "gc_pause", "gc": {"cause": evil}},
            {**common, "kind": "safepoint", "safepoint": {"operation": evil, "sync_ns": 1}},
            {**common, "kind": "vm_info", "jvm_run": 2},
        ]
        text = page("".join(json.dumps(record) + "\n" for record in found), "--from", "jsonl")
        self.assertIn("default-src 'none'", text)
        # Without its policy, so that the escaping alone is on trial.
        (got,) = self.inspect([text.replace("Content-Security-Policy", "x")], width=380)
        self.assertEqual([evil, f"{evil}, run 2"], got["titles"])
        self.assertEqual(6, sum(cell.startswith(evil) for cell in got["cells"]))
        self.assertFalse({"img", "script"} & set(got["tags"]))
        self.assertFalse(got["overflows"])
