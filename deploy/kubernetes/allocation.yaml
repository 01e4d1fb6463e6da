# Takes the place for one session: on a server that is in use if any has room, or else a fresh one.
apiVersion: allocation.agones.dev/v1
kind: GameServerAllocation
spec:
  scheduling: Packed
  selectors:
    - gameServerState: Allocated
      matchLabels:
        agones.dev/fleet: nightshift
      counters:
        sessions:
          minAvailable: 1
    - gameServerState: Ready
      matchLabels:
        agones.dev/fleet: nightshift
      counters:
        sessions:
          minAvailable: 1
  counters:
    sessions:
      action: Increment
      amount: 1
