version: 1
name: Crumb School
domains:
  baking:
    noun: class
    about: baking and cookery classes
    label: class
    fields:
      class: {kind: term}
      duration: {kind: minutes}
      price_per_person: {kind: money}
    booking: {kind: sitting, lasts: duration}
