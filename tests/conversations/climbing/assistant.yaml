version: 1
locale: en_GB
booking:
  ask: [name, phone]
  confirm: always
  max_people: 12
  horizon_days: 365
  lookup: [reference, contact]
domains:
  session:
    noun: activity
    about: "beginner course, bouldering taster, lead course, crag day, private coaching"
    label: activity
    fields:
      activity: {kind: term}
      level: {kind: term}
      length: {kind: minutes}
      price_per_climber: {kind: money}
      description: {kind: text}
    booking:
      kind: sitting
      lasts: length
      notice_minutes: 30
