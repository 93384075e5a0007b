version: 1
domains:
  service:
    noun: appointment
    about: clock and watch repairs
    label: job
    fields:
      job: {kind: term}
      repairer: {kind: term}
      length: {kind: minutes}
      charge: {kind: money}
      turnaround: {kind: term}
    booking: {kind: appointment, holds: repairer, lasts: length}
