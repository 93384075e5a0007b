version: 1
now: 2027-01-06 09:00  # a Wednesday
import: [service.csv, course.csv, faq.csv]

conversations:
  - name: among two domains, an order in other words keeps its day and time
    turns:
      - user: I've got some mugs that need fired, can I come Friday at 2pm?
        belief: {service: {day: friday, time: "14:00"}}

  - name: the service that an answer names is the one that they then ask about
    turns:
      - user: Could you make a dinner set to order?
      - user: How much is that?
        says: £25
        never_says: £18
