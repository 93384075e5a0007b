version: 1
now: 2027-01-06 09:00  # a Wednesday
import: [sessions.csv, faq.csv]

conversations:
  - name: a level is of all that have it, though one is named for it
    turns:
      - user: what would you suggest for complete beginners?
        says: [Beginner course, Bouldering taster]

  - name: one word picks from our list
    turns:
      - user: What have you got for beginners?
        says: [Beginner course, Bouldering taster]
      - user: the bouldering one sounds fun, Saturday afternoon?
        says: [Bouldering taster, "15:00"]

  - name: a price for each of those who take part is added up
    turns:
      - user: book the bouldering taster on Friday at 3pm for 5
        never_says: £90
      - user: what's that in total?
        says: £90

  - name: the one that a description answers with is the one to book
    turns:
      - user: I'd love to try an abseil. Have you got anything like that?
        says: Crag day
      - user: Great, book it for two of us on Saturday
        says: [Crag day, 2 people, "09:00"]

  - name: nobody is asked how many will come to what has one place
    turns:
      - user: Private coaching, Thursday 4pm
        says: 1 person
        never_actions: request-people

  - name: a step in an entry's own question does not move the order
    turns:
      - user: lead course for 2 on Sunday at 2pm
        says: Sunday 10 January
      - user: Ana Ruiz 07700 900321
        actions: offerbook
      - user: Yes. So can I pick up hire shoes the day before?
        says: [until 9pm, Sunday 10 January]
        never_says: Saturday

  - name: two of a kind are compared without being named
    turns:
      - user: What's the difference between your two courses?
        says: [Beginner course, Lead course, £25, £50]
      - user: the shorter course then, Saturday, for two
        says: [Beginner course, "10:00"]

  - name: a superlative finds the description that has its word
    turns:
      - user: Which course is the steepest?
        says: [Lead course, steep ground]

  - name: this afternoon is a part of the day
    turns:
      - user: bouldering taster this afternoon for 2
        says: "15:00"
        never_says: "11:00"

  - name: another day, straight after a cancellation, is a new order
    turns:
      - user: lead course thursday for 2, Ana Ruiz 07700 900321
        actions: offerbook
      - user: "yes"
        bookings: 1
      - user: please cancel it
        actions: offerbook-cancel
      - user: "yes"
        bookings: 0
      - user: could we do thursday next week instead, same time
        says: [Lead course, Thursday 14 January]
        bookings: 0

  - name: a level that a named one lacks is a question about it
    turns:
      - user: Is the lead course ok for a beginner?
        says: Advanced
        never_actions: unknown

  - name: a choice that comes with a day is among those that are on
    turns:
      - user: book one of your courses on thursday for two
        says: [Lead course, "18:00"]

  - name: a list for a party leaves out what has too few places
    turns:
      - user: what could three of us book on Friday?
        says: Bouldering taster
        never_says: Private coaching

  - name: the total is of both sittings
    turns:
      - user: beginner course for 2 on Saturday, Ana Ruiz 07700 900321
        actions: offerbook
      - user: "yes"
        bookings: 1
      - user: also book the bouldering taster for 2 on Sunday at 3pm
        actions: offerbook
      - user: "yes"
        bookings: 2
      - user: how much is it altogether?
        says: £86

  - name: a party that is too large is offered those that take it that day
    turns:
      - user: 7 of us for the lead course on Thursday
        says: [more than 4, Bouldering taster]
        never_says: Beginner course

  - name: a weekday after a booking counts from the booking
    turns:
      - user: crag day for 2 on Saturday 16th, Ana Ruiz 07700 900321
        actions: offerbook
      - user: "yes"
        bookings: 1
      - user: could we go the Saturday after instead?
        says: Saturday 23 January

  - name: the reason for cancelling is not said to be unheard
    turns:
      - user: crag day for 2 on Saturday 16th, Ana Ruiz 07700 900321
        actions: offerbook
      - user: "yes"
        bookings: 1
      - user: Hmm, £190 is a lot actually. Cancel that please.
        actions: offerbook-cancel
        never_actions: unknown

  - name: what is on that day is named, and the one that they choose is for that day
    turns:
      - user: hey what's on thursday evening?
        says: [Lead course, "18:00"]
      - user: the lead course, 2 of us
        says: Thursday 7 January at 18:00

  - name: another class has its own time, and a step beside it changes no booking
    turns:
      - user: crag day for 1 on Saturday 16th, Ana Ruiz 07700 900321
        actions: offerbook
      - user: "yes"
        bookings: 1
      - user: I'd also like the lead course the next day
        says: Sunday 17 January at 14:00
        never_says: change
      - user: "yes"
        bookings: 2

  - name: matches that are not on that day are not listed for it
    turns:
      - user: anything advanced on Friday?
        says: isn't available on Friday
        never_actions: select

  - name: a change to a part of the day with one start is to that start
    turns:
      - user: bouldering taster for 2 on Friday at 3pm, Ana Ruiz 07700 900321
        actions: offerbook
      - user: "yes"
        bookings: 1
      - user: Can I move it to Sunday morning?
        says: Sunday 10 January at 11:00
      - user: "yes"
        booking: {time: "11:00"}

  - name: a word of a class's name is nobody's name
    turns:
      - user: One spot for Saturday's 11am bouldering please
        says: Bouldering taster
        never_says: Thank you

  - name: the class that belongs to a day is on that day
    turns:
      - user: could I book two places in tomorrow's Lead class please?
        says: Thursday 7 January
