# One server, whose certificate and saves outlast its container. See docs/deploying.md.
name: nightshift

services:
  server:
    image: nightshift-server:0.1.0
    build:
      context: ../..
      dockerfile: deploy/container/Containerfile
    command:
      - --saves=/var/lib/nightshift/saves.sqlite
      - --drain-seconds=120
    stop_grace_period: 130s
    restart: unless-stopped
    ports:
      - "19970:19970/tcp"
      - "19970:19970/udp"
    volumes:
      - state:/var/lib/nightshift
      - scratch:/tmp # games are recorded there, and can outgrow a tmpfs
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  state:
  scratch:
