# What DORA does when a request cannot simply be met, in the sample town.
version: 1
now: 2027-01-06 09:00  # a Wednesday

conversations:
  - name: no match names the failed constraint and a real alternative
    turns:
      - user: A Korean restaurant in the north please
        actions: [nooffer, alternative]
        says_any: [Korean, north]
        venue: null

  - name: yes accepts the alternative, and books nothing
    turns:
      - user: I want a cheap Lebanese restaurant in the east
        actions: [nooffer, alternative]
        venue: null
      - user: yes
        venue: {area: east}
        bookings: 0

  - name: a cuisine that the town lacks matches nothing
    turns:
      - user: I'm looking for an Ethiopian restaurant
        actions: nooffer
        venue: null

  - name: many matches are narrowed down or listed
    turns:
      - user: I'm looking for a restaurant
        actions_any: [request, select, recommend]
        bookings: 0

  - name: off-topic text changes nothing
    turns:
      - user: a cheap italian place in the centre
        venue: Trattoria Sole
      - user: Who won the football last night?
        actions: offtopic
        belief:
          restaurant: {food: italian, pricerange: cheap, area: centre, day: null, time: null}
          attraction: null
          hotel: null
      - user: What's the phone number?
        says: 01632 960011

  - name: starting over clears the state
    turns:
      - user: a cheap italian place in the centre
        venue: Trattoria Sole
      - user: Start over
        actions: restart
        belief: null
        venue: null
      - user: An expensive Thai restaurant
        venue: Siam Orchid

  - name: starting over keeps a booking
    turns:
      - user: Book Basilico for 2 people on Friday at 7pm
        bookings: 1
      - user: Let's start again
        belief: null
        bookings: 1

  - name: asking for a person hands over
    turns:
      - user: Can I speak to a human please?
        handoff: true

  - name: a table for one person does not hand over
    turns:
      - user: Book Basilico for one person on Friday at 7pm
        booking: {people: 1}
        handoff: false

  - name: three turns without progress hand over
    turns:
      - user: flurb
        handoff: false
      - user: wibble wobble
        handoff: false
      - user: zzkt
        handoff: true

  - name: today in a refusal to book is no day to come
    turns:
      - user: A train from Kingsmouth to Wexcombe on Saturday after 9
      - user: I don't need any reservations today, just information
        belief: {train: {day: saturday}}
        never_says: catch

  - name: nights that are to be spent are no budget
    turns:
      - user: I'd like to stay at the Minster Hotel
      - user: Can we spend 4 nights there from Sunday? Two of us
        belief: {hotel: {stay: 4}}
        never_actions: nooffer

  - name: one word of another venue's name is not the one in hand
    turns:
      - user: Tell me about the Minster Hotel
      - user: can you book the exchange hotel for 2 people, 3 nights from Friday?
        venue: Corn Exchange Hotel
        never_says: Minster

  - name: somebody who joins is counted
    turns:
      - user: Book Basilico for 2 people on Friday at 19:00
      - user: My aunt is tagging along
        actions: request-people
      - user: "3"
        booking: {people: 3}
