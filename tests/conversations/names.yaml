# Numbers, terse answers, typos and names that nearly collide, among unfamiliar venues.
version: 1
now: 2027-01-06 09:00  # a Wednesday

venues:
  restaurant:
    - {name: Pier 7, food: Basque, area: Saltgate, pricerange: moderate, phone: 01632 960701}
    - {name: Three Herons, food: Georgian, area: Saltgate, pricerange: cheap, phone: 01632 960702}
    - {name: Café Müller, food: Austrian, area: Overcliff, pricerange: cheap, phone: 01632 960703}
    - {name: Marrowfat, food: Cornish, area: Overcliff, pricerange: expensive, phone: 01632 960704}
    - {name: Amber Fox Grill, food: Basque, area: Overcliff, pricerange: cheap, phone: 01632 960705}
    - {name: Amber Fox Bistro, food: Cornish, area: Saltgate, pricerange: cheap, phone: 01632 960706}

conversations:
  - name: areas and cuisines come from the catalogue
    turns:
      - user: I'm looking for Basque food in Saltgate
        belief: {restaurant: {food: basque, area: saltgate}}
        venue: Pier 7

  - name: for two is people and not a time
    turns:
      - user: Book a table at Marrowfat for two
        belief: {restaurant: {people: 2, time: null}}
        bookings: 0

  - name: a party is counted from who is coming
    turns:
      - user: Book Marrowfat for me and my wife on Friday at 7pm
        booking: {people: 2, time: "19:00"}

  - name: a figure in a name is neither people nor a time
    turns:
      - user: I'd like to book a table at Pier 7
        venue: Pier 7
        belief: {restaurant: {people: null, time: null}}

  - name: a number word in a name is not the party
    turns:
      - user: Book Three Herons for five on Sunday at 1pm
        booking: {venue: Three Herons, people: 5, time: "13:00"}

  - name: one-word answers fill what was asked
    turns:
      - user: Book a table at Marrowfat on Friday at 7pm
        actions: request-people
      - user: "4"
        booking: {people: 4, time: "19:00", date: 2027-01-08}

  - name: a whole booking in a few words
    turns:
      - user: georgian food
        venue: Three Herons
      - user: book it
        actions: request
      - user: sat 8pm, 2 ppl
        booking: {venue: Three Herons, people: 2, time: "20:00", date: 2027-01-09}

  - name: typos are forgiven
    turns:
      - user: lookng for a georgain resturant
        venue: Three Herons
      - user: whats the phone numbr for marowfat
        venue: Marrowfat
        says: $phone

  - name: capitals and accents do not matter
    turns:
      - user: WHAT IS THE PHONE NUMBER OF CAFE MULLER
        says: 01632 960703

  - name: names that nearly collide get a question, and a position answers it
    turns:
      - user: Book a table at Amber Fox for 2 people on Friday at 7pm
        actions: select
        says: [Amber Fox Grill, Amber Fox Bistro]
        bookings: 0
      - user: the second one
        booking: {people: 2, time: "19:00"}
        says: $name

  - name: the full name settles a near collision
    turns:
      - user: What's the phone number of Amber Fox?
        says: [Amber Fox Grill, Amber Fox Bistro]
      - user: Amber Fox Bistro
        venue: Amber Fox Bistro

  - name: an unknown name is not snapped to another venue
    turns:
      - user: Book a table at the Gilded Walrus for 2 people on Friday at 7pm
        venue: null
        bookings: 0

  - name: a name that is much like a real one is offered, and waits for a yes
    turns:
      - user: Book Tree Barons for two on Friday at 7pm
        bookings: 0
      - user: sorry, I meant Three Herons
        booking: {venue: Three Herons, people: 2}

  - name: a bare number in a list of facts is the phone number
    turns:
      - user: Tell me about Marrowfat
      - user: what's the area, price range and number?
        says: [Overcliff, expensive, 01632 960704]
