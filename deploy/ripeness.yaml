# Sorts tomatoes by ripeness and size. docs/ripeness.md explains it, and how to train the model.
dataDir: ./data
hmi: {port: 8080}
model:
  file: tomatoes.onnx
  classes: {green: stage, red: stage}   # each box of these classes is a fruit, and a vote for that stage
conveyor:
  carrierPitchMm: 120
  latchCarrier: 12
plc:
  endpoint: opc.tcp://127.0.0.1:4840
  security: none                        # for the simulated PLC only
  tags: "nsu=urn:pearsort:plc;s={tag}"
  slots: 16
lanes:
  - cameras:
      - source: lane1.mp4
        mmPerPixel: 0.625
        travel: right
        datumPixel: 320
        sync: {mode: trigger, framesPerCarrier: 2}
program:
  allowNoDefectClass: true              # this model sees no rot: something else must take that out
  leastSkinSeen: 0.4                    # a stage shows on any side
  standard:
    - {name: ripe, title: Ripe, stages: [red], leastDiameterMm: 55}
    - {name: ripening, title: To the ripening room, stages: [green], leastDiameterMm: 55}
  outlets: {ripe: 1, ripening: 2, reject: 3, fallback: 4}
