# Appointments: each one holds a stylist for the length of its service.
version: 1
name: Bramble Hair
locale: en_GB
contact: 01632 960820
booking:
  ask: [name, phone]
  confirm: always
  horizon_days: 90
  notice_minutes: 60
domains:
  salon:
    noun: appointment
    about: haircuts, colouring and styling
    label: service
    fields:
      service: {kind: term, synonyms: {Gents cut: [trim], Highlights: [foils]}}
      stylist: {kind: term}
      duration: {kind: minutes}
      price: {kind: money}
    booking: {kind: appointment, holds: stylist, lasts: duration}
