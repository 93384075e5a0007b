version: 1
booking: {ask: [name, phone], confirm: always}
domains:
  mooring:
    noun: boat
    label: name
    fields:
      name: {kind: term}
      type: {kind: term}
      pets_allowed: {kind: flag}
      stove: {kind: flag}
      galley: {kind: flag, about: a kitchen with its own cooker}
    booking: {kind: nights}
