# The marketing standard for pears of EU Regulation 2023/2429. Rot excludes a fruit from every class.
# For Extra the law allows "very slight" defects and gives no number: the four limits here are pearsort's own.
sizeGroups:
  - varieties: [abate, abate-fetel, anjou, bartlett, bosc, comice, forelle, kaiser, packham, packhams, williams]
    grades:
      - {name: extra, title: Extra, leastDiameterMm: 60, cutLengthMm: 5, otherSkinCm2: 0.1, scabCm2: 0.03, bruiseCm2: 0.1, stem: intact}
      - {name: class1, title: Class I, leastDiameterMm: 55, cutLengthMm: 20, otherSkinCm2: 1, scabCm2: 0.25, bruiseCm2: 1, stem: damaged}
      - {name: class2, title: Class II, leastDiameterMm: 55, cutLengthMm: 40, otherSkinCm2: 2.5, scabCm2: 1, bruiseCm2: 2, stem: any}
  - varieties: [conference, rocha]
    grades:
      - {name: extra, title: Extra, leastDiameterMm: 55, cutLengthMm: 5, otherSkinCm2: 0.1, scabCm2: 0.03, bruiseCm2: 0.1, stem: intact}
      - {name: class1, title: Class I, leastDiameterMm: 50, cutLengthMm: 20, otherSkinCm2: 1, scabCm2: 0.25, bruiseCm2: 1, stem: damaged}
      - {name: class2, title: Class II, leastDiameterMm: 45, cutLengthMm: 40, otherSkinCm2: 2.5, scabCm2: 1, bruiseCm2: 2, stem: any}
