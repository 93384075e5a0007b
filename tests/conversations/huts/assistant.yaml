version: 1
domains:
  hut:
    label: hut
    fields:
      hut: {kind: term}
      dogs_allowed: {kind: flag}
      sauna: {kind: flag}
    booking: {kind: nights}
