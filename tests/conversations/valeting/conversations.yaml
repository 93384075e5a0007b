version: 1
now: 2027-01-06 09:00  # a Wednesday
import: [services.csv]

conversations:
  - name: the hours of some services are not those of the whole business
    turns:
      - user: Are the full valets on Saturdays?
        says: isn't available on Saturday
        never_says: We're open

  - name: what a service includes does not choose another service
    turns:
      - user: How much is a full valet for a large car?
        says: £70
      - user: Does that include the wheels?
        says: seats and wheels
        never_says: Wheel polish

  - name: one common word by itself answers our question
    turns:
      - user: I'd like to book a full valet
        says: [Full valet small car, Full valet large car]
      - user: Large, with Otto
        belief: {service: {service: full valet large car, valeter: otto}}

  - name: a weekday and its week may be said apart
    turns:
      - user: Wheel polish please. Thursday, but next week's. At 10
        says: Thursday 14 January

  - name: a time that is picked from our list outranks the soonest
    turns:
      - user: Wheel polish on Friday
        says: "09:00"
      - user: 9:00 please, the sooner the better
        says: Friday 8 January at 09:00

  - name: a list for a time leaves out what is over by then
    turns:
      - user: what can I book on Saturday at 10am?
        says: Express hoover
      - customer: other
        user: can I book something on Saturday at 3pm?
        never_says: Express hoover

  - name: what a description has is not said to be missing
    turns:
      - user: What's the difference between the wheel polish and the express hoover?
        says: Alloys buffed
      - user: I'll go for the one with the alloys then. Friday 15th at 9.30?
        says: [Wheel polish, "09:30"]
        never_actions: unknown

  - name: another name for the second booking leaves the first alone
    turns:
      - user: I need a wheel polish and a full valet small car, back to back on Friday from 10am
        says: Wheel polish
      - user: "yes"
        bookings: 1
      - user: Yes, but put that one under her name, Ada Ruiz.
        never_says: change
