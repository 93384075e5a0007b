version: 1
domains:
  archery:
    noun: lesson
    about: archery lessons and practice
    label: session
    fields:
      session: {kind: term, synonyms: {Hall practice: [indoor lane]}}
      stand: {kind: term}
      coach: {kind: term}
      length: {kind: minutes}
      price: {kind: money}
      heated: {kind: flag, about: "indoors, in the warm"}
    booking: {kind: appointment, holds: stand, lasts: length}
