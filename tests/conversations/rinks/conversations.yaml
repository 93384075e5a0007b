version: 1
now: 2027-01-06 09:00  # a Wednesday
import: [rinks.csv]

conversations:
  - name: the cheapest serves, whatever its column of money is called
    turns:
      - user: Book boules on Saturday at 10
        says: Boules South

  - name: a flag picks one of those that were compared
    turns:
      - user: What's the difference between your two croquet courts?
        says: [Croquet 1, Croquet 2]
      - user: The indoor one then. Tomorrow at 6pm?
        says: [Croquet 1, "18:00"]

  - name: two hours begin at the first time, and the second is offered on the same court
    turns:
      - user: indoor boules court for two hours on Sunday, 10 till 12.
        says: [Boules North, "10:00"]
      - user: yes please
        booking: {venue: Boules North, time: "10:00"}
        says: "11:00"
      - user: "yes"
        booking: {venue: Boules North, time: "11:00"}

  - name: both courts of a kind are booked in turn, side by side
    turns:
      - user: Can I have both croquet courts on Thursday 14th at 7pm?
        bookings: 0
      - user: "yes"
        booking: {venue: Croquet 1, time: "19:00"}
      - user: "yes"
        booking: {venue: Croquet 2, time: "19:00"}

  - name: a swap to another sort of court keeps the sport
    turns:
      - user: Is the turf court free on Friday at 3pm?
        says: Croquet 2
      - user: yes please
        booking: {venue: Croquet 2}
      - user: Can you swap me to an indoor court, same time?
        booking: {venue: Croquet 1, time: "15:00"}
        bookings: 1

  - name: a time that only gives the reason does not stop a move to later
    turns:
      - customer: other
        user: Is Croquet 1 free on Friday at 6pm?
        actions: available
      - customer: other
        user: yes please
        bookings: 1
      - user: Is Croquet 1 free on Friday at 6pm?
        actions: nobook
      - user: No, I don't finish work till half five. Anything later?
        says: "19:00"
        never_says: "17:00"

  - name: a longer hire is offered an hour at a time, until its end
    turns:
      - user: Book Croquet 1 for Wednesday 20th, 9 till 12
        says: "09:00"
      - user: "yes"
        says: "10:00"
      - user: "yes"
        says: "11:00"
      - user: "yes"
        bookings: 3
        never_actions: offerbook

  - name: whether a named court is free from one time to another is of that whole time
    turns:
      - user: is Croquet 2 free tomorrow 2-4pm?
        says: at 14:00
        never_says: "14:30"
      - user: "yes"
        says: "15:00"

  - name: a no to the second hour drops the third
    turns:
      - user: Is Croquet 1 free for three hours on Friday at 2pm?
        says: "14:00"
      - user: "yes"
        says: "15:00"
      - user: no thanks
        bookings: 1
      - user: Is Croquet 2 free on Monday at 9am?
        says: Monday
      - user: "yes"
        bookings: 2
        never_actions: offerbook
