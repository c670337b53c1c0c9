# jvmlog gc.log | fluent-bit -c pipe.yaml
# java -jar shop.jar 2>&1 | jvmlog | fluent-bit -c pipe.yaml
service:
  flush: 1

parsers:
  - name: jvmlog_time
    format: regex
    regex: ^(?<t>.+)$
    time_key: t
    time_format: "%Y-%m-%dT%H:%M:%S.%L%z"

pipeline:
  inputs:
    # No parser here: with one, this input delivers nothing and still exits with status 0.
    - name: stdin
      tag: jvmlog
      # A record larger than this (16 KB by default) is taken for the end of the input.
      buffer_size: 16M

  filters:
    # Without this, each event has the time at which it arrived.
    - name: parser
      match: jvmlog
      key_name: "@timestamp"
      parser: jvmlog_time
      reserve_data: on
      preserve_key: on

  outputs:
    - name: stdout
      match: "*"
      format: json_lines
      json_date_format: iso8601
      retry_limit: no_limits
