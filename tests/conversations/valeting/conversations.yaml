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

  - name: a pick from our list is given by whom they name
    turns:
      - user: What's the difference between the two full valets?
        says: [£50, £70]
      - user: The first one then. Could Otto do it next Wednesday at 11?
        says: with Otto
        never_says: Ines

  - name: one person is not offered for two at once
    turns:
      - user: My husband and I would like a wheel polish with Otto on Friday at 3pm
        says: "15:00"
      - user: "yes"
        bookings: 1
        says: "15:30"
        never_actions: nobook

  - name: something else that is called off does not turn an undo into a cancellation
    turns:
      - user: Is there a wheel polish free on Friday at 10?
        says: "10:00"
      - user: "yes"
        bookings: 1
      - user: Could we do Monday instead?
        booking: {date: 2027-01-11}
      - user: Sorry, football's been called off! Can you put it back to how it was?
        says: Friday
        never_actions: offerbook-cancel
