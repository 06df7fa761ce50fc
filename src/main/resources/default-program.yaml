# What the demo sorts by, and what `grade` uses unless it is given a config.
program:
  standard: eu-pears
  outlets: {extra: 1, class1: 1, class2: 2, reject: 3, fallback: 4}
  stemAngle: 0
