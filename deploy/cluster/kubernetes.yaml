# Runs three Warren servers behind a load balancer. You must provide a PostgreSQL database, and an
# image built from deploy/Dockerfile. To start them:
#   kubectl create secret generic warren --from-literal=store=postgresql://USER:PASSWORD@HOST/warren
#   kubectl apply -f kubernetes.yaml
# For the web page, point an Ingress with HTTPS at the service warren-page. Then add the variables
# WARREN_PUBLIC_URL and WARREN_TRUSTED_PROXIES, with the page's address and the Ingress's range.
# To make a backup, and to copy it out:
#   kubectl exec warren-0 -- warren-server backup /var/backups/warren/today.db
#   kubectl cp warren-0:/var/backups/warren/today.db today.db
# Each server lists the games that it reported in an xlogfile of its own. To join them:
#   for n in 0 1 2; do kubectl exec warren-$n -- cat /var/lib/warren/data/xlogfile; done >xlogfile
apiVersion: apps/v1
# Each server of a StatefulSet keeps its volumes when its pod is replaced.
kind: StatefulSet
metadata:
  name: warren
spec:
  replicas: 3
  selector:
    matchLabels: {app: warren}
  serviceName: warren-servers
  podManagementPolicy: Parallel
  template:
    metadata:
      labels: {app: warren}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "9278"}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 60
      securityContext:
        runAsNonRoot: true
        runAsUser: 9277
        runAsGroup: 9277
        fsGroup: 9277
        # Otherwise every start would open the server's private files to the group.
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: server
          image: warren-server:0.2.0
          ports:
            - {name: game, containerPort: 9277}
            - {name: page, containerPort: 8080}
            - {name: metrics, containerPort: 9278}
            - {name: cluster, containerPort: 9279}
          env:
            - name: WARREN_STORE
              valueFrom: {secretKeyRef: {name: warren, key: store}}
            # The top of a volume belongs to root, so the server makes a private folder below it.
            - {name: WARREN_DATA, value: /var/lib/warren/data}
            - {name: WARREN_CLUSTER_LISTEN, value: "[::]:9279"}
            - {name: WARREN_LOG_FORMAT, value: json}
            - {name: WARREN_THREADS, value: "2"}
          startupProbe:
            httpGet: {path: /healthz, port: metrics}
            periodSeconds: 2
            failureThreshold: 150
          livenessProbe:
            httpGet: {path: /healthz, port: metrics}
          readinessProbe:
            httpGet: {path: /readyz, port: metrics}
            periodSeconds: 2
          lifecycle:
            # The server keeps serving while the load balancer stops sending it players, and then
            # hands its worlds over to the other servers.
            preStop:
              exec: {command: [warren-server, admin, drain, --wait, "10"]}
          resources:
            requests: {cpu: 500m, memory: 256Mi}
            limits: {memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /var/lib/warren}
            - {name: backups, mountPath: /var/backups/warren}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: tmp, emptyDir: {}}
  # A backup is about as large as the database, whose recordings may take 2 GB. The data folder gets
  # one at an upgrade or a restore.
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 10Gi}
    - metadata: {name: backups}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 10Gi}
---
# A StatefulSet needs a service with no address of its own, which gives its pods their names.
apiVersion: v1
kind: Service
metadata:
  name: warren-servers
spec:
  clusterIP: None
  selector: {app: warren}
  ports:
    - {name: cluster, port: 9279, targetPort: cluster}
---
apiVersion: v1
kind: Service
metadata:
  name: warren
spec:
  type: LoadBalancer
  # This preserves each player's own address, which limits and bans depend on.
  externalTrafficPolicy: Local
  selector: {app: warren}
  ports:
    - {name: game, port: 9277, targetPort: game}
---
apiVersion: v1
kind: Service
metadata:
  name: warren-page
spec:
  selector: {app: warren}
  ports:
    - {name: page, port: 80, targetPort: page}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: warren
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: warren}
