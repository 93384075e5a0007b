version: 1
domains:
  bowling:
    noun: lane
    label: lane
    fields:
      lane: {kind: term}
      style: {kind: term}
      length: {kind: minutes}
      price: {kind: money}
    booking: {kind: appointment, holds: lane, lasts: length, party: true}
