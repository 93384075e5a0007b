version: 1
domains:
  service:
    noun: appointment
    label: job
    fields: {job: {kind: term}, potter: {kind: term}, length: {kind: minutes}, price: {kind: money}}
    booking: {kind: appointment, holds: potter, lasts: length}
  course:
    label: course
    fields: {course: {kind: term}, length: {kind: minutes}}
    booking: {kind: sitting, lasts: length}
