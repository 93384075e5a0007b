version: 1
domains:
  rink:
    noun: court
    about: "boules north, boules south, croquet 1, croquet 2"
    label: court
    fields:
      court: {kind: term}
      sport: {kind: term}
      surface: {kind: term}
      indoor: {kind: flag}
      hourly_fee: {kind: money}
      length: {kind: minutes}
    booking:
      kind: appointment
      holds: court
      lasts: length
      notice_minutes: 30
