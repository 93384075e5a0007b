version: 1
domains:
  hire:
    noun: cycle
    label: cycle
    fields:
      cycle: {kind: term}
      type: {kind: term}
      length: {kind: minutes}
      price: {kind: money}
      baskets: {kind: flag}
    booking: {kind: appointment, holds: cycle, lasts: length, party: true}
