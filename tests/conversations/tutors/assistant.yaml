version: 1
domains:
  tuition:
    noun: lesson
    label: lesson
    fields:
      lesson: {kind: term}
      tutor: {kind: term}
      grade: {kind: term}
      duration: {kind: minutes}
      price: {kind: money}
    booking: {kind: appointment, holds: tutor, lasts: duration}
