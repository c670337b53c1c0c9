# Pause time in each minute of each JVM run: jvmlog gc.log | jq -nc -f pause-time.jq
def run: {labels, source: (.src_set // .src_file), jvm_run};
def known: with_entries(select(.value != null));
def minute:
  if ."@timestamp" then {minute: (."@timestamp"[:16] + "Z")}
  elif .uptime_ns then {uptime_minute: (.uptime_ns / 6e10 | floor)}
  else {} end;

[inputs | select(.kind == "gc_pause" and .duration_ns) | {key: (run + minute), duration_ns}]
| group_by(.key | [.labels, .source, .jvm_run, .minute, .uptime_minute])[]
| map(.duration_ns) as $ns
| .[0].key + {pauses: length, total_ms: ($ns | add / 1e6), max_ms: ($ns | max / 1e6)}
| known
