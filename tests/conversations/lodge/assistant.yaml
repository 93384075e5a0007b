version: 1
locale: en_GB
booking:
  ask: [name, phone]
  confirm: always
  max_people: 12
  max_nights: 28
  horizon_days: 365
  lookup: [reference, contact]
domains:
  room:
    noun: room
    about: "the map room, wren, heather, the granary, larch"
    label: room
    fields:
      room: {kind: term}
      bed: {kind: term}
      bathroom: {kind: term}
      ground_floor: {kind: flag}
      description: {kind: text}
    booking:
      kind: nights
