# Stays by the night. `Rooms` says how many of each cabin there are.
version: 1
name: Larchmere Cabins
locale: en_GB
contact: 01632 960830
booking:
  ask: [name, email]
  confirm: always
  horizon_days: 365
  max_nights: 14
domains:
  cabin:
    about: holiday cabins and huts, and staying for some nights
    label: cabin
    fields:
      cabin: {kind: term}
      setting: {kind: term, synonyms: {lakeside: [by the lake], woodland: [in the woods]}}
      hot_tub: {kind: flag}
      dogs_welcome: {kind: flag}
    booking: {kind: nights}
