version: 1
booking: {lookup: [reference, contact]}
domains:
  workshop:
    noun: appointment
    label: service
    fields:
      service: {kind: term}
      luthier: {kind: term}
      duration: {kind: minutes}
      price: {kind: money}
    booking: {kind: appointment, holds: luthier, lasts: duration}
