# fluent-bit -c forward.yaml
# jvmlog --to forward --connect tcp://127.0.0.1:24224 gc.log shop.log
#
# Each of the application's events and stack traces arrives whole, so add no multiline parser.
service:
  flush: 1
  storage.path: /var/lib/fluent-bit

pipeline:
  inputs:
    - name: forward
      listen: 127.0.0.1
      port: 24224
      buffer_max_size: 16M
      # jvmlog does not send again what has been acknowledged, so keep that on disk.
      storage.type: filesystem

  outputs:
    - name: stdout
      match: "*"
      format: json_lines
      json_date_format: iso8601
      # By default a failed flush is tried once more and then dropped.
      retry_limit: no_limits
