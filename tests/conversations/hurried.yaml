# A customer in a hurry, who counts from what was said and leaves choices to us.
version: 1
now: 2027-01-06 09:00  # a Wednesday

conversations:
  - name: a day in passing is heard
    turns:
      - user: could I get a table at Basilico tomorrow
      - user: 3 people, 7.15
        booking: {venue: Basilico, date: 2027-01-07, people: 3, time: "19:15"}

  - name: the party and the time move by steps
    turns:
      - user: book Basilico for 4 on friday at 7pm
      - user: one of us has dropped out
        booking: {people: 3, time: "19:00"}
      - user: and could we come an hour later
        booking: {people: 3, time: "20:00"}
        bookings: 1

  - name: a stay from one day to another
    turns:
      - user: room at The Dovecote for 2 please
      - user: saturday till tuesday
        booking: {date: 2027-01-09, stay: 3, people: 2}
      - user: we'd like one more night
        booking: {date: 2027-01-09, stay: 4}

  - name: left to choose, it names a place and tells more
    turns:
      - user: somewhere to eat
      - user: you decide
        actions: restaurant-recommend-name
      - user: tell me a bit more
        actions: [restaurant-inform-address, restaurant-inform-phone]
        bookings: 0

  - name: a car park is not a park
    turns:
      - user: tell me about Sleepwell Central
      - user: have they got a car park
        says: [Sleepwell Central, no parking]

  - name: an answer and a new task in one turn
    turns:
      - user: book Basilico for friday at 7pm
      - user: 5 of us. Also I need a cheap guesthouse
        booking: {venue: Basilico, people: 5}
        bookings: 1

  - name: the same day as another task replaces the day
    turns:
      - user: book Basilico for 2 on friday at 7pm
      - user: I need a train to Kingsmouth on monday
      - user: make it the same day as the restaurant
        belief: {train: {day: friday}}

  - name: the least expensive is not the expensive
    turns:
      - user: a restaurant in the north
      - user: which is the least expensive?
        never_says: expensive

  - name: to alter a booking is no new order
    turns:
      - user: book Basilico for 2 on friday at 7pm
      - user: please alter my booking to 3 people
        booking: {people: 3}
        bookings: 1
