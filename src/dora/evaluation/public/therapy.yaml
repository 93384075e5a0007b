# SGD's Services_4, which no training data holds, as an operator would declare it.
version: 1
domains:
  therapy:
    noun: appointment
    about: sessions with a therapist, psychologist, psychiatrist or family counsellor
    label: service
    fields:
      service: {kind: term}
      therapist: {kind: term}
      duration: {kind: minutes}
    booking: {kind: appointment, holds: therapist, lasts: duration}
