# The ten longest safepoints: jvmlog gc.log | jq -nc -f slow-safepoints.jq
def run: {labels, source: (.src_set // .src_file), jvm_run};
def known: with_entries(select(.value != null));
def ms: if . then . / 1e6 else null end;

[inputs
 | select(.kind == "safepoint" and .duration_ns)
 | run + {line: .src_line, time: ."@timestamp", ms: (.duration_ns | ms),
          reaching_ms: (.safepoint | .sync_ns // .reaching_ns | ms),
          operation: .safepoint.operation}]
| sort_by(-.ms)[:10][]
| known
