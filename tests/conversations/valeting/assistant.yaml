version: 1
domains:
  service:
    noun: appointment
    about: "full valet small car, full valet large car, wheel polish, express hoover"
    label: service
    fields:
      service: {kind: term}
      valeter: {kind: term}
      length: {kind: minutes}
      price: {kind: money}
      includes: {kind: text}
    booking:
      kind: appointment
      holds: valeter
      lasts: length
      notice_minutes: 30
