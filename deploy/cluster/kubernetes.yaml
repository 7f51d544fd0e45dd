# Runs three Warren servers behind a load balancer. You must provide a PostgreSQL database, and an
# image built from deploy/Dockerfile. To start them:
#   kubectl create secret generic warren --from-literal=store=postgresql://USER:PASSWORD@HOST/warren
#   kubectl apply -f kubernetes.yaml
# For the web page, point an Ingress with HTTPS at the service warren-page. Then add the variables
# WARREN_PUBLIC_URL and WARREN_TRUSTED_PROXIES, with the page's address and the Ingress's range.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: warren
spec:
  replicas: 3
  selector:
    matchLabels: {app: warren}
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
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
        fsGroup: 9277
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
      volumes:
        - {name: data, emptyDir: {}}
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
