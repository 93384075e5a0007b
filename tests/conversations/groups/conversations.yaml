version: 1
now: 2027-01-06 09:00  # a Wednesday
import: [lanes.csv]

conversations:
  - name: a group is booked with its size
    turns:
      - user: Book Kingpin for 5 people on Friday at 7pm
        booking: {venue: Kingpin, people: 5, time: "19:00"}

  - name: a group that the row cannot take is refused
    turns:
      - user: Book Glow Alley for 5 people on Friday at 7pm
        actions: nobook
        bookings: 0

  - name: an order that names nothing of ours is not booked at once
    turns:
      - user: Please order a curry for 3 people on Friday at 6pm
        bookings: 0

  - name: the cheapest is not sought among what an earlier question picked out
    turns:
      - user: What does the neon one cost?
        says: £42
      - user: Which is the cheapest?
        says: Kingpin

  - name: a group that one row cannot take is offered one that can
    turns:
      - user: Book Glow Alley for 6 people on Friday at 7pm
        says: Kingpin
        handoff: false

  - name: two hours of a lane are two bookings, each agreed to
    turns:
      - user: I'd like Kingpin on Friday from 2pm to 4pm for four people
        says: ["One booking is for 60 minutes", "14:00"]
        bookings: 0
      - user: Yes
        says: Shall I book Kingpin for 4 people on Friday 8 January at 15:00
        bookings: 1
      - user: Yes
        bookings: 2

  - name: a booking is moved to a lane that is described and not named
    turns:
      - user: Book Kingpin for 3 people on Friday at 7pm
      - user: Yes
      - user: Could you change it to the neon lane?
        says: Glow Alley

  - name: rooms that differ are offered, and not chosen for them
    turns:
      - user: Book a lane for 3 people on Friday at 7pm
        says: [Kingpin, Glow Alley]
        bookings: 0

  - name: after too large a party is refused, a bare number is a smaller one
    turns:
      - user: Book Kingpin for 4 on Friday at 7pm
        bookings: 1
      - user: make it 9 people
        handoff: true
      - user: ok 6
        says: 6 people
        never_says: "18:00"

  - name: thanks for a change that was passed on does not pass it on again
    turns:
      - user: Book Kingpin for 4 on Friday at 7pm
        bookings: 1
      - user: make it 9 people
        handoff: true
      - user: ok thanks
        handoff: false
        booking: null

  - name: a part of the day narrows a question about free times
    turns:
      - user: what evening times do you have on Friday for Kingpin for 4?
        says: "19:00"
        never_says: "10:00"

  - name: the dearest is of those that take the party
    turns:
      - user: Which is your most expensive lane for 6 people?
        says: Kingpin
        never_says: Glow Alley
