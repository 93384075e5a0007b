# A single hotel's own site: one venue, with gaps in its row, and no other domain.
version: 1
now: 2027-01-06 09:00  # a Wednesday

venues:
  hotel:
    - name: Tidewater House
      type: hotel
      stars: 4
      internet: yes
      address: 3 Slipway Road
      phone: 01632 960801
      capacity: 4

conversations:
  - name: the only venue is in focus from the start
    turns:
      - user: Do you have wifi?
        venue: Tidewater House
        says: wifi
        never_says: no wifi
      - user: What's your address?
        says: $address

  - name: a room is booked without naming the hotel
    turns:
      - user: I'd like to book a room for 2 people for 2 nights from Friday
        booking: {venue: Tidewater House, date: 2027-01-08, people: 2, stay: 2}

  - name: a fact that the row lacks is admitted
    turns:
      - user: What is the hotel's postcode?
        actions: unknown-postcode
      - user: Is there parking?
        actions: unknown-parking
        never_actions: inform-parking

  - name: a domain without rows is refused
    turns:
      - user: I need a train to London on Friday
        actions: unavailable
        never_actions: train-request

  - name: a domain without rows is never offered
    turns:
      - user: Hello
        never_says: &absent
          [restaurant, restaurants, train, trains, taxi, taxis, attraction, attractions]
      - user: What can you do?
        never_says: *absent
      - user: Tell me a joke
        never_says: *absent

  - name: a night that is full is refused, and a later one is not
    turns:
      - customer: first
        user: Book a room for 4 people for 2 nights from Friday
        bookings: 1
      - user: Book a room for 2 people for 1 night on Saturday
        actions: nobook
        bookings: 0
      - user: How about Sunday?
      - user: Yes please
        booking: {date: 2027-01-10, people: 2, stay: 1}
