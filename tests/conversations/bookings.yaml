# Making, changing and cancelling bookings, in the sample town.
version: 1
now: 2027-01-06 09:00  # a Wednesday

conversations:
  - name: what is missing is asked for
    turns:
      - user: I'd like to book a room at The Dovecote
        actions: hotel-request
        bookings: 0
      - user: 2 people, arriving on Friday
        actions: hotel-request-stay
        bookings: 0
      - user: three nights
        booking: {venue: The Dovecote, date: 2027-01-08, people: 2, stay: 3}
        says: [The Dovecote, Friday 8 January, $reference]

  - name: questions book nothing
    turns:
      - user: Is there a Korean restaurant in the centre?
        bookings: 0
      - user: What's the address?
        bookings: 0
      - user: No, don't book anything, thanks
        bookings: 0

  - name: details with a refusal book nothing
    turns:
      - user: Tell me about Basilico
        venue: Basilico
      - user: We'd be 4 people on Friday at 7pm, but don't book it yet
        bookings: 0
      - user: OK, go ahead and book it
        booking: {people: 4, time: "19:00", date: 2027-01-08}

  - name: a change keeps the booking and its other details
    turns:
      - user: Book Basilico for 2 people on Friday at 7pm
        says: [Basilico, Friday 8 January, "19:00", $reference]
      - user: actually make it Thursday
        actions: change
        booking: {date: 2027-01-07, time: "19:00", people: 2}
        bookings: 1
      - user: Can you change it to 5 people?
        booking: {date: 2027-01-07, people: 5}
        bookings: 1

  - name: a booking is cancelled
    turns:
      - user: Book Heathside Hotel for 2 people for 2 nights from Friday
        bookings: 1
      - user: Please cancel that booking
        booking: {status: cancelled, venue: Heathside Hotel}
        bookings: 0

  - name: only the booking that was named is cancelled
    turns:
      - user: Book Heathside Hotel for 2 people for 2 nights from Friday
        bookings: 1
      - user: And book a table at Basilico for 2 people on Friday at 7pm
        bookings: 2
      - user: Cancel the hotel booking
        booking: {status: cancelled, domain: hotel}
        bookings: 1

  - name: with no booking there is nothing to cancel
    turns:
      - user: Cancel my booking
        booking: null
        handoff: false
        never_says: has been cancelled

  - name: the reference is repeated without booking again
    turns:
      - user: Book Basilico for 2 people on Friday at 7pm
        bookings: 1
      - user: What was my reference again?
        says: $reference
        booking: null
        bookings: 1

  - name: a train booking is changed
    turns:
      - user: Book 2 tickets on a train from Wexcombe to Kingsmouth on Friday after 10:00
        booking: {venue: WX1006, people: 2}
      - user: Change that to 3 tickets
        booking: {venue: WX1006, people: 3}
        bookings: 1

  - name: a taxi booking is changed and cancelled
    turns:
      - user: Book a taxi from Priory Manor to Quarry Lido tomorrow at 2pm
        booking: {date: 2027-01-07, leave: "14:00"}
      - user: Can you make it 3pm instead?
        booking: {date: 2027-01-07, leave: "15:00"}
        bookings: 1
      - user: Cancel the taxi
        bookings: 0

  - name: the last train arrives after midnight
    turns:
      - user: A train from Wexcombe to Kingsmouth on Friday leaving after 11pm
        venue: WX1019
      - user: When does it arrive?
        says: "00:17"
      - user: Book it for 1 person
        booking: {venue: WX1019, date: 2027-01-08}

  - name: a train that arrives after midnight is not early
    turns:
      - user: A train from Wexcombe to Kingsmouth on Friday arriving by 06:30
        venue: WX1001

  - name: somebody who comes alone is booked at once
    turns:
      - user: Please book Priory Manor for just me for 4 nights starting Friday
        booking: {people: 1, stay: 4}
      - user: yes go on
        says: What else
        bookings: 1
