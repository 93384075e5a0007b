version: 1
domains:
  apiary:
    noun: lesson
    label: lesson
    fields:
      lesson: {kind: term}
      keeper: {kind: term}
      duration: {kind: minutes}
      price: {kind: money}
      minimum_age: {kind: count}
    booking: {kind: appointment, holds: keeper, lasts: duration}
