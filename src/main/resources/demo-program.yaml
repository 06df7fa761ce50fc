program:
  standard: eu-pears
  variety: williams
  outlets: {extra: 1, class1: 1, class2: 2, reject: 3, fallback: 4}
  stemAngle: 0
