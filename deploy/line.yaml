# Copy this to /etc/pearsort/line1.yaml, and see docs/configuration.md.
dataDir: /var/lib/pearsort/line1
hmi: {port: 8080}
conveyor:
  carrierPitchMm: 120
  latchCarrier: 12
plc:
  endpoint: opc.tcp://192.168.0.10:4840
  tags: "nsu=urn:pearsort:plc;s={tag}"
  slots: 16
lanes:
  - cameras:
      - source: genicam:192.168.10.2
        mmPerPixel: 0.625
        travel: right
        datumPixel: 320
        sync: {mode: trigger, framesPerCarrier: 2}
program:
  standard: eu-pears
  outlets: {extra: 1, class1: 1, class2: 2, reject: 3, fallback: 4}
