# Opening hours and capacity.
version: 1
now: 2027-01-06 09:00  # a Wednesday

venues:
  restaurant:
    - {name: Thimble, food: Thai, area: north, capacity: 4, opens: "17:00", closes: "23:00"}
    - {name: Long Barn, food: Thai, area: north, capacity: 40, opens: "17:00", closes: "23:00"}
  train:
    - {id: NB1, departure: Ashby, destination: Oakmere, day: daily, leave: "10:00", arrive: "10:40", capacity: 2}
    - {id: NB2, departure: Ashby, destination: Oakmere, day: daily, leave: "11:00", arrive: "11:40", capacity: 50}

conversations:
  - name: a time outside the opening hours is refused
    turns:
      - user: Book Thimble for 2 people on Friday at 1pm
        actions: nobook
        bookings: 0
      - user: 6pm then
        booking: {venue: Thimble, time: "18:00", people: 2}

  - name: a party too large for the venue is offered another
    turns:
      - user: Book Thimble for 8 people on Friday at 7pm
        actions: [nobook, alternative]
        says: Long Barn
        bookings: 0
      - user: yes please
        booking: {venue: Long Barn, people: 8, time: "19:00"}

  - name: a full venue gets a true refusal and an alternative
    turns:
      - customer: first
        user: Book Thimble for 4 people on Friday at 7pm
        bookings: 1
      - user: Book Thimble for 2 people on Friday at 7:30pm
        actions: [nobook, alternative]
        never_actions: book
        bookings: 0
      - user: yes
        booking: {people: 2, date: 2027-01-08}

  - name: a cancellation frees the seats
    turns:
      - customer: first
        user: Book Thimble for 4 people on Friday at 7pm
        bookings: 1
      - customer: first
        user: Cancel my booking
        bookings: 0
      - user: Book Thimble for 4 people on Friday at 7pm
        bookings: 1

  - name: a refused change leaves the booking as it was
    turns:
      - user: Book Thimble for 2 people on Friday at 7pm
        bookings: 1
      - user: Change it to 9 people
        actions: nobook
        booking: null
        bookings: 1
      - user: No, leave it. What's my reference?
        says: $reference
        never_says: 9 people

  - name: a full train is refused, and the next is offered
    turns:
      - user: Book 3 tickets on the train from Ashby to Oakmere on Friday leaving at 10:00
        actions: [nobook, alternative]
        says: NB2
        bookings: 0
