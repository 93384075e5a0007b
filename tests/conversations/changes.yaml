# Negation, changes of mind and references across domains, in the sample town.
version: 1
now: 2027-01-06 09:00  # a Wednesday

conversations:
  - name: a cuisine is ruled out
    turns:
      - user: An expensive restaurant in the north, but not italian
        belief: {restaurant: {food: null}}
        venue: Bramble and Thyme

  - name: a cuisine is ruled out after an offer
    turns:
      - user: I'd like an expensive restaurant in the north
        belief: {restaurant: {area: north, pricerange: expensive}}
      - user: not italian
        venue: Bramble and Thyme
        never_says: Il Girasole

  - name: anywhere lifts the area
    turns:
      - user: A Greek restaurant in the east
        actions: nooffer
      - user: anywhere is fine
        belief: {restaurant: {area: dontcare, food: greek}}
        venue: Blue Taverna

  - name: a day is changed before booking
    turns:
      - user: A train from Wexcombe to Kingsmouth on Friday after 14:00
        belief: {train: {day: friday}}
      - user: actually make it Thursday
        belief: {train: {day: thursday, destination: kingsmouth, leave: "14:00"}}
        venue: {id: WX1010, day: thursday}
        bookings: 0

  - name: a cuisine is changed and the rest is kept
    turns:
      - user: a cheap italian place in the centre
        venue: Trattoria Sole
      - user: Hmm, how about Chinese instead?
        venue: Dumpling Den

  - name: something else moves to another match
    turns:
      - user: Recommend a Mexican restaurant
        says: Cantina Verde
      - user: something else
        venue: Taco Wagon
        says: $name

  - name: the same area carries across domains
    turns:
      - user: Tell me about the Koi Garden restaurant
        venue: Koi Garden
      - user: I also need an expensive guesthouse in the same area
        belief: {hotel: {area: west}}
        venue: The Dovecote

  - name: the same day and party carry across domains
    turns:
      - user: Book Priory Manor for 3 people for 2 nights from Saturday
        bookings: 1
      - user: Also book a table at Koi Garden at 7pm on the same day for the same group
        booking: {venue: Koi Garden, date: 2027-01-09, people: 3}
        bookings: 2

  - name: a taxi runs between the venues already chosen
    turns:
      - user: I'm looking for a 5 star hotel in the west
        venue: Priory Manor
      - user: And a Korean restaurant
        venue: Kimchi Pot
      - user: I need a taxi from the hotel to the restaurant, leaving at 6pm
        booking: {departure: priory manor, destination: kimchi pot, leave: "18:00"}
        bookings: 1

  - name: a ride that is changed to its own hour moves to the other half of the day
    turns:
      - user: Book Basilico for 2 people on Friday at 20:00
      - user: Book a taxi from Basilico to Priory Manor on Friday at 22:15
        booking: {leave: "22:15"}
      - user: Please change the taxi so it's leaving at 10:15
        booking: {leave: "10:15"}
