# A line's config and data folder as release 1.0.0 left them, with made-up fruit, and what its API answered there.
# Every later release must open them whole. Never change these files: add a folder beside this one.
dataDir: ./data
hmi: {port: 0}
records: {picturesMb: 50}
conveyor: {carrierPitchMm: 120, latchCarrier: 12}
plc:
  endpoint: opc.tcp://127.0.0.1:4840
  tags: "nsu=urn:pearsort:plc;s={tag}"
  slots: 16
lanes:
  - cameras:
      - source: genicam:127.0.0.1
        mmPerPixel: 0.625
        travel: right
        datumPixel: 320
        sync: {mode: trigger, framesPerCarrier: 2}
program:
  standard: eu-pears
  variety: williams
  outlets: {extra: 1, class1: 1, class2: 2, reject: 3, fallback: 4}
