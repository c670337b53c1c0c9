"""Secrets that a JVM echoes leave in no record. In the inputs, `«` and `»` mark what must go."""

import json
import os
import re
import shutil
import subprocess
import textwrap
import unittest

from harness import MB, FolderTestCase, TestCase, output, parse, records

ECHOES = r"""
    Picked up JAVA_TOOL_OPTIONS: -Dapi.token=«a1» -Dq.password="«a -b»" '-Dr.pwd=«c -d»' -Dok=1
    NOTE: Picked up JDK_JAVA_OPTIONS: -DdbPwd=«a1»
    Picked up _JAVA_OPTIONS: -Dx.secret=«two words»
    INFO   | jvm 1    | Picked up JAVA_TOOL_OPTIONS: -Dx.secret=«a1»
    starting...Picked up JAVA_TOOL_OPTIONS: -Dx.secret=«a1»
    13:00:00.000 INFO [main] o.a.c.s.VersionLoggerListener.log Command line argument: -Dx.password=«a -b»
    INFO: Command line argument: -Durl=jdbc:mysql://db/shop?password=«a1»&ssl=true
    {"note":"Command line argument: -Dx.password=«a\", b\\»","key":3}
    { "note": "Command line argument: -Dx.password=", "key": 3 }
    {"note":"Picked up JAVA_TOOL_OPTIONS: -Dx.password=«a1» -Dok=1","key":3}
    {"outer":{"note":"Picked up JAVA_TOOL_OPTIONS: -Dx.password=«a1»"}}
    [one][two] -Dx.password=«a1»
    wrapper - jvm_flags: x.password=«a1»
    wrapper - java_command: App password=«a1»
    wrapper - CommandLine flags: x.password=«a1»
    wrapper - Command Line: -Dx.password=«a1»
    wrapper - VM option 'Password=«a1»'
    wrapper - <vmarg name="x.password=«a1»" />
    wrapper - -XX:OnError=report password=«a1»
    wrapper - _CMDLINE=App password=«a1»
    VM option 'OnError=report --token «a1»'
    Unrecognized option: --password=«a1»
    -XX:MaxHeapSize=16777216 -XX:OnError=report --token «a1» -XX:+UseG1GC
    CommandLine flags: -XX:OnError=curl https://ops:«a1»@host/ -XX:+UseG1GC
    ccstrlist OnError          := report --token «a1»                    {product}
    ccstrlist OnError           = report --token «a1»        {product} {command line}
    [0.002s][info][arguments] jvm_args: -Dapi.token=«a1» -Xmx16m
    [0.002s][info][arguments] java_command: App --password «a1»
    [0.002s][info][arguments] java_class_path (initial): https://ops:«a1»@host/a.jar
    # -XX:OnError="report --token «a1»"
    #   Executing /bin/sh -c "report --token «a1»" ...
    #   Executing /bin/sh -c "curl -H 'Authorization: «Bearer a1»' host"...
    Command Line: -Xmx1g -Ddb.password=«a1» com.shop.App 8080
    Command Line: -Ddb.password=«two words» /srv/shop.jar --api-key «-a1» --port 80
    Command line:  -Dapi.token=«a1» -Dok=1
    Command Line : -Dweblogic.management.password=«a1» -Xms1g weblogic.Server
    JAVA_OPTIONS : -Dapi.token=«a1»
    4100 com.shop.App --password «a1» -Dapi.token=«a2»
    <vmarg name="-Ddb.password=«a&quot;b -c &amp;d=e»" />
    <vmarg name="-Durl=jdbc:mysql://db/shop?password=«a1»&amp;ssl=true" value="0x0" />
    <vmarg name="-Dsun.java.command=App --password «a1» --port 80" />
    <vmarg name="-Djson={&quot;password&quot;:&quot;«a1»&quot;,&quot;port&quot;:80}" />
    <vmarg name="-Durl=jdbc:mysql://shop:«shortene...»" />
    1CICMDLINE     /usr/bin/java -Ddb.password=«a1» -cp . App
    2CIUSERARG               -Ddb.password=«a -b»
    2CIENVVAR      AWS_SECRET_ACCESS_KEY=«a1»
    2CIENVVAR      PWD=/srv
    # -XX:OnError="curl -u bob:«a1»"
    #   Executing /bin/sh -c "curl -su 'me@corp.com:«a -b»' host"...
    {"__REALTIME_TIMESTAMP":"1","MESSAGE":null,"_CMDLINE":"java -Ddb.password=«a1»","_PID":"1"}
    {"__REALTIME_TIMESTAMP":"1","_CMDLINE":"java -Dpw=«a1» -jar a.jar --token «a2»"}
    "_CMDLINE" : "java App password=«a1»
    _CMDLINE=java App password=«a1»
"""

VALUES = r"""
    -Durl=jdbc:postgresql://shop:«a1»@db:5432/shop?user=shop&password=«a;b=c»&ssl=true
    -Durl=redis://:«p/a:ss@word»@cache:6379/0 -Dother=http://host:8080/?mail=a@b
    -Durl=amqp://u:«a/b»@one,amqp://u:«123»@two
    -Durl=jdbc:sqlserver://db:1433;user=shop@db;password=«a&b=c»;encrypt=true
    -Durl=smtp://me@corp.com:«a1»@smtp.corp.com:587 -Dother=ssh://git@host:22/shop.git
    -Durl=smb://CORP\me:«a1»@files/ -Dproxy=me@corp.com:«a1»@proxy:3128
    -Durl=https://u:«123/a1==»@host -Dother=http://a:80,http://me@b -Dnpm=http://host:80/@shop
    -Durl=https://«ghp_a1a1a1a1a1a1a1a1a1a1»@host/shop.git
    -Dh=Bearer «a1.b-c» -Di=Basic «dTpwdzE=» -Dj=«eyJhbGciOi.eyJzdWIi.c2ln» -Dplan=Basic App
    -XX:OnError=curl -u bob:«a1» --user=bob:«a2» -ubob:«a3» -u https://ops:«a4»@host -u bob
    -Durl=jdbc:sqlserver://db;PWD={«a;b=c»};encrypt=true
    -Durl=jdbc:oracle:thin:scott/«tiger»@db:1521:orcl -Dother=jdbc:oracle:thin:@db:1521:orcl
    -Dproxy=ops:«a1»@proxy:3128 -Dalert=mailto:ops@example.com
    -javaagent:agent.jar=token=«a1»,port=80,apiKey=«a,b» -ea
    -Dpassword=«a,b=c;d=e&f=g"h» -Dnext=1
    -Dheaders=Authorization=«Basic dTpwdw==»,accept=json
    -Djaas=Plain required username="shop" password="«a b»";
    -Djson={"db":{"password": "«a\"b»","port":80}}
    -Dpassword= -Dauth=false -Dauth.debug -XX:-UseKey App --no-auth --port 80
    App password=«a1» user=shop --db.pass=«é ü» -storepass «a1»
"""

LISTS = r"""
    #Tue Dec 29 09:54:52 UTC 2026
    db.password=«a -b c=d»
    my\ key=«a1»
    url=jdbc\:postgresql\://shop\:«a1»@db/shop?password\=«a2»&ssl\=true
    sun.java.command=App --password «a1»
    the list is over
    password=the application's
    Property settings:
        banner = two
    lines of it
        db.password = «a -b»
    «second-line»
        java.library.path = /usr/lib64
            /lib64
        x.secret = «a1»
        z = 1
    password=the application's
    Environment Variables:
    JAVA_TOOL_OPTIONS=-Xmx1g
    -Dapi.token=«a1»
      --password «a1»
    DB_PASSWORD=«a1»
    END.
"""

KEY = f"""
    jvm_args: -Dtls.key=«-----BEGIN PRIVATE KEY-----»
    «{"MIIE" * 16}»
    «{"vQ+/" * 16}»
    «AbC1==»
    -----END PRIVATE KEY----- -Dcert=-----BEGIN CERTIFICATE-----
    {"MIIC" * 16}
    -----END CERTIFICATE----- -Dgcp.credentials=«{{»
    «  "private_key": "a1",»
    «}}» -Dapi.token=«a1» -Xmx1g
    java_command: App
"""

CRASH = """
    #
    # A fatal error has been detected by the Java Runtime Environment:
    #
    ---------------  S U M M A R Y ------------
    Command Line: -Xmx16m -Ddb.password=«a1 a2» -Dpool.size=20 shop.App --password «a3»
"""

OPENJ9 = """
    <verbosegc xmlns="http://www.ibm.com/j9/verbosegc" version="1">
    <initialized id="1" timestamp="2026-03-02T09:14:07.869">
      <vmargs>
        <vmarg name="-Ddb.password=«a1 -a2»" />
      </vmargs>
    </initialized>
"""

SECRET = re.compile("«(.*?)»")


def clear(marked):
    return SECRET.sub(r"\1", textwrap.dedent(marked).lstrip("\n")).encode()


def hidden(marked):
    return SECRET.sub("[redacted]", textwrap.dedent(marked).lstrip("\n")).encode()


def with_heading(lines):
    return "".join(f"jvm_args: {line.strip()}\n" for line in lines.strip().splitlines())


EVERY = [ECHOES, with_heading(VALUES), LISTS, KEY, CRASH, OPENJ9]


def on_each_line(before, after=""):
    return lambda log: b"".join(
        before.encode() + line + after.encode() + b"\n" for line in log.splitlines()
    )


def in_json(log):
    event = {"level": "ERROR", "logger_name": "stderr"}
    lines = log.decode().splitlines()
    return "".join(json.dumps({**event, "message": line}) + "\n" for line in lines).encode()


WILDFLY = on_each_line("09:14:07,869 ERROR [stderr] (main) ")
LOGBACK = on_each_line("09:14:07.869 [main] INFO  org.shop.Out - ")
LAYOUTS = {
    "WildFly": WILDFLY,
    "Logback": LOGBACK,
    "one in another": lambda log: WILDFLY(LOGBACK(log)),
    "Elasticsearch": on_each_line("[2026-03-02T09:14:07,869][WARN ][stderr   ] [node-1] "),
    "WebSphere": on_each_line("[3/2/26 9:14:07:869 UTC] 0000001a SystemErr     R "),
    "Minecraft": on_each_line("[09:14:07] [main/INFO]: [STDERR]: "),
    "java.util.logging": on_each_line("Mar 02, 2026 9:14:07 AM org.shop.Out write\nINFO: "),
    "JSON": in_json,
    "JSON in a layout": lambda log: WILDFLY(in_json(log)),
}


class UnderLayouts(FolderTestCase):
    def check(self, wrap, *options):
        for marked in [*EVERY, *(line + "\n" for line in ECHOES.strip().splitlines())]:
            marked = re.sub("«([^»]*)»", lambda secret: secret[0].replace("a1", "HIDE"), marked)
            with self.subTest(marked[:60]):
                found = output("--raw", *options, stdin=wrap(clear(marked)))
                self.assertNotIn(b"HIDE", found)
                self.assertNotIn(b"second-line", found)
                self.assertNotIn(b"vQ+/", found)

    def test_what_is_redacted_in_clean_text_is_in_a_message(self):
        for name, wrap in LAYOUTS.items():
            with self.subTest(name):
                self.check(wrap)

    def test_so_it_is_under_the_users_pattern(self):
        self.check(on_each_line("WARN~stderr~", "~main"), "--layout", "%p~%c~%m~%t%n")

    def test_the_rest_of_a_list_stays(self):
        marked = "Property settings:\n    db.password = «a1»\n    pool.size = 20\n"
        for name, wrap in LAYOUTS.items():
            with self.subTest(name):
                wanted = output("--raw", "--keep-secrets", stdin=wrap(hidden(marked)))
                self.assertEqual(wanted, output("--raw", stdin=wrap(clear(marked))))

    def test_stored_records_lose_them_too(self):
        log = b"Property settings:\n    db.password = HIDE\nEnvironment Variables:\nTOKEN=HIDE\n"
        for name, wrap in LAYOUTS.items():
            with self.subTest(name):
                stored = output("--raw", "--keep-secrets", stdin=wrap(log))
                found = output("--raw", "--from", "jsonl", stdin=stored)
                self.assertEqual(output("--raw", stdin=wrap(log)), found)

    def test_a_checkpoint_has_none_and_remembers_the_heading(self):
        for number, (name, wrap) in enumerate(LAYOUTS.items()):
            with self.subTest(name):
                checkpoint = self.folder / f"{number}.checkpoint"
                log = self.write(f"{number}.log", wrap(b"Environment Variables:\nTOKEN=HIDE\n"))
                found = output("--raw", "--checkpoint", checkpoint, log)
                found += checkpoint.read_bytes()
                with log.open("ab") as file:
                    file.write(wrap(b"PASSWORD=HIDE\nHOME=/\n"))
                found += output("--raw", "--checkpoint", checkpoint, log)
                found += checkpoint.read_bytes()
                self.assertIn(b"PASSWORD=[redacted]", found)
                self.assertNotIn(b"HIDE", found)


class Secrets(TestCase):
    maxDiff = None

    def assert_redacts(self, marked, wrap=lambda log: log):
        """The records are those of a log that had `[redacted]` there, also on a second pass."""
        wanted = output("--raw", "--keep-secrets", stdin=wrap(hidden(marked))).splitlines()
        self.assertEqual(wanted, output("--raw", stdin=wrap(clear(marked))).splitlines())
        self.assertEqual(wanted, output("--raw", stdin=wrap(hidden(marked))).splitlines())

    def test_each_echo_on_its_own(self):
        for line in ECHOES.strip().splitlines() + with_heading(VALUES).splitlines():
            with self.subTest(line):
                self.assert_redacts(line.strip() + "\n")

    def test_echoes_of_several_lines(self):
        for marked in EVERY:
            with self.subTest(marked[:40]):
                self.assert_redacts(marked)

    def test_in_an_envelope(self):
        def docker(log):
            entries = [
                {"log": line, "stream": "stderr", "time": "2026-03-02T09:14:07Z"}
                for line in log.decode().splitlines(True)
            ]
            return "".join(json.dumps(e, separators=",:") + "\n" for e in entries).encode()

        def in_one_entry(log):
            return docker(log.replace(b"\n", b"<>")).replace(b"<>", b"\\n")

        for marked in EVERY:
            self.assert_redacts(marked, docker)
            self.assert_redacts(marked, in_one_entry)

    def test_names(self):
        secret = """password PASSWORD PassWord db.passwd DB_PWD dbPass dbpass pass.prod password2
            javax.net.ssl.keyStorePassword client-secret secretKey api.token GITHUB_TOKEN apikey
            aws.accessKeyId newrelic.config.license_key credentials auth basicAuth db.pw
            users[0].password password.profile ssh.passphrase pw pin sig signature dbpw DB_PSW
            db.password.user db.pass.admin password.store hsm.pin cardpin otp github.pat"""
        plain = """pool.size javax.net.ssl.keyStore javax.net.ssl.keyStoreType KEYSTORE keyspace
            com.sun.management.jmxremote.password.file java.security.auth.login.config author
            jdk.tls.ephemeralDHKeySize ftp.passive cache.bypass tokenizer token.url auth.user
            credentials.user secret.name lock.spin pinned signal"""
        flags = [f"-D{name}=«x»" for name in secret.split()]
        flags += [f"-D{name}=x" for name in plain.split()]
        self.assert_redacts("".join(f"jvm_args: {flag}\n" for flag in flags))

    def test_a_plain_value_stays_under_a_name_with_other_meanings(self):
        flags = """key.serializer=org.apache.kafka.StringSerializer consumer.key-deserializer=org.Y
            hadoop.security.authentication=kerberos http.auth.preference=basic,NTLM
            server.ssl.client-auth=need cache.keys.max=100 max.tokens=4096 token.refresh.ms=30s
            redis.auth=«hunter» auth.code=«1234» api.key.prod=«a1» vault.token=«hvs.CAESIJ»
            max.tokens=«a1» api.tokens=«123456789012» password=«basic» db.pass=«none»
            password.min=«1234» auth=«basic1» key=«com.a1»"""
        self.assert_redacts("".join(f"jvm_args: -D{flag}\n" for flag in flags.split()))
        self.assert_redacts("jvm_args: --auth --port 80 -Du=x://u:«basic»@host\n")

    def test_among_the_lines_of_a_legacy_log(self):
        self.assert_redacts("""
            1.000: [GC 41984K->6144K(131072K), 0.1000000 secs]
                 [java] Picked up JAVA_TOOL_OPTIONS: -Dx.secret=«a1» -Dports=[80]
            2.000: [GC Picked up JAVA_TOOL_OPTIONS: -Dx.secret=«a1» -Dports=[80]
            -Dx.secret=«a1» -Dmode=total
            -Dx.secret=«a1» -Dwait=30 seconds
            """)

    def test_an_applications_messages_are_not_searched(self):
        self.assert_redacts("""
            Picked up JAVA_TOOL_OPTIONS: -Dapi.token=«a1»
            INFO Started with -Ddb.password=a1
            password=a1
            2026-03-02 09:14:07 INFO - retrying jdbc:mysql://shop:a1@db with --password a1
            java.sql.SQLException: refused password=a1
            \tat shop.App.main(App.java:3)
            """)

    def test_a_line_with_nuls(self):
        self.assert_redacts("x\0jvm_args: -Da=\0b -Ddb.pass\0word=«a\0b» -Xmx1g\n")

    def test_a_line_too_long_to_parse(self):
        self.assert_redacts(f"jvm_args: -Da={'x' * 100000} -Dpassword=«a1» -Xmx1g\n")

    def test_a_line_that_redacting_makes_too_long_to_parse(self):
        self.assert_redacts("CommandLine flags:" + " -Dpwd=«x»" * 8000 + "\n")

    def test_a_line_that_is_cut_into_pieces(self):
        for before in range(2, 26, 3):
            filler = "x" * (MB - len("jvm_args: -Da=") - before)
            log = f"jvm_args: -Da={filler} -Ddb.password=QQQQQQQQ -Xmx1g -Dtoken=QQ\n"
            got = output(stdin=log).replace(filler.encode(), b"")
            self.assertNotIn(b"Q", got)
            self.assertIn(b"-Dtoken=[redacted]", got)

    def test_repeated_near_misses_finish(self):
        pieces = ["//a:b", " ", "a:", 'key="\\', "key=&quot;", "-key ", "[", '"a', "key={"]
        for piece in [*pieces, "-u@", "-u a:", "//a:1/", "//a@", "eyJ.", "--user=", "Basic "]:
            for start in ["", "jvm_args: ", "jvm_args: -Dkey=x"]:
                self.assertTrue(output(stdin=start + piece * (MB // 2 // len(piece)) + "_\n"))

    def test_stored_records(self):
        for marked in EVERY:
            wanted = output("--raw", stdin=clear(marked)).splitlines()
            for form in ("jsonl", "msgpack"):
                with self.subTest(marked[:40], form=form):
                    stored = output("--raw", "--keep-secrets", "-t", form, stdin=clear(marked))
                    got = output("--from", form, stdin=stored)
                    if marked is CRASH:
                        self.assertIn("-Ddb.password=[redacted]", parse(got)[-1]["vm"]["flags"])
                        self.assertNotRegex(got, rb"a[123]")
                    else:
                        self.assertEqual(wanted, got.splitlines())

    def test_secrets_are_kept_on_request(self):
        stored = output("--keep-secrets", stdin=clear(OPENJ9))
        for found in (parse(stored), records(stored, "--keep-secrets", "--from", "jsonl")):
            self.assertEqual(["-Ddb.password=a1 -a2"], found[0]["vm"]["flags"])


@unittest.skipUnless(shutil.which("java"), "needs a JDK")
class RealJvm(FolderTestCase):
    def test_no_format_has_what_a_crashing_jvm_echoes(self):
        source = b"class App { public static void main(String[] a) { var b = new long[1 << 28]; } }"
        command = ["java", "-Xmx32m", "-Ddb.password=HIDE HIDE", "-Durl=https://u:HIDE@db/"]
        command += ["-XX:OnError=true --token HIDE", "-XX:+CrashOnOutOfMemoryError"]
        command += ["-XX:-CreateCoredumpOnCrash", "-XX:+PrintCommandLineFlags", "-Xlog:arguments"]
        command += ["-XX:+PrintFlagsFinal", "-XX:+PrintVMOptions", "-XshowSettings:properties"]
        command += [self.write("App.java", source), "--password", "HIDE"]
        environment = {**os.environ, "JAVA_TOOL_OPTIONS": "-Xss1m\n-Dapi.token='HIDE HIDE'"}
        with (self.folder / "out.log").open("wb") as out:
            subprocess.run(command, cwd=self.folder, env=environment, stdout=out, stderr=out)
        logs = [self.folder / "out.log", *self.folder.glob("hs_err*.log")]
        self.assertEqual(2, len(logs))
        for log in logs:
            self.assertIn(b"HIDE", output("--keep-secrets", log))
            for form in ("jsonl", "msgpack", "ecs", "csv", "forward", "summary", "html"):
                self.assertEqual([], re.findall(rb".{0,40}HIDE", output("--raw", "-t", form, log)))


class Headings(TestCase):
    def test_they_are_found_at_any_place_in_a_line(self):
        headings = ["Picked up JAVA_TOOL_OPTIONS:", "jvm_args:", "java_command:", "VM option"]
        headings += ["CommandLine flags:", "<vmarg", "Command line argument:", "Command Line:"]
        headings += ["-XX:OnError=mail", "_CMDLINE=java"]
        for heading in headings:
            lines = [f"x {'y' * gap} {heading} -Dpassword=hunter2\n\nend\n" for gap in range(50)]
            with self.subTest(heading):
                found = repr(records("".join(lines).encode()))
                self.assertEqual((found.count("[redacted]"), found.count("hunter2")), (50, 0))
