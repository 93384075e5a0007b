version: 1
name: Bramble & Thimble
contact: 01632 960777
domains:
  salon:
    noun: appointment
    about: haircuts, colouring and styling
    label: service
    fields:
      service: {kind: term}
      stylist: {kind: term}
      price: {kind: money}
      duration: {kind: minutes}
    booking: {kind: appointment, holds: stylist, lasts: duration}
