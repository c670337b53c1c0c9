# The ten longest pauses: jvmlog gc.log | jq -nc -f worst-pauses.jq
def run: {labels, source: (.src_set // .src_file), jvm_run};
def known: with_entries(select(.value != null));

[inputs
 | select(.kind == "gc_pause" and .duration_ns)
 | run + {line: .src_line, time: ."@timestamp", ms: (.duration_ns / 1e6),
          name: .gc.name, cause: .gc.cause}]
| sort_by(-.ms)[:10][]
| known
