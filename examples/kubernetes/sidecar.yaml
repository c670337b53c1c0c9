# kubectl create configmap jvmlog-agent --from-file=examples/fluent-bit/forward.yaml
# kubectl apply -f examples/kubernetes/sidecar.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop
spec:
  selector:
    matchLabels: {app: shop}
  template:
    metadata:
      labels: {app: shop}
    spec:
      securityContext:
        # Lets each container's user write to its volumes, and jvmlog read the log.
        fsGroup: 65534
      containers:
        - name: shop
          image: shop:local # your application
          env:
            # Unlike JAVA_TOOL_OPTIONS, this does not reach jcmd and the JDK's other tools. With
            # %p, a second `java` in the container gets a log of its own.
            - name: JDK_JAVA_OPTIONS
              value: -Xlog:gc*,safepoint:file=/var/log/jvm/gc-%p.log:time,uptime,level,tags:filecount=5,filesize=20m
          volumeMounts:
            - {name: logs, mountPath: /var/log/jvm}
      # Sidecars stop after the application, last one first, so the agent outlives jvmlog.
      initContainers:
        - name: fluent-bit
          image: fluent/fluent-bit:5.1.1
          restartPolicy: Always
          command: [/fluent-bit/bin/fluent-bit, -c, /etc/agent/forward.yaml]
          securityContext: &confined
            runAsNonRoot: true
            runAsUser: 65534
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
            seccompProfile: {type: RuntimeDefault}
          volumeMounts:
            - {name: agent-config, mountPath: /etc/agent, readOnly: true}
            - {name: agent-buffer, mountPath: /var/lib/fluent-bit}
        - name: jvmlog
          image: jvmlog:local # built from the Dockerfile beside this file
          restartPolicy: Always
          args:
            - --follow
            - --checkpoint=/var/lib/jvmlog/checkpoint.json
            - --to=forward
            - --connect=tcp://127.0.0.1:24224
            - --label=service=$(SERVICE)
            - --label=namespace=$(NAMESPACE)
            - --label=pod=$(POD)
            - --label=host=$(NODE)
            - /var/log/jvm/gc-%p.log
          env:
            - {name: TMPDIR, value: /var/lib/jvmlog}
            - name: SERVICE
              valueFrom: {fieldRef: {fieldPath: "metadata.labels['app']"}}
            - name: NAMESPACE
              valueFrom: {fieldRef: {fieldPath: metadata.namespace}}
            - name: POD
              valueFrom: {fieldRef: {fieldPath: metadata.name}}
            - name: NODE
              valueFrom: {fieldRef: {fieldPath: spec.nodeName}}
          resources:
            requests: {cpu: 10m, memory: 32Mi}
          securityContext: *confined
          volumeMounts:
            - {name: logs, mountPath: /var/log/jvm, readOnly: true}
            - {name: checkpoint, mountPath: /var/lib/jvmlog}
      volumes:
        - {name: logs, emptyDir: {}}
        - {name: checkpoint, emptyDir: {}}
        - {name: agent-buffer, emptyDir: {}}
        - {name: agent-config, configMap: {name: jvmlog-agent}}
