# fluent-bit -c otlp.yaml
# jvmlog --to otlp gc.log | post-otlp http://127.0.0.1:4318/v1/logs
service:
  flush: 1

pipeline:
  inputs:
    - name: opentelemetry
      listen: 127.0.0.1
      port: 4318
      buffer_max_size: 16M

  outputs:
    - name: stdout
      match: "*"
      format: json_lines
      json_date_format: iso8601
      retry_limit: no_limits
