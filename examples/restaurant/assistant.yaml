# One restaurant's own site: a built-in domain, with four more fields and house rules.
version: 1
name: The Heron's Rest
locale: en_GB
contact: 01632 960810
booking:
  ask: [name, phone]
  confirm: always
  horizon_days: 90
  notice_minutes: 30
  last_seating_minutes: 60
domains:
  restaurant:
    fields:
      dogs_welcome: {kind: flag}
      outdoor_seating: {kind: flag}
      wheelchair_access: {kind: flag}
      menu: {kind: text, about: where to read the menu}
