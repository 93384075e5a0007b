version: 1
now: 2027-01-06 09:00  # a Wednesday
import: [rooms.csv]

conversations:
  - name: the word for any row does not name the row that has it
    turns:
      - user: single room friday 15th, one night
        says: Wren
        never_says: Map Room

  - name: a term is also found in those that join it to another
    turns:
      - user: Which of the rooms come with a bath?
        says: [Heather, The Map Room, The Granary]
        never_says: [Wren, Larch]

  - name: to rule out a term rules out those that join it to another
    turns:
      - user: one with a shower please
        says: [Wren, Larch, The Granary]
      - user: not a bath though
        says: [Wren, Larch]
        never_says: [The Granary, The Map Room]

  - name: no room is guessed at that is too small
    turns:
      - user: We're bringing the children, 2 adults and 3 kids, 8th to 10th March. Is there anything that would fit everyone?
        says: The Granary
        never_says: Heather

  - name: matches that are all too small are refused, and one that is large enough is offered
    turns:
      - user: have you any twin rooms for 4 people?
        says: [can't take more than 2, The Granary]

  - name: a party that no room takes gets no list
    turns:
      - user: what rooms have you for 8 people?
        says: can't take more than 5
        never_actions: select

  - name: a choice of two terms about one room compares no rooms
    turns:
      - user: which rooms are on the ground floor?
        says: [Larch, The Granary]
      - user: Does Larch have a bath rather than a shower?
        says: Shower
        never_says: The Granary

  - name: whether all of them fit is no question of hours
    turns:
      - user: 2 adults and 2 children, 8th to 10th March
        says: The Granary
      - user: Does Heather sleep all four of us?
        says: sleeps 2
        never_says: hours

  - name: the ground floor is without stairs
    turns:
      - user: any rooms without stairs for two on Friday?
        says: [Larch, The Granary]
        never_says: [Heather, The Map Room]

  - name: the ground floor can be ruled out
    turns:
      - user: a room for two, not on the ground floor
        says: [Heather, The Map Room]
        never_says: [Larch, The Granary]

  - name: a bare figure of a price's size is a price
    turns:
      - user: have you a king for under 160?
        says: The Map Room
        never_says: The Granary

  - name: a second room that they want instead is a change
    turns:
      - user: Larch for 26 March, 2 nights, 2 people, Ana Ruiz 07700 900321
        actions: offerbook
      - user: "yes"
        bookings: 1
      - user: book Heather for 26 March, 2 nights, 2 people
        says: as well
      - user: no not as well, instead of Larch
        says: [change your booking, Heather]
      - user: "yes"
        booking: {venue: Heather}
        bookings: 1

  - name: a change to the one that we put forward is no second booking
    turns:
      - user: The Map Room for 12 March, 2 nights, 2 people, Ana Ruiz 07700 900321
        actions: offerbook
      - user: "yes"
        bookings: 1
      - user: have you got anything cheaper those nights?
        says: Heather
      - user: Change my booking to that one
        says: [change your booking, Heather]

  - name: a yes to the cheaper one that they asked for is a change, unless they add it
    turns:
      - user: The Map Room for 12 March, 2 nights, 2 people, Ana Ruiz 07700 900321
        actions: offerbook
      - user: "yes"
        bookings: 1
      - user: have you got anything cheaper those nights?
        says: Heather
      - user: ok, go with that
        says: [change your booking, Heather]
        bookings: 1
      - customer: other
        user: The Map Room for 19 March, 2 nights, 2 people, Peter Lindqvist 07700 900322
        actions: offerbook
      - customer: other
        user: "yes"
        bookings: 1
      - customer: other
        user: have you got anything cheaper those nights?
        says: Heather
      - customer: other
        user: yes, book that one too, for my parents
        never_says: change

  - name: dates outrank the name of a holiday
    turns:
      - user: Shame. Is Larch free over Easter, 26 to 29 March, for two?
        says: Friday 26 March

  - name: a flag that is wished for in a question of price only says of what
    turns:
      - user: Could you tell me how much a double room on the ground floor costs?
        says: £110

  - name: the largest party is one that some room takes
    turns:
      - user: we're a group of 14 looking to come 11 June for 2 nights
        says: the largest party I can book is 5

  - name: the night after the last lengthens the stay, and a total counts the room being booked
    turns:
      - user: Larch on 23 January, one night, for two, Ana Ruiz 07700 900321
        actions: offerbook
      - user: "yes"
        bookings: 1
      - user: Actually, could we stay the Sunday night as well?
        says: 2 nights from Saturday 23 January
      - user: "yes"
        booking: {stay: 2}
      - user: also book Heather for 2 people for 2 nights from 23 January
        says: as well
      - user: Yes. And what's the total for both rooms?
        says: £410

  - name: a date and a party pick out no rooms
    turns:
      - user: Any chance of a room tonight? Just me
        says: [Wren, Heather, Larch, The Map Room, The Granary]
