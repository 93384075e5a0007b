# One restaurant's own site: writes that nobody wanted, and values that are read whole.
version: 1
now: 2026-12-27 11:00  # a Sunday

venues:
  restaurant:
    - name: The Copper Pot
      food: Modern British
      phone: 01632 960455
      capacity: 40
      max_people: 24
      hours: Tue-Sun 12:00-14:30, 18:00-22:00
      closed: Mondays, 25-26 December

conversations:
  - name: checking on a booking asks for its reference
    turns:
      - user: Just checking my reservation for 2 on 14 February at 7:30pm is still ok?
        actions: request-reference
        bookings: 0

  - name: running late is a message
    turns:
      - user: we have a table booked for 2 at 1pm today but we're running 15 minutes late
        actions: noted-message
        bookings: 0

  - name: asking about room books nothing
    turns:
      - user: do they have space for 4 on saturday at 8? just checking
        actions: available
        bookings: 0

  - name: nor does an answer while checking
    turns:
      - user: is there a table at 8 on Saturday?
      - user: 4 of us
        actions: available
        bookings: 0

  - name: the free times are listed
    turns:
      - user: what times have you got on Saturday?
        actions: available-time
        bookings: 0

  - name: a question about another time offers the change, and undo takes it back
    turns:
      - user: Book a table for 4 on Friday at 7pm
      - user: is there a table at 9 instead?
        actions: [available, offerbook]
        booking: null
      - user: yes please
        booking: {time: "21:00", people: 4}
      - user: scrap that change
        booking: {time: "19:00", status: confirmed}

  - name: a booking and a cancellation are undone
    turns:
      - user: Book a table for 4 on Friday at 7pm
      - user: cancel it please
        bookings: 0
      - user: oops no, undo that
        bookings: 1

  - name: a regret takes a booking back
    turns:
      - user: Book a table for 4 on Friday at 7pm
      - user: no wait i didnt want to book it
        actions_any: [cancel, offerbook-cancel]

  - name: a bare number is the hour where the words say so
    turns:
      - user: Book a table for 4 on Friday at 7pm
      - user: we can't make 7, is 8 ok?
        says: ["20:00", 4 people]

  - name: the party moves by steps
    turns:
      - user: Book a table for 4 on Friday at 7pm
      - user: increase the party by 2
        booking: {people: 6, time: "19:00"}
      - user: reduce it by 1
        booking: {people: 5, time: "19:00"}

  - name: one more than nobody gets a question
    turns:
      - user: a table on Friday at 7pm please
      - user: one more person
        actions: request-people
        bookings: 0

  - name: a detail that was wrong is asked for again
    turns:
      - user: Book a table for 4 on Friday at 7pm
      - user: I got the day wrong
        actions: request-day
        booking: null

  - name: a closed day is refused
    turns:
      - user: a table for 2 on Monday at 7pm please
        actions: [nobook, alternative]
        bookings: 0

  - name: a caller's name and number are theirs
    turns:
      - user: Hi this is Sarah Jones, 07700 900123. A table for 3 on Wednesday at 7pm please
        says: [Sarah Jones, 07700 900123]

  - name: a special request is kept
    turns:
      - user: Book a table for 4 on Friday at 7pm
      - user: please note we need space for a wheelchair
        says: wheelchair
        actions: change

  - name: days are counted from one another
    turns:
      - user: Book a table for me, my wife and our 7 year old two weeks from today at 7pm
        booking: {date: 2027-01-10, people: 3}

  - name: a weekday is not taken out of its date
    turns:
      - user: Book a table for four couples on the second Saturday of March at 7pm
        booking: {date: 2027-03-13, people: 8}

  - name: a date that has passed is not booked
    turns:
      - user: Book a table for 2 on Sunday, August 19, 2018 at 7pm
        actions: invalid-day
        bookings: 0

  - name: talk of days and friends is no date and no party
    turns:
      - user: we sat outside last time, and three of my friends are vegan
        belief: {restaurant: {day: null, people: null}}

  - name: the hours are told, and other subjects declined
    turns:
      - user: what time do you open
        says: 12:00-14:30
      - user: can i move money between my accounts
        actions: offtopic

  - name: seats and room are a table
    turns:
      - user: For 3 seats at 11:45
        belief: {restaurant: {people: 3}}
        never_actions: unavailable

  - name: a question does not complete an order
    turns:
      - user: Book a table for 3 at 8pm
      - user: Have you got anything on Thursday?
        bookings: 0
      - user: yes please
        bookings: 1

  - name: a yes with a reservation books nothing
    turns:
      - user: Is there a table for 3 on Thursday at 8pm?
      - user: ok that works but I have to see whether the sitter is free
        bookings: 0
      - user: She is, so please book it
        bookings: 1

  - name: a goodbye does not take the other time that was offered for a booking
    turns:
      - user: Book a table for 3 on Thursday at 8pm
        bookings: 1
      - user: Please change it to 4pm
        says: work instead?
      - user: Cheers, that's me done.
        never_says: I have changed

  - name: a time that is said back with a no is not wanted
    turns:
      - user: Book a table for 2 on Wednesday at 5pm
        says: Would 18:00 work instead?
      - user: No, 18:00 is too late for us
        never_says: "at 18:00"
        bookings: 0

  - name: half past is of the hour in hand
    turns:
      - user: Is there a table for 2 on Tuesday at 7pm?
      - user: Hmm, make it half past
        belief: {restaurant: {time: "19:30"}}

  - name: a smaller party, given with a name, is an order and no message
    turns:
      - user: Book a table for 30 on Friday at 7pm
        handoff: true
      - user: Make it 20 people then. Ida Crane, 07700 900321
        belief: {restaurant: {people: "20"}}
        never_actions: noted-message
