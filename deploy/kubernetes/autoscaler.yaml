# Keeps room for 100 more sessions, with from 2 to 20 servers.
apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: nightshift
spec:
  fleetName: nightshift
  policy:
    type: Counter
    counter:
      key: sessions
      bufferSize: 100
      minCapacity: 200
      maxCapacity: 2000
